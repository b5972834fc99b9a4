//! The list of a course's exercises, and the ways to take one's answers elsewhere.

use std::sync::Arc;

use leptos::prelude::*;
use nile::api::ExerciseView;
use nile_app::course::Course;
use nile_app::link::Link;
use nile_app::services::i18n::t;
use nile_app::services::job::Job;
use nile_app::services::{files, storage};
use nile_app::widgets::controls::{button, copy_button, file_button, link, read_only};
use nile_app::widgets::notice::{Tone, announced, fault, icon};
use nile_app::widgets::{div, group, live, paragraph, section, span, stack, title};

use crate::progress::{self, backup, handing_in};
use crate::station;
use nile::tutor::judge::Standing;

pub fn screen(course: Arc<Course>) -> AnyView {
    let imported = Trigger::new();
    let name = if course.title.is_empty() { t!("exercises") } else { course.title.clone() };
    let listed = course.clone();
    let list = live(move || {
        imported.track();
        storage::track_other_tabs();
        Some(untrack(|| list(&listed)))
    });
    let left_out =
        |problem: &String| paragraph("caution", t!("left-out", problem = problem.clone()));
    group!("stack loose";
        title(name.clone(), &name),
        div("stack tight", course.problems.iter().map(left_out).collect()),
        list,
        section(t!("hand-in"), hand_in(course)),
        section(t!("your-progress"), transfer(imported)),
    )
}

fn list(course: &Course) -> AnyView {
    let standing = |exercise: &Arc<ExerciseView>| progress::standing(&course.key(exercise));
    let standings: Vec<_> = course.exercises.iter().map(standing).collect();
    let solved = standings.iter().flatten().filter(|standing| standing.is_solved()).count();
    let (done, total) =
        (standings.iter().flatten().filter(|own| own.is_done()).count(), standings.len());
    let go_on = if standings.iter().any(Option::is_some) { t!("go-on") } else { t!("begin") };
    let tally = match done - solved {
        0 => t!("tally", solved = solved, total = total),
        unproved => t!("tally-unproved", done = done, total = total, unproved = unproved),
    };
    let bar = view! { <progress max=total value=done aria-label=tally.clone() /> };
    let next = Link::to_exercise(&course.exercises[station::to_go_on(course)]).href();
    let mut parts = vec![
        group!("row actions tally"; link("button primary", go_on, next), bar, span("aside", &tally)),
    ];

    let mut standings = standings.into_iter();
    for part in course.exercises.chunk_by(|_, next| next.section.is_none()) {
        let entries: Vec<_> =
            part.iter().map(|own| entry(course, own, standings.next().flatten())).collect();
        let heading = part[0].section.clone().map(|name| view! { <h2>{name}</h2> }.into_any());
        parts.push(stack![heading, view! { <ul class="contents">{entries}</ul> }]);
    }
    div("stack loose", parts)
}

fn entry(course: &Course, exercise: &ExerciseView, standing: Option<Standing>) -> AnyView {
    let (class, mark) = match standing {
        None => ("", None),
        Some(Standing::Solved) => ("right", Some((Tone::Right, t!("solved")))),
        Some(Standing::SolvedWithHelp) => ("right", Some((Tone::Right, t!("solved-with-help")))),
        Some(Standing::NoDifference) => ("doubt", Some((Tone::Doubt, t!("no-difference")))),
        Some(Standing::Wrong) => ("", Some((Tone::Question, t!("tried")))),
    };
    let mark = mark.map(|(tone, text)| group!("row standing"; span("aside", &text), icon(tone)));
    let content = vec![span("", &course.name(exercise)), mark.into_any()];
    view! { <li><a class=class href=Link::to_exercise(exercise).href()>{content}</a></li> }
        .into_any()
}

fn hand_in(course: Arc<Course>) -> AnyView {
    let copied = RwSignal::new(None);
    let text = move || {
        let text = handing_in::as_text(&course);
        copied.set(Some(text.clone()));
        text
    };
    stack![
        paragraph("aside", t!("hand-in-help")),
        copy_button("", t!("copy-answers"), text),
        live(move || Some(read_only(t!("copied-answers"), copied.get()?))),
    ]
}

fn transfer(imported: Trigger) -> AnyView {
    let (job, result) = (Job::new(), RwSignal::new(None));
    let export =
        || files::download("nile-progress.json", "application/json", backup::write().as_bytes());
    let import = move |file| {
        job.start(async move {
            let bytes = files::read(&file).await.ok_or_else(|| t!("file-unreadable"));
            result.set(Some(bytes.and_then(|bytes| backup::merge(&bytes))));
            imported.notify();
        });
    };
    let note = live(move || {
        Some(
            result
                .get()?
                .map_or_else(fault, |count| paragraph("aside", t!("imported", count = count))),
        )
    });
    stack![
        paragraph("aside", t!("progress-help")),
        group!("row"; button("", t!("export-progress"), export), file_button(t!("import-progress"), ".json", import)),
        announced(note),
    ]
}
