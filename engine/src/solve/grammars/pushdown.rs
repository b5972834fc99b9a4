//! From a PDA to a grammar. A variable stands for the runs between two places that leave the stack as
//! it was and never dig below that, as in Sipser's construction. Only those that exist are built.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Cfg, Symbol};
use crate::base::budget::{Budget, Limited, check_table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Read(usize),
    Push(usize),
    Pop(usize),
    Silent,
}

/// A run starts at node 0 with an empty stack.
#[derive(Clone, Debug, Default)]
pub struct Pushdown {
    /// By node, each with the next one.
    pub moves: Vec<Vec<(Move, usize)>>,
    pub accepting: Vec<usize>,
    pub needs_empty_stack: bool,
}

impl Pushdown {
    pub fn grammar(&self, budget: &Budget) -> Limited<Cfg> {
        let level = self.level_runs(budget)?;
        // A variable is a node, and where the run ends: at another node, or else by accepting.
        let (mut keys, mut numbers) = (vec![(0, None)], FxHashMap::from_iter([((0, None), 0)]));
        let mut rules = Vec::new();
        while let Some(&(from, to)) = keys.get(rules.len()) {
            check_table::<[u64; 64]>(keys.len())?;
            let mut variable = |key: (usize, Option<usize>)| {
                key.1.is_none_or(|to| level[key.0].contains(&to)).then(|| {
                    Symbol::Variable(*numbers.entry(key).or_insert_with(|| {
                        keys.push(key);
                        keys.len() - 1
                    }))
                })
            };
            let is_over = to.map_or(self.accepting.contains(&from), |to| to == from);
            let mut forms = Vec::from_iter(is_over.then(Vec::new));
            for &(own, next) in &self.moves[from] {
                budget.spend(40 + 10 * level[next].len())?;
                match own {
                    Move::Read(letter) => forms.extend(
                        variable((next, to)).map(|rest| vec![Symbol::Letter(letter), rest]),
                    ),
                    Move::Silent => forms.extend(variable((next, to)).map(|rest| vec![rest])),
                    Move::Pop(_) => {}
                    Move::Push(symbol) => {
                        for (popper, after) in self.pops(&level[next], symbol) {
                            let rest = variable((after, to));
                            forms.extend(rest.and_then(|rest| {
                                Some(vec![variable((next, Some(popper)))?, rest])
                            }));
                        }
                        // It may also stay on the stack to the end.
                        if to.is_none() && !self.needs_empty_stack {
                            forms.extend(variable((next, None)).map(|rest| vec![rest]));
                        }
                    }
                }
            }
            rules.push(forms);
        }
        Cfg { rules }.simplified(budget)
    }

    /// Each of these nodes that pops the symbol, with the node after that.
    fn pops(&self, nodes: &FxHashSet<usize>, symbol: usize) -> Vec<(usize, usize)> {
        let pops = |&node: &usize| {
            self.moves[node]
                .iter()
                .filter(move |it| it.0 == Move::Pop(symbol))
                .map(move |it| (node, it.1))
        };
        let mut all = Vec::from_iter(nodes.iter().flat_map(pops));
        // A hash table's order differs between devices.
        all.sort_unstable();
        all
    }

    /// By node: the nodes with a pop that it reaches on the same level of the stack.
    fn level_runs(&self, budget: &Budget) -> Limited<Vec<FxHashSet<usize>>> {
        let pops = |node: usize| self.moves[node].iter().any(|own| matches!(own.0, Move::Pop(_)));
        let mut level = Vec::from_iter(
            (0..self.moves.len()).map(|node| FxHashSet::from_iter(pops(node).then_some(node))),
        );
        loop {
            let mut has_grown = false;
            for (from, moves) in self.moves.iter().enumerate().rev() {
                for &(own, next) in moves {
                    let onward = match own {
                        Move::Read(_) | Move::Silent => vec![next],
                        Move::Push(symbol) => {
                            self.pops(&level[next], symbol).into_iter().map(|it| it.1).collect()
                        }
                        Move::Pop(_) => continue,
                    };
                    let ends =
                        Vec::from_iter(onward.iter().flat_map(|&node| &level[node]).copied());
                    budget.spend(20 + 8 * (ends.len() + level[next].len()))?;
                    ends.into_iter().for_each(|end| has_grown |= level[from].insert(end));
                }
            }
            check_table::<u64>(level.iter().map(FxHashSet::len).sum())?;
            if !has_grown {
                return Ok(level);
            }
        }
    }
}
