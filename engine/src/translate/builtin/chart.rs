//! A bottom-up chart parser that knows no language. It finds every phrase of every category and
//! packs the ways to build it; [`super::forest`] gives them meanings. Cubic in the text at worst.

use rustc_hash::FxHashMap;

use super::cost::Cost;
use super::grammar::{Grammar, Order, Symbol};
use super::scan::Scan;
use crate::budget::{Budget, Limited};

/// The most that the fillers between two phrases may cost.
const MAX_GAP_COST: u32 = 50;
/// The same, inside a phrase that is not `%loose`.
const CLOSE_GAP: Cost = Cost { rank: 7, strain: 1 };

/// A phrase: the words `from..to` as one symbol.
pub struct Edge {
    pub symbol: Symbol,
    pub from: usize,
    pub to: usize,
    /// The complete items that build it. For a single word, the scan may hold senses too.
    pub items: Vec<usize>,
    /// The least cost, whatever the meaning.
    cost: Cost,
}

/// A rule of which the elements in `found` have been read.
pub struct Item {
    pub rule: u32,
    found: u16,
    from: usize,
    pub steps: Vec<Step>,
    /// The least cost, whatever the meaning.
    pub cost: Cost,
}

/// One way to reach an item: an earlier one, fillers, and a phrase.
pub struct Step {
    pub earlier: Option<usize>,
    pub gap_cost: Cost,
    pub edge: usize,
    pub element: u8,
}

pub struct Chart<'a> {
    grammar: &'a Grammar,
    budget: &'a Budget,
    pub edges: Vec<Edge>,
    pub items: Vec<Item>,
    /// For each place, the places from which only fillers lead to it, and at what cost.
    gaps: Vec<Vec<(usize, Cost)>>,
    /// For a place and a symbol, the items that end there and can go on with it.
    waiting: FxHashMap<(usize, Symbol), Vec<(usize, u8)>>,
    /// The rules that this text's words could complete, and the symbols that they give.
    live_rules: Vec<bool>,
    live_symbols: Vec<bool>,
    /// For each symbol met so far, the live rules that can begin with it.
    openers: FxHashMap<Symbol, Vec<(u32, u8)>>,
}

/// What ends at the place in hand.
#[derive(Default)]
struct Column {
    to: usize,
    edges: FxHashMap<(usize, Symbol), usize>,
    items: FxHashMap<(u32, u16, usize), usize>,
    /// The edges not yet combined, by where they begin.
    agenda: Vec<Vec<usize>>,
}

