//! A regular language around a grammar's (Mohri and Nederhof, 2001). Within a group of variables that
//! lead to each other, a variable may return to any place that calls it. Each call from outside
//! gets a copy of the group. That is exact if no variable embeds itself.

use super::{Cfg, Symbol, variables};
use crate::base::alphabet::Letter;
use crate::base::budget::{Budget, Limited, check_table};
use crate::solve::automata::{Dfa, Moves};

impl Cfg {
    /// Whether the outline is the language itself: each group recurs only on its left or its right.
    pub fn is_strongly_regular(&self) -> bool {
        let (components, group) = self.groups();
        components.iter().all(|members| {
            let is_free =
                |form: &[Symbol]| variables(form).all(|own| group[own] != group[members[0]]);
            let forms =
                || members.iter().flat_map(|&own| &self.rules[own]).filter(|form| !form.is_empty());
            forms().all(|form| is_free(&form[1..]))
                || forms().all(|form| is_free(&form[..form.len() - 1]))
        })
    }

    /// Minimal.
    pub fn outline(&self, letters: usize, budget: &Budget) -> Limited<Dfa> {
        let (components, group) = self.groups();
        let mut moves = Moves(vec![Vec::new(); 2]);
        let mut calls = vec![(0, 0, 1)];
        while let Some((called, caller, back)) = calls.pop() {
            let (members, first) = (&components[group[called]], moves.0.len());
            check_table::<[u64; 256]>(first)?;
            moves.0.resize(first + 2 * members.len(), Vec::new());
            // The exit is the node after the entry.
            let entry =
                |own: usize| first + 2 * members.iter().position(|&it| it == own).unwrap_or(0);
            moves.0[caller].push((None, entry(called)));
            moves.0[entry(called) + 1].push((None, back));
            for (left, form) in
                members.iter().flat_map(|&own| self.rules[own].iter().map(move |form| (own, form)))
            {
                budget.spend((40 + members.len()) * (1 + form.len()))?;
                let mut at = entry(left);
                for &symbol in form {
                    let next = moves.add_node();
                    match symbol {
                        Symbol::Letter(letter) => moves.0[at].push((Some(letter as Letter), next)),
                        Symbol::Variable(own) if group[own] == group[called] => {
                            moves.0[at].push((None, entry(own)));
                            moves.0[entry(own) + 1].push((None, next));
                        }
                        Symbol::Variable(own) => calls.push((own, at, next)),
                    }
                    at = next;
                }
                moves.0[at].push((None, entry(left) + 1));
            }
        }
        moves.determinised(letters, &[0], &[1], budget)?.minimized(budget)
    }

    /// The components, and by variable the place of its own.
    fn groups(&self) -> (Vec<Vec<usize>>, Vec<usize>) {
        let (components, mut group) = (self.components(), vec![0; self.rules.len()]);
        for (place, members) in components.iter().enumerate() {
            members.iter().for_each(|&own| group[own] = place);
        }
        (components, group)
    }
}
