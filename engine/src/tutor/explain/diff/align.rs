//! The cheapest alignment of two outlines, for one pairing of their variables.

use rustc_hash::FxHashMap;

use super::outline::{Item, Label, Outline};
use super::{Change, Diff};
use crate::base::budget::Budget;
use crate::sentences::describe::mirrored;

/// Costs are scaled so that a pair of quantifiers with different variables can break a tie.
const ADD: u32 = 200;
const REPLACE: u32 = 300;
/// The most pairs of children that are compared one by one.
const MAX_TABLE: usize = 2_500;

/// How two subtrees line up. What no pair reaches was added.
#[derive(Clone, Default)]
struct Plan {
    cost: u32,
    /// `None` where the two roots are not paired with each other.
    roots: Option<Change>,
    pairs: Vec<[usize; 2]>,
    /// Equal throughout, and not looked into.
    whole: bool,
}

pub struct Aligner<'a> {
    outlines: &'a [Outline; 2],
    names: [Vec<usize>; 2],
    plans: FxHashMap<[usize; 2], Plan>,
    budget: &'a Budget,
}

impl<'a> Aligner<'a> {
    pub fn new(outlines: &'a [Outline; 2], names: [Vec<usize>; 2], budget: &'a Budget) -> Self {
        Self { outlines, names, plans: FxHashMap::default(), budget }
    }

    pub fn diff(mut self, node_counts: [usize; 2]) -> Diff {
        let roots = [0, 1].map(|side| self.outlines[side].root());
        let distance = self.cost(roots) / 100;
        let mut changes = node_counts.map(|count| vec![Change::Added; count]);
        let mut open = vec![roots];
        while let Some(pair) = open.pop() {
            let plan = &self.plans[&pair];
            for side in [0, 1] {
                let item = self.item(side, pair[side]);
                match plan.roots {
                    _ if plan.whole => self.keep(side, pair[side], &mut changes[side]),
                    Some(Change::Replaced) if side == 0 && self.is_instance(pair) => {
                        changes[0][item.nodes[0]] = Change::Instance;
                    }
                    Some(change) => {
                        item.nodes.iter().for_each(|&node| changes[side][node] = change)
                    }
                    None => {}
                }
                // An implied count that the other side leaves out is no difference.
                for &child in item.children.iter().filter(|_| plan.roots == Some(Change::Same)) {
                    if self.item(side, child).implied {
                        self.keep(side, child, &mut changes[side]);
                    }
                }
            }
            open.extend(&plan.pairs);
        }
        let [attempt, target] = changes;
        Diff { attempt, target, distance }
    }

