//! A bottom-up chart parser that knows no language. It finds every phrase of every category and
//! packs the ways to build it; [`super::forest`] gives them meanings. Cubic in the text at worst.
//! The method is Kay's (1980): each phrase is found once, and kept for all that build on it.

use rustc_hash::FxHashMap;

use super::cost::Cost;
use super::grammar::{Grammar, Order, Symbol};
use super::lists::{List, Lists};
use super::live::LiveGrammar;
use super::scan::Scan;
use crate::base::budget::{Budget, Limited};

/// The most that the fillers between two phrases may cost.
const MAX_GAP_COST: u32 = 50;
/// The same, inside a phrase that is not `%loose`.
const CLOSE_GAP: Cost = Cost { rank: 7, strain: 1 };

/// A phrase: the words `from..to` as one symbol.
pub struct Edge {
    pub symbol: Symbol,
    pub from: usize,
    pub to: usize,
    items: List,
    /// The least cost, whatever the meaning.
    cost: Cost,
}

/// A rule of which the elements in `found` have been read.
pub struct Item {
    pub rule: u32,
    found: u16,
    from: u16,
    steps: List,
    /// The least cost, whatever the meaning.
    pub cost: Cost,
}

/// One way to reach an item: an earlier one, fillers, and a phrase.
#[derive(Clone, Copy)]
pub struct Step {
    pub earlier: Option<u32>,
    /// Where the fillers begin.
    pub gap_from: u16,
    gap_cost: Cost,
    pub edge: u32,
    pub element: u8,
}

pub struct Chart<'a> {
    grammar: &'a Grammar,
    live: LiveGrammar<'a>,
    budget: &'a Budget,
    pub edges: Vec<Edge>,
    pub items: Vec<Item>,
    /// For each place, the places from which only fillers lead to it, and at what cost.
    gaps: Vec<Vec<(usize, Cost)>>,
    /// For each place, the fillers that end there.
    pub fillers: Vec<Vec<usize>>,
    /// For a place and a symbol's slot, the items that end there and can go on with it.
    waiting: Vec<Vec<List>>,
    waiters: Lists<(u32, u8)>,
    steps: Lists<Step>,
    builders: Lists<u32>,
}

/// What ends at the place in hand.
#[derive(Default)]
struct Column {
    to: usize,
    edges: FxHashMap<(u16, Symbol), u32>,
    items: FxHashMap<(u32, u16, u16), u32>,
    /// The edges not yet combined, by where they begin.
    agenda: Vec<Vec<usize>>,
}

impl<'a> Chart<'a> {
    pub fn parse(scan: &Scan, grammar: &'a Grammar, budget: &'a Budget) -> Limited<Self> {
        let live = LiveGrammar::new(scan, grammar);
        let nobody = vec![List::EMPTY; live.openers.len()];
        let mut chart = Chart {
            grammar,
            live,
            budget,
            edges: Vec::new(),
            items: Vec::new(),
            gaps: vec![vec![(0, Cost::default())]],
            fillers: vec![Vec::new()],
            waiting: vec![nobody.clone()],
            waiters: Lists::new(),
            steps: Lists::new(),
            builders: Lists::new(),
        };
        let mut column = Column::default();
        for (at, word) in scan.words.iter().enumerate() {
            column.to = at + 1;
            column.edges.clear();
            column.items.clear();
            column.agenda.push(Vec::new());
            chart.waiting.push(nobody.clone());
            for sense in &word.senses {
                chart.edge(&mut column, sense.symbol, at as u16, sense.cost());
            }
            for from in (0..=at).rev() {
                while let Some(edge) = chart.take_cheapest(&mut column.agenda[from]) {
                    chart.combine(&mut column, edge)?;
                }
            }
            chart.note_gaps(&column);
        }
        Ok(chart)
    }

    /// The least that the fillers from one place to another cost, whatever they mean.
    pub fn gap(&self, from: usize, to: usize) -> Option<Cost> {
        self.gaps[to].iter().find(|gap| gap.0 == from).map(|gap| gap.1)
    }

    /// The complete items that build a phrase. For a single word, the scan may hold senses too.
    pub fn builders(&self, edge: &Edge) -> impl Iterator<Item = u32> {
        self.builders.iter(edge.items)
    }

    pub fn steps(&self, item: usize) -> impl Iterator<Item = Step> {
        self.steps.iter(self.items[item].steps)
    }

