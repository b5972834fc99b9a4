//! The converse exercise: the student reads a sentence, and answers in a notation.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use nile::api::{DescribeRequest, LanguageInput};
use nile_app::services::engine::ask;
use nile_app::services::files;
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::controls::{Editor, file_button, labelled};
use nile_app::widgets::figure::{figure, kind_key, table};
use nile_app::widgets::notice::fault;
use nile_app::widgets::text::prose;
use nile_app::widgets::{disclosure, group, live, paragraph, stack};
use nile_app::written::{self, Written};

use super::hints::{model_answer, run_of};
use super::ladder::{Rung, Step};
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

pub fn hints(session: Session, attempt: &LanguageInput, word: Option<&str>) -> Vec<Rung> {
    let mut rungs = Vec::new();
    if let Some(word) = word {
        let (own, described, word) = (attempt.clone(), attempt.clone(), word.to_owned());
        rungs.push(
            Step::Why.shows(move || run_of(session, own.clone(), &word, t!("converse-no-run"))),
        );
        rungs.push(Step::Where.shows(move || in_words(session, described.clone())));
    }
    rungs.push(Step::Answer.shows(move || model_answer(session).into_any()));
    rungs
}

/// What the student's notation says, to hold against the task's sentence.
fn in_words(session: Session, language: LanguageInput) -> AnyView {
    let described = Job::new().follow(move || {
        let (alphabet, language) = (Some(session.exercise().alphabet.clone()), language.clone());
        async { Some(ask(DescribeRequest { alphabet, lang: lang(), language }).await) }
    });
    live(move || {
        Some(match &*described.read() {
            None => paragraph("aside busy", t!("working")),
            Some(Ok(found)) if found.text.is_some() => {
                stack![
                    paragraph("", t!("converse-in-words")),
                    paragraph("quoted", prose(&found.pieces))
                ]
            }
            Some(Ok(_)) => paragraph("", t!("converse-no-words")),
            Some(Err(failure)) => fault(failure.message()),
        })
    })
}
