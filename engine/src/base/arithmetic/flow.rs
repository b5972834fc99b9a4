//! Walks through a graph whose edges add to counters, under a formula on the counters' totals.
//!
//! How often a walk uses each edge is a flow, and a flow is a walk exactly when its edges hang
//! together (Euler). The flow equations go to the solver at once. Connectivity is added only for the
//! detached cycles that turn up.
//!
//! The equations are those of Seidl, Schwentick, Muscholl and Habermehl (2004), with one unknown for
//! each edge. The cost is the solver's.

use super::formula::{Formula, Formulas, Sum, Var};
use super::linear::Relation;
use super::solve::{Fractions, Model};
use crate::base::budget::{Exhausted, Limited};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    /// What one use adds to each of the network's counters.
    pub gains: Vec<i64>,
}

pub struct Network {
    pub nodes: usize,
    pub source: usize,
    pub target: usize,
    pub edges: Vec<Edge>,
    pub counters: Vec<Var>,
}

/// The variables from here on count edges. Callers' variables stay below.
const FIRST_EDGE: u32 = 1 << 30;

fn uses(edge: usize) -> Var {
    Var(FIRST_EDGE + edge as u32)
}

impl Network {
    /// The edges of a walk from source to target that satisfies `goal`, with `objective` as low as the
    /// budget allows. A walk of more than `max_len` edges counts as giving up.
    pub fn walk(
        &self,
        goal: Formula,
        objective: &Sum,
        max_len: usize,
        formulas: &mut Formulas,
    ) -> Limited<Option<Vec<usize>>> {
        let equations = self.equations(formulas)?;
        let goal = formulas.and(goal, equations)?;
        let is_bridge = self.bridges(formulas)?;
        let solve = |formulas: &mut Formulas, bound| {
            let narrowed = formulas.and(goal, bound)?;
            formulas.solve_unless(narrowed, &mut |formulas, flow| {
                self.objection(flow, &is_bridge, formulas)
            })
        };
        let Some(first) = solve(formulas, Formula::TRUE)? else { return Ok(None) };
        let model = formulas.lowest(objective, first, solve);
        let counts: Vec<i64> = (0..self.edges.len()).map(|edge| model.get(uses(edge))).collect();
        if counts.iter().fold(0i64, |total, &count| total.saturating_add(count)) > max_len as i64 {
            return Err(Exhausted::Memory);
        }
        Ok(Some(self.euler_walk(counts)))
    }

    /// By node, whether some walk leads from it to `target`.
    pub fn leading_to(&self, target: usize) -> Vec<bool> {
        let mut predecessors = vec![Vec::new(); self.nodes];
        self.edges.iter().for_each(|edge| predecessors[edge.to].push(edge.from));
        reachable(&predecessors, target)
    }

    fn equations(&self, formulas: &mut Formulas) -> Limited<Formula> {
        let mut balances = vec![Vec::new(); self.nodes];
        let mut totals: Vec<_> = self.counters.iter().map(|&counter| vec![(counter, -1)]).collect();
        let mut parts = Vec::new();
        for (index, edge) in self.edges.iter().enumerate() {
            balances[edge.from].push((uses(index), -1));
            balances[edge.to].push((uses(index), 1));
            totals
                .iter_mut()
                .zip(&edge.gains)
                .for_each(|(total, &gain)| total.push((uses(index), gain)));
            parts.push(formulas.natural(uses(index))?);
        }
        for (node, balance) in balances.into_iter().enumerate() {
            let surplus = i64::from(node == self.source) - i64::from(node == self.target);
            parts.push(formulas.atom(Sum::new(balance, surplus)?, Relation::Zero)?);
        }
        for total in totals {
            parts.push(formulas.atom(Sum::new(total, 0)?, Relation::Zero)?);
        }
        formulas.all(parts)
    }

