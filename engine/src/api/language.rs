//! A language as a request gives it.

use serde::{Deserialize, Serialize};

use super::error::{ApiError, ErrorKind};
use crate::alphabet::Alphabet;
use crate::lang::Lang;
use crate::syntax::{self, Expr};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LanguageInput {
    Nile(String),
}

/// Nile alone never shows its alphabet: `!a` depends on it. So a missing one is an error.
pub(super) fn read_alphabet(symbols: &str, lang: Lang) -> Result<Alphabet, ApiError> {
    Alphabet::new(symbols)
        .map_err(|error| ApiError::of(ErrorKind::Alphabet, &error, lang).in_field("alphabet"))
}

pub(super) fn read_nile(text: &str, alphabet: &Alphabet, lang: Lang) -> Result<Expr, ApiError> {
    syntax::parse(text, alphabet).map_err(|errors| ApiError::syntax(text, &errors, lang))
}
