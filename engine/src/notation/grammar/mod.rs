//! Context-free grammars.

mod derivation;
mod frame;
mod parse;

use std::iter::once;

use super::finite::Finite;
use super::pushdown::{Action, Graph};
use super::view::{Piece, Role};
use crate::base::alphabet::Alphabet;
use crate::solve::grammars::{Cfg, Symbol};

/// Variables are places in `variables`. The first is the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grammar {
    pub variables: Vec<String>,
    pub rules: Vec<(usize, Vec<Atom>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Atom {
    Symbol(char),
    Variable(usize),
}

impl Grammar {
    /// With the same numbers for its variables, and its rules in their order.
    pub(crate) fn plain(&self, alphabet: &Alphabet) -> Cfg {
        let symbol = |atom: &Atom| match *atom {
            Atom::Symbol(symbol) => Some(Symbol::Letter(alphabet.letter(symbol)?.into())),
            Atom::Variable(variable) => Some(Symbol::Variable(variable)),
        };
        let mut rules = vec![Vec::new(); self.variables.len()];
        for (left, right) in &self.rules {
            rules[*left].extend(right.iter().map(symbol).collect::<Option<_>>());
        }
        Cfg { rules }
    }

    /// `None` if it has more variables than there are capitals for.
    pub(super) fn named(plain: &Cfg, alphabet: &Alphabet) -> Option<Self> {
        let names = "SABCDEFGHKLMNPQRTUVWXYZ".chars().filter(|&own| !alphabet.contains(own));
        let variables = Vec::from_iter(names.map(String::from).take(plain.rules.len()));
        let atom = |symbol: &Symbol| match *symbol {
            Symbol::Letter(letter) => Atom::Symbol(alphabet.symbols()[letter]),
            Symbol::Variable(variable) => Atom::Variable(variable),
        };
        let rules = plain.all_rules().map(|(left, form)| (left, form.iter().map(atom).collect()));
        (variables.len() == plain.rules.len()).then(|| Self { variables, rules: rules.collect() })
    }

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

    /// The variable changes places with the start.
    pub fn starting_at(&self, variable: usize) -> Self {
        let swapped = |own: usize| {
            if own == variable {
                0
            } else if own == 0 {
                variable
            } else {
                own
            }
        };
        let mut own = self.clone();
        own.variables.swap(0, variable);
        for (left, right) in &mut own.rules {
            *left = swapped(*left);
            for atom in right {
                if let Atom::Variable(own) = atom {
                    *own = swapped(*own);
                }
            }
        }
        own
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
        self.marked_lines(&[], &[])
    }

    pub(super) fn marked_lines(&self, rules: &[usize], variables: &[usize]) -> Vec<Vec<Piece>> {
        let option = |rule: usize| {
            Vec::from_iter(
                self.typeset(&self.rules[rule].1)
                    .into_iter()
                    .map(|it| it.marked_if(rules.contains(&rule))),
            )
        };
        let line = |variable: usize| {
            let options = Vec::from_iter(
                (0..self.rules.len()).filter(|&it| self.rules[it].0 == variable).map(option),
            );
            let is_marked = variables.contains(&variable);
            let left = vec![
                self.piece(&Atom::Variable(variable)).marked_if(is_marked),
                Piece::new(" → ", Role::Operator),
            ];
            (is_marked || !options.is_empty())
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
