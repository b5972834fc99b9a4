//! What the instructor's sentences and Nile mean, and how they agree with a language.

use leptos::prelude::*;
use nile::api::{
    CheckSentenceRequest, CheckSentenceResponse, CheckedReading, DescribeRequest, LanguageInput,
    SentenceRequest, VerdictKind,
};
use nile::tutor::course::GlossaryEntry;
use nile_app::services::engine::{self, Fallible};
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::controls::{Binding, button};
use nile_app::widgets::notice::{Tone, fault, politely};
use nile_app::widgets::{div, focus, group, live, paragraph};

use crate::fields::{line, marked};

#[derive(Clone, Default, PartialEq)]
pub struct Context {
    pub alphabet: String,
    /// What a reading is checked against.
    pub language: Option<LanguageInput>,
    pub glossary: Vec<GlossaryEntry>,
}

impl Context {
    /// `text` is a sentence or Nile.
    pub async fn check(self, text: String) -> Fallible<CheckSentenceResponse> {
        let Self { alphabet, language, glossary } = self;
        let request = CheckSentenceRequest { alphabet, lang: lang(), language, text, glossary };
        engine::ask_aside(request).await
    }
}

/// A short expression that is proved to denote the language, and its sentence.
pub async fn discover(
    language: LanguageInput,
    alphabet: String,
) -> Fallible<Option<(String, String)>> {
    let request = DescribeRequest { alphabet: Some(alphabet), lang: lang(), language };
    engine::ask_aside(request).await.map(|found| found.nile.zip(found.text))
}

/// The engine's sentence, how far it was checked, and what can be done with it.
pub fn reading(reading: &CheckedReading, action: Option<AnyView>) -> AnyView {
    let tone = match reading.verdict {
        VerdictKind::Equivalent => Tone::Right,
        VerdictKind::Different => Tone::Wrong,
        VerdictKind::Undecided => Tone::Doubt,
    };
    let agreement = (!reading.message.is_empty()).then(|| marked(tone, reading.message.clone()));
    let action = action.map(|action| group!("row"; action));
    group!("stack tight reading"; paragraph("", reading.sentence.clone()), agreement, action)
}

/// A field for Nile. A sentence typed into it is translated on request.
pub fn nile_field(
    id: &'static str,
    label: String,
    context: Signal<Context>,
    (text, set): Binding<String>,
) -> AnyView {
    let understood = Job::new().follow(move || {
        let (context, text) = (context.get(), text.get());
        async move {
            if text.trim().is_empty() {
                return None;
            }
            let as_nile = SentenceRequest::new(&context.alphabet, lang(), &text);
            let nile_fault = engine::ask_aside(as_nile).await.err();
            Some((nile_fault, context.check(text).await))
        }
    });
    let offer = move |own: &CheckedReading, is_nile: bool| {
        let nile = own.nile.clone();
        let take = move || {
            set.set(nile.clone());
            focus(id);
        };
        reading(own, (!is_nile).then(|| button("", t!("use-reading"), take)))
    };
    let reply = live(move || {
        Some(match understood.get()? {
            (_, Err(failure)) => fault(failure.message()),
            (Some(as_nile), Ok(CheckSentenceResponse { decline: Some(decline), .. })) => {
                group!("stack tight";
                    fault(t!("not-nile", why = as_nile.message())),
                    fault(t!("not-sentence", why = decline)),
                )
            }
            (nile_fault, Ok(found)) => {
                let offers = found.readings.iter().map(|own| offer(own, nile_fault.is_none()));
                div("stack", offers.collect())
            }
        })
    });
    group!("stack tight grow"; line(id, label, "mono", (text, set)), politely(reply))
}
