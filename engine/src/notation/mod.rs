//! The six classical ways to show a language, and the way from other tools, to them, and to Nile.
//! `docs/notations.md` says how each is typed.

mod agreement;
mod build;
mod edits;
mod error;
pub(crate) mod export;
pub(crate) mod find_nile;
mod finite;
mod formula;
mod given;
mod glyph;
mod grammar;
mod guess;
pub(crate) mod import;
mod leftover;
mod machine;
mod pushdown;
mod source;
pub(crate) mod spell;
#[cfg(test)]
mod tests;
pub mod upgrade;
mod view;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use agreement::Agreement;
pub use error::{
    MAX_MACHINE_CHARS, MAX_NOTATION_CHARS, MAX_NOTATION_DEPTH, NotationError, NotationErrorKind,
    Wanted,
};
pub use formula::Formula;
pub use given::{Given, MAX_TRIED_WORDS};
pub use grammar::{Atom, Grammar};
pub use machine::{Acceptance, Machine, Stack, Transition};
pub use source::Source;
pub use view::{
    Binding, Configuration, DeadEnd, ParseNode, Piece, Role, Script, Shown, Table, Trace, plain,
};

use crate::base::alphabet::{Alphabet, Letter};
use crate::base::budget::{Budget, Limited};
use crate::base::locale::{Lang, Message};
use crate::language::semantics::Language;
use crate::language::syntax::{Expr, Span};
use crate::solve::automata::Dfa;
use crate::solve::decide::{self, context_free};
use crate::solve::grammars::Cfg;
use error::Note;
use finite::Finite;
use given::Plain;
use pushdown::Recogniser;

/// Nobody would read a larger model answer.
const MAX_MODEL_STATES: usize = 30;
/// Other tools read these as operators, comments or the empty word.
const DOUBTFUL_SYMBOLS: &str = ".,;!#$'/\\_-~@e";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Dfa,
    Nfa,
    Pda,
    Regex,
    Grammar,
    Set,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notation {
    pub kind: Kind,
    pub form: Form,
    notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    Machine(Machine),
    Grammar(Grammar),
    Formula(Formula),
}

/// Decides membership for one word after another. Words in order are cheapest.
pub struct Acceptor {
    alphabet: Alphabet,
    method: Method,
}

enum Method {
    Nile(Box<Language>),
    Pushdown(Box<Recogniser>),
}

impl Notation {
    /// Without an alphabet, every symbol is welcome.
    pub fn parse(
        kind: Kind,
        text: &str,
        alphabet: Option<&Alphabet>,
    ) -> Result<Self, NotationError> {
        Self::read(kind, text, alphabet, false)
    }

    /// A stored set may hold a condition in words that the translator no longer reads. This
    /// typesets it all the same. It has no meaning until it is given one by [`Self::meaning`].
    pub fn typeset_set(text: &str, alphabet: Option<&Alphabet>) -> Result<Self, NotationError> {
        Self::read(Kind::Set, text, alphabet, true)
    }

    /// A set's language is this, whatever the translator makes of its words.
    pub fn meaning(mut self, expr: Expr) -> Self {
        if let Form::Formula(formula) = &mut self.form
            && formula.expr.to_string() != expr.to_string()
        {
            self.notes.retain(|note| !matches!(note, Note::Prose { .. } | Note::UnreadProse(_)));
            formula.expr = expr;
        }
        self
    }