    /// So that a phrase's cost is final before anything is built from it.
    fn take_cheapest(&self, agenda: &mut Vec<usize>) -> Option<usize> {
        let cheapest = (0..agenda.len()).min_by_key(|&at| self.edges[agenda[at]].cost)?;
        Some(agenda.swap_remove(cheapest))
    }

    fn edge(&mut self, column: &mut Column, symbol: Symbol, from: u16, cost: Cost) -> usize {
        let edge = *column.edges.entry((from, symbol)).or_insert_with(|| {
            let (from, edge) = (usize::from(from), self.edges.len());
            column.agenda[from].push(edge);
            self.edges.push(Edge { symbol, from, to: column.to, items: List::EMPTY, cost });
            edge as u32
        }) as usize;
        self.edges[edge].cost = self.edges[edge].cost.min(cost);
        edge
    }

    /// Begins rules with this phrase, and continues those that wait for it.
    fn combine(&mut self, column: &mut Column, edge: usize) -> Limited<()> {
        let Edge { symbol, from, .. } = self.edges[edge];
        let (slot, edge) = (self.live.slot(symbol), edge as u32);
        for opener in 0..self.live.openers[slot].len() {
            let (rule, element) = self.live.openers[slot][opener];
            let step = Step {
                earlier: None,
                gap_from: from as u16,
                gap_cost: Cost::default(),
                edge,
                element,
            };
            self.advance(column, rule, step)?;
        }
        for gap in 0..self.gaps[from].len() {
            let (place, gap_cost) = self.gaps[from][gap];
            self.budget.spend(5)?;
            let mut waiting = self.waiting[place][slot];
            while let Some((item, element)) = self.waiters.next(&mut waiting) {
                let rule = self.items[item as usize].rule;
                let bridges = match self.grammar.rules[rule as usize].order {
                    Order::Tight => place == from,
                    Order::Close => {
                        gap_cost.rank <= CLOSE_GAP.rank && gap_cost.strain <= CLOSE_GAP.strain
                    }
                    Order::Written | Order::Free => true,
                };
                if bridges {
                    let step = Step {
                        earlier: Some(item),
                        gap_from: place as u16,
                        gap_cost,
                        edge,
                        element,
                    };
                    self.advance(column, rule, step)?;
                }
            }
        }
        Ok(())
    }

    fn advance(&mut self, column: &mut Column, number: u32, step: Step) -> Limited<()> {
        self.budget.spend(20)?;
        let (rule, edge) = (&self.grammar.rules[number as usize], &self.edges[step.edge as usize]);
        let (found, from, cost) = match step.earlier.map(|item| &self.items[item as usize]) {
            Some(earlier) => (earlier.found, earlier.from, earlier.cost),
            None => (0, edge.from as u16, rule.cost),
        };
        let (found, cost) = (found | 1 << step.element, cost + step.gap_cost + edge.cost);
        let fresh = self.items.len() as u32;
        let item = *column.items.entry((number, found, from)).or_insert(fresh);
        if item == fresh {
            self.budget.spend(50)?;
            self.items.push(Item { rule: number, found, from, steps: List::EMPTY, cost });
            let waiting = &mut self.waiting[column.to];
            for &(slot, element) in self.live.wanted(number, found) {
                self.waiters.push(&mut waiting[usize::from(slot)], (item, element));
            }
        }
        let reached = &mut self.items[item as usize];
        self.steps.push(&mut reached.steps, step);
        let is_better = item == fresh || cost < reached.cost;
        reached.cost = reached.cost.min(cost);
        if is_better && rule.is_complete(found) {
            let edge = self.edge(column, rule.category, from, cost);
            if item == fresh {
                self.builders.push(&mut self.edges[edge].items, item);
            }
        }
        Ok(())
    }

    fn note_gaps(&mut self, column: &Column) {
        let skip = self.grammar.category("Skip");
        let mut gaps = vec![(column.to, Cost::default())];
        let mut fillers = Vec::new();
        for from in 0..column.to {
            let Some(&edge) = column.edges.get(&(from as u16, skip)) else { continue };
            fillers.push(edge as usize);
            for &(place, cost) in &self.gaps[from] {
                let cost = cost + self.edges[edge as usize].cost;
                match gaps.iter_mut().find(|gap| gap.0 == place) {
                    Some(gap) => gap.1 = gap.1.min(cost),
                    None => gaps.extend((cost.rank <= MAX_GAP_COST).then_some((place, cost))),
                }
            }
        }
        self.gaps.push(gaps);
        self.fillers.push(fillers);
    }
}
