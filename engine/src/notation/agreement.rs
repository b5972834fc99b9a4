//! How far a description agrees with a language, in the words that an instructor reads.

use super::Given;
use super::view::or_epsilon;
use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::base::locale::{Lang, Message};
use crate::say;
use crate::solve::decide::Verdict;

#[derive(Clone, Debug, PartialEq)]
pub struct Agreement {
    pub verdict: Verdict,
    /// The shorter word that differs, and whether it is in the language.
    pub word: Option<(String, bool)>,
}

impl Agreement {
    pub fn of(language: &Given, other: &Given, alphabet: &Alphabet, budget: &Budget) -> Self {
        let Ok(found) = language.compare(other, alphabet, budget) else {
            return Self { verdict: Verdict::Undecided { checked_len: 0 }, word: None };
        };
        let words = [(found.extra, false), (found.missing, true)].into_iter();
        let words = words.filter_map(|(word, in_language)| Some((word?, in_language)));
        Self { verdict: found.verdict, word: words.min_by_key(|(word, _)| word.chars().count()) }
    }
}

impl Message for Agreement {
    fn message(&self, lang: Lang) -> String {
        match (self.verdict, &self.word) {
            (Verdict::Equivalent(proof), _) => proof.message(lang),
            (Verdict::Undecided { checked_len: 0 }, _) => say!(
                lang,
                "Not proved, and too costly to try on words.",
                "Nicht bewiesen, und zu aufwendig, um es an Wörtern zu prüfen."
            ),
            (Verdict::Undecided { checked_len }, _) => say!(
                lang,
                "No word up to length {checked_len} differs. That is a search, not a proof.",
                "Kein Wort bis zur Länge {checked_len} weicht ab. Das ist eine Suche, kein Beweis."
            ),
            (Verdict::Different, Some((word, true))) => say!(
                lang,
                "{} is in the language, but does not fit the description.",
                "{} gehört zur Sprache, passt aber nicht zur Beschreibung.",
                or_epsilon(word)
            ),
            (Verdict::Different, word) => say!(
                lang,
                "{} fits the description, but is not in the language.",
                "{} passt zur Beschreibung, gehört aber nicht zur Sprache.",
                or_epsilon(word.as_ref().map_or("", |(word, _)| word))
            ),
        }
    }
}
