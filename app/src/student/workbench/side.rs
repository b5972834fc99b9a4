//! One expression of the workbench: its errors and their fixes, its words and its automaton.

use leptos::prelude::*;
use nile::api::{InspectRequest, InspectResponse, QuickFix, RepairRequest, SentenceRequest};
use nile::sentences::describe::ReadBack;

use nile_app::services::engine::{Failure, Fallible, ask};
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::controls::{Editor, button, labelled};
use nile_app::widgets::figure::minimal_automaton;
use nile_app::widgets::notice::{announced, busy, fault};
use nile_app::widgets::text::{read_back, samples};
use nile_app::widgets::{div, focus, group, live, paragraph, stack};

/// The first few errors are the ones to trust.
const MAX_LISTED_PROBLEMS: usize = 3;

#[derive(Clone, Copy)]
pub struct Side {
    id: &'static str,
    pub text: RwSignal<String>,
    job: Job,
    analysis: RwSignal<Option<Analysis>>,
}

struct Analysis {
    text: String,
    result: Fallible<(InspectResponse, Option<ReadBack>)>,
    fixes: Vec<QuickFix>,
}

impl Side {
    pub fn new(id: &'static str, alphabet: RwSignal<String>, text: RwSignal<String>) -> Self {
        let job = Job::new();
        let analysis = job.follow(move || {
            let (alphabet, text) = (alphabet.get(), text.get());
            async { Some(analyse(alphabet, text).await) }
        });
        Self { id, text, job, analysis }
    }

    pub fn editor(self, label: String) -> AnyView {
        let underlined = Signal::derive(move || match &*self.analysis.read() {
            Some(Analysis { text, result: Err(Failure::Refused(error)), .. })
                if *text == *self.text.read() =>
            {
                error.problems.iter().map(|problem| problem.span).collect()
            }
            _ => Vec::new(),
        });
        let editor = Editor {
            id: self.id,
            class: "editor mono",
            placeholder: String::new(),
            text: self.text,
            underlined,
            on_enter: None,
        };
        let feedback = live(move || Some(self.feedback(self.analysis.read().as_ref()?)));
        let working = group!("overlaid"; busy(self.job, None, move || self.analysis.set(None)));
        group!("stack side"; labelled(self.id, label, editor.view()), announced(feedback), working)
    }

    fn feedback(self, analysis: &Analysis) -> AnyView {
        let messages = match &analysis.result {
            Ok((inspected, sentence)) => {
                let notes = inspected.notes.iter().map(|note| paragraph("aside", note.clone()));
                return stack![sentence.as_ref().map(read_back), notes.collect::<Vec<_>>()];
            }
            Err(Failure::Refused(error)) if !error.problems.is_empty() => error
                .problems
                .iter()
                .take(MAX_LISTED_PROBLEMS)
                .map(|problem| fault(problem.message.clone()))
                .collect(),
            Err(failure) => vec![fault(failure.message())],
        };
        let offer = |fix: &QuickFix| {
            let text = fix.text.clone();
            button("fix", fix.label.clone(), move || {
                self.text.set(text.clone());
                focus(self.id);
            })
        };
        stack![div("stack tight", messages), div("row", analysis.fixes.iter().map(offer).collect())]
    }

    pub fn language(self, label: String) -> AnyView {
        let inspected = Memo::new(move |_| {
            Some(self.analysis.read().as_ref()?.result.as_ref().ok()?.0.clone())
        });
        let automaton = Memo::new(move |_| Some(inspected.read().as_ref()?.automaton.clone()));
        let words = live(move || {
            Some(match inspected.read().as_ref() {
                Some(inspected) => samples(&inspected.members, &inspected.non_members),
                None => paragraph("aside", t!("nothing-to-show")),
            })
        });
        let automaton = live(move || Some(minimal_automaton(&automaton.get()?)));
        stack![paragraph("caption", label), words, automaton]
    }
}

async fn analyse(alphabet: String, text: String) -> Analysis {
    let result = inspect(&alphabet, &text).await;
    let mut fixes = Vec::new();
    if matches!(result, Err(Failure::Refused(_))) {
        let request = RepairRequest { alphabet, lang: lang(), nile: text.clone() };
        fixes = ask(request).await.map(|repairs| repairs.fixes).unwrap_or_default();
    }
    Analysis { text, result, fixes }
}

async fn inspect(alphabet: &str, nile: &str) -> Fallible<(InspectResponse, Option<ReadBack>)> {
    let inspected =
        ask(InspectRequest { alphabet: alphabet.into(), lang: lang(), nile: nile.into() }).await?;
    // An expression with holes has no sentence.
    let described = ask(SentenceRequest::new(alphabet, lang(), nile)).await.ok();
    Ok((inspected, described.map(|described| described.read_back)))
}
