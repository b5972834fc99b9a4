//! A finite automaton with words on its edges: what a DFA, an NFA and a linear grammar come to.

use std::collections::BTreeMap;

use super::build::{concat, is_too_deep, star, union, word};
use crate::base::alphabet::Alphabet;
use crate::base::budget::{Budget, Limited};
use crate::language::syntax::{Expr, ExprKind, Part};
use crate::solve::automata::{Dfa, Moves};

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
        let mut moves = Moves(vec![Vec::new(); self.states]);
        for (from, read, to) in &self.edges {
            let Ok(mut letters) = alphabet.encode(read) else { continue };
            let (mut from, last) = (*from, letters.pop());
            for letter in letters {
                let next = moves.add_node();
                moves.0[from].push((Some(letter), next));
                from = next;
            }
            moves.0[from].push((last, *to));
        }
        moves.determinised(alphabet.size(), &self.initial, &self.accepting, budget)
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
