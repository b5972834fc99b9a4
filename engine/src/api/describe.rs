//! `describe`: a language as a sentence.

use serde::{Deserialize, Serialize};

use super::language::read_languages;
use super::{ApiError, LanguageInput, Op, Progress};
use crate::base::locale::Lang;
use crate::notation::find_nile;
use crate::sentences::describe::{self, Text};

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
        let fields = [("language", &self.language)];
        let (alphabet, [language]) = read_languages(self.alphabet.as_deref(), fields, self.lang)?;
        let Some(expr) = find_nile::expression(&language, &alphabet, self.lang) else {
            return Ok(DescribeResponse { nile: None, text: None, pieces: Text::default() });
        };
        let pieces = describe::sentence(&expr, &alphabet, self.lang);
        Ok(DescribeResponse {
            nile: Some(expr.to_string()),
            text: Some(pieces.to_string()),
            pieces,
        })
    }
}
