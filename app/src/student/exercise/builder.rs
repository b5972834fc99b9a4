//! Builds a sentence from tapped phrases. The typed text stays until the new one is checked.

use leptos::prelude::*;
use nile::api::{CompleteRequest, CompleteResponse};

use super::session::{Outcome, Session};
use nile_app::services::engine::{Fallible, ask};
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::controls::button;
use nile_app::widgets::notice::fault;
use nile_app::widgets::{div, focus, group, live, paragraph, span};

pub fn open(session: Session) {
    session.building.set(true);
    focus("builder");
}

pub fn builder(session: Session) -> AnyView {
    live(move || session.building.get().then(|| untrack(|| panel(session))))
}

/// The sentence after each tap, with what may follow it.
type Steps = Vec<(String, CompleteResponse)>;

fn panel(session: Session) -> AnyView {
    let steps = RwSignal::new(Steps::new());
    let problem = RwSignal::new(None);
    let job = Job::new();
    let extend = move |texts: Vec<String>, dead_ends_too: bool| {
        job.start(async move {
            for text in texts {
                match complete(session, &text).await {
                    Ok(next) if dead_ends_too || !next.phrases.is_empty() => {
                        steps.write().push((text, next))
                    }
                    Ok(_) => {}
                    Err(failure) => problem.set(Some(failure.message())),
                }
            }
        });
    };
    // It goes on from the typed text, if the grammar can.
    let was_declined = matches!(session.outcome.read().as_deref(), Some(Outcome::Declined { .. }));
    let typed = Some(session.draft.get()).filter(|typed| !was_declined && !typed.trim().is_empty());
    extend([String::new()].into_iter().chain(typed).collect(), false);

    let sentence = live(move || {
        let text = steps.read().last().map(|(text, _)| text.clone()).unwrap_or_default();
        Some(if text.is_empty() { span("aside", &t!("build-start")) } else { text.into_any() })
    });
    let phrases = live(move || {
        let chip = |phrase: &nile::api::Phrase| {
            let text = phrase.text.clone();
            button("chip", phrase.label.clone(), move || {
                extend(vec![text.clone()], true);
                focus("builder");
            })
        };
        Some(div("row phrases", steps.read().last()?.1.phrases.iter().map(chip).collect()))
    });
    let actions = live(move || {
        let finished =
            steps.read().last().filter(|(_, next)| next.understood).map(|(text, _)| text.clone());
        let check = finished
            .map(|text| button("primary", t!("build-check"), move || session.check_text(&text)));
        let undo = move || {
            steps.write().pop();
            focus("builder");
        };
        let undo = (steps.read().len() > 1).then(|| button("quiet", t!("build-undo"), undo));
        let close = move || {
            session.building.set(false);
            focus("description");
        };
        Some(group!("row actions"; check, undo, button("quiet", t!("close"), close)))
    });
    view! {
        <section id="builder" class="stack panel" tabindex="-1" aria-label=t!("build")>
            {paragraph("caption", t!("build"))}
            <p class="built" aria-live="polite">{sentence}</p>
            {vec![phrases, live(move || problem.get().map(fault)), actions]}
        </section>
    }
    .into_any()
}

async fn complete(session: Session, text: &str) -> Fallible<CompleteResponse> {
    let alphabet = session.exercise().alphabet.clone();
    let glossary = session.glossary.get_value();
    ask(CompleteRequest { alphabet, lang: lang(), text: text.into(), glossary }).await
}
