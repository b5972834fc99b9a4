//! A deterministic automaton that adds up a number while it reads.

use super::dfa::{Dfa, State, StateKey, explore};
use crate::base::arithmetic::{Relation, add, multiply};
use crate::base::budget::{Budget, Exhausted, Limited};

/// A word's total is the gains of its steps plus the closing gain of its last state.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tally {
    letters: usize,
    next: Vec<State>,
    gains: Vec<i64>,
    closing: Vec<i64>,
}

impl Tally {
    /// Each letter has its gain, wherever it stands.
    pub fn of_letters(gains: Vec<i64>) -> Self {
        Self { letters: gains.len(), next: vec![0; gains.len()], gains, closing: vec![0] }
    }

    pub fn explore<Key: StateKey>(
        letters: usize,
        start: Key,
        budget: &Budget,
        step: impl Fn(&Key, usize) -> Limited<(Key, i64)>,
        closing: impl Fn(&Key) -> Limited<i64>,
    ) -> Limited<Self> {
        let mut gains = Vec::new();
        let (next, keys) = explore(letters, start, budget, |key, letter| {
            let (next, gain) = step(key, letter)?;
            gains.push(gain);
            Ok(next)
        })?;
        Ok(Self {
            letters,
            next,
            gains,
            closing: keys.iter().map(closing).collect::<Limited<_>>()?,
        })
    }

    pub fn states(&self) -> usize {
        self.closing.len()
    }

    #[inline]
    pub fn step(&self, state: State, letter: usize) -> (State, i64) {
        let slot = state as usize * self.letters + letter;
        (self.next[slot], self.gains[slot])
    }

    pub fn closing(&self, state: State) -> i64 {
        self.closing[state as usize]
    }

    pub fn plus_scaled(&self, other: &Self, by: i64, budget: &Budget) -> Limited<Self> {
        let step = |&(own, others): &(State, State), letter| {
            let (own, others) = (self.step(own, letter), other.step(others, letter));
            Ok(((own.0, others.0), add(own.1, multiply(others.1, by)?)?))
        };
        Self::explore(self.letters, (0, 0), budget, step, |&(own, others)| {
            add(self.closing(own), multiply(other.closing(others), by)?)
        })
    }

    /// The words whose total plus `constant` is in `relation`. `None` if the total can drift both
    /// ways without bound, so that this construction would not end. The result is not minimal.
    pub fn test(&self, constant: i64, relation: Relation, budget: &Budget) -> Limited<Option<Dfa>> {
        let accepts = |&(state, total): &(State, i64)| {
            relation.holds(i128::from(total) + i128::from(self.closing(state)))
        };
        let largest =
            self.gains.iter().chain(&self.closing).fold(0, |largest, gain| gain.abs().max(largest));
        let leeway = multiply(largest, 2 * self.states() as i64 + 2)?;
        if let Relation::MultipleOf(modulus) = relation {
            add(modulus, leeway)?;
            let step = |&(state, total): &(State, i64), letter| {
                let (next, gain) = self.step(state, letter);
                Ok((next, (total + gain).rem_euclid(modulus)))
            };
            return Dfa::explore(
                self.letters,
                (0, constant.rem_euclid(modulus)),
                budget,
                step,
                accepts,
            )
            .map(Some);
        }

        // Further out than this, a cycle has moved the total away from 0, and can do so for ever.
        let (lowest, highest) = (add(constant.min(0), -leeway)?, add(constant.max(0), leeway)?);
        let (least_ahead, most_ahead) = (self.most_ahead(-1, budget)?, self.most_ahead(1, budget)?);
        let settle = |state: State, total: i64| {
            let (least, most) = (
                total.saturating_sub(least_ahead[state as usize]),
                total.saturating_add(most_ahead[state as usize]),
            );
            match relation {
                _ if most_ahead[state as usize] < i64::MAX && most < 0 => Err(false),
                _ if least_ahead[state as usize] == i64::MAX => Ok((state, total)),
                Relation::NonNegative if least >= 0 => Err(true),
                Relation::Zero if least > 0 => Err(false),
                _ => Ok((state, total)),
            }
        };
        let mut drifts = false;
        let step = |key: &Result<(State, i64), bool>, letter| {
            let Ok((state, total)) = *key else { return Ok(*key) };
            let (next, gain) = self.step(state, letter);
            let key = settle(next, add(total, gain)?);
            drifts = key.is_ok_and(|(_, total)| !(lowest..=highest).contains(&total));
            if drifts { Err(Exhausted::Steps) } else { Ok(key) }
        };
        let dfa = Dfa::explore(self.letters, settle(0, constant), budget, step, |key| {
            key.as_ref().map_or_else(|&settled| settled, accepts)
        });
        if drifts { Ok(None) } else { dfa.map(Some) }
    }

    /// For each state, the most that `sign` times the total can still gain, or `i64::MAX` for no bound.
    /// Bellman and Ford: what still grows after as many rounds as states lies before a gaining cycle.
    fn most_ahead(&self, sign: i64, budget: &Budget) -> Limited<Vec<i64>> {
        let mut most: Vec<i64> = self.closing.iter().map(|closing| sign * closing).collect();
        for round in 0.. {
            budget.spend(2 * self.next.len())?;
            let mut changed = false;
            for state in (0..self.states()).rev() {
                for letter in 0..self.letters {
                    let (next, gain) = self.step(state as State, letter);
                    let through = if most[next as usize] == i64::MAX {
                        i64::MAX
                    } else {
                        most[next as usize].saturating_add(sign * gain)
                    };
                    if through > most[state] {
                        most[state] = if round >= self.states() { i64::MAX } else { through };
                        changed = true;
                    }
                }
            }
            if !changed {
                break;
            }
        }
        Ok(most)
    }
}
