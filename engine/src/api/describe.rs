//! `describe`: a language as a sentence.

use serde::{Deserialize, Serialize};

use super::language::{read_alphabet, read_nile};
use super::{ApiError, LanguageInput, Op, Progress};
use crate::describe::{self, Text};
use crate::lang::Lang;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DescribeRequest {
    pub alphabet: Option<String>,
    #[serde(default)]
    pub lang: Lang,
    pub language: LanguageInput,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DescribeResponse {
    pub nile: Option<String>,
    pub text: Option<String>,
    /// `text` again, with the numbers of the nodes of `nile`.
    pub pieces: Text,
}

impl Op for DescribeRequest {
    type Response = DescribeResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<DescribeResponse, ApiError> {
        let alphabet = read_alphabet(self.alphabet.as_deref().unwrap_or_default(), self.lang)?;
        let LanguageInput::Nile(text) = &self.language;
        let expr = read_nile(text, &alphabet, self.lang)?;
        let pieces = describe::sentence(&expr, &alphabet, self.lang);
        Ok(DescribeResponse { nile: Some(expr.to_string()), text: Some(pieces.to_string()), pieces })
    }
}
