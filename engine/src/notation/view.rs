//! What a page draws for a notation: plain data, tagged by role.

use serde::{Deserialize, Serialize};

use super::Kind;
use crate::base::text::scripts::RAISED;

/// A language, ready to draw. A machine has `dot` and `table`, the others have `lines`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shown {
    pub kind: Kind,
    /// For Graphviz. State n has the id `state-n`.
    pub dot: Option<String>,
    pub table: Option<Table>,
    /// A machine's states, by their n.
    pub states: Vec<String>,
    /// One line, or one for each variable of a grammar.
    pub lines: Vec<Vec<Piece>>,
    /// The conventions that the reader must know, such as how a PDA accepts.
    pub notes: Vec<String>,
}

/// The first cell of a row is its header.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub head: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// Typeset text. It brings its own spaces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub text: String,
    pub role: Role,
    pub script: Script,
    /// Whether it is part of what must change, or has changed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_marked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Of the alphabet.
    Symbol,
    Variable,
    Number,
    /// Also brackets, ε, ∅ and Σ.
    Operator,
    Prose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Script {
    Base,
    Super,
    Sub,
}

/// Why a word belongs to a language, or how far a machine got with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trace {
    /// An accepting run, or else one that reads as much as any does.
    Run(Vec<Configuration>),
    /// Leftmost, from the start variable to the word.
    Derivation(Vec<Vec<Piece>>),
    /// What each factor of a regex matches, or the value of each exponent of a set.
    Parts(Vec<Binding>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Configuration {
    /// The n of the id `state-n`.
    pub state: usize,
    pub name: String,
    /// How many symbols have been read.
    pub read: usize,
    /// A PDA's stack, top first.
    pub stack: Option<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Binding {
    pub part: Vec<Piece>,
    /// A word (ε if empty) or a number.
    pub value: String,
}

/// A variable, a symbol or ε in a parse tree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ParseNode {
    pub depth: usize,
    pub label: Piece,
}

/// The start of a leftmost derivation that agrees with as much of a word as any does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeadEnd {
    pub forms: Vec<Vec<Piece>>,
    /// How many of the word's symbols that is.
    pub fits: usize,
}

impl Shown {
    /// A sentence in the place of a notation.
    pub fn prose(sentence: &str) -> Self {
        Self { lines: vec![vec![Piece::new(sentence, Role::Prose)]], ..Self::empty(Kind::Set) }
    }

    pub(super) fn empty(kind: Kind) -> Self {
        let (dot, table, states, lines, notes) = Default::default();
        Self { kind, dot, table, states, lines, notes }
    }
}

impl Piece {
    pub(super) fn new(text: impl Into<String>, role: Role) -> Self {
        Self { text: text.into(), role, script: Script::Base, is_marked: false }
    }

    pub(super) fn marked_if(self, is_marked: bool) -> Self {
        Self { is_marked, ..self }
    }
}

/// As plain text, with `^` and `_` where Unicode has no raised or lowered form.
pub fn plain(pieces: &[Piece]) -> String {
    let run = |run: &[Piece]| {
        let text: String = run.iter().map(|piece| piece.text.as_str()).collect();
        let mark = match run[0].script {
            Script::Base => return text,
            Script::Super if text == "*" => return text,
            Script::Super => '^',
            Script::Sub => '_',
        };
        if mark == '^'
            && let Some(raised) = text.chars().map(|char| RAISED.small(char)).collect()
        {
            raised
        } else if text.chars().count() == 1 {
            format!("{mark}{text}")
        } else {
            format!("{mark}{{{text}}}")
        }
    };
    pieces.chunk_by(|left, right| left.script == right.script).map(run).collect()
}

pub(super) fn or_epsilon(word: &str) -> &str {
    if word.is_empty() { "ε" } else { word }
}