    fn read(
        kind: Kind,
        text: &str,
        alphabet: Option<&Alphabet>,
        skips_unread_prose: bool,
    ) -> Result<Self, NotationError> {
        let is_machine = matches!(kind, Kind::Dfa | Kind::Nfa | Kind::Pda);
        let limit = if is_machine { MAX_MACHINE_CHARS } else { MAX_NOTATION_CHARS };
        if let Some((offset, _)) = text.char_indices().nth(limit) {
            return Err(NotationErrorKind::TooLong(limit).at(Span::new(offset, text.len())));
        }
        let glyphs = glyph::glyphs(text, alphabet)?;
        let glyphs = match glyph::trim(&glyphs) {
            [sentence @ .., stop]
                if kind == Kind::Set
                    && stop.is('.')
                    && !alphabet.is_some_and(|own| own.contains('.')) =>
            {
                sentence
            }
            whole => whole,
        };
        if glyphs.is_empty() {
            return Err(NotationErrorKind::Empty.at(Span::new(0, text.len())));
        }
        let mut notes = Vec::new();
        let form = match kind {
            Kind::Dfa | Kind::Nfa | Kind::Pda => {
                Form::Machine(Machine::parse(kind, glyphs, alphabet, &mut notes)?)
            }
            Kind::Grammar => Form::Grammar(Grammar::parse(glyphs, alphabet, &mut notes)?),
            Kind::Regex | Kind::Set => Form::Formula(Formula::parse(
                kind,
                glyphs,
                alphabet,
                skips_unread_prose,
                &mut notes,
            )?),
        };
        let mut notation = Self { kind, form, notes };
        if alphabet.is_none() {
            let signs =
                notation.symbols().into_iter().filter(|symbol| DOUBTFUL_SYMBOLS.contains(*symbol));
            notation.notes.extend(signs.map(Note::SignIsSymbol));
        }
        Ok(notation)
    }

    pub fn of_dfa(dfa: &Dfa, alphabet: &Alphabet) -> Self {
        Self {
            kind: Kind::Dfa,
            form: Form::Machine(Machine::of_dfa(dfa, alphabet)),
            notes: Vec::new(),
        }
    }

    /// A small DFA or grammar with the same words.
    pub fn of_nile(expr: &Expr, alphabet: &Alphabet, budget: &Budget) -> Option<Self> {
        let dfa =
            budget.lend(budget.left() / 2, |share| decide::minimal_dfa(expr, alphabet, share));
        match dfa.filter(|own| own.states() <= MAX_MODEL_STATES) {
            Some(dfa) => Some(Self::of_dfa(&dfa, alphabet)),
            None => Grammar::named(&context_free::grammar_for(expr, alphabet, budget)?, alphabet)
                .map(Self::of_grammar),
        }
    }

    pub fn of_grammar(grammar: Grammar) -> Self {
        Self { kind: Kind::Grammar, form: Form::Grammar(grammar), notes: Vec::new() }
    }

    /// The symbols that it names.
    pub fn symbols(&self) -> BTreeSet<char> {
        match &self.form {
            Form::Machine(machine) => {
                machine.transitions.iter().flat_map(|edge| edge.read.chars()).collect()
            }
            Form::Grammar(grammar) => grammar.symbols(),
            Form::Formula(formula) => formula.symbols.clone(),
        }
    }

    /// The same language. `None` for a PDA, a grammar that is not linear on one side, and an
    /// automaton whose expression would be large.
    pub fn to_nile(&self) -> Option<Expr> {
        match &self.form {
            Form::Formula(formula) => Some(formula.expr.clone()),
            _ => self.finite()?.to_nile(),
        }
    }

    /// Simplified. `None` for a regex or a set.
    fn grammar(&self, alphabet: &Alphabet, budget: &Budget) -> Option<Limited<Cfg>> {
        match &self.form {
            Form::Machine(machine) => Some(machine.graph().machine(alphabet).grammar(budget)),
            Form::Grammar(grammar) => Some(grammar.plain(alphabet).simplified(budget)),
            Form::Formula(_) => None,
        }
    }

    fn finite(&self) -> Option<Finite> {
        match &self.form {
            Form::Machine(machine) => machine.finite(),
            Form::Grammar(grammar) => grammar.finite(),
            Form::Formula(_) => None,
        }
    }

    /// How doubtful input was read, and the conventions that a reader must know.
    pub fn notes(&self, lang: Lang) -> Vec<String> {
        let conventions =
            if let Form::Machine(machine) = &self.form { machine.conventions(lang) } else { None };
        self.notes.iter().map(|note| note.message(lang)).chain(conventions).collect()
    }

    pub fn joins_by_plus(&self) -> bool {
        self.notes.contains(&Note::PlusIsUnion)
    }

