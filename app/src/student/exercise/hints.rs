//! Hint steps 2 to 5, one at a time. Step 1 is the word that comes with the verdict.

use std::sync::Arc;

use leptos::prelude::*;
use nile::api::{Reading, TextRange};
use nile::explain::{AnswerHint, Hints, Mark, QuestionHint, Reason, TreesHint};

use super::judge::{self, Understood};
use super::session::Session;
use nile_app::services::i18n::t;
use nile_app::services::job::Job;
use nile_app::widgets::controls::button;
use nile_app::widgets::text::{covers, prose, quoted, runs, stressed_prose, word};
use nile_app::widgets::trace::trace;
use nile_app::widgets::trees::trees;
use nile_app::widgets::{div, focus, group, live, paragraph, span, stack};

const LAST_STEP: u8 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Why = 2,
    Where = 3,
    Trees = 4,
    Answer = 5,
}

impl Step {
    fn id(self) -> &'static str {
        ["hint-2", "hint-3", "hint-4", "hint-5"][self as usize - 2]
    }

    /// The button that opens the step, and its heading.
    fn texts(self) -> (String, String) {
        match self {
            Self::Why => (t!("ask-why"), t!("hint-why")),
            Self::Where => (t!("ask-where"), t!("hint-where")),
            Self::Trees => (t!("ask-trees"), t!("hint-trees")),
            Self::Answer => (t!("ask-answer"), t!("hint-answer")),
        }
    }
}

pub fn ladder(session: Session, understood: &Understood, hints: &Hints) -> AnyView {
    let opened = RwSignal::new(session.history.last().map_or(0, |answer| answer.hints));
    let shared = Arc::new((understood.clone(), hints.clone()));
    let steps: Vec<_> = [Step::Why, Step::Where, Step::Trees, Step::Answer]
        .into_iter()
        .filter(|&step| step != Step::Where || hints.question.is_some())
        .collect();

    let rung = |&step: &Step| {
        let is_open = Memo::new(move |_| opened.get() >= step as u8);
        let shared = shared.clone();
        live(move || is_open.get().then(|| untrack(|| hint(session, step, &shared.0, &shared.1))))
    };
    let mut rungs: Vec<_> = steps.iter().map(rung).collect();
    rungs.push(live(move || {
        let step = *steps.iter().find(|&&step| step as u8 > opened.get())?;
        let open = move || {
            opened.set(step as u8);
            session.history.amend_last(|answer| answer.hints = step as u8);
            focus(step.id());
        };
        let count = span("aside", &t!("hint-count", step = step as u8, steps = LAST_STEP));
        Some(group!("row actions"; button("", step.texts().0, open), count))
    }));
    div("stack ladder", rungs)
}

fn hint(session: Session, step: Step, understood: &Understood, hints: &Hints) -> AnyView {
    let body = match step {
        Step::Why => why(session, hints),
        Step::Where => hints.question.as_ref().map(|hint| place(understood, hint)).into_any(),
        Step::Trees => both_trees(&hints.trees),
        Step::Answer => answer(session, &hints.answer),
    };
    view! {
        <section id=step.id() class="stack hint" tabindex="-1" aria-label=step.texts().1>
            <h2>{span("numeral", &(step as u8).to_string())}{step.texts().1}</h2>
            {body}
        </section>
    }
    .into_any()
}

fn why(session: Session, hints: &Hints) -> AnyView {
    let text = hints.word.word.clone();
    let reason = |reason: &Reason| {
        let marked = (!reason.marks.is_empty()).then(|| marked_word(&text, &reason.marks));
        group!("reason"; marked, paragraph("", prose(&reason.text)))
    };
    let reasons = div("stack", hints.why.reasons.iter().map(reason).collect());
    let run = Job::new().follow({
        let text = text.clone();
        move || {
            let (exercise, text) = (session.exercise(), text.clone());
            async move { judge::run(&exercise, exercise.language.clone(), &text).await.ok() }
        }
    });
    let run = live(move || {
        let run = run.get()?;
        Some(trace(run.trace.as_ref()?, &text, run.accepted))
    });
    stack![paragraph("", prose(&hints.why.text)), reasons, run]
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

fn answer(session: Session, hint: &AnswerHint) -> AnyView {
    let mended = hint
        .mended
        .as_ref()
        .map(|mended| quotation(t!("mended"), stressed_prose(mended, &hint.changed)));
    stack![mended, model_answer(session)]
}

pub fn model_answer(session: Session) -> AnyView {
    quotation(t!("model-answer"), session.exercise().answer.clone().into_any())
}

fn quotation(caption: String, sentence: AnyView) -> AnyView {
    group!("stack tight"; paragraph("caption", caption), paragraph("", sentence))
}
