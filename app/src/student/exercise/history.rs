//! The list of a student's answers so far.

use leptos::prelude::*;
use nile_app::services::i18n::{lang, t};
use nile_app::widgets::controls::button;
use nile_app::widgets::notice::{Tone, icon};
use nile_app::widgets::{disclosure, focus, group, live, paragraph};

use super::session::Session;
use nile::base::locale::Message;
use nile::tutor::judge::{Mark, Try};

pub fn earlier_answers(session: Session) -> AnyView {
    let answers = session.history.answers;
    let any = Memo::new(move |_| !answers.read().is_empty());
    let list = move || {
        let entries: Vec<_> =
            answers.read().iter().rev().map(|answer| entry(answer, session)).collect();
        Some(view! { <ol class="history">{entries}</ol> }.into_any())
    };
    live(move || any.get().then(|| disclosure(t!("earlier-answers"), live(list))))
}

fn entry(answer: &Try, session: Session) -> AnyView {
    let (tone, class, result) = match answer.result {
        Mark::Right => (Tone::Right, "right", t!("verdict-right")),
        Mark::Wrong => (Tone::Wrong, "wrong", t!("verdict-wrong")),
        Mark::Undecided => (Tone::Doubt, "doubt", t!("verdict-undecided")),
        Mark::Unread => (Tone::Plain, "unread", t!("not-understood")),
    };
    let objections = answer.objections.iter().map(|objection| objection.message(lang()));
    let hints = (answer.hints > 0).then(|| t!("hints-used", step = answer.hints));
    let facts: Vec<String> = [result].into_iter().chain(hints).chain(objections).collect();
    let text = answer.text.clone();
    let reuse = move || {
        session.draft.set(text.clone());
        focus("description");
    };
    let details = group!("row links"; paragraph("aside", facts.join(" · ")), button("quiet", t!("reuse"), reuse));
    view! { <li class=class>{icon(tone)}{group!(""; paragraph("quoted", answer.text.clone()), details)}</li> }.into_any()
}
