//! Minimal DFAs for the regular part of the core, built bottom-up. Equal subtrees are built once.

mod measures;
mod outline;
mod positions;
mod verdict;

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::alphabet::Letter;
use crate::base::arithmetic::{Relation, lcm};
use crate::base::budget::{Budget, Exhausted, check_table};
use crate::language::semantics::core::{Core, Id, Quantity, Store};
use crate::solve::automata::{Dfa, Direction, Lasso};

pub use outline::Bound;

/// A language whose words are all this few is regular, whatever it is made of.
const MAX_LISTED_WORDS: u64 = 4_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The procedure doesn't apply, with any budget.
    Unsupported,
    Exhausted(Exhausted),
}

pub type Attempt<T> = Result<T, Failure>;

impl From<Exhausted> for Failure {
    fn from(cause: Exhausted) -> Self {
        Self::Exhausted(cause)
    }
}

/// The nodes of one comparison, with the automata built for them so far.
pub struct Compiler {
    pub store: Store,
    /// `None` for a node that we can't show to be regular.
    dfas: FxHashMap<(Id, Direction), Option<Rc<Dfa>>>,
    outlines: FxHashMap<(Id, Bound), Rc<Dfa>>,
    too_large: FxHashSet<(Id, Direction)>,
    transitions: usize,
}

