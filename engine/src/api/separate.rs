//! `separate`: several languages side by side, with a word that tells each two apart.

use serde::{Deserialize, Serialize};

use super::language::{Given, limit, read_alphabet, read_languages};
use super::{ApiError, ErrorKind, LanguageInput, Op, Progress, VerdictKind};
use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::base::locale::Lang;
use crate::say;

pub const MAX_SEPARATED: usize = 16;
/// For all pairs together, and again for the table. A room is waiting.
const STEPS: u64 = 200_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeparateRequest {
    pub alphabet: String,
    #[serde(default)]
    pub lang: Lang,
    pub languages: Vec<LanguageInput>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeparateResponse {
    pub pairs: Vec<Separation>,
    /// A few words, shortest first. Two languages that differ do so on one of them.
    pub words: Vec<SeparatingWord>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Separation {
    /// Places in `languages`, the lower one first.
    pub first: usize,
    pub second: usize,
    pub verdict: VerdictKind,
    /// In exactly one of the two, if they are different.
    pub word: Option<String>,
    pub in_first: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeparatingWord {
    pub word: String,
    /// For each language, whether it holds the word. `None` where that takes too many steps.
    pub holds: Vec<Option<bool>>,
}

impl Op for SeparateRequest {
    type Response = SeparateResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<SeparateResponse, ApiError> {
        let lang = self.lang;
        if self.languages.len() > MAX_SEPARATED {
            let message = say!(
                lang,
                "At most {MAX_SEPARATED} descriptions can be compared at once.",
                "Höchstens {MAX_SEPARATED} Beschreibungen lassen sich auf einmal vergleichen."
            );
            return Err(ApiError::new(ErrorKind::Limit, message).in_field("languages"));
        }
        let alphabet = read_alphabet(&self.alphabet, lang)?;
        let mut languages = Vec::new();
        for (place, input) in self.languages.iter().enumerate() {
            let field = format!("languages[{place}]");
            let (_, [given]) = read_languages(Some(&self.alphabet), [(&field, input)], lang)?;
            languages.push(given);
        }
        let count = languages.len();
        let places: Vec<_> =
            (0..count).flat_map(|first| (first + 1..count).map(move |n| (first, n))).collect();
        let mut pairs = Vec::new();
        for &(first, second) in &places {
            let share = Budget::new(STEPS / places.len() as u64);
            let found = languages[first].compare(&languages[second], &alphabet, &share);
            let found = found.map_err(limit(lang))?;
            let verdict = found.verdict.into();
            let (word, in_first) = [(found.missing, true), (found.extra, false)]
                .into_iter()
                .filter(|(word, _)| word.is_some())
                .min_by_key(|(word, _)| length(word))
                .unwrap_or_default();
            pairs.push(Separation { first, second, verdict, word, in_first });
        }
        Ok(SeparateResponse { words: table(&pairs, &languages, &alphabet), pairs })
    }
}

fn length(word: &Option<String>) -> u64 {
    word.iter().flat_map(|word| word.chars()).count() as u64
}

/// A pair's word gets a row unless an earlier row tells the two apart.
fn table(pairs: &[Separation], languages: &[Given], alphabet: &Alphabet) -> Vec<SeparatingWord> {
    let budget = Budget::new(STEPS);
    let contains = |language: &Given, word: &str| {
        let (mut acceptor, word) = (language.acceptor(alphabet).ok()?, alphabet.encode(word).ok()?);
        budget.lend(budget.left() / 8, |share| acceptor.accepts(&word, share)).ok()
    };
    let mut pairs: Vec<_> = pairs.iter().collect();
    pairs.sort_by_cached_key(|pair| length(&pair.word));
    let mut rows: Vec<SeparatingWord> = Vec::new();
    for &Separation { first, second, ref word, in_first, .. } in pairs {
        let separates = |row: &SeparatingWord| {
            row.holds[first].zip(row.holds[second]).is_some_and(|(one, other)| one != other)
        };
        if let Some(word) = word.clone().filter(|_| !rows.iter().any(separates)) {
            let mut holds: Vec<_> = languages.iter().map(|own| contains(own, &word)).collect();
            (holds[first], holds[second]) = (Some(in_first), Some(!in_first));
            rows.push(SeparatingWord { word, holds });
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    fn separate(texts: &[&str]) -> Result<SeparateResponse, ApiError> {
        let languages = texts.iter().map(|&text| LanguageInput::Nile(text.into())).collect();
        SeparateRequest { alphabet: "ab".into(), lang: Lang::En, languages }.run(&mut |_| {})
    }

    #[test]
    fn each_pair_gets_its_shortest_word_and_the_table_only_those_it_needs() {
        let found = separate(&["HAS(aaa)", "HAS(>=3,a)", "TRUE;aaa;TRUE", "END(aaa)"]).unwrap();
        let pairs: Vec<_> =
            found.pairs.iter().map(|pair| (pair.word.as_deref(), pair.in_first)).collect();
        assert_eq!(
            pairs[..3],
            [(Some("aaba"), false), (None, false), (Some("aaab"), true)],
            "the pairs of the first language"
        );
        assert_eq!((pairs.len(), found.pairs[1].verdict), (6, VerdictKind::Equivalent));
        let rows: Vec<_> = found.words.iter().map(|row| (&*row.word, &*row.holds)).collect();
        let [yes, no] = [Some(true), Some(false)];
        assert_eq!(rows, [("aaba", &[no, yes, no, no][..]), ("aaab", &[yes, yes, yes, no])]);
    }

    #[test]
    fn a_fault_names_its_language_and_too_many_are_refused() {
        assert_eq!(separate(&["a", "HAS("]).unwrap_err().field.unwrap(), "languages[1]");
        assert_eq!(separate(&["a"; MAX_SEPARATED + 1]).unwrap_err().kind, ErrorKind::Limit);
        assert_eq!(separate(&["a"]).unwrap().pairs, []);
    }
}
