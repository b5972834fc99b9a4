//! Membership for automata, PDAs and grammars alike, which are all graphs whose edges read, push
//! or pop one symbol.
//!
//! This is Earley's algorithm on such a graph (Lang 1974). It never builds a stack, but records
//! which nodes are reached between a push and its pop. So ε-loops and growing stacks end, and a
//! word of length n takes O(n³) steps.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::alphabet::Alphabet;
use crate::base::budget::{Budget, Limited, check_table};
use crate::solve::grammars::{Move, Pushdown};

/// A run can be exponentially longer than its word. One with more edges than this is not shown.
const MAX_RUN_EDGES: usize = 5_000;
/// What one hash lookup costs.
const STEPS_PER_ITEM: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Read(char),
    Push(usize),
    Pop(usize),
    /// Does nothing, but shows in the run.
    Mark(usize),
}

/// A run starts at node 0 with an empty stack.
#[derive(Clone, Debug, Default)]
pub(super) struct Graph {
    edges: Vec<Vec<(Action, usize)>>,
    pub accepting: FxHashSet<usize>,
    pub needs_empty_stack: bool,
}

impl Graph {
    pub fn new(nodes: usize) -> Self {
        Self { edges: vec![Vec::new(); nodes], ..Self::default() }
    }

    /// A symbol outside the alphabet is never read.
    pub fn machine(&self, alphabet: &Alphabet) -> Pushdown {
        let own = |&(action, next): &(Action, usize)| match action {
            Action::Read(symbol) => Some((Move::Read(alphabet.letter(symbol)?.into()), next)),
            Action::Push(symbol) => Some((Move::Push(symbol), next)),
            Action::Pop(symbol) => Some((Move::Pop(symbol), next)),
            Action::Mark(_) => Some((Move::Silent, next)),
        };
        let moves = self.edges.iter().map(|edges| edges.iter().filter_map(own).collect()).collect();
        Pushdown {
            moves,
            accepting: self.accepting.iter().copied().collect(),
            needs_empty_stack: self.needs_empty_stack,
        }
    }

    /// Joins two nodes by at least one action, through new nodes.
    pub fn path(&mut self, mut from: usize, actions: impl Iterator<Item = Action>, to: usize) {
        let mut actions = actions.peekable();
        while let Some(action) = actions.next() {
            let mut next = to;
            if actions.peek().is_some() {
                next = self.edges.len();
                self.edges.push(Vec::new());
            }
            self.edges[from].push((action, next));
            from = next;
        }
    }
}

/// `node` is reached with the stack as it was when `frame` was opened.
#[derive(Clone, Copy)]
struct Item {
    frame: usize,
    node: usize,
    cause: Cause,
}

#[derive(Clone, Copy)]
enum Cause {
    /// The first item of its frame.
    Opened,
    Step {
        before: usize,
        action: Action,
    },
    Popped {
        pusher: usize,
        popper: usize,
    },
}

/// All pushes that lead to one node at one position.
#[derive(Default)]
struct Frame {
    /// The item and the symbol.
    pushes: Vec<(usize, usize)>,
    /// The item, the symbol and the next node, of pops at the frame's own position.
    early_pops: Vec<(usize, usize, usize)>,
}

/// Keeps its work for the last word, so that the next pays only for where the two differ.
pub(super) struct Recogniser {
    graph: Graph,
    items: Vec<Item>,
    frames: Vec<Frame>,
    word: Vec<char>,
    /// For each finished position, how many items and frames there were after it.
    columns: Vec<(usize, usize)>,
    seen: FxHashSet<(usize, usize)>,
    frame_at: FxHashMap<usize, usize>,
}

impl Recogniser {
    pub fn new(graph: Graph) -> Self {
        let (items, frames, word, columns, seen, frame_at) = Default::default();
        Self { graph, items, frames, word, columns, seen, frame_at }
    }

    pub fn accepts(&mut self, word: &[char], budget: &Budget) -> Limited<bool> {
        budget.spend(word.len() + 1)?;
        let shared = self.word.iter().zip(word).take_while(|(old, new)| old == new).count();
        self.columns.truncate(shared + 1);
        let (items, frames) = self.columns.last().copied().unwrap_or_default();
        self.items.truncate(items);
        self.frames.truncate(frames);
        word.clone_into(&mut self.word);
        while self.columns.len() <= word.len() {
            self.add_column(budget)?;
        }
        Ok(self.accepting_item().is_some())
    }

    /// The marks along a run on the last word. It accepts, or else reads as far as any run and
    /// ends with a mark.
    pub fn marks(&self) -> Option<Vec<usize>> {
        let ends_with_mark = |&item: &usize| {
            matches!(self.items[item].cause, Cause::Step { action: Action::Mark(_), .. })
        };
        let furthest =
            || (0..self.columns.len()).rev().find_map(|at| self.column(at).find(ends_with_mark));
        self.marks_to(self.accepting_item().or_else(furthest)?)
    }

