//! Merges the states that accept the same words, by Hopcroft's algorithm (1971). All states start in
//! two groups, accepting or not. A group is split when a letter leads only some of its states into
//! another group. That takes O(k·n·log n) steps for n states and k letters.

use super::dfa::{Dfa, State};
use crate::base::budget::{Budget, Limited};

/// The states, arranged so that each block is a range, with its marked states at the front.
struct Partition {
    order: Vec<State>,
    places: Vec<Place>,
    blocks: Vec<Block>,
}

#[derive(Clone, Copy, Default)]
struct Place {
    index: u32,
    block: u32,
}

#[derive(Clone, Copy)]
struct Block {
    start: u32,
    unmarked: u32,
    end: u32,
}

/// For each state and letter, the states that lead there.
pub(super) struct Predecessors {
    pub starts: Vec<u32>,
    pub sources: Vec<State>,
}

impl Dfa {
    pub fn minimized(&self, budget: &Budget) -> Limited<Self> {
        budget.spend(100 + 12 * self.next.len())?;
        let predecessors = self.predecessors();
        let mut partition = Partition::new(self.states());
        let mut touched = Vec::with_capacity(16);
        for state in (0..self.states() as State).filter(|&state| self.is_accepting(state)) {
            partition.mark(state, &mut touched);
        }
        partition.split(&mut touched);

        // A split keeps the larger half in place and appends the smaller, so the blocks still to be
        // used as splitters are those from `splitter` on. Block 0 is implied by the others.
        let (mut splitter, mut members) = (1, Vec::with_capacity(16));
        while splitter < partition.blocks.len() && partition.blocks.len() < self.states() {
            let Block { start, end, .. } = partition.blocks[splitter];
            members.clear();
            members.extend_from_slice(&partition.order[start as usize..end as usize]);
            budget.spend(3 * members.len() * self.letters)?;
            for letter in 0..self.letters {
                for &member in &members {
                    for &source in predecessors.of(member as usize * self.letters + letter) {
                        partition.mark(source, &mut touched);
                    }
                }
                partition.split(&mut touched);
            }
            splitter += 1;
        }
        Ok(self.quotient(&partition))
    }

    pub(super) fn predecessors(&self) -> Predecessors {
        let mut starts = vec![0u32; self.next.len() + 1];
        for row in self.next.chunks_exact(self.letters) {
            row.iter()
                .enumerate()
                .for_each(|(letter, &target)| starts[target as usize * self.letters + letter] += 1);
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut sources = vec![0; self.next.len()];
        for (source, row) in self.next.chunks_exact(self.letters).enumerate().rev() {
            for (letter, &target) in row.iter().enumerate() {
                let start = &mut starts[target as usize * self.letters + letter];
                *start -= 1;
                sources[*start as usize] = source as State;
            }
        }
        Predecessors { starts, sources }
    }

    /// One state a block, numbered breadth first.
    fn quotient(&self, partition: &Partition) -> Self {
        let blocks = partition.blocks.len();
        let (mut numbers, mut members) = (vec![State::MAX; blocks], Vec::with_capacity(blocks));
        let mut next = Vec::with_capacity(blocks * self.letters);
        numbers[partition.places[0].block as usize] = 0;
        members.push(0);
        for done in 0..blocks {
            for &target in self.row(members[done]) {
                let number = &mut numbers[partition.places[target as usize].block as usize];
                if *number == State::MAX {
                    *number = members.len() as State;
                    members.push(target);
                }
                next.push(*number);
            }
        }
        Self {
            letters: self.letters,
            next,
            accepting: members.iter().map(|&member| self.is_accepting(member)).collect(),
        }
    }
}

impl Predecessors {
    /// `slot` is `state · letters + letter`.
    #[inline]
    pub fn of(&self, slot: usize) -> &[State] {
        &self.sources[self.starts[slot] as usize..self.starts[slot + 1] as usize]
    }
}

impl Partition {
    fn new(states: usize) -> Self {
        let mut blocks = Vec::with_capacity(states);
        blocks.push(Block { start: 0, unmarked: 0, end: states as u32 });
        Self {
            order: (0..states as State).collect(),
            places: (0..states as u32).map(|index| Place { index, block: 0 }).collect(),
            blocks,
        }
    }

    /// `state` must not be marked yet.
    #[inline]
    fn mark(&mut self, state: State, touched: &mut Vec<u32>) {
        let place = self.places[state as usize];
        let block = &mut self.blocks[place.block as usize];
        if block.end - block.start == 1 {
            return;
        }
        if block.unmarked == block.start {
            touched.push(place.block);
        }
        let displaced = std::mem::replace(&mut self.order[block.unmarked as usize], state);
        self.order[place.index as usize] = displaced;
        self.places[displaced as usize].index = place.index;
        self.places[state as usize].index = block.unmarked;
        block.unmarked += 1;
    }

    fn split(&mut self, touched: &mut Vec<u32>) {
        for index in touched.drain(..) {
            let Block { start, unmarked, end } = self.blocks[index as usize];
            let whole = |start, end| Block { start, unmarked: start, end };
            let (marked, rest) = (whole(start, unmarked), whole(unmarked, end));
            let (larger, smaller) =
                if unmarked - start > end - unmarked { (marked, rest) } else { (rest, marked) };
            self.blocks[index as usize] = larger;
            if smaller.start < smaller.end {
                for &state in &self.order[smaller.start as usize..smaller.end as usize] {
                    self.places[state as usize].block = self.blocks.len() as u32;
                }
                self.blocks.push(smaller);
            }
        }
    }
}
