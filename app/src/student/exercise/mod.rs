//! One exercise: a language, a box for the student's answer, and what the tutor makes of it.

mod builder;
mod by_model;
mod converse;
mod guess;
mod guide;
mod hints;
mod history;
mod ladder;
mod own_rules;
mod parts;
mod reading;
mod result;
mod session;
mod try_word;
mod understood;
mod verdict;

use leptos::prelude::*;
use nile_app::course::Course;
use nile_app::link::Link;
use nile_app::services::i18n::t;
use nile_app::widgets::controls::{Editor, button, labelled, new_tab, symbol_keys};
use nile_app::widgets::figure::{plate, question};
use nile_app::widgets::notice::busy;
use nile_app::widgets::share::share;
use nile_app::widgets::{disclosure, group, paragraph, stack, title};
use session::{Onward, Session};

/// `link` leads others to this exercise.
pub fn view(course: &Course, place: usize, link: Link, onward: Onward) -> AnyView {
    let session = Session::open(course, place, onward);
    let exercise = session.exercise();
    let name = course.name(&exercise);
    let is_guided = course.is_bundled && place == 0;
    let sharing = (!Link::current().has("embed")).then(|| {
        let present = new_tab("aside", t!("present"), link.presenter_url());
        disclosure(t!("share"), stack![share(&link), group!("row"; present)])
    });
    group!("stack loose";
        stack![
            group!("stack tight"; paragraph("caption", name.clone()), title(question(&exercise), &name)),
            plate(&exercise),
        ],
        is_guided.then(|| guide::guide(session, 1..=1)),
        if exercise.converse { converse::answer_box(session) } else { answer_box(session) },
        result::result(session, is_guided.then(|| guide::guide(session, 2..=3))),
        try_word::try_word(session),
        group!("stack tight ruled"; history::earlier_answers(session), sharing),
    )
}

fn answer_box(session: Session) -> AnyView {
    let editor = Editor {
        id: "description",
        class: "editor",
        placeholder: t!("description-placeholder"),
        text: session.draft,
        underlined: Signal::derive(move || session.not_understood()),
        on_enter: Some(Box::new(move || session.check())),
    };
    stack![
        labelled("description", t!("description"), editor.view()),
        actions(session, button("quiet", t!("build"), move || builder::open(session))),
        builder::builder(session),
    ]
}

fn actions(session: Session, other_way: AnyView) -> AnyView {
    let check = button("primary", t!("check"), move || session.check());
    let working = busy(session.job, Some(session.activity), move || session.cancelled());
    group!("row apart"; group!("row actions"; check, other_way, working), symbol_keys("description"))
}
