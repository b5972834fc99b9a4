//! The open course. Every change goes through here, is saved at once, and can be undone.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;
use nile::tutor::course::{Course, Exercise, Wording};
use nile_app::services::i18n::{lang, t};
use nile_app::services::storage;
use nile_app::widgets::controls::Binding;

use crate::shelf;

const MAX_UNDO_STEPS: usize = 200;
/// Keys in one field are one step, until the typist pauses this long.
const TYPING_STEP_MS: f64 = 1_500.0;

#[derive(Clone, Copy)]
pub struct Desk {
    /// On the shelf.
    pub number: ReadSignal<u32>,
    pub course: ReadSignal<Course>,
    set_number: WriteSignal<u32>,
    set_course: WriteSignal<Course>,
    history: RwSignal<History>,
}

#[derive(Default)]
struct History {
    past: VecDeque<Course>,
    future: Vec<Course>,
    /// The field that was changed last, and when.
    typing: Option<(u32, f64)>,
}

impl Desk {
    pub fn load() -> Self {
        let (number, course) = last_or_new();
        let ((number, set_number), (course, set_course)) = (signal(number), signal(course));
        Self { number, course, set_number, set_course, history: RwSignal::default() }
    }

    pub fn follow_other_tabs(self) {
        let adopt = move |_: &(), _: Option<&()>, _: Option<()>| {
            let stored = shelf::load(self.number.get_untracked());
            if let Some(course) = stored.filter(|course| *course != *self.course.read_untracked()) {
                self.remember(None);
                self.set_course.set(course);
            }
        };
        Effect::watch(storage::track_other_tabs, adopt, false);
    }

    pub fn edit(self, change: impl FnOnce(&mut Course)) {
        self.edit_in(None, change);
    }

    /// Keeps what a set in words means beside its text. That is no step to undo.
    pub fn pin(self, place: usize, meaning: Option<String>) {
        let mut course = self.course.get_untracked();
        course.set_meaning(place, meaning);
        self.put(course);
    }

    /// Ties a control to a part of the course.
    pub fn bind<T: PartialEq + Send + Sync + 'static>(
        self,
        get: impl Fn(&Course) -> T + Send + Sync + 'static,
        set: impl Fn(&mut Course, T) + Send + Sync + 'static,
    ) -> Binding<T> {
        static FIELDS: AtomicU32 = AtomicU32::new(0);
        let field = Some(FIELDS.fetch_add(1, Ordering::Relaxed));
        let value = Memo::new(move |_| get(&self.course.read()));
        (value.into(), SignalSetter::map(move |new| self.edit_in(field, |own| set(own, new))))
    }

    pub fn can_undo(self) -> bool {
        !self.history.read().past.is_empty()
    }

    pub fn can_redo(self) -> bool {
        !self.history.read().future.is_empty()
    }

    pub fn undo(self) {
        let mut history = self.history.write();
        if let Some(earlier) = history.past.pop_back() {
            history.future.push(self.course.get_untracked());
            history.typing = None;
            self.put(earlier);
        }
    }

    pub fn redo(self) {
        let mut history = self.history.write();
        if let Some(later) = history.future.pop() {
            history.past.push_back(self.course.get_untracked());
            self.put(later);
        }
    }

    /// The course that was open stays on the shelf.
    pub fn open_new(self, course: Course) {
        let is_blank = *self.course.read_untracked() == Course::default();
        let number = if is_blank { self.number.get_untracked() } else { shelf::free_number() };
        shelf::save(number, &course);
        self.open(number, course);
    }

    pub fn open(self, number: u32, course: Course) {
        shelf::note_opened(number);
        self.history.set(History::default());
        self.set_course.set(course);
        self.set_number.set(number);
    }

    pub fn delete(self) {
        shelf::remove(self.number.get_untracked());
        let (number, course) = last_or_new();
        self.open(number, course);
    }

    /// The course's title says whether its texts are written in both languages.
    pub fn is_bilingual(self) -> bool {
        matches!(self.course.read().title, Wording::Both { .. })
    }

    fn edit_in(self, field: Option<u32>, change: impl FnOnce(&mut Course)) {
        let mut course = self.course.get_untracked();
        change(&mut course);
        if course != *self.course.read_untracked() {
            self.remember(field);
            self.put(course);
        }
    }

    fn remember(self, field: Option<u32>) {
        let (mut history, now) = (self.history.write(), js_sys::Date::now());
        let goes_on =
            history.typing.is_some_and(|(own, at)| Some(own) == field && now - at < TYPING_STEP_MS);
        if !goes_on {
            history.past.push_back(self.course.get_untracked());
        }
        if history.past.len() > MAX_UNDO_STEPS {
            history.past.pop_front();
        }
        history.future.clear();
        history.typing = field.map(|field| (field, now));
    }

    fn put(self, course: Course) {
        shelf::save(self.number.get_untracked(), &course);
        self.set_course.set(course);
    }
}

fn last_or_new() -> (u32, Course) {
    shelf::last_opened().unwrap_or_else(|| (shelf::free_number(), Course::default()))
}

/// An exercise keeps its id if that is free.
pub fn append(course: &mut Course, exercises: Vec<Exercise>) {
    for mut exercise in exercises {
        if exercise.id.is_empty() || course.exercise(&exercise.id).is_some() {
            exercise.id = free_id(course);
        }
        course.exercises.push(exercise);
    }
}

fn free_id(course: &Course) -> String {
    let mut ids = (course.exercises.len() + 1..).map(|number| format!("E{number}"));
    ids.find(|id| course.exercise(id).is_none()).unwrap_or_default()
}

pub fn title_of(course: &Course) -> String {
    let title = course.title.get(lang()).trim();
    if title.is_empty() { t!("untitled-course") } else { title.into() }
}

/// The course with only this exercise, which is all that a link to it needs.
pub fn with_only(course: &Course, exercise: Exercise) -> Course {
    let (title, glossary) = (course.title.clone(), course.glossary.clone());
    Course { version: course.version, title, glossary, exercises: vec![exercise] }
}
