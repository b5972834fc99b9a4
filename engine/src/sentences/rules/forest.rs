//! The cheapest few meanings of a phrase in the chart, worked out on demand and once.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::chart::{Chart, Edge};
use super::cost::Cost;
use super::grammar::Rule;
use super::load::ABSENT;
use super::rewrite::Rewriter;
use super::scan::Scan;
use super::value::Value;
use crate::language::syntax::Span;

/// A phrase keeps several meanings, since a larger one may find no use for the cheapest.
const MEANINGS_KEPT: usize = 6;
const FILLINGS_KEPT: usize = 12;
/// How much dearer than the cheapest a phrase's other meanings may be.
const BEAM: u32 = 30;
/// How deep phrases may nest. The stack in a browser is small.
const MAX_DEPTH: usize = 200;

type Ranked<T> = Rc<[(Cost, T)]>;
/// The meanings of a rule's elements.
pub type Filling = [Option<Value>; ABSENT + 1];

pub struct Forest<'a> {
    pub chart: &'a Chart<'a>,
    pub scan: &'a Scan,
    pub rewriter: Rewriter<'a>,
    meanings: Vec<Option<Ranked<Option<Value>>>>,
    fillings: Vec<Option<Ranked<Filling>>>,
    /// What a run of fillers costs, and its last filler.
    gaps: FxHashMap<(usize, usize), Option<(Cost, usize)>>,
    depth: usize,
    /// Some meaning was dropped for its depth, so the cheapest that is left may be a wrong one.
    pub too_deep: bool,
}

impl<'a> Forest<'a> {
    pub fn new(chart: &'a Chart<'a>, scan: &'a Scan, rewriter: Rewriter<'a>) -> Self {
        let (meanings, fillings) = (vec![None; chart.edges.len()], vec![None; chart.items.len()]);
        Self {
            chart,
            scan,
            rewriter,
            meanings,
            fillings,
            gaps: FxHashMap::default(),
            depth: 0,
            too_deep: false,
        }
    }

    /// Cheapest first. A phrase that is only wording, such as "followed by", means `None`.
    pub fn meanings(&mut self, number: usize) -> Ranked<Option<Value>> {
        if let Some(known) = &self.meanings[number] {
            return known.clone();
        }
        // Also ends a cycle of rules that have one element.
        self.meanings[number] = Some(Rc::new([]));
        self.too_deep |= self.depth == MAX_DEPTH;
        if self.too_deep {
            return Rc::new([]);
        }
        self.depth += 1;
        let edge = &self.chart.edges[number];
        let span = self.scan.span(edge.from, edge.to);
        let senses = self.scan.words[edge.from].senses.iter();
        let senses = senses.filter(|sense| edge.to == edge.from + 1 && sense.symbol == edge.symbol);
        let mut found = Vec::new();
        for sense in senses {
            insert_by_cost(&mut found, sense.cost(), sense.value.clone());
        }
        for item in self.chart.builders(edge).map(|item| item as usize) {
            let rule = &self.rewriter.grammar.rules[self.chart.items[item].rule as usize];
            if !has_room(&found, self.chart.items[item].cost, MEANINGS_KEPT) {
                continue;
            }
            for (cost, filling) in self.fillings(item).iter() {
                let cost = *cost + rule.cost;
                if !has_room(&found, cost, MEANINGS_KEPT) {
                    break;
                }
                let meaning = self.meaning_of(rule, filling, span);
                if let Some(meaning) = meaning {
                    insert_by_cost(&mut found, cost, meaning);
                }
            }
        }
        self.depth -= 1;
        found.truncate(MEANINGS_KEPT);
        self.meanings[number].insert(found.into()).clone()
    }

    pub fn meaning_of(&self, rule: &Rule, filling: &Filling, span: Span) -> Option<Option<Value>> {
        match &rule.meaning {
            None => Some(filling.iter().flatten().next().cloned()),
            Some(template) => {
                self.rewriter.fill(template, filling, span).map(|it| Some(it.widened(span)))
            }
        }
    }

    /// What the fillers before and after a phrase cost, if the text holds nothing else.
    pub fn margins(&mut self, edge: usize) -> Option<Cost> {
        let Edge { from, to, .. } = self.chart.edges[edge];
        self.chart.gap(to, self.scan.words.len())?;
        Some(self.gap(0, from)? + self.gap(to, self.scan.words.len())?)
    }

    /// What the fillers from one place to another cost. The chart bridges any filler, but here one
    /// counts only if its guards hold.
    pub fn gap(&mut self, from: usize, to: usize) -> Option<Cost> {
        if from == to { Some(Cost::default()) } else { Some(self.last_filler(from, to)?.0) }
    }

    pub fn last_filler(&mut self, from: usize, to: usize) -> Option<(Cost, usize)> {
        self.chart.gap(from, to)?;
        if let Some(&known) = self.gaps.get(&(from, to)) {
            return known;
        }
        let chart = self.chart;
        let fitting = chart.fillers[to]
            .iter()
            .filter(|&&filler| chart.gap(from, chart.edges[filler].from).is_some());
        let with_cost = |&filler: &usize| {
            let own = self.meanings(filler).first()?.0;
            Some((self.gap(from, chart.edges[filler].from)? + own, filler))
        };
        let cheapest = fitting.filter_map(with_cost).min();
        self.gaps.insert((from, to), cheapest);
        cheapest
    }

    pub fn fillings(&mut self, item: usize) -> Ranked<Filling> {
        if let Some(known) = &self.fillings[item] {
            return known.clone();
        }
        let mut found = Vec::new();
        for step in self.chart.steps(item) {
            let meanings = self.meanings(step.edge as usize);
            if meanings.is_empty() {
                continue;
            }
            let Some(gap_cost) =
                self.gap(step.gap_from.into(), self.chart.edges[step.edge as usize].from)
            else {
                continue;
            };
            let earlier = match step.earlier {
                Some(earlier) => self.fillings(earlier as usize),
                None => Rc::new([(Cost::default(), Filling::default())]),
            };
            if self.rewriter.budget.spend(50 * earlier.len() * meanings.len()).is_err() {
                break;
            }
            for (earlier_cost, filling) in earlier.iter() {
                for (cost, meaning) in meanings.iter() {
                    let cost = *earlier_cost + gap_cost + *cost;
                    if !has_room(&found, cost, FILLINGS_KEPT) {
                        break;
                    }
                    let mut filling = filling.clone();
                    filling[usize::from(step.element)] = meaning.clone();
                    insert_by_cost(&mut found, cost, filling);
                }
            }
        }
        found.truncate(FILLINGS_KEPT);
        self.fillings[item].insert(found.into()).clone()
    }
}

/// Keeps `ranked` in order, earlier finds first among equals, and each value at its least cost.
pub fn insert_by_cost<T: PartialEq>(ranked: &mut Vec<(Cost, T)>, cost: Cost, value: T) {
    if let Some(known) = ranked.iter().position(|own| own.1 == value) {
        if ranked[known].0 <= cost {
            return;
        }
        ranked.remove(known);
    }
    ranked.insert(ranked.partition_point(|own| own.0 <= cost), (cost, value));
}

/// Whether a find at this cost could be one of the `kept` cheapest, and of use to anybody.
fn has_room<T>(ranked: &[(Cost, T)], cost: Cost, kept: usize) -> bool {
    ranked.get(kept - 1).is_none_or(|last| cost < last.0)
        && ranked.first().is_none_or(|best| cost.rank <= best.0.rank + BEAM)
}