impl<'a> Chart<'a> {
    pub fn parse(scan: &Scan, grammar: &'a Grammar, budget: &'a Budget) -> Limited<Self> {
        let mut chart = Chart {
            grammar,
            budget,
            edges: Vec::new(),
            items: Vec::new(),
            gaps: vec![vec![(0, Cost::default())]],
            waiting: FxHashMap::default(),
            live_rules: vec![false; grammar.rules.len()],
            live_symbols: vec![false; grammar.uses.len()],
            openers: FxHashMap::default(),
        };
        chart.find_live_rules(scan);
        let mut column = Column::default();
        for (at, word) in scan.words.iter().enumerate() {
            column.to = at + 1;
            column.edges.clear();
            column.items.clear();
            column.agenda.push(Vec::new());
            for sense in &word.senses {
                chart.edge(&mut column, sense.symbol, at, sense.cost());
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

    /// What the fillers from one place to another cost, if only fillers stand there.
    pub fn gap(&self, from: usize, to: usize) -> Option<Cost> {
        self.gaps[to].iter().find(|gap| gap.0 == from).map(|gap| gap.1)
    }

    /// So that a phrase's cost is final before anything is built from it.
    fn take_cheapest(&self, agenda: &mut Vec<usize>) -> Option<usize> {
        let cheapest = (0..agenda.len()).min_by_key(|&at| self.edges[agenda[at]].cost)?;
        Some(agenda.swap_remove(cheapest))
    }

    fn find_live_rules(&mut self, scan: &Scan) {
        let mut found = vec![0u16; self.grammar.rules.len()];
        let senses = scan.words.iter().flat_map(|word| &word.senses);
        let mut fresh: Vec<Symbol> = senses.map(|sense| sense.symbol).collect();
        while let Some(symbol) = fresh.pop() {
            if std::mem::replace(&mut self.live_symbols[usize::from(symbol)], true) {
                continue;
            }
            for &(number, element) in &self.grammar.uses[usize::from(symbol)] {
                let (number, rule) = (number as usize, &self.grammar.rules[number as usize]);
                found[number] |= 1 << element;
                if rule.is_complete(found[number]) {
                    self.live_rules[number] = true;
                    fresh.push(rule.category);
                }
            }
        }
    }

    fn edge(&mut self, column: &mut Column, symbol: Symbol, from: usize, cost: Cost) -> &mut Edge {
        let edge = *column.edges.entry((from, symbol)).or_insert_with(|| {
            column.agenda[from].push(self.edges.len());
            self.edges.push(Edge { symbol, from, to: column.to, items: Vec::new(), cost });
            self.edges.len() - 1
        });
        self.edges[edge].cost = self.edges[edge].cost.min(cost);
        &mut self.edges[edge]
    }

    /// Begins rules with this phrase, and continues those that wait for it.
    fn combine(&mut self, column: &mut Column, edge: usize) -> Limited<()> {
        let Edge { symbol, from, .. } = self.edges[edge];
        let grammar = self.grammar;
        let openers = self.openers.remove(&symbol).unwrap_or_else(|| {
            let uses = grammar.uses[usize::from(symbol)].iter().copied();
            let opens = |&(rule, element): &(u32, u8)| {
                self.live_rules[rule as usize] && grammar.rules[rule as usize].admits(0, element)
            };
            uses.filter(opens).collect()
        });
        for &(rule, element) in &openers {
            self.advance(
                column,
                rule,
                Step { earlier: None, gap_cost: Cost::default(), edge, element },
            )?;
        }
        self.openers.insert(symbol, openers);
        for gap in 0..self.gaps[from].len() {
            let (place, gap_cost) = self.gaps[from][gap];
            self.budget.spend(5)?;
            let Some(waiting) = self.waiting.get_mut(&(place, symbol)).map(std::mem::take) else {
                continue;
            };
            for &(item, element) in &waiting {
                let rule = self.items[item].rule;
                let bridges = match grammar.rules[rule as usize].order {
                    Order::Tight => place == from,
                    Order::Close => {
                        gap_cost.rank <= CLOSE_GAP.rank && gap_cost.strain <= CLOSE_GAP.strain
                    }
                    Order::Written | Order::Free => true,
                };
                if bridges {
                    self.advance(
                        column,
                        rule,
                        Step { earlier: Some(item), gap_cost, edge, element },
                    )?;
                }
            }
            self.waiting.insert((place, symbol), waiting);
        }
        Ok(())
    }

    fn advance(&mut self, column: &mut Column, number: u32, step: Step) -> Limited<()> {
        self.budget.spend(20)?;
        let (rule, edge) = (&self.grammar.rules[number as usize], &self.edges[step.edge]);
        let earlier = step.earlier.map(|item| &self.items[item]);
        let (found, from, cost) =
            earlier.map_or((0, edge.from, rule.cost), |item| (item.found, item.from, item.cost));
        let (found, cost) = (found | 1 << step.element, cost + step.gap_cost + edge.cost);
        let fresh = self.items.len();
        let item = *column.items.entry((number, found, from)).or_insert(fresh);
        if item == fresh {
            self.budget.spend(50)?;
            self.items.push(Item { rule: number, found, from, steps: Vec::new(), cost });
            for (element, symbols) in (0..).zip(&rule.elements) {
                let live = symbols.iter().filter(|&&symbol| self.live_symbols[usize::from(symbol)]);
                for &symbol in live.filter(|_| rule.admits(found, element)) {
                    self.waiting.entry((column.to, symbol)).or_default().push((item, element));
                }
            }
        }
        self.items[item].steps.push(step);
        self.items[item].cost = self.items[item].cost.min(cost);
        if rule.is_complete(found) {
            let edge = self.edge(column, rule.category, from, cost);
            edge.items.extend((item == fresh).then_some(item));
        }
        Ok(())
    }

    fn note_gaps(&mut self, column: &Column) {
        let skip = self.grammar.category("Skip");
        let mut gaps = vec![(column.to, Cost::default())];
        for from in 0..column.to {
            let Some(&edge) = column.edges.get(&(from, skip)) else { continue };
            for &(place, cost) in &self.gaps[from] {
                let cost = cost + self.edges[edge].cost;
                match gaps.iter_mut().find(|gap| gap.0 == place) {
                    Some(gap) => gap.1 = gap.1.min(cost),
                    None => gaps.extend((cost.rank <= MAX_GAP_COST).then_some((place, cost))),
                }
            }
        }
        self.gaps.push(gaps);
    }
}
