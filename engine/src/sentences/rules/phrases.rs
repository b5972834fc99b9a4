//! The phrases that may come next, for building a sentence by tapping.
//!
//! `data/*/phrases.txt` lists them by step. Which of them fit a text is left to the parser: a
//! phrase is offered if the sentence is understood once it is brought to an end.

use super::files::{lines, rule_file};
use super::parse;
use crate::base::alphabet::Alphabet;
use crate::base::locale::Lang;
use crate::sentences::Glossary;

/// Past this, tapping is no help, and trying every phrase would be slow.
const MAX_CHARS: usize = 200;
/// Of a larger alphabet, the rest is typed.
const MAX_SYMBOLS_OFFERED: usize = 10;
/// At each step toward the end.
const WAYS_TRIED: usize = 4;
const FIRST_STEP: &str = "start";
/// The step at which a course's own terms are offered.
const VERB_STEP: &str = "verb";
/// The step after a finished sentence.
const LAST_STEP: &str = "done";
/// The steps at which a sentence may end.
const FINAL_STEPS: [&str; 4] = [LAST_STEP, "spelled", "counted", "unit"];

/// A phrase, which leads from one step to another.
pub(super) struct Offer {
    pub from: &'static str,
    pub phrase: String,
    pub to: &'static str,
    /// Looking ahead tries only the first two symbols, which is enough to avoid a contradiction.
    is_tried: bool,
}

/// Each phrase, with the text that a tap on it gives.
pub fn next_phrases(
    text: &str,
    alphabet: &Alphabet,
    lang: Lang,
    glossary: &Glossary,
) -> Vec<(String, String)> {
    let text = text.trim().trim_end_matches('.');
    if text.chars().count() > MAX_CHARS {
        return Vec::new();
    }
    let offers = offers(alphabet, lang, glossary);
    let mut steps = steps_after(text, &offers);
    if steps.is_empty() {
        steps.push(LAST_STEP);
    }
    let fits = |offer: &&Offer| {
        let longer = append(text, &offer.phrase);
        can_end(&longer, offer.to, &offers, &|text| {
            parse(text, alphabet, lang, &[], glossary).is_ok()
        })
    };
    let mut phrases: Vec<(String, String)> = Vec::new();
    let label = |offer: &Offer| {
        offer.phrase.trim_start_matches([',', ' ']).replacen(
            '+',
            "…",
            usize::from(offer.phrase.starts_with('+')),
        )
    };
    for offer in offers.iter().filter(|offer| steps.contains(&offer.from)).filter(fits) {
        if phrases.iter().all(|own| own.0 != label(offer)) {
            phrases.push((label(offer), append(text, &offer.phrase)));
        }
    }
    if phrases.is_empty() {
        // Nothing can mend this text, so a tap begins afresh.
        let openings = offers.iter().filter(|offer| offer.from == FIRST_STEP);
        phrases.extend(openings.map(|offer| (label(offer), offer.phrase.clone())));
    }
    phrases
}

/// Lines read `steps -> step: phrase | phrase`, and `①` gives one phrase for each symbol.
pub(super) fn offers(alphabet: &Alphabet, lang: Lang, glossary: &Glossary) -> Vec<Offer> {
    let file = lang.pick(rule_file!("en/phrases.txt"), rule_file!("de/phrases.txt"));
    let mut offers = Vec::new();
    for line in lines(file) {
        let parts = line.split_once(": ").and_then(|it| Some((it.0.split_once(" -> ")?, it.1)));
        let ((steps, to), phrases) = parts.unwrap_or_else(|| panic!("bad phrases: {line}"));
        for (from, phrase) in
            steps.split(' ').flat_map(|from| phrases.split(" | ").map(move |it| (from, it)))
        {
            let copies = if phrase.contains('①') { MAX_SYMBOLS_OFFERED } else { 1 };
            for (place, symbol) in alphabet.symbols().iter().take(copies).enumerate() {
                let phrase = phrase.replace('①', &symbol.to_string());
                offers.push(Offer { from, phrase, to, is_tried: place < 2 });
            }
        }
    }
    for (term, _) in &glossary.meanings {
        let phrase = format!("{} {term}", lang.pick("is", "ist"));
        offers.push(Offer { from: VERB_STEP, phrase, to: LAST_STEP, is_tried: true });
    }
    offers
}

/// The steps that tapping this text would have led to. For a typed text, those that its last
/// phrase leads to.
fn steps_after(text: &str, offers: &[Offer]) -> Vec<&'static str> {
    let (mut steps, mut open) = (Vec::new(), vec![(String::new(), FIRST_STEP)]);
    let mut seen = Vec::new();
    while let Some((built, step)) = open.pop() {
        if built == text {
            steps.push(step);
        }
        for offer in offers.iter().filter(|offer| offer.from == step) {
            let longer = append(&built, &offer.phrase);
            if text.starts_with(&longer) && !seen.contains(&(longer.len(), offer.to)) {
                seen.push((longer.len(), offer.to));
                open.push((longer, offer.to));
            }
        }
    }
    if steps.is_empty() {
        let typed = format!(" {}", text.to_lowercase());
        let last =
            offers.iter().filter(|it| typed.ends_with(&format!(" {}", it.phrase.to_lowercase())));
        steps.extend(last.map(|offer| offer.to));
    }
    steps
}

/// Whether some short way from a step to the end gives a text that is understood. Several are tried,
/// since one may contradict the text ("more a's than a's"), or say nothing ("first anything").
fn can_end(text: &str, step: &str, offers: &[Offer], is_understood: &dyn Fn(&str) -> bool) -> bool {
    let next = || offers.iter().filter(|offer| offer.from == step && offer.is_tried);
    let ways = |to| next().filter(move |offer| offer.to == to).take(WAYS_TRIED);
    if FINAL_STEPS.contains(&step) {
        // "Neither 00 nor 1" makes no sense, but it is on the way to "neither 00 nor 11".
        let mut further = ways(step).chain(ways(LAST_STEP).filter(|_| step != LAST_STEP));
        return is_understood(text)
            || further.any(|offer| is_understood(&append(text, &offer.phrase)));
    }
    let Some(to) = next().next().map(|first| first.to) else { return is_understood(text) };
    ways(to).any(|offer| can_end(&append(text, &offer.phrase), to, offers, is_understood))
}

/// A phrase that begins with `+` joins the last word, as a further symbol does.
pub(super) fn append(text: &str, phrase: &str) -> String {
    match phrase.strip_prefix('+') {
        Some(joined) => format!("{text}{joined}"),
        None if text.is_empty() || phrase.is_empty() || phrase.starts_with([',', '.']) => {
            format!("{text}{phrase}")
        }
        None => format!("{text} {phrase}"),
    }
}
