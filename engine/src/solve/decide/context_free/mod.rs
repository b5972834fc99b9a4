//! Compares a grammar with Nile or with another grammar. That is undecidable in general, so each
//! inclusion is tried by several sound methods, cheapest first. `docs/proofs.md` lists them.

mod claims;
mod counter;
mod counting;
mod cover;
mod exponents;
mod induction;
mod listing;
mod party;
mod reference;
mod route;
mod semilinear;
mod simulation;
#[cfg(test)]
mod tests;

pub use party::Side;
pub use route::compare;

use super::regular::Compiler;
use crate::base::alphabet::{Alphabet, Letter};
use crate::base::budget::{Budget, Limited};
use crate::language::semantics::core::Store;
use crate::language::syntax::Expr;
use crate::solve::grammars::Cfg;

/// The same language, if it is bounded.
pub fn bounded_nile(grammar: &Cfg, alphabet: &Alphabet, budget: &Budget) -> Option<Expr> {
    exponents::within(grammar, &grammar.outline(alphabet.size(), budget).ok()?, alphabet, budget)
        .ok()
}

/// The same language, if it is of a textbook's families.
pub fn grammar_for(expr: &Expr, alphabet: &Alphabet, budget: &Budget) -> Option<Cfg> {
    let mut compiler = Compiler::new(Store::new(alphabet));
    party::Party::new(Side::Nile(expr), &mut compiler, alphabet, budget).ok()?.grammar
}

/// The words of up to `max_len` symbols: shortest first, then in the alphabet's order. It stops
/// after the length with which there are `enough`. Where the budget runs out, it gives the words
/// until then.
pub fn members(
    side: Side,
    max_len: usize,
    enough: usize,
    alphabet: &Alphabet,
    budget: &Budget,
) -> (Vec<Vec<Letter>>, Limited<()>) {
    let (mut compiler, mut words) = (Compiler::new(Store::new(alphabet)), Vec::new());
    let mut list = || {
        let mut listing = party::Party::new(side, &mut compiler, alphabet, budget)?
            .listing(&mut compiler, budget)?;
        for len in 0..=max_len {
            if words.len() < enough {
                words.extend(listing.layer(len, &compiler.store, budget)?);
            }
        }
        Limited::Ok(())
    };
    let end = list();
    (words, end)
}
