//! The two lists of groups: those of one exercise, and the queue of those that need a person.

use leptos::prelude::*;
use nile::api::ExerciseView;
use nile::teaching::grading::{GroupPlace, Report};
use nile_app::services::i18n::t;
use nile_app::widgets::controls::link;
use nile_app::widgets::figure::plate;
use nile_app::widgets::notice::politely;

use nile_app::widgets::{group, live, paragraph, stack, title};

use super::{Class, Grader, back_to_overview, group::card, name_switch, overview, tally};
use crate::fields::{on_demand, paged};
use crate::route::{ReportPart, Route};

pub fn of_exercise(grader: Grader, exercise: usize) -> AnyView {
    let class = grader.class;
    let outline = |report: &Report| {
        let own = report.exercises.get(exercise)?;
        Some((format!("{} {}", own.id, own.title), own.groups.len(), report.exercises.len()))
    };
    let Some((name, groups, exercises)) = class.with_report(outline) else {
        return overview::screen(grader);
    };
    let counts =
        Memo::new(move |_| class.with_report(|own| Some(own.exercises.get(exercise)?.counts)));
    let answers = counts.get().unwrap_or_default().total();
    let step =
        |label, place| link("button", label, Route::Report(ReportPart::Groups(place)).href());
    group!("stack loose";
        group!("row apart"; back_to_overview(), name_switch(class)),
        group!("stack tight";
            title(name.clone(), &name),
            paragraph("aside", t!("group-count", answers = answers, groups = groups)),
        ),
        view_of(class, exercise).map(|view| group!("stack tight"; plate(&view), solution(&view))),
        live(move || Some(tally::tiles(&[counts.get()?]))),
        paged(groups, move |group| card(grader, GroupPlace { exercise, group }, None)),
        group!("row actions";
            exercise.checked_sub(1).map(|place| step(t!("edit-previous"), place)),
            (exercise + 1 < exercises).then(|| step(t!("edit-next"), exercise + 1)),
        ),
    )
}

pub fn queue(grader: Grader) -> AnyView {
    let class = grader.class;
    let queue = class.with_report(|report| report.queue.clone());
    let ruled = Memo::new(move |_| {
        class.with_report(|own| {
            own.queue.iter().filter(|&&it| own.group(it).ruling.is_some()).count()
        })
    });
    let count = queue.len();
    let progress = live(move || {
        Some(paragraph("aside", t!("queue-progress", done = ruled.get(), count = count)))
    });
    let item = move |place: usize| {
        let context = view_of(class, queue[place].exercise).map(|view| {
            let (name, solution) = (format!("{} {}", view.id, view.title), solution(&view));
            group!("stack tight context"; on_demand(name, move || plate(&view)), solution)
        });
        card(grader, queue[place], context)
    };
    group!("stack loose";
        group!("row apart"; back_to_overview(), name_switch(class)),
        stack![title(t!("queue-title"), &t!("queue-title")), paragraph("", t!("queue-intro")), politely(progress)],
        paged(count, item),
    )
}

fn view_of(class: Class, exercise: usize) -> Option<ExerciseView> {
    let id = class.with_report(|report| report.exercises[exercise].id.clone());
    class.course.read().exercises.iter().find(|view| view.id == id).cloned()
}

fn solution(view: &ExerciseView) -> Option<AnyView> {
    (!view.answer.is_empty())
        .then(|| paragraph("aside", t!("solution-is", sentence = view.answer.clone())))
}
