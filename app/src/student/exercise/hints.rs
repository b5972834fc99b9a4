//! What hint steps 2 to 5 show about a sentence.

use std::sync::Arc;

use leptos::prelude::*;
use nile::api::{DiffRequest, LanguageInput, ShowRequest, TextRange};
use nile::sentences::Reading;
use nile::tutor::explain::{AnswerHint, Hints, Mark, QuestionHint, Reason, TreesHint, WhyHint};
use nile_app::services::engine::ask;
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::figure::figure;
use nile_app::widgets::notice::fault;
use nile_app::widgets::text::{covers, prose, quoted, runs, stressed_prose, word};
use nile_app::widgets::trace::{dead_end, trace};
use nile_app::widgets::trees::{parse_tree, trees};
use nile_app::widgets::{div, group, live, paragraph, stack};

use super::ladder::{Rung, Step};
use super::session::Session;
use super::understood::{self, Understood};

pub fn explained(session: Session, understood: Arc<Understood>, hints: Hints) -> Vec<Rung> {
    let Hints { word, why: reasons, question, trees, answer: found } = hints;
    let rungs = [
        Some(Step::Why.shows(move || why(session, &word.word, &reasons))),
        question.map(|question| Step::Where.shows(move || place(&understood, &question))),
        trees.map(|trees| Step::Trees.shows(move || both_trees(&trees))),
        match found {
            Some(found) => Some(Step::Answer.shows(move || answer(session, &found))),
            None => instructors_answer(session),
        },
    ];
    rungs.into_iter().flatten().collect()
}

/// Where no mistake is known, or it could not be explained.
pub fn unexplained(session: Session, nile: String, word: Option<String>) -> Vec<Rung> {
    let exercise = session.exercise();
    let language = exercise.runnable();
    let rungs = [
        word.map(|word| {
            Step::Why.shows(move || run_of(session, language.clone(), &word, t!("no-run")))
        }),
        exercise
            .solutions
            .first()
            .map(|_| Step::Trees.shows(move || nearest_trees(session, &nile))),
        instructors_answer(session),
    ];
    rungs.into_iter().flatten().collect()
}

fn instructors_answer(session: Session) -> Option<Rung> {
    let rung = Step::Answer.shows(move || model_answer(session).into_any());
    (!session.exercise().answer.is_empty()).then_some(rung)
}

/// How the language deals with the word. Not every notation can show why it refuses one.
pub fn run_of(session: Session, language: LanguageInput, word: &str, otherwise: String) -> AnyView {
    let (word, asked) = (word.to_owned(), word.to_owned());
    let run = Job::new().follow(move || {
        let (exercise, language, word) = (session.exercise(), language.clone(), asked.clone());
        async move { Some(understood::run(&exercise, language, &word).await) }
    });
    live(move || match run.read().as_ref()? {
        Ok(run) => match &run.trace {
            Some(own) => Some(stack![
                trace(own, &word, run.accepted),
                run.tree.as_deref().and_then(parse_tree)
            ]),
            None if let Some(own) = &run.dead_end => Some(dead_end(own, &word)),
            None => (!run.accepted).then(|| paragraph("aside", otherwise.clone())),
        },
        Err(failure) => Some(fault(failure.message())),
    })
}

fn why(session: Session, text: &str, why: &WhyHint) -> AnyView {
    let reason = |reason: &Reason| {
        let marked = (!reason.marks.is_empty()).then(|| marked_word(text, &reason.marks));
        group!("reason"; marked, paragraph("", prose(&reason.text)))
    };
    let reasons = div("stack", why.reasons.iter().map(reason).collect());
    let run = run_of(session, session.exercise().language.clone(), text, t!("no-run"));
    stack![paragraph("", prose(&why.text)), reasons, run]
}

fn marked_word(text: &str, marks: &[Mark]) -> AnyView {
    let stretch = |(mark, symbols): (Option<usize>, String)| {
        let Some(mark) = mark.map(|mark| &marks[mark]) else {
            return group!("stretch"; word(&symbols));
        };
        let label = mark.label.as_ref().map(|label| paragraph("aside", prose(label)));
        let class = if mark.breaks { "breaks" } else { "holds" };
        group!("stretch"; view! { <mark class=class>{word(&symbols)}</mark> }, label)
    };
    let stretches = runs(text, |place| marks.iter().position(|mark| covers(mark.span, place)));
    div("marked-word", stretches.into_iter().map(stretch).collect())
}

fn place(understood: &Understood, hint: &QuestionHint) -> AnyView {
    let more = (hint.more > 0).then(|| paragraph("aside", t!("more-mistakes", count = hint.more)));
    let spans = spans_of(understood.reading(), &hint.nodes);
    stack![quoted(&understood.text, &spans), paragraph("", prose(&hint.text)), more]
}

/// The words that these nodes came from.
pub fn spans_of(reading: &Reading, nodes: &[usize]) -> Vec<TextRange> {
    reading.links.iter().filter(|link| nodes.contains(&link.node)).map(|link| link.span).collect()
}

fn both_trees(hint: &TreesHint) -> AnyView {
    let target = if hint.target_is_repair { t!("tree-mended") } else { t!("tree-solution") };
    trees([(t!("tree-yours"), &hint.attempt), (target, &hint.target)])
}

fn nearest_trees(session: Session, nile: &str) -> AnyView {
    let exercise = session.exercise();
    let request = DiffRequest {
        alphabet: exercise.alphabet.clone(),
        lang: lang(),
        solutions: exercise.solutions.clone(),
        attempt: nile.into(),
    };
    let diff = Job::new().follow(move || {
        let request = request.clone();
        async { Some(ask(request).await) }
    });
    live(move || {
        Some(match diff.read().as_ref()? {
            Ok(diff) => {
                trees([(t!("tree-yours"), &diff.attempt), (t!("tree-solution"), &diff.solution)])
            }
            Err(failure) => fault(failure.message()),
        })
    })
}

fn answer(session: Session, hint: &AnswerHint) -> AnyView {
    let mended = hint
        .mended
        .as_ref()
        .map(|mended| quotation(t!("mended"), stressed_prose(mended, &hint.changed)));
    let found = || quotation(t!("model-answer"), prose(&hint.model));
    stack![mended, model_answer(session).unwrap_or_else(found)]
}

pub fn model_answer(session: Session) -> Option<AnyView> {
    let exercise = session.exercise();
    if !exercise.converse {
        let sentence = Some(exercise.answer.clone()).filter(|sentence| !sentence.is_empty());
        return Some(quotation(t!("model-answer"), sentence?.into_any()));
    }
    let shown = Job::new().follow(move || {
        let (alphabet, language) = (Some(exercise.alphabet.clone()), exercise.runnable());
        async { Some(ask(ShowRequest { alphabet, lang: lang(), language, converts: true }).await) }
    });
    let body = live(move || {
        Some(match shown.read().as_ref()? {
            Ok(shown) => group!("plate"; figure(shown)),
            Err(_) => paragraph("aside", t!("no-model-answer")),
        })
    });
    Some(group!("stack tight"; paragraph("caption", t!("model-answer")), body))
}

fn quotation(caption: String, sentence: AnyView) -> AnyView {
    group!("stack tight"; paragraph("caption", caption), paragraph("", sentence))
}
