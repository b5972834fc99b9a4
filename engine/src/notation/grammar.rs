//! Context-free grammars.
//!
//! A variable is a capital with an optional index (`S`, `S_0`, `S'`), a `<name>`, or any longer
//! name that some rule has on its left. Everything else is a symbol.

use std::iter::once;

use super::error::{Note, Parsed, Problem, Wanted};
use super::finite::Finite;
use super::glyph::{self, Glyph, expected, trim};
use super::pushdown::{Action, Graph};
use super::view::{Piece, Role};
use crate::alphabet::Alphabet;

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
    pub(super) fn parse(
        glyphs: &[Glyph],
        alphabet: Option<&Alphabet>,
        notes: &mut Vec<Note>,
    ) -> Parsed<Self> {
        let rules = split_rules(unwrapped(glyphs), alphabet)?;
        let mut grammar = Self::default();
        for &(left, _) in &rules {
            if !is_variable(left, &rules) {
                return Err(Problem::NotContextFree(glyph::text(left)).at(glyph::span(left)));
            }
            grammar.variable(left);
        }
        let defined = grammar.variables.len();
        let mut names: Vec<&[Glyph]> = rules.iter().map(|rule| rule.0).collect();
        names.sort_by_key(|name| std::cmp::Reverse(name.len()));
        for &(left, right) in &rules {
            let left = grammar.variable(left);
            for option in right.split(|glyph| glyph.is('|')).map(trim) {
                if option.is_empty() {
                    return Err(expected(
                        Wanted::Pattern,
                        if right.is_empty() { glyphs } else { right },
                    ));
                }
                if !option.iter().any(|glyph| glyph.is('∅')) {
                    let atoms = grammar.atoms(option, &names, alphabet)?;
                    grammar.rules.push((left, atoms));
                }
            }
        }
        if grammar.variables[0] != "S" {
            notes.push(Note::StartVariable(grammar.variables[0].clone()));
        }
        notes.extend(grammar.variables[defined..].iter().cloned().map(Note::VariableWithoutRule));
        Ok(grammar)
    }

    fn atoms(
        &mut self,
        mut glyphs: &[Glyph],
        names: &[&[Glyph]],
        alphabet: Option<&Alphabet>,
    ) -> Parsed<Vec<Atom>> {
        let mut atoms = Vec::new();
        while let [first, rest @ ..] = glyphs {
            let starts = |name: &&&[Glyph]| {
                name.len() <= glyphs.len()
                    && name.iter().zip(glyphs).all(|(own, other)| other.is(own.char))
            };
            let is_symbol = alphabet.is_some_and(|alphabet| alphabet.contains(first.char));
            let by_shape = if is_symbol { 0 } else { variable_len(glyphs) };
            let len = names.iter().find(starts).map_or(0, |name| name.len()).max(by_shape);
            glyphs = match rest {
                _ if len > 0 => {
                    atoms.push(Atom::Variable(self.variable(&glyphs[..len])));
                    &glyphs[len..]
                }
                [quoted, close, rest @ ..] if first.is('\'') && close.is('\'') && !is_symbol => {
                    atoms.push(Atom::Symbol(quoted.symbol(alphabet)?));
                    rest
                }
                [close, rest @ ..] if first.is('\'') && close.is('\'') && !is_symbol => rest,
                _ if first.is_blank() || first.is('ε') => rest,
                _ => {
                    atoms.push(Atom::Symbol(first.symbol(alphabet)?));
                    rest
                }
            };
        }
        Ok(atoms)
    }

    fn variable(&mut self, name: &[Glyph]) -> usize {
        let name = match name {
            [open, inside @ .., close] if open.is('<') && close.is('>') => {
                format!("⟨{}⟩", glyph::text(inside))
            }
            _ => glyph::with_lowered_index(&glyph::text(name)),
        };
        super::intern(&mut self.variables, name)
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

/// Without `P = {…}` around the rules.
fn unwrapped(glyphs: &[Glyph]) -> &[Glyph] {
    match glyph::split_once(glyphs, "{") {
        Some((name, [inside @ .., close]))
            if close.is('}')
                && name.last().is_none_or(|last| last.is('='))
                && !name.iter().any(|glyph| glyph.is('→')) =>
        {
            trim(inside)
        }
        _ => glyphs,
    }
}

type TypedRule<'a> = (&'a [Glyph], &'a [Glyph]);

/// A rule ends at the last separator before the next arrow, so commas can be symbols too.
fn split_rules<'a>(glyphs: &'a [Glyph], alphabet: Option<&Alphabet>) -> Parsed<Vec<TypedRule<'a>>> {
    let mut stretches = glyphs.split(|glyph| glyph.is('→')).peekable();
    let mut left = trim(stretches.next().unwrap_or_default());
    let mut rules = Vec::new();
    while let Some(stretch) = stretches.next() {
        let (mut right, mut next) = (trim(stretch), &[][..]);
        let mut ends_at_line_break = true;
        if stretches.peek().is_some() {
            let cut = right.iter().rposition(|glyph| glyph.is_any("\n;,"));
            let cut = cut.ok_or(expected(Wanted::Rule, right))?;
            ends_at_line_break = right[cut].is('\n');
            (right, next) = (trim(&right[..cut]), trim(&right[cut + 1..]));
        }
        if let [before @ .., last] = right
            && ends_at_line_break
            && last.is_any(",;")
            && !alphabet.is_some_and(|alphabet| alphabet.contains(last.char))
        {
            right = trim(before);
        }
        let lines: Vec<_> =
            right.split(|glyph| glyph.is('\n')).map(trim).filter(|line| !line.is_empty()).collect();
        let goes_on = |pair: &&[&[Glyph]]| pair[0][pair[0].len() - 1].is('|') || pair[1][0].is('|');
        if let Some(pair) = lines.windows(2).find(|pair| !goes_on(pair)) {
            return Err(expected(Wanted::Rule, pair[1]));
        }
        if left.is_empty() {
            return Err(expected(Wanted::Rule, stretch));
        }
        rules.push((left, right));
        left = next;
    }
    if rules.is_empty() { Err(expected(Wanted::Rule, glyphs)) } else { Ok(rules) }
}

/// The length of a variable that its shape gives away, or 0.
fn variable_len(glyphs: &[Glyph]) -> usize {
    match glyphs {
        [first, rest @ ..] if first.char.is_uppercase() && !first.literal => {
            1 + glyph::index_len(rest)
        }
        [open, first, rest @ ..] if open.is('<') && first.char.is_alphabetic() => {
            let is_name = |glyph: &&Glyph| glyph.char.is_alphanumeric() || glyph.is_any("-_ ");
            let more = rest.iter().take_while(is_name).count();
            if rest.get(more).is_some_and(|close| close.is('>')) { more + 3 } else { 0 }
        }
        _ => 0,
    }
}

/// `S1` and `Expr` are names. `aS`, `AB`, and `Abb` beside a variable `A`, are not.
fn is_variable(left: &[Glyph], rules: &[TypedRule]) -> bool {
    let tail = &left[1..];
    let is_numbered =
        left[0].char.is_uppercase() && tail.iter().all(|glyph| glyph.char.is_ascii_digit());
    let is_word = tail.len() >= 2
        && left[0].char.is_alphabetic()
        && tail.iter().all(|glyph| glyph.char.is_lowercase() || glyph.is('_'))
        && !rules.iter().any(|rule| matches!(rule.0, [only] if only.char == left[0].char));
    variable_len(left) == left.len() || is_numbered || is_word
}
