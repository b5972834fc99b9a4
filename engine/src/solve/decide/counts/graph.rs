//! The runs of the machine as a graph with counters. It is shrunk before it goes to the solver.

use rustc_hash::FxHashMap;

use crate::base::alphabet::Letter;
use crate::base::arithmetic::{Edge, Formula, Formulas, Network, Sum, Var};
use crate::base::budget::{Budget, Limited, check_table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Label {
    None,
    Single(Letter),
    /// A letter in the first half of the word and its twin in the second.
    Twice(Letter),
}

pub struct Graph {
    pub network: Network,
    /// By edge.
    pub labels: Vec<Label>,
}

impl Graph {
    /// With one node, the source.
    pub fn new(counters: Vec<Var>) -> Self {
        Self {
            network: Network { nodes: 1, source: 0, target: 0, edges: Vec::new(), counters },
            labels: Vec::new(),
        }
    }

    pub fn add_node(&mut self) -> usize {
        self.network.nodes += 1;
        self.network.nodes - 1
    }

    pub fn add_edge(
        &mut self,
        from: usize,
        to: usize,
        label: Label,
        gains: Vec<i64>,
    ) -> Limited<()> {
        check_table::<i64>(self.labels.len() * (12 + gains.len()))?;
        self.network.edges.push(Edge { from, to, gains });
        self.labels.push(label);
        Ok(())
    }

    pub fn edges(&self) -> impl Iterator<Item = (&Edge, Label)> {
        self.network.edges.iter().zip(self.labels.iter().copied())
    }

    /// The same walks to `target`, with only the `wanted` counters, on fewer nodes.
    pub fn reduced(&self, target: usize, wanted: &[Var], budget: &Budget) -> Limited<Self> {
        budget.spend(10 * self.labels.len())?;
        let kept: Vec<usize> = (0..self.network.counters.len())
            .filter(|&index| wanted.contains(&self.network.counters[index]))
            .collect();
        let useful = self.network.leading_to(target);
        let mut graph = Self::new(kept.iter().map(|&index| self.network.counters[index]).collect());
        let mut numbers = FxHashMap::from_iter([(self.network.source, 0)]);
        let mut number =
            |graph: &mut Self, node| *numbers.entry(node).or_insert_with(|| graph.add_node());
        graph.network.target = number(&mut graph, target);
        for (edge, label) in self.edges().filter(|(edge, _)| useful[edge.to]) {
            let (from, to) = (number(&mut graph, edge.from), number(&mut graph, edge.to));
            graph.add_edge(
                from,
                to,
                label,
                kept.iter().map(|&index| edge.gains[index]).collect(),
            )?;
        }
        graph.merged(budget)?.turned().merged(budget).map(Self::turned)
    }

    fn turned(mut self) -> Self {
        self.network.edges.iter_mut().for_each(|edge| std::mem::swap(&mut edge.from, &mut edge.to));
        std::mem::swap(&mut self.network.source, &mut self.network.target);
        self
    }

    /// Merges the nodes that go on alike (bisimulation, by Moore's rounds).
    fn merged(self, budget: &Budget) -> Limited<Self> {
        let mut kinds = FxHashMap::default();
        let mut leaving = vec![Vec::new(); self.network.nodes];
        for (edge, label) in self.edges() {
            let next = kinds.len();
            leaving[edge.from].push((*kinds.entry((label, &edge.gains)).or_insert(next), edge.to));
        }
        let mut classes: Vec<usize> =
            (0..self.network.nodes).map(|node| usize::from(node == self.network.target)).collect();
        let mut count = 0;
        loop {
            budget.spend(40 * self.network.nodes + 10 * self.labels.len())?;
            let mut known = FxHashMap::default();
            let class = |(node, edges): (usize, &Vec<(usize, usize)>)| {
                let mut onward: Vec<_> =
                    edges.iter().map(|&(kind, to)| (kind, classes[to])).collect();
                onward.sort_unstable();
                onward.dedup();
                let next = known.len();
                *known.entry((classes[node], onward)).or_insert(next)
            };
            classes = leaving.iter().enumerate().map(class).collect();
            if std::mem::replace(&mut count, known.len()) == count {
                break;
            }
        }
        let Network { source, target, edges, counters, .. } = self.network;
        let moved = |edge: Edge| Edge { from: classes[edge.from], to: classes[edge.to], ..edge };
        let mut edges: Vec<_> = edges.into_iter().map(moved).zip(self.labels).collect();
        edges.sort_unstable();
        edges.dedup();
        let (edges, labels) = edges.into_iter().unzip();
        Ok(Self {
            network: Network {
                nodes: count,
                source: classes[source],
                target: classes[target],
                edges,
                counters,
            },
            labels,
        })
    }

    /// The labels along a walk that satisfies `goal`, with `length` as low as the budget allows.
    pub fn walk(
        self,
        goal: Formula,
        length: Var,
        max_len: usize,
        formulas: &mut Formulas,
    ) -> Limited<Option<Vec<Label>>> {
        // To the solver, edges that differ only in their letter are one.
        let mut edges: Vec<_> = self.network.edges.into_iter().zip(self.labels).collect();
        edges.dedup_by(|later, first| later.0 == first.0);
        let (edges, labels): (_, Vec<_>) = edges.into_iter().unzip();
        let walk = Network { edges, ..self.network }.walk(
            goal,
            &Sum::unknown(length),
            max_len,
            formulas,
        )?;
        Ok(walk.map(|edges| edges.into_iter().map(|edge| labels[edge]).collect()))
    }
}
