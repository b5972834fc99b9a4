//! `export`: a language in another tool's format.

use serde::{Deserialize, Serialize};

use super::language::read_languages;
use super::{ApiError, ErrorKind, LanguageInput, Op, Progress};
use crate::base::locale::Lang;
use crate::notation::export::{ExportError, export};

pub use crate::notation::export::{Exported as ExportResponse, Format as ExportFormat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportRequest {
    pub alphabet: Option<String>,
    #[serde(default)]
    pub lang: Lang,
    pub language: LanguageInput,
    pub format: ExportFormat,
}

impl Op for ExportRequest {
    type Response = ExportResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<ExportResponse, ApiError> {
        let (alphabet, lang) = (self.alphabet.as_deref(), self.lang);
        let (alphabet, [given]) = read_languages(alphabet, [("language", &self.language)], lang)?;
        let exported = export(&given, &alphabet, self.format, lang).map_err(|error| {
            let kind =
                if error == ExportError::TooLarge { ErrorKind::Limit } else { ErrorKind::Request };
            ApiError::of(kind, &error, lang)
        })?;
        Ok(ExportResponse { notes: [given.file_notes(), exported.notes].concat(), ..exported })
    }
}
