//! A course's own terms, such as "balanced", each defined in Nile.

use serde::{Deserialize, Serialize};

use super::tokens::folded;
use crate::base::alphabet::Alphabet;
use crate::language::syntax::{self, Expr};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct GlossaryEntry {
    /// One or more words.
    pub term: String,
    /// Nile, likeliest first.
    pub readings: Vec<String>,
}

/// What the terms mean over one alphabet.
#[derive(Clone, Debug, Default)]
pub struct Glossary {
    /// A term stands here once for each of its readings.
    pub(super) meanings: Vec<(String, Expr)>,
}

impl Glossary {
    /// A course has exercises over many alphabets, so a reading that does not fit this one is left
    /// out.
    pub fn new(entries: &[GlossaryEntry], alphabet: &Alphabet) -> Self {
        let mut meanings = Vec::new();
        for GlossaryEntry { term, readings } in entries {
            for expr in readings.iter().filter_map(|nile| syntax::parse(nile, alphabet).ok()) {
                meanings.push((term.clone(), expr));
            }
        }
        Self { meanings }
    }

    /// Whether a text may use one of the terms, perhaps with another ending.
    pub fn occurs_in(&self, text: &str) -> bool {
        let text = folded(text);
        self.meanings
            .iter()
            .any(|(term, _)| folded(term).split_whitespace().all(|word| text.contains(word)))
    }
}