    /// By edge, whether it lies on no cycle, so that a walk uses it at most once.
    fn bridges(&self, formulas: &Formulas) -> Limited<Vec<bool>> {
        formulas.budget.spend(self.nodes * self.edges.len())?;
        let mut successors = vec![Vec::new(); self.nodes];
        self.edges.iter().for_each(|edge| successors[edge.from].push(edge.to));
        let mut is_bridge = vec![false; self.edges.len()];
        for node in 0..self.nodes {
            let ahead = reachable(&successors, node);
            for (flag, edge) in
                is_bridge.iter_mut().zip(&self.edges).filter(|(_, edge)| edge.to == node)
            {
                *flag = !ahead[edge.from];
            }
        }
        Ok(is_bridge)
    }

    /// A fractional flow can mix two routes, and is parted at a bridge. Other branching would run
    /// round the cycles for ever.
    fn objection(
        &self,
        flow: &Fractions,
        is_bridge: &[bool],
        formulas: &mut Formulas,
    ) -> Limited<Option<Formula>> {
        if let Some(lemma) = self.connect(&flow.numerators, formulas)? {
            return Ok(Some(lemma));
        }
        let is_parted = |&edge: &usize| {
            is_bridge[edge] && flow.numerators.get(uses(edge)) % flow.denominator != 0
        };
        let Some(edge) = (0..self.edges.len()).find(is_parted) else { return Ok(None) };
        let times =
            [0, 1].map(|times| formulas.equal(&Sum::unknown(uses(edge)), &Sum::number(times)));
        formulas.or(times[0]?, times[1]?).map(Some)
    }

    /// For a detached part of the flow: either a walk stays out of it, or it enters it.
    fn connect(&self, model: &Model, formulas: &mut Formulas) -> Limited<Option<Formula>> {
        formulas.budget.spend(20 * self.edges.len())?;
        let mut successors = vec![Vec::new(); self.nodes];
        for (_, edge) in
            self.edges.iter().enumerate().filter(|(index, _)| model.get(uses(*index)) > 0)
        {
            successors[edge.from].push(edge.to);
        }
        let attached = reachable(&successors, self.source);
        let Some(stray) =
            (0..self.nodes).find(|&node| !attached[node] && !successors[node].is_empty())
        else {
            return Ok(None);
        };
        let ahead = reachable(&successors, stray);
        let part: Vec<bool> =
            ahead.iter().zip(attached).map(|(&ahead, attached)| ahead && !attached).collect();
        let mut some_flow = |from_inside: bool| {
            let edges = self
                .edges
                .iter()
                .enumerate()
                .filter(|(_, edge)| part[edge.to] && part[edge.from] == from_inside);
            formulas.atom(
                Sum::new(edges.map(|(index, _)| (uses(index), 1)), -1)?,
                Relation::NonNegative,
            )
        };
        let (inside, entering) = (some_flow(true)?, some_flow(false)?);
        formulas.or(!inside, entering).map(Some)
    }

    /// Hierholzer's algorithm.
    fn euler_walk(&self, mut left: Vec<i64>) -> Vec<usize> {
        let mut leaving = vec![Vec::new(); self.nodes];
        self.edges.iter().enumerate().for_each(|(index, edge)| leaving[edge.from].push(index));
        let (mut walk, mut trail, mut node) = (Vec::new(), Vec::<usize>::new(), self.source);
        loop {
            if let Some(&edge) = leaving[node].iter().find(|&&edge| left[edge] > 0) {
                left[edge] -= 1;
                trail.push(edge);
                node = self.edges[edge].to;
            } else if let Some(edge) = trail.pop() {
                walk.push(edge);
                node = self.edges[edge].from;
            } else {
                walk.reverse();
                return walk;
            }
        }
    }
}

fn reachable(successors: &[Vec<usize>], start: usize) -> Vec<bool> {
    let (mut seen, mut stack) = (vec![false; successors.len()], vec![start]);
    while let Some(node) = stack.pop() {
        if !std::mem::replace(&mut seen[node], true) {
            stack.extend(&successors[node]);
        }
    }
    seen
}
