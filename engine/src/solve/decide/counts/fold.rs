//! Restricts a graph to palindromes or copies, by walking both halves of the word at once.

use rustc_hash::FxHashMap;

use super::graph::{Graph, Label};
use crate::base::alphabet::Letter;
use crate::base::arithmetic::{Edge, add};
use crate::base::budget::{Budget, Limited};
use crate::language::semantics::core::Core;

/// Each field is a node of the unfolded graph.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Folded {
    Start,
    /// The two walks move toward each other.
    Mirror {
        front: usize,
        back: usize,
    },
    /// The second half is guessed to start at `middle`.
    Copy {
        first: usize,
        second: usize,
        middle: usize,
    },
    Gap {
        at: usize,
        middle: usize,
        left: u32,
    },
    End,
}

impl Graph {
    /// `twins` is a [`Core::Palindrome`] or a [`Core::Copy`]. Only the last edge of a walk has no letter.
    pub fn folded(&self, twins: &Core, budget: &Budget) -> Limited<Self> {
        let mut graph = Self::new(self.network.counters.clone());
        let end = graph.add_node();
        let (mut numbers, mut waiting) =
            (FxHashMap::from_iter([(Folded::End, end)]), vec![(0, Folded::Start)]);
        while let Some((node, folded)) = waiting.pop() {
            budget.spend(4 * self.labels.len())?;
            for (next, label, edges) in self.folded_moves(folded, twins) {
                budget.spend(60)?;
                let target = *numbers.entry(next).or_insert_with(|| {
                    waiting.push((graph.network.nodes, next));
                    graph.add_node()
                });
                let total = |counter: usize| {
                    edges.iter().try_fold(0, |total, edge| add(total, edge.gains[counter]))
                };
                graph.add_edge(
                    node,
                    target,
                    label,
                    (0..self.network.counters.len()).map(total).collect::<Limited<_>>()?,
                )?;
            }
        }
        graph.reduced(end, &self.network.counters, budget)
    }

    fn folded_moves(&self, folded: Folded, twins: &Core) -> Vec<(Folded, Label, Vec<&Edge>)> {
        let source = self.network.source;
        let leaving = |node| self.edges().filter(move |(edge, _)| edge.from == node);
        let mut moves = Vec::new();
        let mut pairs =
            |node, others: Vec<_>, next: &dyn Fn(&Edge, &Edge) -> Folded| {
                for (one, label) in leaving(node) {
                    let Label::Single(letter) = label else { continue };
                    let alike = others.iter().filter(|&&(_, own)| own == label);
                    moves.extend(alike.map(|&(other, _)| {
                        (next(one, other), Label::Twice(letter), vec![one, other])
                    }));
                }
            };
        match (folded, twins) {
            (Folded::Start, Core::Copy(_)) => {
                moves.extend((0..self.network.nodes).map(|middle| {
                    (Folded::Copy { first: source, second: middle, middle }, Label::None, vec![])
                }));
            }
            (Folded::Start, _) => {
                let last_edges = self.edges().filter(|&(_, label)| label == Label::None);
                moves.extend(last_edges.map(|(edge, label)| {
                    (Folded::Mirror { front: source, back: edge.from }, label, vec![edge])
                }));
            }
            (Folded::Mirror { front, back }, _) => {
                pairs(
                    front,
                    self.edges().filter(|(edge, _)| edge.to == back).collect(),
                    &|one, other| Folded::Mirror { front: one.to, back: other.from },
                );
                moves.extend(
                    leaving(front)
                        .filter(|(edge, _)| edge.to == back)
                        .map(|(edge, label)| (Folded::End, label, vec![edge])),
                );
                moves.extend((front == back).then_some((Folded::End, Label::None, vec![])));
            }
            (Folded::Copy { first, second, middle }, &Core::Copy(left)) => {
                pairs(first, leaving(second).collect(), &|one, other| Folded::Copy {
                    first: one.to,
                    second: other.to,
                    middle,
                });
                let last_edges = leaving(second).filter(|&(_, label)| label == Label::None);
                moves.extend(last_edges.map(|(edge, label)| {
                    (Folded::Gap { at: first, middle, left }, label, vec![edge])
                }));
            }
            (Folded::Gap { at, middle, left: 0 }, _) => {
                moves.extend((at == middle).then_some((Folded::End, Label::None, vec![])))
            }
            (Folded::Gap { at, middle, left }, _) => {
                let letters = leaving(at).filter(|&(_, label)| label != Label::None);
                moves.extend(letters.map(|(edge, label)| {
                    (Folded::Gap { at: edge.to, middle, left: left - 1 }, label, vec![edge])
                }));
            }
            _ => {}
        }
        moves
    }
}

/// The word that a walk reads.
pub fn spelling(labels: &[Label], twins: Option<&Core>) -> Vec<Letter> {
    let (mut word, mut second_half) = (Vec::new(), Vec::new());
    for &label in labels {
        match label {
            Label::None => {}
            Label::Single(letter) => word.push(letter),
            Label::Twice(letter) => {
                word.push(letter);
                second_half.push(letter);
            }
        }
    }
    if twins == Some(&Core::Palindrome) {
        second_half.reverse();
    }
    [word, second_half].concat()
}
