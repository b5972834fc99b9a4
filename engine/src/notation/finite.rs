//! A finite automaton with words on its edges: what a DFA, an NFA and a linear grammar come to.

use std::collections::{BTreeMap, BTreeSet};

use super::build::{concat, is_too_deep, star, union, word};
use crate::base::alphabet::Alphabet;
use crate::base::budget::{Budget, Limited};
use crate::language::syntax::{Expr, ExprKind, Part};
use crate::solve::automata::Dfa;

/// An automaton whose expression would have more nodes than this is compared as it is.
const MAX_ELIMINATION_NODES: usize = 2_000;

pub(super) struct Finite {
    pub states: usize,
    pub initial: Vec<usize>,
    pub accepting: Vec<usize>,
    pub edges: Vec<(usize, String, usize)>,
}

impl Finite {
    pub fn reversed(self) -> Self {
        let edges = self
            .edges
            .into_iter()
            .map(|(from, read, to)| (to, read.chars().rev().collect(), from))
            .collect();
        Self { states: self.states, initial: self.accepting, accepting: self.initial, edges }
    }

    /// The subset construction, once each word is spelt out through states of its own.
    pub fn to_dfa(&self, alphabet: &Alphabet, budget: &Budget) -> Limited<Dfa> {
        let mut moves: Vec<Vec<(Option<char>, u32)>> = vec![Vec::new(); self.states];
        for (from, read, to) in &self.edges {
            let (mut from, mut symbols) = (*from, read.chars());
            let last = symbols.next_back();
            for symbol in symbols {
                let next = moves.len();
                moves.push(Vec::new());
                moves[from].push((Some(symbol), next as u32));
                from = next;
            }
            moves[from].push((last, *to as u32));
        }
        let targets = |state: u32, label| {
            moves[state as usize].iter().filter(move |edge| edge.0 == label).map(|edge| edge.1)
        };
        let closure = |mut waiting: Vec<u32>| {
            let mut reached = BTreeSet::new();
            while let Some(state) = waiting.pop() {
                budget.spend(5 + moves[state as usize].len())?;
                if reached.insert(state) {
                    waiting.extend(targets(state, None));
                }
            }
            Ok(Vec::from_iter(reached))
        };
        let step = |states: &Vec<u32>, letter: usize| {
            closure(
                states
                    .iter()
                    .flat_map(|&state| targets(state, Some(alphabet.symbols()[letter])))
                    .collect(),
            )
        };
        let accepts = |states: &Vec<u32>| {
            self.accepting.iter().any(|&state| states.binary_search(&(state as u32)).is_ok())
        };
        let start = closure(self.initial.iter().map(|&state| state as u32).collect())?;
        Dfa::explore(alphabet.size(), start, budget, step, accepts)
    }

    /// State elimination (Brzozowski and McCluskey), taking first the state with the fewest paths
    /// through it. `None` past [`MAX_ELIMINATION_NODES`].
    pub fn to_nile(&self) -> Option<Expr> {
        let Self { states, ref initial, ref accepting, .. } = *self;
        type Edges = BTreeMap<(usize, usize), Expr>;
        fn add(edges: &mut Edges, ends: (usize, usize), label: Expr) {
            let old = edges.remove(&ends).filter(|old| *old != label);
            edges.insert(ends, union(old.into_iter().chain([label])));
        }
        let (source, sink) = (states, states + 1);
        let mut edges = Edges::new();
        let entries = initial.iter().map(|&state| (source, String::new(), state));
        let exits = accepting.iter().map(|&state| (state, String::new(), sink));
        for (from, read, to) in self.edges.iter().cloned().chain(entries).chain(exits) {
            add(&mut edges, (from, to), word(read));
        }
        let mut left: Vec<usize> = (0..states).collect();
        while !left.is_empty() {
            let mut degrees = vec![(0, 0); states + 2];
            for &(from, to) in edges.keys().filter(|(from, to)| from != to) {
                degrees[from].1 += 1;
                degrees[to].0 += 1;
            }
            let paths = |place: &usize| degrees[left[*place]].0 * degrees[left[*place]].1;
            let cheapest = (0..left.len()).min_by_key(paths)?;
            let state = left.remove(cheapest);
            let looped = star(edges.remove(&(state, state)).unwrap_or(ExprKind::Eps.into()));
            let touching = edges.extract_if(.., |&(from, to), _| from == state || to == state);
            let (into, out): (Vec<_>, Vec<_>) = touching.partition(|((_, to), _)| *to == state);
            let mut nodes: usize = edges.values().map(|label| label.parts().count()).sum();
            for ((from, _), before) in &into {
                for ((_, to), after) in &out {
                    let path = concat([before.clone(), looped.clone(), after.clone()]);
                    nodes += path.parts().count();
                    if nodes > MAX_ELIMINATION_NODES || is_too_deep(Part::Expr(&path)) {
                        return None;
                    }
                    add(&mut edges, (*from, *to), path);
                }
            }
        }
        Some(edges.remove(&(source, sink)).unwrap_or(ExprKind::False.into()))
    }
}
