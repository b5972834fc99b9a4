//! Each procedure against the direct evaluator. `NILE_ROUNDS=100` multiplies the rounds of the seeded
//! tests for a long run, and `NILE_BATCH=1` takes the next so many, to share it among cores.

mod examples;
mod pairs;
mod properties;

use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::language::syntax::parse;
use crate::solve::decide::{Comparison, compare};

fn compared(symbols: &str, solution: &str, attempt: &str) -> Comparison {
    let alphabet = Alphabet::new(symbols).unwrap();
    let [solution, attempt] = [solution, attempt].map(|text| parse(text, &alphabet).unwrap());
    compare(&solution, &attempt, &alphabet, &Budget::default())
}
