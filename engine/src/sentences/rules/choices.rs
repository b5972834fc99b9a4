//! The places where a sentence leaves something open.
//!
//! `maybe(x, y)` has two fair readings, and the student is asked. `assume(kind, x, y)` follows a
//! convention, which is listed and can be flipped. Whether "some" may be none is no convention, so
//! that assumption gives a second reading too.

use super::value::Value;
use crate::base::locale::Lang;
use crate::language::syntax::Span;
use crate::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assumption {
    kind: &'static str,
    pub span: Span,
    pub flipped: bool,
}

impl Assumption {
    pub fn id(&self) -> String {
        format!("{}-{}", self.kind, self.span.start)
    }

    /// What is assumed of the phrase in `sentence`, by default or after a flip.
    pub fn text(&self, sentence: &str, flipped: bool, lang: Lang) -> String {
        let (en, de) = match (self.kind, flipped) {
            ("none_too", false) => ("includes none at all", "schließt „gar keins“ ein"),
            ("none_too", true) | ("not_none", false) => {
                ("means at least one", "heißt: mindestens eins")
            }
            ("not_none", true) => ("includes none at all", "schließt „gar keins“ ein"),
            ("from_zero", false) => ("may be 0", "darf 0 sein"),
            ("from_zero", true) => ("is at least 1", "ist mindestens 1"),
            ("directly", false) => ("means directly next to it", "heißt: direkt daneben"),
            ("directly", true) => ("allows other symbols in between", "erlaubt Zeichen dazwischen"),
            ("both_too", false) => ("allows both to hold", "erlaubt, dass beides gilt"),
            ("both_too", true) => ("rules out that both hold", "schließt aus, dass beides gilt"),
            ("bounds_too", false) => ("includes both bounds", "schließt beide Grenzen ein"),
            ("bounds_too", true) => ("leaves out both bounds", "schließt beide Grenzen aus"),
            ("from_one", false) => ("counts positions from 1", "zählt die Stellen ab 1"),
            ("from_one", true) => ("counts positions from 0", "zählt die Stellen ab 0"),
            ("empty_too", false) => ("includes the empty word", "schließt das leere Wort ein"),
            ("empty_too", true) | ("not_empty", false) => {
                ("leaves out the empty word", "schließt das leere Wort aus")
            }
            ("not_empty", true) => ("includes the empty word", "schließt das leere Wort ein"),
            (kind, _) => unreachable!("the rules name an unknown assumption: {kind}"),
        };
        let (phrase, claim) = (&sentence[self.span.start..self.span.end], lang.pick(en, de));
        say!(lang, "“{phrase}” {claim}.", "„{phrase}“ {claim}.")
    }
}

/// The kind of assumption that is made of a vague word.
const VAGUE: &str = "not_none";

/// What a reading takes otherwise than the first does.
#[derive(Clone, Copy, PartialEq)]
pub enum Second {
    None,
    /// The `maybe` of this phrase.
    Maybe(Span),
    /// All vague words, of which this is the first. A student means them all alike.
    Vague(Span),
}

impl Second {
    pub fn span(self) -> Option<Span> {
        match self {
            Self::None => None,
            Self::Maybe(span) | Self::Vague(span) => Some(span),
        }
    }
}

/// Settles the open places of one reading.
pub struct Chooser<'a> {
    flips: &'a [String],
    second: Second,
    pub doubts: Vec<Second>,
    pub assumptions: Vec<Assumption>,
}

impl<'a> Chooser<'a> {
    pub fn new(flips: &'a [String], second: Second) -> Self {
        Self { flips, second, doubts: Vec::new(), assumptions: Vec::new() }
    }

    pub fn settle(&mut self, value: &Value) -> Value {
        let chosen = match value.view() {
            ("maybe", [first, second]) => {
                if !self.doubts.contains(&Second::Maybe(value.span())) {
                    self.doubts.push(Second::Maybe(value.span()));
                }
                if self.second == Second::Maybe(value.span()) { second } else { first }
            }
            ("assume", [kind, usual, other]) => {
                if self.is_flipped(kind.name(), value.span()) {
                    other
                } else {
                    usual
                }
            }
            _ => return value.map(|arg| self.settle(arg)),
        };
        self.settle(chosen).widened(value.span())
    }

    /// Notes the assumption, too.
    pub fn is_flipped(&mut self, kind: &'static str, span: Span) -> bool {
        let mut assumption = Assumption { kind, span, flipped: false };
        let id = assumption.id();
        let is_open = kind == VAGUE && !self.flips.iter().any(|own| own.starts_with(VAGUE));
        if is_open && !self.doubts.iter().any(|own| matches!(own, Second::Vague(_))) {
            self.doubts.insert(0, Second::Vague(span));
        }
        let flipped =
            self.flips.contains(&id) || is_open && matches!(self.second, Second::Vague(_));
        assumption.flipped = flipped;
        if self.assumptions.iter().all(|own| own.id() != id) {
            self.assumptions.push(assumption);
        }
        flipped
    }
}
