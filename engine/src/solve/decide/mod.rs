//! Compares two languages. `route` says which procedure runs when; `docs/proofs.md` says what each
//! one decides.

mod bounded;
pub(crate) mod context_free;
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

use self::emptiness::Finding;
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

/// A word of `small` that `large` lacks, or the proof that there is none.
fn word_outside(small: &Expr, large: &Expr, alphabet: &Alphabet, budget: &Budget) -> Finding {
    let mut compiler = Compiler::new(Store::new(alphabet));
    let mut normal = |expr| {
        let id = compiler.store.lower(expr, alphabet).ok()?;
        Some(
            budget
                .lend(budget.left() / 4, |share| {
                    normal::normal_form(&mut compiler.store, id, share)
                })
                .unwrap_or(id),
        )
    };
    let Some((small, large)) = normal(small).zip(normal(large)) else { return Finding::Open };
    for option in compiler.store.disjuncts(small) {
        let Ok(goal) = compiler.store.and([option, !large]) else { return Finding::Open };
        match bounded::examine(&mut compiler, goal, budget)
            .unwrap_or_else(|_| emptiness::examine(&mut compiler, goal, budget))
        {
            Finding::None(_) => {}
            other => return other,
        }
    }
    Finding::None(Proof::Bounded)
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
