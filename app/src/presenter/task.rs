//! The first slide: the exercise, a code that takes the room to it, and then sample words.

use leptos::prelude::*;
use nile::api::{ExerciseView, InspectRequest, MembersRequest};
use nile_app::link::Link;
use nile_app::services::engine::{Fallible, ask};
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::figure::{plate, question};
use nile_app::widgets::notice::{fault, politely};
use nile_app::widgets::text::word;
use nile_app::widgets::{div, group, live, paragraph, qr, stack, title};

use crate::deck::Deck;

/// A longer address makes a code too fine to scan from the back of a hall.
const LONGEST_SCANNABLE: usize = 600;
const LONGEST_READABLE: usize = 70;
const SAMPLES: usize = 6;
/// Without Nile, sample words are found by trying up to this many.
const TRIED_WORDS: usize = 2_000;
const LONGEST_TRIED_WORD: usize = 10;

pub fn slide(deck: Deck) -> AnyView {
    let exercise = deck.exercise();
    let words = Job::new().follow(move || async move {
        let words = samples(&deck.exercise()).await;
        deck.reveals.set(Some(words.iter().flatten().filter(|own| !own.is_empty()).count()));
        Some(words)
    });
    let revealed = live(move || {
        let lists = match words.get()? {
            Ok(lists) => [t!("members"), t!("non-members")].into_iter().zip(lists),
            Err(failure) => return Some(fault(failure.message())),
        };
        let line = |(name, words): (String, Vec<String>)| {
            let words = div("row words", words.iter().map(|own| word(own)).collect());
            group!("samples"; paragraph("aside", name), words)
        };
        let lists = lists.filter(|(_, words)| !words.is_empty()).take(deck.revealed());
        Some(div("stack", lists.map(line).collect()))
    });
    stack![
        title(question(&exercise), &deck.course().name(&exercise)),
        group!("beside"; stack![plate(&exercise), politely(revealed)], invitation(deck)),
    ]
}

pub fn invitation(deck: Deck) -> AnyView {
    let exercise = deck.exercise();
    let mut url = Link::to_exercise(&exercise).without(&["preview", "embed"]).url();
    if url.len() > LONGEST_SCANNABLE {
        url = Link::spelling_out(&exercise).url();
    }
    let address = (url.len() <= LONGEST_READABLE).then(|| paragraph("aside address", url.clone()));
    group!("stack tight invitation"; qr::qr(&url), address, qr::reach(&url))
}

/// Words of the language, and words outside it.
pub async fn samples(exercise: &ExerciseView) -> Fallible<[Vec<String>; 2]> {
    let alphabet = exercise.alphabet.clone();
    let mut lists = match exercise.solutions.first().cloned() {
        Some(nile) => {
            let inspected = ask(InspectRequest { alphabet, lang: lang(), nile }).await?;
            [inspected.members, inspected.non_members]
        }
        None => {
            let max_len = TRIED_WORDS.ilog(alphabet.chars().count().max(2)) as usize;
            let request = MembersRequest {
                alphabet: Some(alphabet),
                lang: lang(),
                language: exercise.runnable(),
                max_len: max_len.min(LONGEST_TRIED_WORD),
            };
            [ask(request).await?.words, Vec::new()]
        }
    };
    lists.iter_mut().for_each(|words| words.truncate(SAMPLES));
    Ok(lists)
}
