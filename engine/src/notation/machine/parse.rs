//! A machine is typed one fact to a line:
//!
//! ```text
//! start: p
//! accept: q, r                      or  M = (Q, Σ, δ, p, F)  and  F = {q, r}
//! p -> q: a, b                      a PDA has labels such as  a, X -> YZ | b, X/ε
//! δ(q, a) = {p, r}                  and  δ(q, a, X) = {(p, YZ)}
//! stack: Z                          a PDA's first stack symbol
//! accept by: empty stack
//! ```

use rustc_hash::FxHashSet;

use super::{Acceptance, Machine, Stack, Transition};
use crate::base::alphabet::Alphabet;
use crate::notation::Kind;
use crate::notation::error::{NotationErrorKind, Note, Parsed, Wanted};
use crate::notation::glyph::{self, Glyph, expected, split_once, trim};

struct Reader<'a> {
    machine: Machine,
    kind: Kind,
    alphabet: Option<&'a Alphabet>,
    notes: &'a mut Vec<Note>,
    /// As typed, since in `AZ0` only the declaration shows that `Z0` is one symbol.
    bottom: Vec<char>,
    acceptance: Option<Acceptance>,
    /// Read last, so that states are numbered along the transitions.
    accepting_lines: Vec<&'a [Glyph]>,
    seen: FxHashSet<Transition>,
    /// The states and words that some transition starts with.
    choices: FxHashSet<(usize, String)>,
}

impl Machine {
    pub(in crate::notation) fn parse(
        kind: Kind,
        glyphs: &[Glyph],
        alphabet: Option<&Alphabet>,
        notes: &mut Vec<Note>,
    ) -> Parsed<Self> {
        let stack =
            Stack { symbols: Vec::new(), initial: None, acceptance: Acceptance::FinalState };
        let machine = Machine { stack: (kind == Kind::Pda).then_some(stack), ..Machine::default() };
        let (bottom, acceptance, accepting_lines, seen, choices) = Default::default();
        let mut reader = Reader {
            machine,
            kind,
            alphabet,
            notes,
            bottom,
            acceptance,
            accepting_lines,
            seen,
            choices,
        };
        let lines = glyphs.split(|glyph| glyph.is('\n')).flat_map(values_of_delta);
        let lines = lines.map(trim).filter(|line| !line.is_empty());
        let (transitions, headers): (Vec<_>, Vec<_>) =
            lines.partition(|line| line.iter().any(|glyph| glyph.is_any("→(")));
        headers.into_iter().try_for_each(|line| reader.header(line))?;
        transitions.into_iter().try_for_each(|line| reader.transitions(line))?;
        reader.finish(glyphs)
    }
}

/// Several may share a line: `δ(p, a) = q, δ(q, a) = p`.
fn values_of_delta(line: &[Glyph]) -> Vec<&[Glyph]> {
    let starts =
        (1..line.len()).filter(|&at| line[at - 1].is('δ') && line[at].is('(')).map(|at| at - 1);
    let cuts = Vec::from_iter([0].into_iter().chain(starts).chain([line.len()]));
    let value = |two: &[usize]| match trim(&line[two[0]..two[1]]) {
        [value @ .., mark] if cuts.len() > 2 && mark.is_any(",;.") => value,
        whole => whole,
    };
    cuts.windows(2).map(value).collect()
}