    /// Whether a grammar has a variable without a rule.
    pub fn lacks_rules(&self) -> bool {
        self.notes.iter().any(|note| matches!(note, Note::VariableWithoutRule(_)))
    }

    /// Whether a set has a condition in words.
    pub fn has_prose(&self) -> bool {
        self.notes.iter().any(|note| matches!(note, Note::Prose { .. } | Note::UnreadProse(_)))
    }

    pub fn show(&self, lang: Lang) -> Shown {
        let mut shown = Shown { notes: self.notes(lang), ..Shown::empty(self.kind) };
        match &self.form {
            Form::Machine(machine) => {
                shown.dot = Some(machine.dot());
                shown.table = Some(machine.table(lang));
                shown.states.clone_from(&machine.states);
            }
            Form::Grammar(grammar) => shown.lines = grammar.lines(),
            Form::Formula(formula) => shown.lines = vec![formula.pieces.clone()],
        }
        shown
    }

    pub fn acceptor(&self, alphabet: &Alphabet) -> Limited<Acceptor> {
        let graph = match &self.form {
            Form::Machine(machine) => machine.graph(),
            Form::Grammar(grammar) => grammar.graph(),
            Form::Formula(formula) => return Acceptor::of_nile(&formula.expr, alphabet),
        };
        Ok(Acceptor {
            alphabet: alphabet.clone(),
            method: Method::Pushdown(Box::new(Recogniser::new(graph))),
        })
    }

    /// Whether the word belongs to the language, and why. A trace that costs too much is left out.
    pub fn run(
        &self,
        word: &[Letter],
        alphabet: &Alphabet,
        budget: &Budget,
    ) -> Limited<(bool, Option<Trace>)> {
        let mut acceptor = self.acceptor(alphabet)?;
        let accepted = acceptor.accepts(word, budget)?;
        let marks = match &acceptor.method {
            Method::Pushdown(recogniser) => recogniser.marks(),
            Method::Nile(_) => None,
        };
        let trace = match &self.form {
            Form::Machine(machine) => marks.map(|marks| Trace::Run(machine.replay(&marks))),
            _ if !accepted => None,
            Form::Grammar(grammar) => marks.map(|marks| Trace::Derivation(grammar.replay(&marks))),
            Form::Formula(formula) => {
                let parts =
                    if self.kind == Kind::Set { Formula::exponents } else { Formula::factors };
                parts(formula, word, alphabet, budget)
                    .ok()
                    .filter(|parts| !parts.is_empty())
                    .map(Trace::Parts)
            }
        };
        Ok((accepted, trace))
    }

    /// For a grammar: the word's tree, or else how far a derivation gets.
    pub fn parse_word(
        &self,
        word: &str,
        budget: &Budget,
    ) -> Option<Result<Vec<ParseNode>, DeadEnd>> {
        let Form::Grammar(grammar) = &self.form else { return None };
        let mut recogniser = Recogniser::new(grammar.graph());
        let is_accepted = recogniser.accepts(&Vec::from_iter(word.chars()), budget).ok()?;
        Some(match is_accepted {
            true => Ok(grammar.tree(&recogniser.marks()?)),
            false => Err(grammar.dead_end(&recogniser.furthest_marks()?, word)),
        })
    }
}

impl Acceptor {
    pub fn of_nile(expr: &Expr, alphabet: &Alphabet) -> Limited<Self> {
        Ok(Self {
            alphabet: alphabet.clone(),
            method: Method::Nile(Box::new(Language::new(expr, alphabet)?)),
        })
    }

    pub fn accepts(&mut self, word: &[Letter], budget: &Budget) -> Limited<bool> {
        match &mut self.method {
            Method::Nile(language) => language.contains(word, budget),
            Method::Pushdown(recogniser) => {
                recogniser.accepts(&self.alphabet.decode(word).chars().collect::<Vec<_>>(), budget)
            }
        }
    }
}

/// The place of `name`, which is added if it is new.
fn intern(names: &mut Vec<String>, name: String) -> usize {
    names.iter().position(|own| *own == name).unwrap_or_else(|| {
        names.push(name);
        names.len() - 1
    })
}
