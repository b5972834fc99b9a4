//! The converse exercise: the student reads a sentence, and answers in a notation.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use nile::api::LanguageInput;
use nile_app::services::files;
use nile_app::services::i18n::t;
use nile_app::widgets::controls::{Editor, file_button, labelled};
use nile_app::widgets::figure::{figure, kind_key, table};
use nile_app::widgets::{disclosure, group, paragraph, stack};
use nile_app::written::{self, Written};

use super::session::{Outcome, Session};
use super::understood::Understood;

pub fn answer_box(session: Session) -> AnyView {
    let editor = Editor {
        id: "description",
        class: "editor mono",
        placeholder: String::new(),
        text: session.draft,
        underlined: Signal::derive(move || session.not_understood()),
        on_enter: None,
    };
    // A grammar or a table goes on in the next line, and a regex is finished.
    let on_key = move |event: KeyboardEvent| {
        let is_regex =
            || matches!(LanguageInput::guess(&session.draft.read()), LanguageInput::Regex(_));
        let is_plain = !event.shift_key() && !event.is_composing();
        if event.key() == "Enter"
            && is_plain
            && (event.ctrl_key() || event.meta_key() || is_regex())
        {
            event.prevent_default();
            session.check();
        }
    };
    let open = move |file| {
        session.start(async move {
            let Some(bytes) = files::read(&file).await else {
                return Ok(Outcome::Failed(t!("file-unreadable")));
            };
            let written = written::of_file(bytes, &session.exercise().alphabet).await?;
            let text = written.language.text().to_owned();
            session.draft.set(text.clone());
            let mut outcome = session.judge(Understood { text, ..Understood::default() }).await?;
            // The notes about the file are not in its text.
            if let Outcome::JudgedWritten { written: judged, .. } = &mut outcome {
                judged.shown = written.shown;
            }
            Ok(outcome)
        });
    };
    let editor = view! { <div on:keydown=on_key>{editor.view()}</div> }.into_any();
    stack![
        labelled("description", t!("converse-answer"), editor),
        super::actions(session, file_button(t!("converse-file"), "", open)),
        examples(),
    ]
}

fn examples() -> AnyView {
    let rows = [
        ("regex", "(0+1)*0 + ε".into()),
        ("grammar", "S → 0S1 | X\nX → 1X | ε".into()),
        ("nfa", "start: p\naccept: q\np → q: 0, 1\nq → p: ε".into()),
        (
            "pda",
            "start: p\naccept: q\nstack: Z\np → p: 0, Z → AZ | 1, A → ε\np → q: ε, Z → Z".into(),
        ),
        ("dfa", String::from("     0  1\n→ p  q  p\n* q  q  p")),
    ];
    let row = |(kind, text): (&str, String)| {
        vec![
            t!("notation", kind = kind.to_owned()).into_any(),
            view! { <code>{text}</code> }.into_any(),
        ]
    };
    let head = vec![t!("converse-kind"), t!("converse-example")];
    let table = table(t!("converse-help"), head, rows.map(row).into());
    disclosure(t!("converse-help"), group!("reference"; table))
}

pub fn reading(written: &Written) -> AnyView {
    let kind = t!("converse-read-as", kind = kind_key(written.shown.kind));
    group!("stack tight reading"; paragraph("caption", kind), figure(&written.shown))
}
