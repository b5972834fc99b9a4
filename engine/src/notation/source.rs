//! A language as text, before it is read.

use serde::{Deserialize, Serialize};

use super::Kind;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Nile(String),
    Regex(String),
    Grammar(String),
    Set(String),
    Dfa(String),
    Nfa(String),
    Pda(String),
}

impl Source {
    /// `None` for Nile.
    pub fn kind(&self) -> Option<Kind> {
        self.parts().0
    }

    pub fn text(&self) -> &str {
        self.parts().1
    }

    fn parts(&self) -> (Option<Kind>, &str) {
        match self {
            Self::Nile(text) => (None, text),
            Self::Regex(text) => (Some(Kind::Regex), text),
            Self::Grammar(text) => (Some(Kind::Grammar), text),
            Self::Set(text) => (Some(Kind::Set), text),
            Self::Dfa(text) => (Some(Kind::Dfa), text),
            Self::Nfa(text) => (Some(Kind::Nfa), text),
            Self::Pda(text) => (Some(Kind::Pda), text),
        }
    }
}
