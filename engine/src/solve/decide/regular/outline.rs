//! Small regular bounds on any node, for all values of its free variables: `a*b*` for aⁿbⁿ.

use std::rc::Rc;

use super::{Attempt, Compiler, Failure};
use crate::base::budget::{Budget, Exhausted, Limited};
use crate::language::semantics::core::{Core, Id, Quantity};
use crate::solve::automata::{Dfa, Direction, Lasso};

/// Larger automata mostly spell out a count, which arithmetic handles better.
const MAX_OUTLINE_STATES: usize = 40;
const MAX_COUNTING_STATES: usize = 4;
const STEPS_FOR_A_PART: u64 = 400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bound {
    /// It has all words of the node, and maybe more.
    Upper,
    /// It has only words of the node.
    Lower,
}

impl Bound {
    pub fn opposite(self) -> Self {
        if self == Self::Upper { Self::Lower } else { Self::Upper }
    }
}

impl Compiler {
    /// The node's own DFA, if that is small and quickly built.
    pub fn small_dfa(&mut self, id: Id, direction: Direction, budget: &Budget) -> Option<Rc<Dfa>> {
        let is_test = matches!(self.store.uncomplemented(id), Core::Test(_));
        if self.too_large.contains(&(id, direction)) {
            return None;
        }
        let dfa = budget.lend(STEPS_FOR_A_PART, |share| self.dfa(id, direction, share));
        if matches!(dfa, Err(Failure::Exhausted(_))) && budget.left() > 0 {
            self.too_large.insert((id, direction));
        }
        let dfa = dfa.ok()?;
        (dfa.states() <= if is_test { MAX_COUNTING_STATES } else { MAX_OUTLINE_STATES })
            .then_some(dfa)
    }

    /// Minimal, and read forward.
    pub fn outline(&mut self, id: Id, bound: Bound, budget: &Budget) -> Limited<Rc<Dfa>> {
        if let Some(known) = self.outlines.get(&(id, bound)) {
            return Ok(known.clone());
        }
        let dfa = match self.small_dfa(id, Direction::Forward, budget) {
            Some(exact) => exact,
            None => self.outline_by_parts(id, bound, budget)?,
        };
        // An outline that was cut short is still sound, but a later and richer caller deserves better.
        if budget.left() == 0 {
            return Err(Exhausted::Steps);
        }
        self.outlines.insert((id, bound), dfa.clone());
        Ok(dfa)
    }

    fn outline_by_parts(&mut self, id: Id, bound: Bound, budget: &Budget) -> Limited<Rc<Dfa>> {
        budget.spend(200)?;
        let node = self.store.get(id);
        let inner_bound = if id.is_negated() { bound.opposite() } else { bound };
        let parts = match node {
            Core::Test(_) | Core::Between(..) => Vec::new(),
            Core::Repeat { body, .. } => vec![self.outline(body, bound, budget)?],
            _ => node
                .children()
                .map(|part| self.outline(part, inner_bound, budget))
                .collect::<Limited<_>>()?,
        };
        let trivial = Dfa::constant(self.store.letters, bound == Bound::Upper);
        let built: Attempt<Dfa> = budget.lend(STEPS_FOR_A_PART, |share| {
            Ok(match node {
                Core::Not(_) => Dfa::clone(&parts[0]).complement(),
                Core::And(_) => self.intersection(parts, share)?.minimized(share)?,
                Core::Concat(_) => self.concatenation(&parts, share)?,
                Core::Word(_) => Dfa::clone(&*self.dfa(id, Direction::Forward, share)?),
                Core::Palindrome | Core::Copy(_) if bound == Bound::Lower => {
                    self.listed(id, 3, Direction::Forward, share)?
                }
                Core::Reverse(_) => parts[0].reversed(share)?,
                Core::Repeat { times, .. } if bound == Bound::Upper || times == Id::ALL => {
                    let at_least_once = self.store.range_of(Quantity::Times, times).min >= 1;
                    parts[0]
                        .repetition(&Lasso::at_least(at_least_once.into()), share)?
                        .minimized(share)?
                }
                Core::Exists(..)
                    if self.store.is_closed(id) && self.store.facts(id).has_positions =>
                {
                    self.with_positions(id, Some(bound), share)
                        .unwrap_or_else(|_| Dfa::clone(&parts[0]))
                }
                Core::Exists(..) => Dfa::clone(&parts[0]),
                _ => trivial.clone(),
            })
        });
        Ok(Rc::new(
            built.ok().filter(|dfa| dfa.states() <= 4 * MAX_OUTLINE_STATES).unwrap_or(trivial),
        ))
    }
}
