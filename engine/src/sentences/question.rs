//! The question that tells fair readings apart. It depends on them alone, so it gives nothing away.

use serde::{Deserialize, Serialize};

use super::Reading;
use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::base::locale::Lang;
use crate::language::semantics::Language;
use crate::language::syntax::{self, Expr, TextRange};
use crate::say;
use crate::solve::decide;

const STEPS: u64 = 20_000_000;

/// Asks about a word on which the readings disagree.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub word: String,
    pub text: String,
    /// The phrase in doubt.
    pub span: TextRange,
    /// For each reading, whether it holds the word.
    pub holds: Vec<bool>,
}

/// Asks about a shortest word on which the first reading and another disagree.
pub fn question(
    readings: &[Reading],
    text: &str,
    alphabet: &Alphabet,
    lang: Lang,
) -> Option<Question> {
    let parse = |reading: &Reading| syntax::parse(&reading.nile, alphabet).ok();
    let exprs: Vec<Expr> = readings.iter().map(parse).collect::<Option<_>>()?;
    exprs.iter().zip(readings).skip(1).find_map(|(other, &Reading { doubt: span, .. })| {
        let comparison = decide::compare(&exprs[0], other, alphabet, &Budget::new(STEPS));
        let words = comparison.missing.into_iter().chain(comparison.extra);
        let word = words.min_by_key(|word| (word.is_empty(), word.len()))?;
        let (letters, budget) = (alphabet.encode(&word).ok()?, Budget::new(STEPS));
        let holds = |expr| Language::new(expr, alphabet).ok()?.contains(&letters, &budget).ok();
        let holds = exprs.iter().map(holds).collect::<Option<_>>()?;
        let phrase: String = text.chars().take(span[1]).skip(span[0]).collect();
        Some(Question { text: wording(&phrase, &word, lang), word, span, holds })
    })
}

fn wording(phrase: &str, word: &str, lang: Lang) -> String {
    let word = if word.is_empty() { lang.pick("the empty word", "das leere Wort") } else { word };
    let doubt = match phrase.trim_start_matches([',', ' ']) {
        "" => lang.pick("This", "Das").into(),
        phrase => say!(lang, "“{phrase}”", "„{phrase}“"),
    };
    say!(
        lang,
        "{doubt} can be read in two ways. Does {word} fit what you mean?",
        "{doubt} lässt sich auf zwei Arten lesen. Passt {word} zu dem, was du meinst?"
    )
}
