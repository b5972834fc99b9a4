//! `inspect`: all that the workbench shows about one Nile expression.

use serde::{Deserialize, Serialize};

use super::language::{read_alphabet, read_nile};
use super::{ApiError, Op, Progress};
use crate::lang::Lang;
use crate::syntax::{Piece, Style, pieces};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InspectRequest {
    pub alphabet: String,
    #[serde(default)]
    pub lang: Lang,
    pub nile: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InspectResponse {
    pub ascii: Vec<Piece>,
    pub paper: Vec<Piece>,
}

impl Op for InspectRequest {
    type Response = InspectResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<InspectResponse, ApiError> {
        let alphabet = read_alphabet(&self.alphabet, self.lang)?;
        let expr = read_nile(&self.nile, &alphabet, self.lang)?;
        Ok(InspectResponse {
            ascii: pieces(&expr, Style::Ascii),
            paper: pieces(&expr, Style::Paper),
        })
    }
}
