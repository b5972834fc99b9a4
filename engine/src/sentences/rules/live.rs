//! The part of the grammar that one text's words could use.

use rustc_hash::FxHashMap;

use super::grammar::{Grammar, Symbol};
use super::scan::Scan;

pub struct LiveGrammar<'a> {
    grammar: &'a Grammar,
    /// The symbols that the words could give, numbered without holes.
    slots: Vec<Option<u16>>,
    /// For each slot, the rules and elements that can begin with its symbol.
    pub openers: Vec<Vec<(u32, u8)>>,
    wanted: FxHashMap<(u32, u16), Vec<(u16, u8)>>,
}

impl<'a> LiveGrammar<'a> {
    pub fn new(scan: &Scan, grammar: &'a Grammar) -> Self {
        let mut is_live = vec![false; grammar.rules.len()];
        let mut slots = vec![None; grammar.uses.len()];
        let mut symbols = Vec::new();
        let mut found = vec![0u16; grammar.rules.len()];
        let senses = scan.words.iter().flat_map(|word| &word.senses);
        let mut fresh: Vec<Symbol> = senses.map(|sense| sense.symbol).collect();
        while let Some(symbol) = fresh.pop().map(usize::from) {
            if slots[symbol].is_some() {
                continue;
            }
            slots[symbol] = Some(symbols.len() as u16);
            symbols.push(symbol);
            for &(number, element) in &grammar.uses[symbol] {
                let (number, rule) = (number as usize, &grammar.rules[number as usize]);
                found[number] |= 1 << element;
                if rule.is_complete(found[number]) {
                    is_live[number] = true;
                    fresh.push(rule.category);
                }
            }
        }
        let opens = |&(rule, element): &(u32, u8)| {
            is_live[rule as usize] && grammar.rules[rule as usize].admits(0, element)
        };
        let openers =
            |&symbol: &usize| grammar.uses[symbol].iter().copied().filter(opens).collect();
        let openers = symbols.iter().map(openers).collect();
        Self { grammar, slots, openers, wanted: FxHashMap::default() }
    }

    pub fn slot(&self, symbol: Symbol) -> usize {
        self.slots[usize::from(symbol)].expect("a phrase's symbol is live").into()
    }

    /// The slots and elements that may come next in a rule, when those in `found` have been read.
    pub fn wanted(&mut self, rule: u32, found: u16) -> &[(u16, u8)] {
        self.wanted.entry((rule, found)).or_insert_with(|| {
            let rule = &self.grammar.rules[rule as usize];
            let mut wanted = Vec::new();
            for (element, symbols) in (0..).zip(&rule.elements) {
                if rule.admits(found, element) {
                    let slots = symbols.iter().filter_map(|&it| self.slots[usize::from(it)]);
                    wanted.extend(slots.map(|slot| (slot, element)));
                }
            }
            wanted
        })
    }
}
