//! The open course. Every change goes through here, is saved at once, and can be undone.

use std::collections::{BTreeMap, VecDeque};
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
    /// Of the other courses that were open in this tab.
    other_histories: StoredValue<BTreeMap<u32, History>>,
    filed: Trigger,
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
        let named = number_in_address().and_then(|number| Some((number, shelf::load(number)?)));
        let (number, course) = named.unwrap_or_else(last_or_new);
        put_in_address(number);
        let ((number, set_number), (course, set_course)) = (signal(number), signal(course));
        let (history, other_histories, filed) = Default::default();
        Self { number, course, set_number, set_course, history, other_histories, filed }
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
        // Going back in the browser's history may lead to another course.
        let listener = window_event_listener(leptos::ev::popstate, move |_| {
            let named = number_in_address().filter(|&it| it != self.number.get_untracked());
            match named.and_then(|number| Some((number, shelf::load(number)?))) {
                Some((number, course)) => self.open(number, course),
                None => put_in_address(self.number.get_untracked()),
            }
        });
        on_cleanup(move || listener.remove());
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
        if *self.course.read_untracked() == Course::default() {
            shelf::delete(self.number.get_untracked());
        }
        let number = shelf::claim_number();
        shelf::save(number, &course);
        shelf::note_filed(number, &course);
        self.open(number, course);
    }

    pub fn open(self, number: u32, course: Course) {
        shelf::note_opened(number);
        put_in_address(number);
        let own = self.other_histories.write_value().remove(&number).unwrap_or_default();
        let left = std::mem::replace(&mut *self.history.write(), own);
        self.other_histories.write_value().insert(self.number.get_untracked(), left);
        self.set_course.set(course);
        self.set_number.set(number);
    }

    pub fn delete(self) {
        shelf::delete(self.number.get_untracked());
        let (number, course) = last_or_new();
        self.open(number, course);
    }

    pub fn note_filed(self, number: u32, course: &Course) {
        shelf::note_filed(number, course);
        self.filed.notify();
    }

    /// Whether a file holds the course as it is now.
    pub fn is_filed(self) -> bool {
        self.filed.track();
        shelf::is_filed(self.number.get(), &self.course.read())
    }

    /// An exercise keeps its id if the course has never used that.
    pub fn append(self, course: &mut Course, exercises: Vec<Exercise>) {
        let used = shelf::used_ids(self.number.get_untracked());
        for mut exercise in exercises {
            let is_free = |id: &String| {
                !id.is_empty()
                    && course.exercise(id).is_none()
                    && !used.contains(&id.to_lowercase())
            };
            let numbered = (course.exercises.len() + 1..).map(|number| format!("E{number}"));
            exercise.id =
                [exercise.id].into_iter().chain(numbered).find(is_free).unwrap_or_default();
            course.exercises.push(exercise);
        }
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

    fn put(self, mut course: Course) {
        course.raise_version();
        shelf::save(self.number.get_untracked(), &course);
        self.set_course.set(course);
    }
}

fn last_or_new() -> (u32, Course) {
    shelf::last_opened().unwrap_or_else(|| (shelf::claim_number(), Course::default()))
}

fn number_in_address() -> Option<u32> {
    window().location().search().ok()?.strip_prefix("?course=")?.parse().ok()
}

/// So that a reload stays in this course, whatever other tabs have opened.
fn put_in_address(number: u32) {
    let address = format!("?course={number}{}", window().location().hash().unwrap_or_default());
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(&address));
    }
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