impl<'a> Reader<'a> {
    fn header(&mut self, line: &'a [Glyph]) -> Parsed<()> {
        let (key, value) = split_once(line, ":=").ok_or(expected(Wanted::MachineLine, line))?;
        match glyph::text(key).to_lowercase().as_str() {
            "alphabet" | "σ" | "γ" => {}
            "states" | "zustände" | "q" => drop(self.states(value)?),
            "start" | "initial" | "startzustand" => {
                for state in self.states(value)? {
                    if !self.machine.initial.contains(&state) {
                        self.machine.initial.push(state);
                    }
                    if self.kind == Kind::Dfa && self.machine.initial.len() > 1 {
                        return Err(self.not_deterministic(state).at(glyph::span(line)));
                    }
                }
            }
            "accept" | "accepting" | "final" | "endzustände" | "f" => {
                self.accepting_lines.push(value)
            }
            "stack" | "keller" if self.kind == Kind::Pda => {
                self.bottom =
                    value.iter().filter(|glyph| !glyph.is('ε')).map(|glyph| glyph.char).collect();
                let initial = self.stack_word(value).first().copied();
                self.machine.stack.iter_mut().for_each(|stack| stack.initial = initial);
            }
            "accept by" if self.kind == Kind::Pda => {
                let acceptance = Acceptance::read(&glyph::text(value));
                self.acceptance = Some(acceptance.ok_or(expected(Wanted::Acceptance, line))?);
            }
            _ => return Err(expected(Wanted::MachineLine, line)),
        }
        Ok(())
    }

    fn transitions(&mut self, line: &[Glyph]) -> Parsed<()> {
        let malformed = || expected(Wanted::MachineLine, line);
        if let Some((name, rest)) = split_once(line, "(")
            && ["δ", "d", "delta"].contains(&glyph::text(name).as_str())
        {
            return self.delta(rest, line);
        }
        if let Some(([name, ..], tuple)) = split_once(line, "=")
            && let ([open, inside @ .., close], true) = (tuple, name.char.is_uppercase())
            && open.is('(')
            && close.is(')')
            && let [.., start, _] = inside.split(|glyph| glyph.is(',')).collect::<Vec<_>>()[..]
            && glyph::text(inside).matches(',').count() == 4
        {
            let start = self.state(trim(start), line)?;
            if self.machine.initial.is_empty() {
                self.machine.initial.push(start);
            }
            return Ok(());
        }
        let (from, rest) = split_once(line, "→").ok_or_else(malformed)?;
        let (to, labels) = split_once(rest, ":").ok_or_else(malformed)?;
        let (from, to) = (self.state(from, line)?, self.state(to, line)?);
        let separators = if self.kind == Kind::Pda { "|" } else { ",|" };
        for label in labels.split(|glyph| glyph.is_any(separators)).map(trim) {
            if self.kind == Kind::Pda {
                let malformed = || expected(Wanted::StackRule, line);
                let (read, rest) = split_once(label, ",").ok_or_else(malformed)?;
                let (pop, push) = split_once(rest, "→/;").ok_or_else(malformed)?;
                self.add(from, to, [read, pop, push], line)?;
            } else {
                self.add(from, to, [label, &[], &[]], line)?;
            }
        }
        Ok(())
    }

    /// What follows `δ(`.
    fn delta(&mut self, rest: &[Glyph], line: &[Glyph]) -> Parsed<()> {
        let malformed = || expected(Wanted::MachineLine, line);
        let (arguments, rest) = split_once(rest, ")").ok_or_else(malformed)?;
        let (_, targets) = split_once(rest, "=→").ok_or_else(malformed)?;
        let (from, read) = split_once(arguments, ",").ok_or_else(malformed)?;
        let from = self.state(from, line)?;
        if self.kind != Kind::Pda {
            let targets = self.states(targets)?;
            return targets
                .into_iter()
                .try_for_each(|to| self.add(from, to, [read, &[], &[]], line));
        }
        let (read, pop) = split_once(read, ",").ok_or_else(malformed)?;
        let mut targets = unbraced(targets);
        while !targets.is_empty() {
            let (_, opened) = split_once(targets, "(").ok_or_else(malformed)?;
            let (pair, rest) = split_once(opened, ")").ok_or_else(malformed)?;
            let (to, push) = split_once(pair, ",").ok_or_else(malformed)?;
            let to = self.state(to, line)?;
            self.add(from, to, [read, pop, push], line)?;
            targets = rest;
        }
        Ok(())
    }

