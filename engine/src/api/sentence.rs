//! `sentence`: Nile read out as it stands. Unlike `describe`, it needs no search, and so weighs little.

use serde::{Deserialize, Serialize};

use super::language::{read_alphabet, read_nile};
use super::{ApiError, Op, Progress};
use crate::base::locale::Lang;
use crate::language::syntax::{self, Piece, Style};
use crate::sentences::describe::{self, Text};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SentenceRequest {
    pub alphabet: String,
    #[serde(default)]
    pub lang: Lang,
    pub nile: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SentenceResponse {
    /// With the numbers of the nodes of `nile`.
    pub pieces: Text,
    /// The expression in the paper's notation.
    pub formula: Vec<Piece>,
}

impl Op for SentenceRequest {
    type Response = SentenceResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<SentenceResponse, ApiError> {
        let alphabet = read_alphabet(&self.alphabet, self.lang)?;
        let expr = read_nile(&self.nile, &alphabet, self.lang);
        let expr = expr.map_err(|error| error.in_field("nile"))?;
        Ok(SentenceResponse {
            pieces: describe::sentence(&expr, &alphabet, self.lang),
            formula: syntax::pieces(&expr, Style::Paper),
        })
    }
}
