//! Nondeterministic automata without ε-moves, and the subset construction (Rabin and Scott, 1959): a
//! state of the DFA is the set of states that the NFA may be in. That is exponential at
//! worst. Up to 64 states, a subset is one machine word.

use super::dfa::{Dfa, State};
use crate::base::budget::{Budget, Limited, check_table};

pub struct Nfa {
    letters: usize,
    pub start: Vec<State>,
    /// A state that accepts every word, so that a subset needs no other.
    pub universal: Option<State>,
    /// The targets of `state` and `letter` begin at `offsets[state · letters + letter]`.
    offsets: Vec<u32>,
    targets: Vec<State>,
    accepting: Vec<bool>,
    /// Such a state accepts all that any state before it does, so a subset can forget those.
    covering: Vec<bool>,
}

impl Nfa {
    pub fn new(letters: usize) -> Self {
        let mut offsets = Vec::with_capacity(32 * letters);
        offsets.push(0);
        Self {
            letters,
            start: Vec::new(),
            universal: None,
            offsets,
            targets: Vec::with_capacity(64),
            accepting: Vec::with_capacity(32),
            covering: Vec::with_capacity(32),
        }
    }

    /// Adds the next state. `targets` appends those of one letter.
    pub fn push_state(
        &mut self,
        accepting: bool,
        budget: &Budget,
        mut targets: impl FnMut(usize, &mut Vec<State>),
    ) -> Limited<()> {
        let before = self.targets.len();
        for letter in 0..self.letters {
            targets(letter, &mut self.targets);
            self.offsets.push(self.targets.len() as u32);
        }
        self.accepting.push(accepting);
        self.covering.push(false);
        check_table::<State>(self.targets.len() + self.offsets.len())?;
        budget.spend(2 * self.letters + self.targets.len() - before)
    }

    pub(super) fn last_covers_all_before(&mut self) {
        if let Some(last) = self.covering.last_mut() {
            *last = true;
        }
    }

    fn targets(&self, slot: usize) -> &[State] {
        &self.targets[self.offsets[slot] as usize..self.offsets[slot + 1] as usize]
    }

    /// Not minimal.
    pub fn determinized(&self, budget: &Budget) -> Limited<Dfa> {
        if self.accepting.len() <= 64 {
            self.with_bit_sets(budget)
        } else {
            self.with_lists(budget)
        }
    }

    pub(super) fn with_bit_sets(&self, budget: &Budget) -> Limited<Dfa> {
        let set = |states: &[State]| states.iter().fold(0u64, |set, state| set | 1 << state);
        let flagged =
            |flags: &[bool]| flags.iter().rev().fold(0u64, |set, &flag| set << 1 | u64::from(flag));
        let (accepting, covering) = (flagged(&self.accepting), flagged(&self.covering));
        let successors: Vec<u64> =
            (0..self.offsets.len() - 1).map(|slot| set(self.targets(slot))).collect();
        let universal = set(self.universal.as_slice());
        let reduced = |subset: u64| match (subset & covering).checked_ilog2() {
            _ if subset & universal != 0 => universal,
            Some(last) => subset >> last << last,
            None => subset,
        };
        let step = |&subset: &u64, letter| {
            let (mut rest, mut next) = (subset, 0);
            while rest != 0 {
                next |= successors[rest.trailing_zeros() as usize * self.letters + letter];
                rest &= rest - 1;
            }
            Ok(reduced(next))
        };
        Dfa::explore(self.letters, reduced(set(&self.start)), budget, step, |subset| {
            subset & accepting != 0
        })
    }

    pub(super) fn with_lists(&self, budget: &Budget) -> Limited<Dfa> {
        let reduced = |subset: &mut Vec<State>| {
            if let Some(universal) = self.universal.filter(|universal| subset.contains(universal)) {
                return vec![universal];
            }
            subset.sort_unstable();
            subset.dedup();
            subset[subset.iter().rposition(|&state| self.covering[state as usize]).unwrap_or(0)..]
                .to_vec()
        };
        let mut next = Vec::new();
        let step = |subset: &Vec<State>, letter| {
            next.clear();
            subset.iter().for_each(|&state| {
                next.extend_from_slice(self.targets(state as usize * self.letters + letter))
            });
            budget.spend(24 + subset.len() + 3 * next.len())?;
            Ok(reduced(&mut next))
        };
        let accepts =
            |subset: &Vec<State>| subset.iter().any(|&state| self.accepting[state as usize]);
        Dfa::explore(self.letters, reduced(&mut self.start.clone()), budget, step, accepts)
    }
}

impl Dfa {
    /// The minimal automaton of the reversed words, by Brzozowski's theorem.
    pub fn reversed(&self, budget: &Budget) -> Limited<Self> {
        let predecessors = self.predecessors();
        let states = || 0..self.states() as State;
        let nfa = Nfa {
            letters: self.letters,
            start: states().filter(|&state| self.is_accepting(state)).collect(),
            universal: None,
            offsets: predecessors.starts,
            targets: predecessors.sources,
            accepting: states().map(|state| state == 0).collect(),
            covering: vec![false; self.states()],
        };
        nfa.determinized(budget)
    }
}
