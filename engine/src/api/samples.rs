//! A few short words inside a language, or outside it.

use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::language::semantics::Language;
use crate::language::syntax::{Expr, ExprKind};
use crate::solve::decide;

const SAMPLE_WORDS: usize = 6;
const TRIED_WORDS: usize = 2_000;
/// Samples are shown as someone types.
const STEPS: u64 = 20_000_000;

pub(super) fn samples(expr: &Expr, inside: bool, alphabet: &Alphabet) -> Vec<String> {
    let Ok(language) = Language::new(expr, alphabet) else { return Vec::new() };
    let budget = Budget::new(STEPS);
    let judged = alphabet
        .words()
        .take(TRIED_WORDS)
        .map_while(|word| Some((language.contains(&word, &budget).ok()?, word)));
    let words: Vec<String> = judged
        .filter(|(holds, _)| *holds == inside)
        .take(SAMPLE_WORDS)
        .map(|(_, word)| alphabet.decode(&word))
        .collect();
    if !words.is_empty() {
        return words;
    }
    let other = if inside { ExprKind::False } else { ExprKind::True }.into();
    let long = decide::compare(expr, &other, alphabet, &Budget::new(STEPS));
    Vec::from_iter(long.missing.or(long.extra))
}