    fn item(&self, side: usize, item: usize) -> &'a Item {
        &self.outlines[side].items[item]
    }

    fn keep(&self, side: usize, root: usize, changes: &mut [Change]) {
        let first = root + 1 - self.item(side, root).size as usize;
        let nodes = (first..=root).flat_map(|item| &self.item(side, item).nodes);
        nodes.for_each(|&node| changes[node] = Change::Same);
    }

    fn is_instance(&self, [left, right]: [usize; 2]) -> bool {
        matches!((self.item(0, left).label, self.item(1, right).label),
            (Label::Number(_), Label::Variable(binder)) if !self.names[0].contains(&self.names[1][binder]))
    }

    /// What it costs to leave this subtree without a partner.
    fn weight(&self, side: usize, item: usize) -> u32 {
        let item = self.item(side, item);
        if item.implied { 0 } else { ADD * item.weight }
    }

    fn cost(&mut self, pair: [usize; 2]) -> u32 {
        if let Some(plan) = self.plans.get(&pair) {
            return plan.cost;
        }
        let plan = self.plan(pair);
        let cost = plan.cost;
        self.plans.insert(pair, plan);
        cost
    }

    fn plan(&mut self, pair: [usize; 2]) -> Plan {
        let items = [0, 1].map(|side| self.item(side, pair[side]));
        let mut best = Plan { cost: ADD * (items[0].weight + items[1].weight), ..Plan::default() };
        let spent =
            self.budget.spend(1 + items[0].children.len() + items[1].children.len()).is_err();
        if items[0].digest == items[1].digest && (spent || self.names[0].is_empty()) {
            return Plan { whole: true, ..Plan::default() };
        }
        if spent {
            return best;
        }
        let mut offer = |plan: Plan| {
            if plan.cost < best.cost {
                best = plan;
            }
        };
        if items[0].sort == items[1].sort
            && items[0].children.is_empty() == items[1].children.is_empty()
        {
            self.paired(pair).into_iter().for_each(&mut offer);
        }
        // One root is wrapped around what stands for the other.
        for side in [1, 0] {
            let rest: u32 =
                items[side].children.iter().map(|&child| self.weight(side, child)).sum();
            for &child in &items[side].children {
                let mut inner = pair;
                inner[side] = child;
                let cost = ADD + rest - self.weight(side, child) + self.cost(inner);
                offer(Plan { cost, pairs: vec![inner], ..Plan::default() });
            }
        }
        best
    }

    /// The plans in which the two roots are partners.
    fn paired(&mut self, pair: [usize; 2]) -> Vec<Plan> {
        let items = [0, 1].map(|side| self.item(side, pair[side]));
        let commutes = items[0].commutes || items[1].commutes;
        let children = items.map(|item| item.children.clone());
        let same = match (items[0].label, items[1].label) {
            (Label::Variable(left), Label::Variable(right)) => {
                self.names[0][left] == self.names[1][right]
            }
            (left, right) => left == right,
        };
        let name = |side: usize| {
            let binders = &self.outlines[side].binders;
            binders
                .iter()
                .position(|(node, _)| *node == items[side].nodes[0])
                .map(|binder| self.names[side][binder])
        };
        let tie = u32::from(name(0) != name(1));
        let mut options = vec![(same, children.clone(), tie)];
        if let (Label::Relation(left), Label::Relation(right)) = (items[0].label, items[1].label) {
            let turned = children[1].iter().rev().copied().collect();
            options.push((left == mirrored(right), [children[0].clone(), turned], 0));
        }
        // A child is wrapped around several of the other side's children.
        for side in
            [1, 0].into_iter().filter(|&side| children[side].len() < children[1 - side].len())
        {
            for (place, &child) in children[side].iter().enumerate() {
                let inner = &self.item(side, child).children;
                if inner.len() > 1 && children[side].len() <= 8 {
                    let mut opened = children.clone();
                    opened[side].splice(place..=place, inner.iter().copied());
                    options.push((same, opened, ADD + tie));
                }
            }
        }
        let plans = options.into_iter().map(|(same, children, extra)| {
            let (cost, pairs) = self.forests(&children, commutes);
            let (change, own) = if same { (Change::Same, 0) } else { (Change::Replaced, REPLACE) };
            Plan { cost: cost + own + extra, roots: Some(change), pairs, whole: false }
        });
        plans.collect()
    }

    /// What pairing the two saves over leaving both without a partner.
    fn saving(&mut self, pair: [usize; 2]) -> u32 {
        let apart = self.weight(0, pair[0]) + self.weight(1, pair[1]);
        apart.saturating_sub(self.cost(pair))
    }

    fn forests(
        &mut self,
        [left, right]: &[Vec<usize>; 2],
        commutes: bool,
    ) -> (u32, Vec<[usize; 2]>) {
        let pairs = if left.len() * right.len() > MAX_TABLE {
            self.equal_ones(left, right, commutes)
        } else if commutes {
            self.in_any_order(left, right)
        } else {
            self.in_order(left, right)
        };
        let weights =
            |side, items: &[usize]| items.iter().map(|&item| self.weight(side, item)).sum::<u32>();
        let apart = weights(0, left) + weights(1, right);
        (apart - pairs.iter().map(|&pair| self.saving(pair)).sum::<u32>(), pairs)
    }

    /// Greedy, which is exact where each subtree has an equal partner.
    fn in_any_order(&mut self, left: &[usize], right: &[usize]) -> Vec<[usize; 2]> {
        let all = left.iter().flat_map(|&x| right.iter().map(move |&y| [x, y]));
        let mut ranked: Vec<_> = all.map(|pair| (self.saving(pair), pair)).collect();
        ranked.sort_by_key(|(saving, _)| !saving);
        let mut pairs: Vec<[usize; 2]> = Vec::new();
        for (saving, pair) in ranked {
            if saving > 0 && pairs.iter().all(|taken| taken[0] != pair[0] && taken[1] != pair[1]) {
                pairs.push(pair);
            }
        }
        pairs
    }

    /// The heaviest common subsequence.
    fn in_order(&mut self, left: &[usize], right: &[usize]) -> Vec<[usize; 2]> {
        let mut saved = vec![vec![0; right.len() + 1]; left.len() + 1];
        for i in (0..left.len()).rev() {
            for j in (0..right.len()).rev() {
                let paired = self.saving([left[i], right[j]]) + saved[i + 1][j + 1];
                saved[i][j] = paired.max(saved[i + 1][j]).max(saved[i][j + 1]);
            }
        }
        let (mut i, mut j, mut pairs) = (0, 0, Vec::new());
        while i < left.len() && j < right.len() {
            let saving = self.saving([left[i], right[j]]);
            if saving > 0 && saved[i][j] == saving + saved[i + 1][j + 1] {
                pairs.push([left[i], right[j]]);
                (i, j) = (i + 1, j + 1);
            } else if saved[i][j] == saved[i + 1][j] {
                i += 1;
            } else {
                j += 1;
            }
        }
        pairs
    }

    /// For very long chains: pairs only what is equal.
    fn equal_ones(&mut self, left: &[usize], right: &[usize], commutes: bool) -> Vec<[usize; 2]> {
        let mut free: std::collections::VecDeque<_> = right.iter().copied().collect();
        let pairs = left.iter().filter_map(|&x| {
            let place =
                free.iter().position(|&y| self.item(0, x).digest == self.item(1, y).digest)?;
            let y = free.remove(place)?;
            free.drain(..if commutes { 0 } else { place });
            Some([x, y])
        });
        pairs.collect()
    }
}