    /// The marks along a run that has just read as much of the last word as any.
    pub fn furthest_marks(&self) -> Option<Vec<usize>> {
        self.marks_to((0..self.columns.len()).rev().find_map(|at| self.column(at).next())?)
    }

    fn marks_to(&self, last: usize) -> Option<Vec<usize>> {
        // Walks backwards. An item is `nested` if the run pops its frame again later.
        let mut marks = Vec::new();
        let mut pending = vec![(last, false)];
        for _ in 0..MAX_RUN_EDGES {
            let Some((item, nested)) = pending.pop() else {
                marks.reverse();
                return Some(marks);
            };
            match self.items[item].cause {
                Cause::Opened if nested => {}
                Cause::Opened => {
                    let first_push = self.frames[self.items[item].frame].pushes.first();
                    pending.extend(first_push.map(|&(pusher, _)| (pusher, false)));
                }
                Cause::Step { before, action } => {
                    if let Action::Mark(mark) = action {
                        marks.push(mark);
                    }
                    pending.push((before, nested));
                }
                Cause::Popped { pusher, popper } => {
                    pending.extend([(pusher, nested), (popper, true)])
                }
            }
        }
        None
    }

    fn column(&self, position: usize) -> std::ops::Range<usize> {
        position.checked_sub(1).map_or(0, |before| self.columns[before].0)..self.columns[position].0
    }

    fn accepting_item(&self) -> Option<usize> {
        self.column(self.word.len()).find(|&item| {
            let Item { frame, node, .. } = self.items[item];
            self.graph.accepting.contains(&node) && (frame == 0 || !self.graph.needs_empty_stack)
        })
    }

    fn add_column(&mut self, budget: &Budget) -> Limited<()> {
        let (mut next, first_frame) = (self.items.len(), self.frames.len());
        self.seen.clear();
        self.frame_at.clear();
        if let Some(position) = self.columns.len().checked_sub(1) {
            let action = Action::Read(self.word[position]);
            for before in self.column(position) {
                let Item { frame, node, .. } = self.items[before];
                budget.spend(self.graph.edges[node].len())?;
                for edge in 0..self.graph.edges[node].len() {
                    let (own, to) = self.graph.edges[node][edge];
                    if own == action {
                        self.add(frame, to, Cause::Step { before, action });
                    }
                }
            }
        } else {
            self.frames.push(Frame::default());
            self.add(0, 0, Cause::Opened);
        }
        while next < self.items.len() {
            check_table::<Item>(self.items.len())?;
            for edge in 0..self.graph.edges[self.items[next].node].len() {
                budget.spend(STEPS_PER_ITEM * (1 + self.follow(next, edge, first_frame)))?;
            }
            next += 1;
        }
        self.columns.push((self.items.len(), self.frames.len()));
        Ok(())
    }

    /// Takes an edge that reads nothing. Returns how many pushes or pops it looked at.
    fn follow(&mut self, item: usize, edge: usize, first_frame: usize) -> usize {
        let Item { frame, node, .. } = self.items[item];
        let (action, to) = self.graph.edges[node][edge];
        match action {
            Action::Read(_) => 0,
            Action::Mark(_) => {
                self.add(frame, to, Cause::Step { before: item, action });
                0
            }
            Action::Push(symbol) => {
                let inner = *self.frame_at.entry(to).or_insert(self.frames.len());
                if inner == self.frames.len() {
                    self.frames.push(Frame::default());
                    self.add(inner, to, Cause::Opened);
                }
                self.frames[inner].pushes.push((item, symbol));
                for pop in 0..self.frames[inner].early_pops.len() {
                    let (popper, popped, after) = self.frames[inner].early_pops[pop];
                    if popped == symbol {
                        self.add(frame, after, Cause::Popped { pusher: item, popper });
                    }
                }
                self.frames[inner].early_pops.len()
            }
            Action::Pop(symbol) => {
                if frame >= first_frame {
                    self.frames[frame].early_pops.push((item, symbol, to));
                }
                for push in 0..self.frames[frame].pushes.len() {
                    let (pusher, pushed) = self.frames[frame].pushes[push];
                    if pushed == symbol {
                        self.add(
                            self.items[pusher].frame,
                            to,
                            Cause::Popped { pusher, popper: item },
                        );
                    }
                }
                self.frames[frame].pushes.len()
            }
        }
    }

    fn add(&mut self, frame: usize, node: usize, cause: Cause) {
        if self.seen.insert((frame, node)) {
            self.items.push(Item { frame, node, cause });
        }
    }
}
