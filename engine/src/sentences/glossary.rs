//! A course's own terms, such as "balanced", each defined in Nile.

use serde::{Deserialize, Serialize};

use super::arbiter;
use super::tokens::folded;
use crate::base::alphabet::Alphabet;
use crate::base::locale::Lang;
use crate::language::syntax::{self, Expr};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct GlossaryEntry {
    /// One or more words.
    pub term: String,
    /// Nile, or a sentence that the translator is sure of. Likeliest first.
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
            for expr in readings.iter().flat_map(|reading| Self::meanings(reading, alphabet)) {
                meanings.push((term.clone(), expr));
            }
        }
        Self { meanings }
    }

    /// Of one reading.
    pub fn meanings(reading: &str, alphabet: &Alphabet) -> Vec<Expr> {
        if let Ok(expr) = syntax::parse(reading, alphabet) {
            return vec![expr];
        }
        let looks_like_nile =
            reading.split(|it: char| !it.is_ascii_uppercase()).any(|run| run.len() > 2);
        let found = (!looks_like_nile).then(|| {
            arbiter::weigh(reading, alphabet, Lang::En, &[], &Self::default()).sure().ok()
        });
        found.flatten().into_iter().flatten().map(|own| own.expr).collect()
    }

    /// Whether a text may use one of the terms, perhaps with another ending.
    pub fn occurs_in(&self, text: &str) -> bool {
        let text = folded(text);
        self.meanings
            .iter()
            .any(|(term, _)| folded(term).split_whitespace().all(|word| text.contains(word)))
    }
}
