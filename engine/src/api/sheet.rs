//! `read_sheet` and `write_sheet`: from an exercise sheet to drafted exercises, and back to LaTeX.

use serde::{Deserialize, Serialize};

use super::{ApiError, Op, Progress, Upload, Written};
use crate::course::{Course, GlossaryEntry};
use crate::lang::Lang;

pub use crate::sheet::{Sheet, SheetDraft};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReadSheetRequest {
    /// Text, Markdown or LaTeX.
    pub file: Upload,
    #[serde(default)]
    pub lang: Lang,
    #[serde(default)]
    pub glossary: Vec<GlossaryEntry>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WriteSheetRequest {
    pub course: Course,
    #[serde(default)]
    pub lang: Lang,
    #[serde(default)]
    pub solutions: bool,
    /// A URL for each exercise, to print as a QR code.
    #[serde(default)]
    pub links: Vec<String>,
}

impl Op for ReadSheetRequest {
    type Response = Sheet;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<Sheet, ApiError> {
        Err(super::wire::refusal("this op is not built yet"))
    }
}

impl Op for WriteSheetRequest {
    type Response = Written;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<Written, ApiError> {
        Err(super::wire::refusal("this op is not built yet"))
    }
}
