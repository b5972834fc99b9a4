//! A language as text, before it is read.

use serde::{Deserialize, Serialize};

use super::Kind;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Source {
    #[cfg_attr(feature = "cli", schemars(skip))]
    Nile(String),
    Regex(String),
    Grammar(String),
    Set(String),
    Dfa(String),
    Nfa(String),
    Pda(String),
    /// A file's text, whose content shows its format.
    #[cfg_attr(feature = "cli", schemars(skip))]
    File(String),
}

impl Source {
    pub fn new(kind: Kind, text: String) -> Self {
        match kind {
            Kind::Regex => Self::Regex(text),
            Kind::Grammar => Self::Grammar(text),
            Kind::Set => Self::Set(text),
            Kind::Dfa => Self::Dfa(text),
            Kind::Nfa => Self::Nfa(text),
            Kind::Pda => Self::Pda(text),
        }
    }

    /// The notation that this text looks like, or else a file. A table counts as a file.
    pub fn guess(text: &str) -> Self {
        match super::guess::kind(text) {
            Some(kind) => Self::new(kind, text.into()),
            None => Self::File(text.into()),
        }
    }

    /// `None` for Nile and for a file.
    pub fn kind(&self) -> Option<Kind> {
        self.parts().0
    }

    pub fn text(&self) -> &str {
        self.parts().1
    }

    fn parts(&self) -> (Option<Kind>, &str) {
        match self {
            Self::Nile(text) | Self::File(text) => (None, text),
            Self::Regex(text) => (Some(Kind::Regex), text),
            Self::Grammar(text) => (Some(Kind::Grammar), text),
            Self::Set(text) => (Some(Kind::Set), text),
            Self::Dfa(text) => (Some(Kind::Dfa), text),
            Self::Nfa(text) => (Some(Kind::Nfa), text),
            Self::Pda(text) => (Some(Kind::Pda), text),
        }
    }
}
