//! The verdict and its word. The explanation joins it when the second worker has one.

use std::sync::Arc;

use leptos::prelude::*;
use nile::api::{DiffRequest, ExplainRequest, LanguageInput};
use nile::explain::Explanation;

use super::hints::{ladder, model_answer, spans_of};
use super::history::Objection;
use super::judge::{Understood, Verdict, Witness};
use super::session::Session;
use nile_app::link::{Link, Screen};
use nile_app::services::engine::{Fallible, ask, ask_aside};
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::controls::{button, link};
use nile_app::widgets::notice::{Tone, busy, fault, notice, politely};
use nile_app::widgets::text::{SLOT, named_word, prose, quoted, with};
use nile_app::widgets::trees::trees;
use nile_app::widgets::{disclosure, focus, group, live, paragraph, stack};

pub fn verdict(session: Session, understood: &Understood, verdict: &Verdict) -> AnyView {
    let understood = Arc::new(understood.clone());
    match verdict {
        Verdict::Right { proof } => right(session, understood, proof.clone()),
        Verdict::Wrong(witness) => wrong(session, understood, witness),
        Verdict::Undecided { checked_len } => undecided(session, &understood, *checked_len),
    }
}

/// For screen readers.
pub fn summary(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Right { .. } => t!("verdict-right"),
        Verdict::Wrong(witness) => {
            let word = match witness.word.as_str() {
                "" => t!("the-empty-word", word = "ε"),
                word => t!(
                    "the-word",
                    word = word.chars().map(String::from).collect::<Vec<_>>().join(" ")
                ),
            };
            format!("{}. {}", t!("verdict-wrong"), disagreement(witness, word))
        }
        Verdict::Undecided { checked_len } => t!("undecided", length = *checked_len),
    }
}

fn disagreement(witness: &Witness, word: String) -> String {
    if witness.in_language {
        t!("witness-missing", word = word)
    } else {
        t!("witness-extra", word = word)
    }
}

fn right(session: Session, understood: Arc<Understood>, proof: Option<String>) -> AnyView {
    let explanation = Explaining::start(session, &understood, None).result;
    let remark = live(move || {
        let remark = explanation.get()?.ok()?.remark?;
        let spans = spans_of(understood.reading(), &[remark.node]);
        let clause = (!spans.is_empty()).then(|| quoted(&understood.text, &spans));
        Some(group!("stack tight remark"; paragraph("", prose(&remark.text)), clause))
    });
    let proof = proof.map(|proof| paragraph("aside", proof));
    let next = session.next.get_value().map(|id| {
        link("button primary", t!("next-exercise"), Link::beside(Screen::Exercise(Some(id))).href())
    });
    stack![
        notice(
            Tone::Right,
            t!("verdict-right"),
            vec![paragraph("", t!("right")), politely(remark), proof.into_any()]
        ),
        next.map(|next| group!("row"; next)),
        disclosure(t!("ask-model-answer"), model_answer(session)),
    ]
}

fn wrong(session: Session, understood: Arc<Understood>, witness: &Witness) -> AnyView {
    let Explaining { job, result, retry } =
        Explaining::start(session, &understood, Some(witness.word.clone()));
    let sentence =
        paragraph("witness", with(disagreement(witness, SLOT.into()), named_word(&witness.word)));
    let every_reading =
        (understood.readings.len() > 1).then(|| paragraph("aside", t!("every-reading")));
    let step_one = live(move || {
        let Explanation { hints, progress, .. } = result.get()?.ok()?;
        let progress = progress.map(|progress| paragraph("progress", prose(&progress)));
        Some(stack![hints.map(|hints| paragraph("", prose(&hints.word.breadth))), progress])
    });
    let later_steps = live(move || {
        let again = || button("quiet", t!("hints-again"), move || retry.notify());
        match &*result.read() {
            Some(Ok(explanation)) => Some(untrack(|| match &explanation.hints {
                Some(hints) => ladder(session, &understood, hints),
                None => difference(session, &understood),
            })),
            Some(Err(failure)) => Some(group!("row actions"; fault(failure.message()), again())),
            None if job.is_running() => Some(busy(job, None, || ())),
            None => Some(group!("row"; again())),
        }
    });
    let body = vec![
        sentence,
        politely(step_one),
        every_reading.into_any(),
        objection(session, Some(witness.word.clone())),
    ];
    group!("stack loose"; notice(Tone::Wrong, t!("verdict-wrong"), body), later_steps)
}

fn undecided(session: Session, understood: &Understood, checked_len: usize) -> AnyView {
    let body = vec![
        paragraph("", t!("undecided", length = checked_len)),
        paragraph("aside", t!("undecided-meaning")),
        objection(session, None),
    ];
    stack![notice(Tone::Doubt, t!("verdict-undecided"), body), difference(session, understood)]
}

/// The trees of the attempt and the nearest solution, where there are no hints to give.
fn difference(session: Session, understood: &Understood) -> AnyView {
    let exercise = session.exercise();
    let request = DiffRequest {
        alphabet: exercise.alphabet.clone(),
        lang: lang(),
        solutions: exercise.solutions.clone(),
        attempt: understood.reading().nile.clone(),
    };
    let diff = Job::new().follow(move || {
        let request = request.clone();
        async { Some(ask(request).await) }
    });
    let body = live(move || {
        Some(match diff.read().as_ref()? {
            Ok(diff) => {
                trees([(t!("tree-yours"), &diff.attempt), (t!("tree-solution"), &diff.solution)])
            }
            Err(failure) => fault(failure.message()),
        })
    });
    disclosure(t!("ask-trees"), stack![body, model_answer(session)])
}

fn objection(session: Session, word: Option<String>) -> AnyView {
    live(move || {
        if session.has_objected(Objection::ThinkRight) {
            let saved = view! { <p id="objected" class="aside" tabindex="-1">{t!("think-right-saved")}</p> };
            return Some(saved.into_any());
        }
        let word = word.clone();
        let object = move || {
            session.object(Objection::ThinkRight);
            if let Some(word) = &word {
                session.tried_word.set(if word.is_empty() { "ε".into() } else { word.clone() });
            }
            focus("objected");
        };
        Some(group!("row"; button("quiet", t!("think-right"), object)))
    })
}

struct Explaining {
    job: Job,
    result: RwSignal<Option<Fallible<Explanation>>>,
    retry: Trigger,
}

impl Explaining {
    fn start(session: Session, understood: &Understood, word: Option<String>) -> Self {
        let exercise = session.exercise();
        let request = ExplainRequest {
            alphabet: Some(exercise.alphabet.clone()),
            lang: lang(),
            solution: LanguageInput::Nile(exercise.solutions[0].clone()),
            alternatives: exercise.solutions[1..].to_vec(),
            attempt: LanguageInput::Nile(understood.reading().nile.clone()),
            previous: session.history.previous_nile(),
            word,
        };
        let (job, retry) = (Job::new(), Trigger::new());
        let result = job.follow(move || {
            retry.track();
            let request = request.clone();
            async { Some(ask_aside(request).await) }
        });
        Self { job, result, retry }
    }
}
