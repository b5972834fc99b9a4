//! The product construction (Rabin and Scott, 1959) runs two automata in step, for
//! their intersection, and the first words on which they differ. Only reachable pairs
//! are visited, so both are linear in the size of the result.

use rustc_hash::FxHashMap;

use super::dfa::{Dfa, State};
use crate::base::alphabet::Letter;
use crate::base::budget::{Budget, Limited, check_table};

/// The way in which an automaton reads its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Forward,
    Backward,
}

const UNSEEN: State = State::MAX;
const MAX_GRID_CELLS: usize = 1 << 22;

/// Numbers pairs of states in the order in which they are first seen.
struct Pairs {
    list: Vec<(State, State)>,
    /// A full grid if that is small enough. Otherwise the first pair of each left state, which is the
    /// only one when the automata are alike.
    table: Vec<State>,
    grid_width: Option<usize>,
    others: FxHashMap<(State, State), State>,
}

impl Direction {
    pub fn opposite(self) -> Self {
        if self == Self::Forward { Self::Backward } else { Self::Forward }
    }
}

impl Pairs {
    fn new(left: &Dfa, right: &Dfa, budget: &Budget) -> Limited<Self> {
        let cells = left.states().saturating_mul(right.states());
        let grid_width = (cells <= MAX_GRID_CELLS).then_some(right.states());
        let len = grid_width.map_or(left.states(), |_| cells);
        budget.spend(60 + len / 8)?;
        let list = Vec::with_capacity(left.states().max(right.states()) + 8);
        let mut pairs =
            Self { list, table: vec![UNSEEN; len], grid_width, others: FxHashMap::default() };
        pairs.number((0, 0));
        Ok(pairs)
    }

    #[inline]
    fn number(&mut self, pair: (State, State)) -> State {
        let mut slot = &mut self.table[self
            .grid_width
            .map_or(pair.0 as usize, |width| pair.0 as usize * width + pair.1 as usize)];
        if self.grid_width.is_none() && *slot != UNSEEN && self.list[*slot as usize] != pair {
            slot = self.others.entry(pair).or_insert(UNSEEN);
        }
        if *slot == UNSEEN {
            *slot = self.list.len() as State;
            self.list.push(pair);
        }
        *slot
    }

    #[inline]
    fn charge_row(&self, letters: usize, budget: &Budget) -> Limited<()> {
        check_table::<State>(self.list.len() * (letters + 2) + 4 * self.others.len())?;
        budget.spend(letters * if self.others.is_empty() { 4 } else { 12 })
    }
}

impl Dfa {
    /// Not minimal.
    pub fn intersection(&self, other: &Self, budget: &Budget) -> Limited<Self> {
        let (left_dead, right_dead) = (self.sink(false), other.sink(false));
        let dead_pair = (left_dead.unwrap_or(0), right_dead.unwrap_or(0));
        let mut pairs = Pairs::new(self, other, budget)?;
        let mut next = Vec::with_capacity(pairs.list.capacity() * self.letters);
        let mut done = 0;
        while let Some(&(left, right)) = pairs.list.get(done) {
            pairs.charge_row(self.letters, budget)?;
            for (&left, &right) in self.row(left).iter().zip(other.row(right)) {
                let is_dead = Some(left) == left_dead || Some(right) == right_dead;
                next.push(pairs.number(if is_dead { dead_pair } else { (left, right) }));
            }
            done += 1;
        }
        let accepting = pairs
            .list
            .iter()
            .map(|&(left, right)| self.is_accepting(left) && other.is_accepting(right));
        Ok(Self { letters: self.letters, next, accepting: accepting.collect() })
    }

    /// The first word that only `self` accepts, and the first that only `other` accepts: shortest,
    /// then in the letters' order. Words come out as they are written, whichever way they are read.
    pub fn differences(
        &self,
        other: &Self,
        direction: Direction,
        budget: &Budget,
    ) -> Limited<[Option<Vec<Letter>>; 2]> {
        let mut pairs = Pairs::new(self, other, budget)?;
        let mut layers = Vec::from_iter(std::iter::once(0..1));
        let mut found = [None, None];
        while let Some(layer) = layers.last().filter(|layer| !layer.is_empty()).cloned() {
            for (side, word) in found.iter_mut().enumerate().filter(|(_, word)| word.is_none()) {
                let differs = |&(left, right): &(State, State)| {
                    self.is_accepting(left) == (side == 0)
                        && other.is_accepting(right) == (side == 1)
                };
                if pairs.list[layer.clone()].iter().any(differs) {
                    let layers: Vec<_> =
                        layers.iter().map(|layer| &pairs.list[layer.clone()]).collect();
                    let step = |(left, right), letter| {
                        (self.step(left, letter), other.step(right, letter))
                    };
                    *word = Some(first_word(&layers, differs, step, self.letters, direction));
                }
            }
            if found.iter().all(Option::is_some) {
                break;
            }
            for index in layer.clone() {
                pairs.charge_row(self.letters, budget)?;
                let (left, right) = pairs.list[index];
                for (&left, &right) in self.row(left).iter().zip(other.row(right)) {
                    pairs.number((left, right));
                }
            }
            layers.push(layer.end..pairs.list.len());
        }
        Ok(found)
    }

    pub fn first_word(
        &self,
        direction: Direction,
        budget: &Budget,
    ) -> Limited<Option<Vec<Letter>>> {
        let [word, _] =
            self.differences(&Self::constant(self.letters, false), direction, budget)?;
        Ok(word)
    }
}

/// Walks back from the goals in the last layer of a breadth-first search. Read forward, the search
/// met the pairs in the order of their first words, so the earliest pair wins. Read backward, the
/// last letter read is the word's first, so the least letter wins.
fn first_word<Pair: Copy + Ord>(
    layers: &[&[Pair]],
    is_goal: impl Fn(&Pair) -> bool,
    step: impl Fn(Pair, usize) -> Pair,
    letters: usize,
    direction: Direction,
) -> Vec<Letter> {
    let keep = if direction == Direction::Forward { 1 } else { usize::MAX };
    let mut goals: Vec<Pair> =
        layers[layers.len() - 1].iter().copied().filter(is_goal).take(keep).collect();
    let mut word = Vec::new();
    for layer in layers.iter().rev().skip(1) {
        goals.sort_unstable();
        let leads = |pair: Pair, letter| goals.binary_search(&step(pair, letter)).is_ok();
        let letter = match direction {
            Direction::Forward => {
                layer.iter().find_map(|&pair| (0..letters).find(|&letter| leads(pair, letter)))
            }
            Direction::Backward => {
                (0..letters).find(|&letter| layer.iter().any(|&pair| leads(pair, letter)))
            }
        };
        let letter = letter.expect("each layer is reached from the one before");
        goals = layer.iter().copied().filter(|&pair| leads(pair, letter)).take(keep).collect();
        word.push(letter as Letter);
    }
    if direction == Direction::Forward {
        word.reverse();
    }
    word
}
