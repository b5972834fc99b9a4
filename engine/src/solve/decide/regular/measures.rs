//! Measures of a word as tallies, and tests on them as DFAs.

use std::rc::Rc;

use super::{Attempt, Compiler, Failure};
use crate::base::arithmetic::{Constraint, Relation, add, multiply};
use crate::base::budget::Budget;
use crate::language::semantics::core::{Amount, Id, Quantity};
use crate::solve::automata::{Dfa, Direction, State, Tally};

impl Compiler {
    pub(super) fn test(
        &mut self,
        test: &Constraint<Quantity>,
        direction: Direction,
        budget: &Budget,
    ) -> Attempt<Dfa> {
        let readable = match test.sum.terms() {
            [(Quantity::Value(_), _)] => Direction::Forward,
            _ if test.sum.keys().all(|quantity| self.reads_forward(quantity)) => direction,
            _ => Direction::Backward,
        };
        let dfa = match *test.sum.terms() {
            [(Quantity::Value(base), _)] => self.numeral(base, test, budget)?,
            _ => self
                .tally(&test.sum, readable, budget)?
                .test(test.sum.constant, test.relation, budget)?
                .ok_or(Failure::Unsupported)?,
        };
        let dfa = dfa.minimized(budget)?;
        Ok(if readable == direction { dfa } else { dfa.reversed(budget)? })
    }

    /// `COUNT` counts where matches start. That is as often as they end if all have one length.
    pub fn reads_forward(&self, quantity: Quantity) -> bool {
        !matches!(quantity, Quantity::Count(pattern) if self.store.lengths(pattern).fixed().is_none())
    }

    /// The amount without its constant.
    pub fn tally(
        &mut self,
        amount: &Amount,
        direction: Direction,
        budget: &Budget,
    ) -> Attempt<Tally> {
        let (gains, rest) = self.store.letter_weights(amount)?;
        let mut total = Tally::of_letters(gains);
        for &(quantity, factor) in rest.terms() {
            let own = match quantity {
                _ if direction == Direction::Forward && !self.reads_forward(quantity) => {
                    return Err(Failure::Unsupported);
                }
                Quantity::Count(pattern) => self.matches(pattern, direction, budget)?,
                Quantity::Blocks(symbol, block) => self.blocks(symbol, block, direction, budget)?,
                _ => return Err(Failure::Unsupported),
            };
            total = total.plus_scaled(&own, factor, budget)?;
        }
        Ok(total)
    }

    fn matches(&mut self, pattern: Id, direction: Direction, budget: &Budget) -> Attempt<Tally> {
        let parts = [
            Rc::new(Dfa::constant(self.store.letters, true)),
            self.dfa(pattern, direction, budget)?,
        ];
        let just_matched = self.concatenation(&parts, budget)?;
        let step = |&state: &State, letter| {
            let next = just_matched.step(state, letter);
            Ok((next, just_matched.is_accepting(next).into()))
        };
        Ok(Tally::explore(self.store.letters, 0, budget, step, |_| {
            Ok(just_matched.is_accepting(0).into())
        })?)
    }

    fn blocks(
        &mut self,
        symbol: Id,
        block: Id,
        direction: Direction,
        budget: &Budget,
    ) -> Attempt<Tally> {
        let (symbol, block) =
            (self.dfa(symbol, direction, budget)?, self.dfa(block, direction, budget)?);
        let finished = |inside: &Option<State>| {
            i64::from(inside.is_some_and(|state| block.is_accepting(state)))
        };
        let step = |inside: &Option<State>, letter| {
            Ok(if symbol.is_accepting(symbol.step(0, letter)) {
                (Some(block.step(inside.unwrap_or(0), letter)), 0)
            } else {
                (None, finished(inside))
            })
        };
        Ok(Tally::explore(self.store.letters, None, budget, step, |inside| Ok(finished(inside)))?)
    }

    /// A value never falls as digits are added, so all values above the bound are alike.
    fn numeral(&self, base: u8, test: &Constraint<Quantity>, budget: &Budget) -> Attempt<Dfa> {
        let step = |&value: &i64, letter: usize| {
            let value = add(multiply(value, base.into())?, self.store.digits[letter].into())?;
            Ok(match test.relation {
                Relation::MultipleOf(modulus) => value % modulus,
                _ => value.min(test.sum.constant.abs().saturating_add(1)),
            })
        };
        let factor = i128::from(test.sum.factor(Quantity::Value(base)));
        let accepts = |&value: &i64| {
            test.relation.holds(factor * i128::from(value) + i128::from(test.sum.constant))
        };
        Ok(Dfa::explore(self.store.letters, 0, budget, step, accepts)?)
    }
}
