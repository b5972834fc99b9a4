//! The understood wordings that are nearest to a declined text.

use rustc_hash::FxHashSet;

use super::files::{lines, rule_file};
use super::grammar::Grammar;
use super::scan::{Scan, scan};
use crate::base::alphabet::Alphabet;
use crate::base::locale::Lang;
use crate::sentences::{Glossary, MAX_DESCRIPTION_CHARS};

const SUGGESTIONS: usize = 3;

/// Sentences from a fixed list, so they say nothing about the exercise. They take the symbols
/// that the text names.
pub fn suggestions(text: &str, alphabet: &Alphabet, lang: Lang) -> Vec<String> {
    let text: String = text.chars().take(MAX_DESCRIPTION_CHARS).collect();
    let glossary = &Glossary::default();
    let declined = scan(&text, alphabet, lang, glossary);
    let (articles, named): (Vec<_>, Vec<_>) =
        declined.words.iter().partition(|word| word.is_in_class("article"));
    let named = named.iter().chain(&articles).filter_map(|word| word.token.literal.as_ref());
    let mut symbols: Vec<char> = Vec::new();
    for symbol in named.flat_map(|word| word.chars()).chain(alphabet.symbols().iter().copied()) {
        symbols.extend(Some(symbol).filter(|symbol| !symbols.contains(symbol)));
    }
    let mut sentences: Vec<String> =
        wordings(declined.lang).map(|it| with_symbols(it, &symbols)).collect();
    let scans: Vec<Scan> =
        sentences.iter().map(|it| scan(it, alphabet, declined.lang, glossary)).collect();
    let mut scores = vec![0; scans.len()];
    let any_word = Grammar::get().category("Known");
    let mut seen = FxHashSet::default();
    let prose = declined.words.iter().filter(|it| it.token.literal.is_none() && !it.is_unknown());
    for word in prose.filter(|word| seen.insert(&word.token.text)) {
        let shares = |scan: &&Scan| {
            let senses = scan.words.iter().flat_map(|own| &own.senses);
            let mut senses = senses.filter(|own| own.symbol != any_word);
            senses.any(|own| word.senses.iter().any(|sense| sense.symbol == own.symbol))
        };
        // A rare word says more than a common one.
        let weight = 1000 / scans.iter().filter(shares).count().max(1);
        (scores.iter_mut().zip(&scans)).filter(|it| shares(&it.1)).for_each(|it| *it.0 += weight);
    }
    let nearest = std::iter::from_fn(|| {
        let best = (0..scores.len()).rev().max_by_key(|&at| scores[at])?;
        scores.remove(best);
        Some(sentences.remove(best))
    });
    let is_understood =
        |it: &String| super::parse(it, alphabet, declined.lang, &[], glossary).is_ok();
    nearest.filter(is_understood).take(SUGGESTIONS).collect()
}

pub fn wordings(lang: Lang) -> impl Iterator<Item = &'static str> {
    lines(lang.pick(rule_file!("en/wordings.txt"), rule_file!("de/wordings.txt")))
}

/// Puts the first symbol for `①` and the second for `②`.
pub fn with_symbols(wording: &str, symbols: &[char]) -> String {
    let symbol = |c| match c {
        '①' => symbols[0],
        '②' => symbols[1 % symbols.len()],
        c => c,
    };
    wording.chars().map(symbol).collect()
}
