//! `show`: a classical notation, ready to draw.

use serde::{Deserialize, Serialize};

use super::language::{Given, read_alphabet, read_languages, read_notation};
use super::{ApiError, ErrorKind, LanguageInput, Op, Progress};
use crate::base::budget::Budget;
use crate::base::locale::Lang;
use crate::notation::{Notation, Shown};
use crate::say;

const CONVERSION_STEPS: u64 = 50_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShowRequest {
    pub alphabet: Option<String>,
    #[serde(default)]
    pub lang: Lang,
    pub language: LanguageInput,
    /// Whether Nile is shown as a DFA or a grammar, where one is found.
    #[serde(default)]
    pub converts: bool,
}

impl Op for ShowRequest {
    type Response = Shown;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<Shown, ApiError> {
        let Self { alphabet, lang, language, converts } = self;
        if converts
            && let (alphabet, [Given::Nile(expr)]) =
                read_languages(alphabet.as_deref(), [("language", &language)], lang)?
            && let Some(found) = Notation::of_nile(&expr, &alphabet, &Budget::new(CONVERSION_STEPS))
        {
            return Ok(found.show(lang));
        }
        let alphabet = alphabet.map(|symbols| read_alphabet(&symbols, lang)).transpose()?;
        let is_nile = || say!(lang, "Nile is shown by “inspect”.", "Nile zeigt „inspect“ an.");
        let notation = read_notation(&language, alphabet.as_ref(), lang)
            .and_then(|own| own.ok_or_else(|| ApiError::new(ErrorKind::Request, is_nile())));
        Ok(notation.map_err(|error| error.in_field("language"))?.show(lang))
    }
}
