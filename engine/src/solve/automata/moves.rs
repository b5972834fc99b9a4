//! An automaton with silent moves, and the subset construction.

use std::collections::BTreeSet;

use super::Dfa;
use crate::base::alphabet::Letter;
use crate::base::budget::{Budget, Limited};

/// By node: what each move reads, and the next node.
pub struct Moves(pub Vec<Vec<(Option<Letter>, usize)>>);

impl Moves {
    pub fn add_node(&mut self) -> usize {
        self.0.push(Vec::new());
        self.0.len() - 1
    }

    pub fn determinised(
        &self,
        letters: usize,
        initial: &[usize],
        accepting: &[usize],
        budget: &Budget,
    ) -> Limited<Dfa> {
        let targets = |node: usize, label| {
            self.0[node].iter().filter(move |own| own.0 == label).map(|own| own.1)
        };
        let matters = |node: &usize| {
            accepting.contains(node) || self.0[*node].iter().any(|own| own.0.is_some())
        };
        let closure = |mut waiting: Vec<usize>| {
            let mut reached = BTreeSet::new();
            while let Some(node) = waiting.pop() {
                budget.spend(10 + self.0[node].len())?;
                if reached.insert(node) {
                    waiting.extend(targets(node, None));
                }
            }
            Ok(Vec::from_iter(reached.into_iter().filter(matters).map(|node| node as u32)))
        };
        let step = |nodes: &Vec<u32>, letter: usize| {
            closure(
                nodes
                    .iter()
                    .flat_map(|&node| targets(node as usize, Some(letter as Letter)))
                    .collect(),
            )
        };
        let accepts = |nodes: &Vec<u32>| {
            accepting.iter().any(|&node| nodes.binary_search(&(node as u32)).is_ok())
        };
        Dfa::explore(letters, closure(initial.to_vec())?, budget, step, accepts)
    }
}
