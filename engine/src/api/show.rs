//! `show`: a classical notation, ready to draw.

use serde::{Deserialize, Serialize};

use super::language::{read_alphabet, read_notation};
use super::{ApiError, ErrorKind, LanguageInput, Op, Progress};
use crate::base::locale::Lang;
use crate::notation::Shown;
use crate::say;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShowRequest {
    pub alphabet: Option<String>,
    #[serde(default)]
    pub lang: Lang,
    pub language: LanguageInput,
}

impl Op for ShowRequest {
    type Response = Shown;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<Shown, ApiError> {
        let Self { alphabet, lang, language } = self;
        let alphabet = alphabet.map(|symbols| read_alphabet(&symbols, lang)).transpose()?;
        let is_nile = || say!(lang, "Nile is shown by “inspect”.", "Nile zeigt „inspect“ an.");
        let notation = read_notation(&language, alphabet.as_ref(), lang)
            .and_then(|own| own.ok_or_else(|| ApiError::new(ErrorKind::Request, is_nile())));
        Ok(notation.map_err(|error| error.in_field("language"))?.show(lang))
    }
}
