//! What hint steps 2 to 5 show about a student's own grammar, machine or regex.

use leptos::prelude::*;
use nile::api::{
    DescribeRequest, DescribedVariable, LanguageInput, MendRequest, MendResponse, Op,
    VariablesRequest,
};
use nile_app::services::engine::ask_aside;
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::figure::{figure, kind_key, table};
use nile_app::widgets::notice::fault;
use nile_app::widgets::text::{prose, word};
use nile_app::widgets::{group, live, paragraph, span, stack};

use super::hints::{model_answer, run_of};
use super::ladder::{Rung, Step};
use super::session::Session;

pub fn hints(session: Session, attempt: &LanguageInput, word: Option<&str>) -> Vec<Rung> {
    let Some(word) = word.map(String::from) else {
        return vec![Step::Answer.shows(move || model_answer(session).into_any())];
    };
    let rung = |step: Step, draw: fn(Session, LanguageInput) -> AnyView| {
        let attempt = attempt.clone();
        step.shows(move || draw(session, attempt.clone()))
    };
    let (own, has_rules) = (attempt.clone(), !matches!(attempt, LanguageInput::Regex(_)));
    let rungs = [
        Some(Step::Why.shows(move || run_of(session, own.clone(), &word, t!("converse-no-run")))),
        Some(rung(
            Step::Where,
            if matches!(attempt, LanguageInput::Grammar(_)) { variables } else { in_words },
        )),
        has_rules.then(|| rung(Step::Rule, at_fault)),
        Some(rung(Step::Answer, mended)),
    ];
    rungs.into_iter().flatten().collect()
}

/// Draws the second worker's response, once there is one.
fn asking<R>(request: R, draw: impl Fn(&R::Response) -> AnyView + Send + Sync + 'static) -> AnyView
where
    R: Op<Response: Send + Sync> + Clone + Send + Sync + 'static,
{
    let response = Job::new().follow(move || {
        let request = request.clone();
        async { Some(ask_aside(request).await) }
    });
    live(move || {
        Some(match &*response.read() {
            None => paragraph("aside busy", t!("working")),
            Some(Ok(found)) => draw(found),
            Some(Err(failure)) => fault(failure.message()),
        })
    })
}

/// What the student's notation says, to hold against the task's sentence.
fn in_words(session: Session, language: LanguageInput) -> AnyView {
    let alphabet = Some(session.exercise().alphabet.clone());
    asking(DescribeRequest { alphabet, lang: lang(), language }, |found| match found.text {
        Some(_) => stack![
            paragraph("", t!("converse-in-words")),
            paragraph("quoted", prose(&found.pieces))
        ],
        None => paragraph("", t!("converse-no-words")),
    })
}

fn variables(session: Session, language: LanguageInput) -> AnyView {
    let alphabet = Some(session.exercise().alphabet.clone());
    let row = |own: &DescribedVariable| {
        let words =
            own.words.iter().enumerate().map(|(place, own)| {
                vec![(if place == 0 { "" } else { ", " }).into_any(), word(own)]
            });
        let first = (!own.words.is_empty()).then(|| {
            paragraph(
                "aside",
                vec![
                    format!("{} ", t!("first-words")).into_any(),
                    Vec::from_iter(words).into_any(),
                ],
            )
        });
        let sentence = own.sentence.as_ref().map(|text| paragraph("", prose(text)));
        vec![span("math", &own.name), group!("derived"; sentence, first)]
    };
    asking(VariablesRequest { alphabet, lang: lang(), language }, move |found| {
        let (head, rows) = (vec![t!("variable"), t!("derives")], found.variables.iter().map(row));
        stack![paragraph("", t!("converse-variables")), table(t!("variable"), head, rows.collect())]
    })
}

fn mending(
    session: Session,
    attempt: LanguageInput,
    draw: impl Fn(&MendResponse) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let exercise = session.exercise();
    let (alphabet, alternatives) = (Some(exercise.alphabet.clone()), exercise.solutions.clone());
    asking(
        MendRequest {
            alphabet,
            lang: lang(),
            solution: exercise.runnable(),
            alternatives,
            attempt,
        },
        draw,
    )
}

fn at_fault(session: Session, attempt: LanguageInput) -> AnyView {
    mending(session, attempt, |found| match &found.marked {
        Some(shown) => stack![
            paragraph("", t!("at-fault", kind = kind_key(shown.kind))),
            group!("plate"; figure(shown))
        ],
        None => paragraph("", t!("no-small-change")),
    })
}

fn mended(session: Session, attempt: LanguageInput) -> AnyView {
    let own = mending(session, attempt, |found| {
        let mended = |shown| group!("stack tight"; paragraph("caption", t!("converse-mended")), group!("plate mended"; figure(shown)));
        found.mended.as_ref().map(mended).into_any()
    });
    stack![own, model_answer(session)]
}