impl Compiler {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            dfas: FxHashMap::with_capacity_and_hasher(28, Default::default()),
            outlines: FxHashMap::default(),
            too_large: FxHashSet::default(),
            transitions: 0,
        }
    }

    pub fn dfa(&mut self, id: Id, direction: Direction, budget: &Budget) -> Attempt<Rc<Dfa>> {
        if let Some(known) = self.dfas.get(&(id, direction)) {
            return known.clone().ok_or(Failure::Unsupported);
        }
        if !self.store.is_closed(id) {
            return Err(Failure::Unsupported);
        }
        let built = match self.build(id, direction, budget) {
            Err(Failure::Unsupported) => {
                self.listed(id, self.store.lengths(id).max, direction, budget)
            }
            other => other,
        };
        let dfa = match built {
            Ok(dfa) => Some(Rc::new(dfa)),
            Err(Failure::Unsupported) => None,
            Err(exhausted) => return Err(exhausted),
        };
        let transitions =
            self.transitions + dfa.as_ref().map_or(0, |dfa| dfa.states() * (dfa.letters() + 1));
        check_table::<u16>(transitions)?;
        self.transitions = transitions;
        self.dfas.insert((id, direction), dfa.clone());
        dfa.ok_or(Failure::Unsupported)
    }

    fn build(&mut self, id: Id, direction: Direction, budget: &Budget) -> Attempt<Dfa> {
        let letters = self.store.letters;
        budget.spend(60)?;
        Ok(match self.store.get(id) {
            Core::Not(inner) => Dfa::clone(&*self.dfa(inner, direction, budget)?).complement(),
            Core::Symbol(symbols) => {
                Dfa::pattern(letters, 1, |_, letter| symbols >> letter & 1 == 1)
            }
            Core::Word(word) => {
                let word = in_reading_order(&word, direction);
                Dfa::pattern(letters, word.len(), |place, letter| {
                    usize::from(word[place]) == letter
                })
            }
            Core::And(parts) => {
                let parts = self.each(&parts, direction, budget)?;
                self.intersection(parts, budget)?.minimized(budget)?
            }
            Core::Concat(parts) => {
                let parts = self.each(&in_reading_order(&parts, direction), direction, budget)?;
                self.concatenation(&parts, budget)?
            }
            Core::Repeat { times, body } => {
                let times = self.lasso(times, budget)?;
                self.dfa(body, direction, budget)?.repetition(&times, budget)?.minimized(budget)?
            }
            Core::Test(test) => self.test(&test, direction, budget)?,
            Core::Reverse(inner) => Dfa::clone(&*self.dfa(inner, direction.opposite(), budget)?),
            Core::Exists(..) | Core::Between(..) if direction == Direction::Backward => {
                self.dfa(id, Direction::Forward, budget)?.reversed(budget)?
            }
            Core::Exists(..) | Core::Between(..) => self.with_positions(id, None, budget)?,
            Core::Palindrome if letters == 1 => Dfa::constant(letters, true),
            Core::WordVariable(_) | Core::Palindrome | Core::Copy(_) | Core::Nested(_) => {
                return Err(Failure::Unsupported);
            }
        })
    }

    fn each(
        &mut self,
        parts: &[Id],
        direction: Direction,
        budget: &Budget,
    ) -> Attempt<Vec<Rc<Dfa>>> {
        parts.iter().map(|&part| self.dfa(part, direction, budget)).collect()
    }

    /// The last product is left as it is, since the caller may not need it minimal.
    fn intersection(&self, mut parts: Vec<Rc<Dfa>>, budget: &Budget) -> Attempt<Dfa> {
        parts.sort_by_key(|part| part.states());
        let Some(first) = parts.first() else { return Ok(Dfa::constant(self.store.letters, true)) };
        let mut product = Dfa::clone(first);
        for (index, part) in parts.iter().enumerate().skip(1) {
            if index > 1 {
                product = product.minimized(budget)?;
            }
            product = product.intersection(part, budget)?;
        }
        Ok(product)
    }

    pub fn concatenation(&self, parts: &[Rc<Dfa>], budget: &Budget) -> Attempt<Dfa> {
        if parts.is_empty() {
            return Ok(Dfa::pattern(self.store.letters, 0, |_, _| false));
        }
        Ok(Dfa::concatenation(&parts.iter().map(Rc::as_ref).collect::<Vec<_>>(), budget)?
            .minimized(budget)?)
    }

    /// The numbers that a repetition's condition allows, if it speaks of nothing else.
    pub fn lasso(&self, times: Id, budget: &Budget) -> Attempt<Lasso> {
        let (mut loop_start, mut period, mut waiting) = (0, 1, vec![times]);
        let mut size = 0;
        while let Some(part) = waiting.pop() {
            size += 4;
            match self.store.uncomplemented(part) {
                Core::And(parts) => waiting.extend_from_slice(parts),
                Core::Test(test) if test.sum.keys().eq([Quantity::Times]) => match test.relation {
                    Relation::MultipleOf(modulus) => period = lcm(period, modulus)?,
                    Relation::Zero => {
                        loop_start = loop_start.max(test.sum.constant.abs().saturating_add(1))
                    }
                    Relation::NonNegative => loop_start = loop_start.max(test.sum.constant.abs()),
                },
                _ => return Err(Failure::Unsupported),
            }
            budget.spend(4)?;
        }
        let len = usize::try_from(loop_start.saturating_add(period)).unwrap_or(usize::MAX);
        check_table::<[usize; 8]>(len)?;
        budget.spend(len.saturating_mul(size))?;
        let allowed = (0..len as i64).map(|count| {
            self.store.allows(times, &|quantity| (quantity == Quantity::Times).then_some(count))
                == Some(true)
        });
        Ok(Lasso { allowed: allowed.collect(), loop_start: loop_start as usize })
    }

    /// The node's words up to a small length, by asking the evaluator about each.
    fn listed(&self, id: Id, max_len: u64, direction: Direction, budget: &Budget) -> Attempt<Dfa> {
        let words = (self.store.letters as u64).saturating_pow(max_len.min(64) as u32);
        if max_len > 64 || words > MAX_LISTED_WORDS {
            return Err(Failure::Unsupported);
        }
        // A state is the word read so far, with its answer.
        let state = |word: Vec<Letter>| {
            Ok(Some((self.store.matches(id, &in_reading_order(&word, direction), budget)?, word)))
        };
        let step = |read: &Option<(bool, Vec<Letter>)>, letter| match read {
            Some((_, word)) if (word.len() as u64) < max_len => {
                state([&word[..], &[letter as Letter]].concat())
            }
            _ => Ok(None),
        };
        let trie = Dfa::explore(self.store.letters, state(Vec::new())?, budget, step, |read| {
            matches!(read, Some((true, _)))
        })?;
        Ok(trie.minimized(budget)?)
    }
}

pub fn in_reading_order<T: Copy>(items: &[T], direction: Direction) -> Vec<T> {
    if direction == Direction::Forward {
        items.to_vec()
    } else {
        items.iter().rev().copied().collect()
    }
}
