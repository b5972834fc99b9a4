//! Compares two languages. `route` says which procedure runs when; `docs/proofs.md` says what each
//! one decides.

mod bounded;
mod counts;
mod emptiness;
mod instances;
mod normal;
mod prefixes;
mod regular;
mod route;
mod search;
mod shared_parts;
mod symbols;
#[cfg(test)]
mod tests;
mod twins;
mod verdict;

use std::rc::Rc;

use self::regular::Compiler;
use self::route::{Goal, Route};
use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::language::semantics::core::Store;
use crate::language::syntax::Expr;
use crate::solve::automata::{Dfa, Direction};
pub use verdict::{Comparison, Proof, Verdict};

/// Both expressions must have passed [`crate::language::syntax::check`] with this alphabet.
pub fn compare(
    solution: &Expr,
    attempt: &Expr,
    alphabet: &Alphabet,
    budget: &Budget,
) -> Comparison {
    Route::run([solution, attempt], alphabet, Goal::BothWords, budget)
}

/// As [`compare`], and stops at the first difference.
pub fn compare_quickly(
    left: &Expr,
    right: &Expr,
    alphabet: &Alphabet,
    budget: &Budget,
) -> Comparison {
    Route::run([left, right], alphabet, Goal::Verdict, budget)
}

/// `None` is undecided.
pub fn equivalent(left: &Expr, right: &Expr, alphabet: &Alphabet, budget: &Budget) -> Option<bool> {
    match compare_quickly(left, right, alphabet, budget).verdict {
        Verdict::Equivalent(_) => Some(true),
        Verdict::Different => Some(false),
        Verdict::Undecided { .. } => None,
    }
}

/// `None` if we can't show the language to be regular, or not within the budget.
pub fn minimal_dfa(expr: &Expr, alphabet: &Alphabet, budget: &Budget) -> Option<Dfa> {
    let mut store = Store::new(alphabet);
    let id = store.lower(expr, alphabet).ok()?;
    let id = budget
        .lend(budget.left() / 4, |share| normal::normal_form(&mut store, id, share))
        .unwrap_or(id);
    let dfa = Compiler::new(store).dfa(id, Direction::Forward, budget).ok()?;
    Some(Rc::unwrap_or_clone(dfa))
}
