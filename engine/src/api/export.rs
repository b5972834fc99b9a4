//! `export`: a language in another tool's format.

use serde::{Deserialize, Serialize};

use super::{ApiError, LanguageInput, Op, Progress};
use crate::lang::Lang;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportRequest {
    pub alphabet: Option<String>,
    #[serde(default)]
    pub lang: Lang,
    pub language: LanguageInput,
    pub format: ExportFormat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ExportFormat {
    /// A machine or a grammar as it is, any other regular language as its minimal DFA.
    Jflap,
    /// A machine as it is, any other regular language as its minimal DFA. So is `Tikz`.
    Dot,
    Tikz,
    /// For a regular language.
    Regex,
    /// Nile in the paper's notation, and any other language as it is shown.
    Latex,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ExportResponse {
    pub text: String,
    /// For the file's name, without the dot.
    pub extension: String,
    /// What the other tool must be told, or what was changed for it.
    pub notes: Vec<String>,
}

impl Op for ExportRequest {
    type Response = ExportResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<ExportResponse, ApiError> {
        Err(super::wire::refusal("this op is not built yet"))
    }
}
