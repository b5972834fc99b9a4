//! `sentence`: Nile read out as it stands. Unlike `describe`, it needs no search.

use serde::{Deserialize, Serialize};

use super::language::{read_alphabet, read_nile};
use super::samples::samples;
use super::{ApiError, Op, Progress};
use crate::base::locale::Lang;
use crate::language::syntax::{self, Piece, Style};
use crate::sentences::describe::{self, ReadBack};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SentenceRequest {
    pub alphabet: String,
    #[serde(default)]
    pub lang: Lang,
    pub nile: String,
    /// Whether to list words in and out.
    #[serde(default)]
    pub with_samples: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SentenceResponse {
    /// With the numbers of the nodes of `nile`.
    pub read_back: ReadBack,
    /// The expression in the paper's notation.
    pub formula: Vec<Piece>,
    pub members: Vec<String>,
    pub non_members: Vec<String>,
}

impl SentenceRequest {
    pub fn new(alphabet: &str, lang: Lang, nile: &str) -> Self {
        Self { alphabet: alphabet.into(), lang, nile: nile.into(), with_samples: false }
    }
}

impl Op for SentenceRequest {
    type Response = SentenceResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<SentenceResponse, ApiError> {
        let alphabet = read_alphabet(&self.alphabet, self.lang)?;
        let expr = read_nile(&self.nile, &alphabet, self.lang);
        let expr = expr.map_err(|error| error.in_field("nile"))?;
        let [members, non_members] = [true, false].map(|inside| {
            if self.with_samples { samples(&expr, inside, &alphabet) } else { Vec::new() }
        });
        Ok(SentenceResponse {
            members,
            non_members,
            read_back: describe::read_back(&expr, &alphabet, self.lang),
            formula: syntax::pieces(&expr, Style::Paper),
        })
    }
}
