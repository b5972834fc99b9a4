//! Deterministic automata as dense tables.

use std::collections::hash_map::Entry;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::base::alphabet::Letter;
use crate::base::budget::{Budget, Limited, check_table};

pub type State = u32;

/// Complete, with state 0 as the start, and every state reachable. [`Dfa::minimized`] numbers the
/// states in a fixed order, so two minimal automata for one language are `==`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dfa {
    pub(super) letters: usize,
    pub(super) next: Vec<State>,
    pub(super) accepting: Vec<bool>,
}

/// What names a state while an automaton is explored.
pub trait StateKey: Clone + Eq + Hash {
    fn heap_bytes(&self) -> usize {
        0
    }
}

impl StateKey for u32 {}
impl StateKey for u64 {}
impl StateKey for i64 {}
impl<A: StateKey, B: StateKey> StateKey for (A, B) {}
impl<A: StateKey, B: StateKey> StateKey for Result<A, B> {}
impl<A: StateKey> StateKey for Option<A> {}
impl StateKey for bool {}
impl<T: Clone + Eq + Hash> StateKey for Vec<T> {
    fn heap_bytes(&self) -> usize {
        64 + size_of_val(&self[..])
    }
}

impl Dfa {
    /// Every word, or none.
    pub fn constant(letters: usize, accepts: bool) -> Self {
        Self { letters, next: vec![0; letters], accepting: vec![accepts] }
    }

    /// The words of `len` letters whose letter at each place is one that `allows` there. Minimal if
    /// each place allows some.
    pub fn pattern(letters: usize, len: usize, allows: impl Fn(usize, usize) -> bool) -> Self {
        let dead = len + 1;
        let step = |index: usize| (index / letters, index % letters);
        let next = (0..(len + 2) * letters).map(step).map(|(place, letter)| if place < len && allows(place, letter) { place + 1 } else { dead } as State);
        Self {
            letters,
            next: next.collect(),
            accepting: (0..len + 2).map(|place| place == len).collect(),
        }
    }

    /// The automaton of the keys that `step` reaches from `start`, breadth first.
    pub fn explore<Key: StateKey>(
        letters: usize,
        start: Key,
        budget: &Budget,
        step: impl FnMut(&Key, usize) -> Limited<Key>,
        accepts: impl Fn(&Key) -> bool,
    ) -> Limited<Self> {
        let (next, keys) = explore(letters, start, budget, step)?;
        Ok(Self { letters, next, accepting: keys.iter().map(accepts).collect() })
    }

    pub fn letters(&self) -> usize {
        self.letters
    }

    pub fn states(&self) -> usize {
        self.accepting.len()
    }

    #[inline]
    pub fn step(&self, state: State, letter: usize) -> State {
        self.next[state as usize * self.letters + letter]
    }

    /// The successors of `state`, by letter.
    #[inline]
    pub fn row(&self, state: State) -> &[State] {
        &self.next[state as usize * self.letters..][..self.letters]
    }

    #[inline]
    pub fn is_accepting(&self, state: State) -> bool {
        self.accepting[state as usize]
    }

    /// The answer, if no letter leaves `state`. A minimal automaton has at most one such state for each.
    #[inline]
    pub fn settled(&self, state: State) -> Option<bool> {
        self.row(state).iter().all(|&next| next == state).then(|| self.is_accepting(state))
    }

    /// A state that no letter leaves, with this answer.
    pub fn sink(&self, accepting: bool) -> Option<State> {
        (0..self.states() as State)
            .find(|&state| self.is_accepting(state) == accepting && self.settled(state).is_some())
    }

    /// By state, whether some word leads there from `start`.
    pub fn reachable(&self, start: State) -> Vec<bool> {
        let (mut seen, mut waiting) = (vec![false; self.states()], vec![start]);
        while let Some(state) = waiting.pop() {
            if !std::mem::replace(&mut seen[state as usize], true) {
                waiting.extend(self.row(state));
            }
        }
        seen
    }

    pub fn run(&self, state: State, word: &[Letter]) -> State {
        word.iter().fold(state, |state, &letter| self.step(state, letter.into()))
    }

    pub fn accepts(&self, word: &[Letter]) -> bool {
        self.is_accepting(self.run(0, word))
    }

    pub fn is_empty(&self) -> bool {
        !self.accepting.contains(&true)
    }

    pub fn complement(mut self) -> Self {
        self.accepting.iter_mut().for_each(|accepts| *accepts = !*accepts);
        self
    }

    /// Over `letters` new letters, each acting as the `old` one. Every old letter must occur.
    pub fn relabelled(
        &self,
        letters: usize,
        old: impl Fn(usize) -> usize,
        budget: &Budget,
    ) -> Limited<Self> {
        check_table::<State>(self.states().saturating_mul(letters))?;
        budget.spend(self.states() * letters)?;
        let old: Vec<usize> = (0..letters).map(old).collect();
        let next = self
            .next
            .chunks(self.letters)
            .flat_map(|row| old.iter().map(|&letter| row[letter]))
            .collect();
        Ok(Self { letters, next, accepting: self.accepting.clone() })
    }
}

/// The transition table, and each state's key.
#[inline]
pub(super) fn explore<Key: StateKey>(
    letters: usize,
    start: Key,
    budget: &Budget,
    mut step: impl FnMut(&Key, usize) -> Limited<Key>,
) -> Limited<(Vec<State>, Vec<Key>)> {
    let mut numbers = FxHashMap::with_capacity_and_hasher(14, Default::default());
    numbers.insert(start.clone(), 0);
    let (mut keys, mut next) = (Vec::with_capacity(16), Vec::with_capacity(16 * letters));
    keys.push(start);
    let (mut done, mut bytes) = (0, 0);
    while done < keys.len() {
        bytes += size_of::<State>() * letters + 2 * size_of::<Key>() + keys[done].heap_bytes();
        check_table::<u8>(
            bytes + (keys.len() - done) * (2 * size_of::<Key>() + keys[done].heap_bytes()),
        )?;
        budget.spend(8 * letters)?;
        for letter in 0..letters {
            next.push(match numbers.entry(step(&keys[done], letter)?) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(place) => {
                    keys.push(place.key().clone());
                    *place.insert(keys.len() as State - 1)
                }
            });
        }
        done += 1;
    }
    Ok((next, keys))
}
