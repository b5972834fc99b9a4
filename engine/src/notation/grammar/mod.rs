//! Context-free grammars.

mod frame;
mod parse;

use std::iter::once;

use super::finite::Finite;
use super::pushdown::{Action, Graph};
use super::view::{Piece, Role};

/// Variables are places in `variables`. The first is the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grammar {
    pub variables: Vec<String>,
    pub rules: Vec<(usize, Vec<Atom>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Atom {
    Symbol(char),
    Variable(usize),
}

impl Grammar {
    /// The textbook's top-down PDA. Its marks are the rules of a leftmost derivation.
    pub(super) fn graph(&self) -> Graph {
        let code = |atom: &Atom| match *atom {
            Atom::Variable(variable) => variable,
            Atom::Symbol(symbol) => self.variables.len() + symbol as usize,
        };
        let mut graph = Graph::new(2);
        graph.path(0, once(Action::Push(0)), 1);
        for (number, (left, right)) in self.rules.iter().enumerate() {
            let (opening, rest) = opening_word(right);
            let actions = [Action::Pop(*left), Action::Mark(number)]
                .into_iter()
                .chain(opening.chars().map(Action::Read))
                .chain(rest.iter().rev().map(code).map(Action::Push));
            graph.path(1, actions, 1);
        }
        for symbol in self.symbols() {
            graph.path(
                1,
                [Action::Pop(code(&Atom::Symbol(symbol))), Action::Read(symbol)].into_iter(),
                1,
            );
        }
        graph.accepting.insert(1);
        graph.needs_empty_stack = true;
        graph
    }

    /// The leftmost derivation by these rules.
    pub(super) fn replay(&self, rules: &[usize]) -> Vec<Vec<Piece>> {
        let mut form = vec![Atom::Variable(0)];
        let mut forms = vec![self.typeset(&form)];
        for &rule in rules {
            let leftmost = opening_word(&form).0.chars().count();
            form.splice(leftmost..=leftmost, self.rules[rule].1.iter().copied());
            forms.push(self.typeset(&form));
        }
        forms
    }

    pub(super) fn symbols(&self) -> std::collections::BTreeSet<char> {
        let symbol =
            |atom: &Atom| if let Atom::Symbol(symbol) = *atom { Some(symbol) } else { None };
        self.rules.iter().flat_map(|rule| &rule.1).filter_map(symbol).collect()
    }

    /// For a right-linear or a left-linear grammar.
    pub(super) fn finite(&self) -> Option<Finite> {
        self.right_linear().or_else(|| {
            let mut mirrored = self.clone();
            mirrored.rules.iter_mut().for_each(|rule| rule.1.reverse());
            Some(mirrored.right_linear()?.reversed())
        })
    }

    fn right_linear(&self) -> Option<Finite> {
        let end = self.variables.len();
        let edge = |(left, right): &(usize, Vec<Atom>)| match opening_word(right) {
            (word, []) => Some((*left, word, end)),
            (word, [Atom::Variable(next)]) => Some((*left, word, *next)),
            _ => None,
        };
        let edges: Vec<_> = self.rules.iter().map(edge).collect::<Option<_>>()?;
        Some(Finite { states: end + 1, initial: vec![0], accepting: vec![end], edges })
    }

    pub(super) fn lines(&self) -> Vec<Vec<Piece>> {
        let line = |variable: usize| {
            let rules = self.rules.iter().filter(|rule| rule.0 == variable);
            let options: Vec<_> = rules.map(|rule| self.typeset(&rule.1)).collect();
            let left =
                vec![self.piece(&Atom::Variable(variable)), Piece::new(" → ", Role::Operator)];
            (!options.is_empty())
                .then(|| [left, options.join(&Piece::new(" | ", Role::Operator))].concat())
        };
        (0..self.variables.len()).filter_map(line).collect()
    }

    fn typeset(&self, form: &[Atom]) -> Vec<Piece> {
        if form.is_empty() {
            return vec![Piece::new("ε", Role::Operator)];
        }
        form.iter().map(|atom| self.piece(atom)).collect()
    }

    fn piece(&self, atom: &Atom) -> Piece {
        match *atom {
            Atom::Symbol(symbol) => Piece::new(symbol, Role::Symbol),
            Atom::Variable(variable) => Piece::new(&self.variables[variable], Role::Variable),
        }
    }
}

/// The symbols before the first variable, and the rest.
fn opening_word(mut form: &[Atom]) -> (String, &[Atom]) {
    let mut word = String::new();
    while let [Atom::Symbol(symbol), rest @ ..] = form {
        word.push(*symbol);
        form = rest;
    }
    (word, form)
}
