//! `read_sheet` and `write_sheet`: from an exercise sheet to drafted exercises, and back to LaTeX.

use serde::{Deserialize, Serialize};

use super::course::{course_error, read_course};
use super::{ApiError, ErrorKind, Op, Progress, Upload, Written};
use crate::base::locale::Lang;
use crate::say;
use crate::teaching::worksheet;
use crate::teaching::worksheet::{MAX_DRAFTS, MAX_SHEET_CHARS};
use crate::tutor::course::{Course, GlossaryEntry};

pub use crate::teaching::worksheet::{Sheet, SheetDraft, SkippedTask};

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
    /// For each exercise, what Graphviz's format `plain` gives for the `dot` of its shown form.
    #[serde(default)]
    pub layouts: Vec<String>,
}

impl Op for ReadSheetRequest {
    type Response = Sheet;

    fn run(self, progress: &mut dyn FnMut(Progress)) -> Result<Sheet, ApiError> {
        let lang = self.lang;
        let mut report =
            |done, total| progress(Progress { done: done as u32, total: total as u32 });
        worksheet::read(&self.file.text(lang)?, &self.glossary, lang, &mut report).ok_or_else(
            || {
                let message = say!(
                    lang,
                    "A sheet can have at most {MAX_DRAFTS} languages and {MAX_SHEET_CHARS} characters. Paste it in parts.",
                    "Ein Blatt darf höchstens {MAX_DRAFTS} Sprachen und {MAX_SHEET_CHARS} Zeichen haben. Füge es in Teilen ein."
                );
                ApiError::new(ErrorKind::Limit, message)
            },
        )
    }
}

impl Op for WriteSheetRequest {
    type Response = Written;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<Written, ApiError> {
        let (course, lang) = (read_course(Some(self.course), self.lang)?, self.lang);
        let extras = worksheet::Extras { links: &self.links, layouts: &self.layouts };
        let text = worksheet::print(&course, self.solutions, extras, lang);
        Ok(Written { text: text.map_err(|error| course_error(&error, lang))? })
    }
}
