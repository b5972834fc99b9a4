//! Questions about the tests and amounts of the core.

use super::core::{Amount, Core, Id, Quantity, Store, Symbols};
use crate::base::arithmetic::add;
use crate::base::budget::Limited;

impl Store {
    /// The truth of a Boolean mix of tests, as far as the known quantities settle it.
    pub fn allows(&self, id: Id, known: &dyn Fn(Quantity) -> Option<i64>) -> Option<bool> {
        match self.get(id) {
            Core::Not(inner) => self.allows(inner, known).map(|value| !value),
            Core::And(parts) => {
                let mut all = Some(true);
                for &part in parts.iter() {
                    match self.allows(part, known) {
                        Some(false) => return Some(false),
                        value => all = all.and(value),
                    }
                }
                all
            }
            Core::Test(test) if test.sum.keys().all(|quantity| known(quantity).is_some()) => test
                .sum
                .value(|quantity| known(quantity).unwrap_or(0))
                .ok()
                .map(|value| test.relation.holds(value)),
            _ => None,
        }
    }

    /// The letters that `quantity` counts, if it counts single letters.
    pub fn counted_symbols(&self, quantity: Quantity) -> Option<Symbols> {
        match quantity {
            Quantity::Len => Some(self.all_symbols()),
            Quantity::Count(pattern) => match self.get(pattern) {
                Core::Symbol(symbols) => Some(symbols),
                _ => None,
            },
            _ => None,
        }
    }

    /// What each letter adds to the amount wherever it stands, and the rest of the amount.
    pub fn letter_weights(&self, amount: &Amount) -> Limited<(Vec<i64>, Amount)> {
        let mut weights = vec![0; self.letters];
        for &(quantity, factor) in amount.terms() {
            let symbols = self.counted_symbols(quantity).unwrap_or(0);
            for (_, weight) in
                weights.iter_mut().enumerate().filter(|(letter, _)| symbols >> letter & 1 == 1)
            {
                *weight = add(*weight, factor)?;
            }
        }
        let rest = amount
            .terms()
            .iter()
            .copied()
            .filter(|&(quantity, _)| self.counted_symbols(quantity).is_none());
        Ok((weights, Amount::new(rest, amount.constant)?))
    }
}
