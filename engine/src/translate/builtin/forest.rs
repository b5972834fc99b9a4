//! The cheapest few meanings of a phrase in the chart, worked out on demand and once.

use std::rc::Rc;

use super::chart::Chart;
use super::cost::Cost;
use super::load::ABSENT;
use super::rewrite::Rewriter;
use super::scan::Scan;
use super::value::Value;

/// A phrase keeps several meanings, since a larger one may find no use for the cheapest.
const MEANINGS_KEPT: usize = 6;
const FILLINGS_KEPT: usize = 12;
/// How deep phrases may nest. The stack in a browser is small.
const MAX_DEPTH: usize = 200;

type Ranked<T> = Rc<[(Cost, T)]>;
/// The meanings of a rule's elements.
type Filling = [Option<Value>; ABSENT + 1];

pub struct Forest<'a> {
    chart: &'a Chart<'a>,
    scan: &'a Scan,
    rewriter: Rewriter<'a>,
    meanings: Vec<Option<Ranked<Option<Value>>>>,
    fillings: Vec<Option<Ranked<Filling>>>,
    depth: usize,
    /// Some meaning was dropped for its depth, so the cheapest that is left may be a wrong one.
    pub too_deep: bool,
}

impl<'a> Forest<'a> {
    pub fn new(chart: &'a Chart<'a>, scan: &'a Scan, rewriter: Rewriter<'a>) -> Self {
        let (meanings, fillings) = (vec![None; chart.edges.len()], vec![None; chart.items.len()]);
        Self { chart, scan, rewriter, meanings, fillings, depth: 0, too_deep: false }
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
        let mut found: Vec<_> = senses.map(|sense| (Cost::rank(sense.cost), sense.value.clone())).collect();
        for &item in &edge.items {
            let rule = &self.rewriter.grammar.rules[self.chart.items[item].rule as usize];
            for (cost, filling) in self.fillings(item).iter() {
                let meaning = match &rule.meaning {
                    None => Some(filling.iter().flatten().next().cloned()),
                    Some(template) => {
                        self.rewriter.fill(template, filling, span).map(|it| Some(it.widened(span)))
                    }
                };
                found.extend(meaning.map(|meaning| (*cost + rule.cost, meaning)));
            }
        }
        self.depth -= 1;
        self.meanings[number].insert(cheapest(found, MEANINGS_KEPT)).clone()
    }

    fn fillings(&mut self, item: usize) -> Ranked<Filling> {
        if let Some(known) = &self.fillings[item] {
            return known.clone();
        }
        let mut found = Vec::new();
        for step in &self.chart.items[item].steps {
            let meanings = self.meanings(step.edge);
            if meanings.is_empty() {
                continue;
            }
            let earlier = match step.earlier {
                Some(earlier) => self.fillings(earlier),
                None => Rc::new([(Cost::default(), Filling::default())]),
            };
            if self.rewriter.budget.spend(20 * earlier.len() * meanings.len()).is_err() {
                break;
            }
            for (earlier_cost, filling) in earlier.iter() {
                for (cost, meaning) in meanings.iter() {
                    let mut filling = filling.clone();
                    filling[usize::from(step.element)] = meaning.clone();
                    found.push((*earlier_cost + step.gap_cost + *cost, filling));
                }
            }
        }
        self.fillings[item].insert(cheapest(found, FILLINGS_KEPT)).clone()
    }
}

fn cheapest<T: PartialEq>(mut found: Vec<(Cost, T)>, count: usize) -> Ranked<T> {
    found.sort_by_key(|it| it.0);
    let mut kept: Vec<(Cost, T)> = Vec::new();
    for next in found {
        if kept.len() < count && kept.iter().all(|own| own.1 != next.1) {
            kept.push(next);
        }
    }
    kept.into()
}
