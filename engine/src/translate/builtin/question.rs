//! The question that tells fair readings apart. It depends on them alone, so it gives nothing away.

use super::Reading;
use crate::alphabet::Alphabet;
use crate::budget::Budget;
use crate::lang::Lang;
use crate::say;
use crate::semantics::Language;
use crate::syntax::Span;

const STEPS: u64 = 3_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub word: String,
    /// The phrase in doubt.
    pub span: Span,
    /// For each reading, whether it holds the word.
    pub holds: Vec<bool>,
}

/// Asks about a shortest word on which the first reading and another disagree.
pub fn question(readings: &[Reading], alphabet: &Alphabet) -> Option<Question> {
    let (first, others) = readings.split_first()?;
    others.iter().find_map(|other| {
        let budget = Budget::new(STEPS);
        let comparison = crate::decide::compare(&first.expr, &other.expr, alphabet, &budget);
        let words = comparison.missing.into_iter().chain(comparison.extra);
        let word = words.min_by_key(|word| (word.is_empty(), word.len()))?;
        let (letters, budget) = (alphabet.encode(&word).ok()?, Budget::new(STEPS));
        let holds =
            |it: &Reading| Language::new(&it.expr, alphabet).ok()?.contains(&letters, &budget).ok();
        Some(Question {
            holds: readings.iter().map(holds).collect::<Option<_>>()?,
            word,
            span: other.doubt,
        })
    })
}

impl Question {
    pub fn text(&self, sentence: &str, lang: Lang) -> String {
        let phrase = sentence[self.span.start..self.span.end].trim_start_matches([',', ' ']);
        let word = if self.word.is_empty() {
            lang.pick("the empty word", "das leere Wort")
        } else {
            &self.word
        };
        say!(
            lang,
            "“{phrase}” can be read in two ways. Does {word} fit what you mean?",
            "„{phrase}“ lässt sich auf zwei Arten lesen. Passt {word} zu dem, was du meinst?"
        )
    }
}
