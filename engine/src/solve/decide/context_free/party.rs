//! One side of a comparison, with what has been worked out about it.

use std::rc::Rc;

use super::listing::Listing;
use super::reference::{self, Style};
use crate::base::alphabet::Alphabet;
use crate::base::budget::{Budget, Limited};
use crate::language::semantics::core::Id;
use crate::language::syntax::Expr;
use crate::solve::automata::{Dfa, Direction};
use crate::solve::decide::normal::normal_form;
use crate::solve::decide::regular::{Bound, Compiler};
use crate::solve::grammars::{Cfg, Words};

const STEPS_FOR_A_FORM: u64 = 3_000_000;

/// A language as it is given.
#[derive(Clone, Copy)]
pub enum Side<'a> {
    Nile(&'a Expr),
    /// Simplified.
    Grammar(&'a Cfg),
}

pub struct Party<'a> {
    pub side: Side<'a>,
    /// For Nile: its node as written, and in normal form if that is another.
    pub nodes: Vec<Id>,
    /// With exactly its words. For Nile there may be none.
    pub grammar: Option<Cfg>,
    /// If it is known to be regular.
    pub dfa: Option<Rc<Dfa>>,
}

impl<'a> Party<'a> {
    pub fn new(
        side: Side<'a>,
        compiler: &mut Compiler,
        alphabet: &Alphabet,
        budget: &Budget,
    ) -> Limited<Self> {
        let mut party = Self { side, nodes: Vec::new(), grammar: None, dfa: None };
        match side {
            Side::Grammar(grammar) => {
                party.grammar = Some(grammar.clone());
                let exact =
                    |share: &Budget| grammar.outline(alphabet.size(), share).ok().map(Rc::new);
                party.dfa = grammar
                    .is_strongly_regular()
                    .then(|| budget.lend(STEPS_FOR_A_FORM, exact))
                    .flatten();
            }
            Side::Nile(expr) => {
                let written = compiler.store.lower(expr, alphabet)?;
                let normal = budget.lend(STEPS_FOR_A_FORM, |share| {
                    normal_form(&mut compiler.store, written, share)
                });
                party.nodes =
                    [written].into_iter().chain(normal.ok().filter(|&id| id != written)).collect();
                party.dfa = party.nodes.iter().rev().find_map(|&id| {
                    budget.lend(STEPS_FOR_A_FORM, |share| {
                        compiler.dfa(id, Direction::Forward, share).ok()
                    })
                });
                party.grammar = party
                    .nodes
                    .iter()
                    .find_map(|&id| grammar_of(compiler, id, Style::LeftToRight, budget));
            }
        }
        Ok(party)
    }

    /// A regular language around it.
    pub fn outline(&self, compiler: &mut Compiler, budget: &Budget) -> Limited<Rc<Dfa>> {
        match (self.side, &self.dfa) {
            (_, Some(dfa)) => Ok(dfa.clone()),
            (Side::Grammar(grammar), _) => {
                grammar.outline(compiler.store.letters, budget).map(Rc::new)
            }
            (Side::Nile(_), _) => {
                compiler.outline(self.nodes[self.nodes.len() - 1], Bound::Upper, budget)
            }
        }
    }

    pub fn listing(&self, compiler: &mut Compiler, budget: &Budget) -> Limited<Listing> {
        Ok(match (&self.dfa, &self.grammar) {
            (Some(dfa), _) => Listing::of_outline(dfa.clone(), None),
            (_, Some(grammar)) => Listing::Grammar(Words::new(grammar, budget)?),
            _ => Listing::of_outline(self.outline(compiler, budget)?, Some(self.nodes[0])),
        })
    }

    /// Each of the shapes in which we know it.
    pub fn grammars(&self, compiler: &mut Compiler, budget: &Budget) -> Vec<Cfg> {
        let mut all = Vec::from_iter(self.grammar.clone());
        for style in [Style::LeftToRight, Style::OutsideIn] {
            let of_dfa = self.dfa.as_ref().and_then(|dfa| {
                budget.lend(STEPS_FOR_A_FORM, |share| reference::of_dfa(dfa, style, share).ok())
            });
            for own in self
                .nodes
                .iter()
                .filter_map(|&id| grammar_of(compiler, id, style, budget))
                .chain(of_dfa)
            {
                all.extend((!all.contains(&own)).then_some(own));
            }
        }
        all
    }
}

pub fn grammar_of(compiler: &mut Compiler, id: Id, style: Style, budget: &Budget) -> Option<Cfg> {
    budget.lend(STEPS_FOR_A_FORM, |share| reference::of_node(compiler, id, style, share).ok())
}
