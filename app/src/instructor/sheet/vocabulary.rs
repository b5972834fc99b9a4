//! A language model proposes a glossary for a sheet, and translates its descriptions within it.

use leptos::prelude::*;
use nile::api::{Description, VocabularyRequest};
use nile::sentences::model::{Entry, MAX_DESCRIPTIONS, Vocabulary};
use nile::tutor::course::GlossaryEntry;
use nile_app::model::{Connection, Halt, ModelSettings};
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::controls::{button, choice};
use nile_app::widgets::notice::{announced, busy, fault};
use nile_app::widgets::{div, group, live, paragraph, section, stack};

use super::drafts::{Drafts, is_taken};
use crate::desk::Desk;
use crate::fields::no_endpoint;

pub fn view(desk: Desk, drafts: Drafts) -> Option<AnyView> {
    let described = described(drafts);
    if described.is_empty() {
        return None;
    }
    let connection = Connection::get();
    if connection.mode().is_none() {
        return Some(no_endpoint(t!("vocabulary-needs-model")));
    }
    let (job, activity, outcome) = (Job::new(), RwSignal::default(), RwSignal::new(None));
    let send = t!("vocabulary-send", count = described.len(), host = connection.host());
    let ask = move || {
        let (places, descriptions): (Vec<_>, Vec<_>) = described.iter().cloned().unzip();
        let glossary = desk.course.read_untracked().glossary.clone();
        job.start(async move {
            let proposed = propose(connection, descriptions, glossary, activity).await;
            let applied = proposed.map(|vocabulary| apply(drafts, &places, vocabulary));
            outcome.set(Some(applied.map_err(|halt| halt.message())));
        });
    };
    let reply = live(move || {
        let count = outcome.get()?.map(|()| drafts.terms.read_untracked().len());
        Some(count.map_or_else(fault, |count| paragraph("", t!("terms-proposed", count = count))))
    });
    let terms = live(move || {
        outcome.track();
        let term = |(place, (entry, _)): (usize, (GlossaryEntry, bool))| {
            choice(
                None,
                entry.term,
                Some(entry.readings.join("  ·  ")),
                is_taken(drafts.terms, place),
            )
        };
        Some(div(
            "stack tight",
            drafts.terms.get_untracked().into_iter().enumerate().map(term).collect(),
        ))
    });
    let body = stack![
        paragraph("", t!("vocabulary-intro")),
        group!("row"; button("", send, ask)),
        busy(job, Some(activity), || ()),
        announced(reply),
        terms,
    ];
    Some(section(t!("vocabulary-heading"), body))
}

/// The languages that are given in words, with their places. Past the limit, the unread come first.
fn described(drafts: Drafts) -> Vec<(usize, Description)> {
    let drafts = drafts.exercises.read_untracked();
    let description = |place: usize| {
        let (draft, _) = &drafts[place];
        let alphabet =
            Some(draft.exercise.alphabet.clone()).filter(|symbols| !symbols.is_empty())?;
        Some((place, Description { alphabet, text: draft.description.clone()? }))
    };
    let mut described: Vec<_> = (0..drafts.len()).filter_map(description).collect();
    if described.len() > MAX_DESCRIPTIONS {
        described.sort_by_key(|(place, _)| drafts[*place].0.ready);
        described.truncate(MAX_DESCRIPTIONS);
    }
    described
}

async fn propose(
    connection: Connection,
    descriptions: Vec<Description>,
    glossary: Vec<GlossaryEntry>,
    activity: RwSignal<String>,
) -> Result<Vocabulary, Halt> {
    let ModelSettings { endpoint, steps, .. } = connection.settings.get_untracked();
    let (lang, replies) = (lang(), Vec::new());
    let request = VocabularyRequest { lang, descriptions, glossary, endpoint, steps, replies };
    let with_replies = |replies| VocabularyRequest { replies, ..request.clone() };
    Ok(connection.converse(with_replies, true, activity).await?.0)
}

/// The built-in translator's readings stay.
fn apply(drafts: Drafts, places: &[usize], Vocabulary { terms, entries, .. }: Vocabulary) {
    let mut exercises = drafts.exercises.write();
    for (&place, entry) in places.iter().zip(entries) {
        let (draft, is_taken) = &mut exercises[place];
        match entry {
            _ if draft.ready => {}
            Entry::Translated { expanded, .. } => {
                draft.exercise.solutions = vec![expanded];
                draft.flags = vec![t!("draft-by-model")];
                (draft.ready, *is_taken) = (true, true);
            }
            Entry::Flagged { reason } if !draft.flags.contains(&reason) => draft.flags.push(reason),
            Entry::Flagged { .. } => {}
        }
    }
    drafts.terms.set(terms.into_iter().map(|entry| (entry, true)).collect());
}
