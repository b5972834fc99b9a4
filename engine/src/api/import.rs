//! `import`: a file, or typed text of any kind, as typed notation, and how it was read.

use serde::{Deserialize, Serialize};

use super::{ApiError, LanguageInput, Op, Progress, Upload};
use crate::lang::Lang;
use crate::notation::{Kind, Shown};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ImportFormat {
    /// A regex, grammar, set or machine, as `docs/notations.md` has them.
    Typed,
    Table,
    Jflap,
    Automatarium,
    Dot,
    Tikz,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ImportRequest {
    pub file: Upload,
    /// Without it, the symbols that the file names.
    pub alphabet: Option<String>,
    /// Reads typed text as this, where its content would suggest something else.
    pub kind: Option<Kind>,
    #[serde(default)]
    pub lang: Lang,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ImportResponse {
    pub format: ImportFormat,
    /// Never empty. First what the file means to its own tool, then what its author may have meant.
    pub readings: Vec<ImportReading>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ImportReading {
    /// A few words that tell it from the other readings.
    pub label: String,
    /// Typed notation, never a file.
    pub language: LanguageInput,
    pub alphabet: String,
    /// What a student would see.
    pub shown: Shown,
    /// How doubtful input was read. It includes the notes of `shown`.
    pub notes: Vec<String>,
    pub members: Vec<String>,
    pub non_members: Vec<String>,
}

impl Op for ImportRequest {
    type Response = ImportResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<ImportResponse, ApiError> {
        Err(super::wire::refusal("this op is not built yet"))
    }
}
