//! The list of a course's exercises, in which they are reordered and removed.

use leptos::prelude::*;
use nile::api::{CourseRequest, ExerciseView};
use nile::tutor::course::{Course, Exercise};
use nile_app::services::engine;
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::controls::link;
use nile_app::widgets::notice::announced;
use nile_app::widgets::{focus, group, live, paragraph, span};

use crate::desk::Desk;
use crate::fields::{Tool, list, numbered, remover, tool};
use crate::findings::{self, Findings};
use crate::route::Route;

#[derive(Clone, Copy)]
struct Rows {
    desk: Desk,
    findings: Findings,
    /// For their sentences.
    views: RwSignal<Option<Vec<ExerciseView>>>,
    /// What was last done, for a screen reader.
    done: RwSignal<String>,
}

pub fn view(desk: Desk, findings: Findings) -> AnyView {
    let exercises = Memo::new(move |_| desk.course.read().exercises.clone());
    let views = Job::new().follow(move || {
        let course = Some(Course::of(exercises.get()));
        let request = CourseRequest { lang: lang(), course };
        async move { Some(engine::ask_aside(request).await.ok()?.exercises) }
    });
    let rows = Rows { desk, findings, views, done: RwSignal::default() };
    let all = live(move || {
        let exercises = exercises.get();
        let row = |(place, exercise)| rows.row(place, exercise, exercises.len());
        Some(list("exercises", untrack(|| exercises.iter().enumerate().map(row).collect())))
    });
    group!("stack"; all, announced(live(move || Some(span("unseen", &rows.done.read())))))
}

impl Rows {
    fn row(self, place: usize, exercise: &Exercise, count: usize) -> AnyView {
        let (id, name) = (exercise.id.clone(), exercise.title.get(lang()).trim());
        let name = if name.is_empty() { t!("untitled-exercise") } else { name.into() };
        let sentence = Memo::new(move |_| {
            let views = self.views.read();
            Some(views.as_ref()?.iter().find(|view| view.id == id)?.answer.clone())
        });
        let found = self.findings.of(place);
        let heading =
            exercise.section.as_ref().map(|own| paragraph("caption", own.get(lang()).to_owned()));
        let summary = group!("summary";
            link("", name, Route::Exercise(place).href()),
            live(move || Some(paragraph("aside", sentence.get()?))),
        );
        let status =
            group!("state-of"; live(move || Some(findings::status(found.read().as_ref()?))));
        let id = exercise.id.clone();
        let tools = group!("tools";
            self.mover(Tool::Up, &id, place, place.checked_sub(1)),
            self.mover(Tool::Down, &id, place, Some(place + 1).filter(|&next| next < count)),
            remover(numbered("remove", place), t!("remove-exercise", id = id.clone()), move || {
                self.desk.edit(|course| remove(&mut course.exercises, place));
                self.done.set(t!("exercise-removed", id = id.clone()));
                focus("undo");
            }),
        );
        (heading, group!("exercise-row"; span("id", &exercise.id), summary, status, tools))
            .into_any()
    }

    fn mover(self, direction: Tool, id: &str, place: usize, target: Option<usize>) -> AnyView {
        let id = id.to_owned();
        let (name, label) = match direction {
            Tool::Up => ("up", t!("move-up", id = id.clone())),
            _ => ("down", t!("move-down", id = id.clone())),
        };
        let act = move || {
            let Some(target) = target else { return };
            self.desk.edit(|course| swap(&mut course.exercises, place, target));
            self.done.set(t!("exercise-moved", id = id.clone(), place = target + 1));
            focus(numbered(name, target));
        };
        tool(numbered(name, place), direction, label, target.is_some().into(), Box::new(act))
    }
}

/// Its heading passes to the next exercise of the section.
fn remove(exercises: &mut Vec<Exercise>, place: usize) {
    let heading = exercises.remove(place).section;
    if let Some(next) = exercises.get_mut(place) {
        next.section = next.section.take().or(heading);
    }
}

/// The headings stay where they are.
fn swap(exercises: &mut [Exercise], place: usize, target: usize) {
    if let Ok([moved, other]) = exercises.get_disjoint_mut([place, target]) {
        std::mem::swap(moved, other);
        std::mem::swap(&mut moved.section, &mut other.section);
    }
}
