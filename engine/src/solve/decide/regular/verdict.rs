//! Compares two regular nodes, reading in the direction in which their automata are smaller.

use std::rc::Rc;

use super::{Attempt, Compiler, Failure};
use crate::base::alphabet::Letter;
use crate::base::budget::{Budget, Exhausted};
use crate::language::semantics::core::{Core, Id};
use crate::solve::automata::Dfa;
use crate::solve::automata::Direction::{self, Backward, Forward};

/// Either direction can be exponentially worse, so they take turns with growing budgets.
const TURNS: [(Direction, u64); 8] = [
    (Forward, 30_000),
    (Backward, 30_000),
    (Forward, 2_000_000),
    (Backward, 500_000),
    (Forward, 40_000_000),
    (Backward, 20_000_000),
    (Forward, 200_000_000),
    (Backward, 200_000_000),
];

/// Up to this many states, minimising costs less than carrying spare states along.
const ALWAYS_MINIMIZED: usize = 2_000;

impl Compiler {
    /// The first word that only `left` has, and the first that only `right` has.
    pub fn differences(
        &mut self,
        left: Id,
        right: Id,
        budget: &Budget,
    ) -> Attempt<[Option<Vec<Letter>>; 2]> {
        let leaves = self.store.leaves(&[left, right], budget)?;
        for (direction, steps) in TURNS {
            match budget.lend(steps, |share| self.each(&leaves, direction, share)) {
                Err(Failure::Exhausted(_)) => continue,
                // A Boolean mix may be finite although a part of it is not regular.
                Err(Failure::Unsupported) => {
                    let [left, right] =
                        [self.dfa(left, Forward, budget)?, self.dfa(right, Forward, budget)?];
                    return Ok(left.differences(&right, Forward, budget)?);
                }
                Ok(_) => {
                    let [left, right] =
                        [self.mix(left, direction, budget)?, self.mix(right, direction, budget)?];
                    return Ok(left.differences(&right, direction, budget)?);
                }
            }
        }
        Err(Exhausted::Steps.into())
    }

    /// The last product only has to be walked once, so a large one is not minimised.
    fn mix(&mut self, id: Id, direction: Direction, budget: &Budget) -> Attempt<Rc<Dfa>> {
        let Core::And(parts) = self.store.get(id.positive()) else {
            return self.dfa(id, direction, budget);
        };
        let parts = self.each(&parts, direction, budget)?;
        let mut product = self.intersection(parts, budget)?;
        if (64..ALWAYS_MINIMIZED).contains(&product.states()) {
            product = product.minimized(budget)?;
        }
        Ok(Rc::new(if id.is_negated() { product.complement() } else { product }))
    }
}
