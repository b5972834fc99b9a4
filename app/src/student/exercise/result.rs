//! What stands below the box: a verdict, or a reply that is none.

use leptos::prelude::*;
use nile::api::TextRange;
use nile::sentences::rules::DeclineKind;
use nile::sentences::{Decline, Question};
use nile::tutor::judge::How;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use super::session::{Outcome, Session};
use super::understood::Understood;
use super::{builder, by_model, converse, guess, parts, reading, verdict};
use nile_app::services::i18n::t;
use nile_app::widgets::controls::button;
use nile_app::widgets::notice::{Tone, notice};
use nile_app::widgets::text::{quoted, underlined, word};
use nile_app::widgets::{div, focus, group, live, paragraph};

pub fn result(session: Session, guide: Option<AnyView>) -> AnyView {
    let body = live(move || {
        let outcome = session.outcome.get()?;
        request_animation_frame(|| _ = bring_into_view());
        Some(untrack(|| draw(session, &outcome)))
    });
    let spoken = live(move || Some(summary(session, session.outcome.read().as_ref()?).into_any()));
    view! {
        <section id="result" class="stack loose" tabindex="-1" aria-label=t!("result") aria-busy=move || session.job.is_running().then_some("true")>
            {guide}
            {body}
        </section>
        <div id="announcement" class="unseen" role="status">{spoken}</div>
    }
    .into_any()
}

/// The button that led here may be gone, and the focus with it.
fn bring_into_view() -> Option<()> {
    let focused = document().active_element()?;
    if focused.id() == "title" || !has_interacted() || document().has_focus() != Ok(true) {
        return None;
    }
    if focused.tag_name() == "BODY" {
        focus("result");
    }
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    document()
        .get_element_by_id("result")?
        .scroll_into_view_with_scroll_into_view_options(&options);
    Some(())
}

fn has_interacted() -> bool {
    window().navigator().user_activation().has_been_active()
}

fn draw(session: Session, outcome: &Outcome) -> AnyView {
    match outcome {
        Outcome::Declined { text, decline } => declined(session, text, decline),
        Outcome::Guessing { understood, guesses, decline } => {
            guess::guessing(session, understood, guesses, decline)
        }
        Outcome::Asking { understood, question } => asking(session, understood, question),
        Outcome::NeedsConsent(inquiry) => by_model::consent(session, inquiry),
        Outcome::Confirming { inquiry, readings, model } => {
            by_model::confirmation(session, inquiry, readings, model)
        }
        Outcome::ModelDeclined { inquiry, message } => {
            by_model::no_reading(session, inquiry, t!("not-understood"), message)
        }
        Outcome::ModelFailed { inquiry, message } => {
            by_model::no_reading(session, inquiry, t!("model-failed"), message)
        }
        Outcome::Judged { read_back, verdict, .. } => vec![
            reading::reading(session, read_back),
            verdict::on_sentence(session, &read_back.understood, verdict),
        ]
        .into_any(),
        Outcome::JudgedWritten { written, verdict, .. } => vec![
            converse::reading(written),
            verdict::on_written(session, &written.language, verdict),
        ]
        .into_any(),
        Outcome::Unreadable { message, .. } => {
            notice(Tone::Plain, t!("not-checked"), vec![paragraph("", message.clone())])
        }
        Outcome::Failed(message) => {
            let again = group!("row"; button("", t!("try-again"), move || session.check()));
            notice(Tone::Plain, t!("not-checked"), vec![paragraph("", message.clone()), again])
        }
        Outcome::Cancelled => {
            notice(Tone::Plain, t!("not-checked"), vec![paragraph("", t!("cancelled"))])
        }
    }
}

/// For screen readers, which would otherwise read out every button before the verdict.
fn summary(session: Session, outcome: &Outcome) -> String {
    match outcome {
        Outcome::Declined { text, decline } => {
            decline.message.clone() + &underlined(text, spans_to_quote(decline))
        }
        Outcome::Guessing { guesses, .. } => {
            format!("{} {}", t!("guess-title"), guesses[0].1.read_back)
        }
        Outcome::Asking { question, .. } => question.text.clone(),
        Outcome::NeedsConsent(_) => t!("consent-title"),
        Outcome::Confirming { readings, .. } => {
            format!("{} {}", t!("confirm", count = readings.len()), readings[0].sentence)
        }
        Outcome::ModelDeclined { message, .. }
        | Outcome::ModelFailed { message, .. }
        | Outcome::Unreadable { message, .. }
        | Outcome::Failed(message) => message.clone(),
        Outcome::Judged { read_back, verdict, .. } => {
            format!(
                "{}: {} {}",
                t!("read-as"),
                read_back.sentence,
                verdict::summary(session, verdict)
            )
        }
        Outcome::JudgedWritten { verdict, .. } => verdict::summary(session, verdict),
        Outcome::Cancelled => t!("cancelled"),
    }
}

fn declined(session: Session, text: &str, decline: &Decline) -> AnyView {
    let title = match decline.kind {
        DeclineKind::Nonsense | DeclineKind::Partial => t!("not-understood"),
        _ => t!("not-checked"),
    };
    let build = group!("row"; button("quiet", t!("build-instead"), move || builder::open(session)));
    if let Some(parts) = parts::parts(session, &decline.parts) {
        return notice(Tone::Plain, title, vec![parts, build]);
    }
    let mut body = vec![paragraph("", decline.message.clone())];
    if !spans_to_quote(decline).is_empty() {
        body.push(quoted(text, &decline.spans));
    }
    if !decline.suggestions.is_empty() {
        let suggestion = |sentence: &String| {
            let sentence = sentence.clone();
            button("chip", sentence.clone(), move || session.check_text(&sentence))
        };
        let suggestions =
            div("row suggestions", decline.suggestions.iter().map(suggestion).collect());
        body.push(group!("stack tight"; paragraph("aside", t!("suggestions")), suggestions));
    }
    body.push(build);
    notice(Tone::Plain, title, body)
}

fn spans_to_quote(decline: &Decline) -> &[TextRange] {
    if decline.kind == DeclineKind::TooLong { &[] } else { &decline.spans }
}

fn asking(session: Session, understood: &Understood, question: &Question) -> AnyView {
    let answer = |label: String, holds: bool| {
        let fitting = understood.readings.iter().zip(&question.holds).filter(|own| *own.1 == holds);
        let left = understood.choosing(fitting.map(|own| own.0.clone()).collect(), How::Question);
        button("", label, move || session.proceed(left.clone()))
    };
    let body = vec![
        paragraph("question", with_word_set_off(question)),
        group!("row"; answer(t!("yes"), true), answer(t!("no"), false)),
        paragraph("aside", t!("question-why")),
    ];
    notice(Tone::Question, t!("question-title"), body)
}

fn with_word_set_off(question: &Question) -> AnyView {
    match question.text.rsplit_once(&format!(" {} ", question.word)) {
        Some((before, after)) => vec![
            format!("{before} ").into_any(),
            word(&question.word),
            format!(" {after}").into_any(),
        ]
        .into_any(),
        None => question.text.clone().into_any(),
    }
}
