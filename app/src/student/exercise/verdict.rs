//! The verdict and its word. The explanation joins it when the second worker has one.

use std::sync::Arc;

use leptos::prelude::*;
use nile::api::{ExplainRequest, LanguageInput};
use nile::tutor::explain::Explanation;
use nile::tutor::judge::{Objection, Verdict, Witness};
use nile_app::services::engine::{Failure, Fallible, ask_aside};
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::controls::button;
use nile_app::widgets::notice::{Tone, busy, fault, notice, politely};
use nile_app::widgets::text::{SLOT, named_word, prose, quoted, with};
use nile_app::widgets::{disclosure, focus, group, live, paragraph, stack};

use super::hints::{explained, model_answer, spans_of, unexplained};
use super::ladder::ladder;
use super::own_rules;
use super::session::Session;
use super::understood::{self, Understood};

pub fn on_sentence(session: Session, understood: &Understood, verdict: &Verdict) -> AnyView {
    let understood = Arc::new(understood.clone());
    let (remarks, hints) = match verdict {
        Verdict::Right { .. } => (Some(remark(session, understood)), None),
        Verdict::Wrong(_) if session.hint_limit == 0 => (None, None),
        Verdict::Wrong(witness) => {
            let (remarks, hints) = explanation(session, understood, witness.word.clone());
            (Some(remarks), Some(hints))
        }
        Verdict::Undecided { .. } => {
            let rungs = unexplained(session, understood.reading().nile.clone(), None);
            (None, Some(ladder(session, rungs)))
        }
    };
    group!("stack loose"; pronounce(session, verdict, remarks), hints)
}

pub fn on_written(session: Session, attempt: &LanguageInput, verdict: &Verdict) -> AnyView {
    let rungs = match verdict {
        Verdict::Right { .. } => Vec::new(),
        Verdict::Wrong(witness) => own_rules::hints(session, attempt, Some(&witness.word)),
        Verdict::Undecided { .. } => own_rules::hints(session, attempt, None),
    };
    let other_side = match verdict {
        Verdict::Wrong(Witness { in_language, is_one_sided: true, .. })
            if session.hint_limit > 0 =>
        {
            proved_side(!in_language, *in_language)
        }
        _ => None,
    };
    group!("stack loose"; pronounce(session, verdict, other_side), ladder(session, rungs))
}

fn proved_side(no_missing: bool, no_extra: bool) -> Option<AnyView> {
    let text = if no_missing { t!("proved-no-missing") } else { t!("proved-no-extra") };
    (no_missing || no_extra).then(|| paragraph("", text))
}

/// For screen readers.
pub fn summary(session: Session, verdict: &Verdict) -> String {
    match verdict {
        Verdict::Right { .. } => t!("verdict-right"),
        Verdict::Wrong(_) if session.hint_limit == 0 => t!("verdict-wrong"),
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
        Verdict::Undecided { checked_len, .. } => t!("undecided", length = *checked_len),
    }
}

fn disagreement(witness: &Witness, word: String) -> String {
    if witness.in_language {
        t!("witness-missing", word = word)
    } else {
        t!("witness-extra", word = word)
    }
}

fn pronounce(session: Session, verdict: &Verdict, remarks: Option<AnyView>) -> AnyView {
    match verdict {
        Verdict::Right { proof } => {
            let proof = paragraph("aside", proof.clone());
            let body = vec![paragraph("", t!("right")), remarks.into_any(), proof];
            stack![
                notice(Tone::Right, t!("verdict-right"), body),
                session.onward.with_value(|onward| onward()).map(|next| group!("row"; next)),
                model_answer(session).map(|answer| disclosure(t!("ask-model-answer"), answer)),
            ]
        }
        Verdict::Wrong(witness) => {
            let witness = Some(witness).filter(|_| session.hint_limit > 0);
            let sentence = match witness {
                Some(witness) => {
                    let sentence = disagreement(witness, SLOT.into());
                    paragraph("witness", with(sentence, named_word(&witness.word)))
                }
                None => paragraph("", t!("no-hints")),
            };
            let objection = objection(session, witness.map(|witness| witness.word.clone()));
            notice(Tone::Wrong, t!("verdict-wrong"), vec![sentence, remarks.into_any(), objection])
        }
        Verdict::Undecided { checked_len, no_missing, no_extra } => {
            let body = vec![
                paragraph("", t!("undecided", length = *checked_len)),
                paragraph("aside", t!("undecided-meaning")),
                proved_side(*no_missing, *no_extra).into_any(),
                objection(session, None),
            ];
            stack![
                notice(Tone::Doubt, t!("verdict-undecided"), body),
                session.onward.with_value(|onward| onward()).map(|next| group!("row"; next)),
            ]
        }
    }
}

/// On a needless clause in a right answer.
fn remark(session: Session, understood: Arc<Understood>) -> AnyView {
    let explanation = Explaining::start(session, &understood, None).result;
    politely(live(move || {
        let remark = explanation.get()?.ok()?.remark?;
        let spans = spans_of(understood.reading(), &[remark.node]);
        let clause = (!spans.is_empty()).then(|| quoted(&understood.text, &spans));
        Some(group!("stack tight remark"; paragraph("", prose(&remark.text)), clause))
    }))
}

/// The rest of step 1, and the later steps.
fn explanation(session: Session, understood: Arc<Understood>, word: String) -> (AnyView, AnyView) {
    let Explaining { job, result, retry } =
        Explaining::start(session, &understood, Some(word.clone()));
    let every_reading =
        (understood.readings.len() > 1).then(|| paragraph("aside", t!("every-reading")));
    let step_one = live(move || {
        let Explanation { hints, progress, .. } = result.get()?.ok()?;
        let progress = progress.map(|progress| paragraph("progress", prose(&progress)));
        Some(stack![hints.map(|hints| paragraph("", prose(&hints.word.breadth))), progress])
    });
    let later_steps = live(move || {
        let again = || button("quiet", t!("hints-again"), move || retry.notify());
        let rungs = match result.get() {
            Some(Ok(Explanation { hints: Some(hints), .. })) => {
                explained(session, understood.clone(), hints)
            }
            Some(Ok(_) | Err(Failure::Refused(_))) => {
                unexplained(session, understood.reading().nile.clone(), Some(word.clone()))
            }
            Some(Err(failure)) => {
                return Some(group!("row actions"; fault(failure.message()), again()));
            }
            None if job.is_running() => return Some(busy(job, None, || ())),
            None => return Some(group!("row"; again())),
        };
        Some(untrack(|| ladder(session, rungs)))
    });
    (vec![politely(step_one), every_reading.into_any()].into_any(), later_steps)
}

fn objection(session: Session, word: Option<String>) -> AnyView {
    let has_objected = Memo::new(move |_| session.has_objected(Objection::ThinkRight));
    live(move || {
        if has_objected.get() {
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
            solution: exercise.solution.clone(),
            alternatives: exercise.solutions.iter().skip(1).cloned().collect(),
            attempt: understood::language(understood.reading()),
            previous: session.history.previous_nile(),
            word,
        };
        let (job, retry) = (Job::new(), Trigger::new());
        let result = job.follow(move || {
            retry.track();
            let request = request.clone();
            async move {
                let explanation = ask_aside(request).await;
                if let Some(mistake) = explanation.iter().find_map(|own| own.mistakes.first()) {
                    session.history.note_mistake(&mistake.kind);
                }
                Some(explanation)
            }
        });
        Self { job, result, retry }
    }
}
