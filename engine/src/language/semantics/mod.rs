//! What Nile means: lowering to a small core, and the direct evaluator.

mod build;
pub(crate) mod core;
mod evaluate;
mod lengths;
mod lower;
#[cfg(test)]
pub(crate) mod naive;
mod numbers;
#[cfg(test)]
mod tests;

use self::core::{Id, Store};
use crate::base::alphabet::{Alphabet, Letter};
use crate::base::budget::{Budget, Limited};
use crate::language::syntax::Expr;
pub(crate) use build::Replacement;
pub(crate) use evaluate::is_nested;
pub(crate) use lengths::Lengths;

/// An expression that is ready to be matched against words.
pub struct Language {
    store: Store,
    root: Id,
}

impl Language {
    /// `expr` must have passed [`crate::language::syntax::check`] with this alphabet.
    pub fn new(expr: &Expr, alphabet: &Alphabet) -> Limited<Self> {
        let mut store = Store::new(alphabet);
        let root = store.lower(expr, alphabet)?;
        Ok(Self { store, root })
    }

    pub fn contains(&self, word: &[Letter], budget: &Budget) -> Limited<bool> {
        self.store.matches(self.root, word, budget)
    }
}