    fn add(&mut self, from: usize, to: usize, label: [&[Glyph]; 3], line: &[Glyph]) -> Parsed<()> {
        let [read, pop, push] = label;
        if read.is_empty() {
            return Err(expected(Wanted::Pattern, line));
        }
        let is_quoted = read.iter().all(|glyph| glyph.literal);
        let symbols = read.iter().filter(|glyph| !glyph.is_blank() && !glyph.is('ε'));
        let read: String =
            symbols.map(|glyph| glyph.symbol(self.alphabet)).collect::<Parsed<_>>()?;
        let (pop, push) = (self.stack_word(pop), self.stack_word(push));
        let transition = Transition { from, to, read: read.clone(), pop, push };
        if !self.seen.insert(transition.clone()) {
            return Ok(());
        }
        let len = read.chars().count();
        if self.kind == Kind::Dfa && (len != 1 || !self.choices.insert((from, read.clone()))) {
            return Err(self.not_deterministic(from).at(glyph::span(line)));
        }
        if len > 1
            && !is_quoted
            && !self.notes.iter().any(|note| matches!(note, Note::LabelIsWord(_)))
        {
            self.notes.push(Note::LabelIsWord(read));
        }
        self.machine.transitions.push(transition);
        Ok(())
    }

    fn stack_word(&mut self, mut glyphs: &[Glyph]) -> Vec<usize> {
        let Some(stack) = &mut self.machine.stack else { return Vec::new() };
        let mut word = Vec::new();
        while let [first, rest @ ..] = glyphs {
            let is_bottom =
                glyphs.iter().map(|glyph| &glyph.char).take(self.bottom.len()).eq(&self.bottom);
            let len =
                (1 + glyph::index_len(rest)).max(if is_bottom { self.bottom.len() } else { 0 });
            if !first.is_blank() && !first.is('ε') {
                word.push(intern(&mut stack.symbols, &glyphs[..len]));
            }
            glyphs = &glyphs[len..];
        }
        word
    }

    fn states(&mut self, list: &[Glyph]) -> Parsed<Vec<usize>> {
        let names = unbraced(list).split(|glyph| glyph.is(',') || glyph.is_blank());
        names.filter(|name| !name.is_empty()).map(|name| self.state(name, list)).collect()
    }

    fn state(&mut self, name: &[Glyph], line: &[Glyph]) -> Parsed<usize> {
        if name.is_empty() || name.iter().any(|glyph| glyph.is_blank() || glyph.is_any(",→:")) {
            return Err(expected(Wanted::State, line));
        }
        Ok(intern(&mut self.machine.states, name))
    }

    fn not_deterministic(&self, state: usize) -> NotationErrorKind {
        NotationErrorKind::NotDeterministic(self.machine.states[state].clone())
    }

    fn finish(mut self, glyphs: &[Glyph]) -> Parsed<Machine> {
        if self.machine.initial.is_empty() {
            return Err(NotationErrorKind::NoStartState.at(glyph::span(glyphs)));
        }
        if self.accepting_lines.is_empty() && self.acceptance != Some(Acceptance::EmptyStack) {
            return Err(NotationErrorKind::NoAcceptingLine.at(glyph::span(glyphs)));
        }
        for line in self.accepting_lines.clone() {
            let states = self.states(line)?;
            self.machine.accepting.extend(states);
        }
        if let (Some(stack), Some(acceptance)) = (&mut self.machine.stack, self.acceptance) {
            stack.acceptance = acceptance;
        }
        let Machine { states, transitions, .. } = &self.machine;
        if self.kind == Kind::Dfa
            && self
                .alphabet
                .is_some_and(|alphabet| transitions.len() < states.len() * alphabet.size())
        {
            self.notes.push(Note::MissingTransitionsReject);
        }
        Ok(self.machine)
    }
}

fn unbraced(list: &[Glyph]) -> &[Glyph] {
    match list {
        [open, inside @ .., close] if open.is('{') && close.is('}') => trim(inside),
        [empty] if empty.is('∅') => &[],
        _ => list,
    }
}

fn intern(names: &mut Vec<String>, name: &[Glyph]) -> usize {
    crate::notation::intern(names, glyph::with_lowered_index(&glyph::text(name)))
}
