//! The exercises and terms that a sheet gave, each to take or to leave.

use leptos::prelude::*;
use nile::api::{SentenceRequest, SheetDraft, ShowRequest, SkippedTask, TextRange};
use nile::tutor::course::{Course, Exercise, GlossaryEntry};
use nile_app::services::engine;
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::controls::{Binding, choice};
use nile_app::widgets::figure::figure;
use nile_app::widgets::notice::Tone;
use nile_app::widgets::text::{alphabet, read_back};
use nile_app::widgets::{disclosure, group, live, paragraph};

use crate::fields::{list, marked, remarks};

/// Each item, and whether it is taken.
pub type Offers<T> = RwSignal<Vec<(T, bool)>>;

#[derive(Clone, Copy)]
pub struct Drafts {
    pub exercises: Offers<SheetDraft>,
    pub terms: Offers<GlossaryEntry>,
}

impl Drafts {
    /// What the course already has is not taken again.
    pub fn new(drafts: Vec<SheetDraft>, course: &Course) -> Self {
        let offer = |mut draft: SheetDraft| {
            let task = |own: &Exercise| (own.shown.clone(), own.answer.clone(), own.title.clone());
            let is_added = course.exercises.iter().any(|own| task(own) == task(&draft.exercise));
            draft.flags.extend(is_added.then(|| t!("draft-added")));
            let is_taken = draft.ready && !is_added;
            (draft, is_taken)
        };
        let exercises = RwSignal::new(drafts.into_iter().map(offer).collect());
        Self { exercises, terms: RwSignal::default() }
    }

    pub fn chosen(self) -> Vec<Exercise> {
        taken(self.exercises).into_iter().map(|draft| draft.exercise).collect()
    }

    pub fn chosen_terms(self) -> Vec<GlossaryEntry> {
        taken(self.terms)
    }

    pub fn view(self) -> AnyView {
        let card = |place: usize| {
            let draft = Memo::new(move |_| self.exercises.read()[place].0.clone());
            live(move || {
                let draft = draft.get();
                Some(untrack(|| card(draft, is_taken(self.exercises, place))))
            })
        };
        list("cards", (0..self.exercises.read().len()).map(card).collect())
    }
}

fn taken<T: Clone + Send + Sync + 'static>(offers: Offers<T>) -> Vec<T> {
    offers.read().iter().filter(|(_, is_taken)| *is_taken).map(|(own, _)| own.clone()).collect()
}

pub fn is_taken<T: Send + Sync + 'static>(offers: Offers<T>, place: usize) -> Binding<bool> {
    (
        Signal::derive(move || offers.read().get(place).is_some_and(|offer| offer.1)),
        SignalSetter::map(move |is_taken| offers.write()[place].1 = is_taken),
    )
}

fn card(draft: SheetDraft, is_taken: Binding<bool>) -> AnyView {
    let SheetDraft { exercise, ready, excerpt, line, unused, description, flags } = draft;
    let name = exercise.title.get(lang()).trim();
    let name = if name.is_empty() { t!("untitled-exercise") } else { name.into() };
    let status = match ready {
        true => marked(Tone::Right, t!("status-ready")),
        false => marked(Tone::Question, t!("draft-unfinished")),
    };
    let symbols = Some(exercise.alphabet.clone()).filter(|symbols| !symbols.is_empty());
    let own = symbols.clone();
    let shown = Job::new().follow(move || {
        let (alphabet, language) = (own.clone(), exercise.shown.clone());
        async move {
            engine::ask_aside(ShowRequest {
                alphabet,
                lang: lang(),
                language: language?,
                converts: false,
            })
            .await
            .ok()
        }
    });
    let meaning =
        exercise.solutions.first().map(|nile| sentence(exercise.alphabet.clone(), nile.clone()));
    let drafted = group!("stack";
        symbols.map(|symbols| paragraph("alphabet", alphabet(&symbols))),
        description.map(|text| paragraph("quotation", text)),
        live(move || shown.read().as_ref().map(|shown| untrack(|| figure(shown)))),
        meaning,
    );
    group!("stack panel draft";
        group!("row apart"; choice(None, name, None, is_taken), status),
        group!("pair"; task(&excerpt, line, &unused), drafted),
        remarks("caution", &flags),
    )
}

/// As the sheet has it, with what was not used marked.
fn task(excerpt: &str, line: usize, unused: &[TextRange]) -> AnyView {
    let part = |start: usize, end: usize| String::from_iter(excerpt.chars().take(end).skip(start));
    let (mut parts, mut at) = (Vec::new(), 0);
    for &[start, end] in unused {
        parts.extend([
            part(at, start).into_any(),
            view! { <mark>{part(start, end)}</mark> }.into_any(),
        ]);
        at = end;
    }
    parts.push(part(at, usize::MAX).into_any());
    group!("stack tight sheet-task"; paragraph("caption", t!("sheet-excerpt", line = line)), paragraph("", parts))
}

/// So that no task goes missing without a word.
pub fn skipped(tasks: &[SkippedTask]) -> Option<AnyView> {
    let items = tasks.iter().map(|own| task(&own.excerpt, own.line, &[])).collect();
    (!tasks.is_empty())
        .then(|| disclosure(t!("sheet-skipped", count = tasks.len()), list("cards", items)))
}

/// Nile, in the engine's words.
fn sentence(alphabet: String, nile: String) -> AnyView {
    let read = Job::new().follow(move || {
        let request = SentenceRequest::new(&alphabet, lang(), &nile);
        async move { engine::ask_aside(request).await.ok() }
    });
    live(move || {
        let text = read_back(&read.read().as_ref()?.read_back);
        Some(group!("stack tight reading"; paragraph("caption", t!("sentence-read-as")), text))
    })
}
