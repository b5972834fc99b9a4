//! `show`: a classical notation, ready to draw.

use serde::{Deserialize, Serialize};

use super::language::{kind_of, read_alphabet, read_notation};
use super::{ApiError, ErrorKind, LanguageInput, Op, Progress};
use crate::lang::Lang;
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

    fn run_on_files(mut self, progress: &mut dyn FnMut(Progress)) -> Result<Shown, ApiError> {
        let notes = super::files::open(
            self.alphabet.as_deref(),
            [("language", &mut self.language)],
            self.lang,
        )?;
        let response = self.run(progress)?;
        Ok(Shown { notes: [notes, response.notes].concat(), ..response })
    }

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<Shown, ApiError> {
        let Self { alphabet, lang, language } = self;
        let alphabet = alphabet.map(|symbols| read_alphabet(&symbols, lang)).transpose()?;
        let is_nile = || say!(lang, "Nile is shown by “inspect”.", "Nile zeigt „inspect“ an.");
        let kind = kind_of(&language, lang)
            .and_then(|kind| kind.ok_or_else(|| ApiError::new(ErrorKind::Request, is_nile())));
        let notation =
            kind.and_then(|kind| read_notation(kind, language.text(), alphabet.as_ref(), lang));
        Ok(notation.map_err(|error| error.in_field("language"))?.show(lang))
    }
}
