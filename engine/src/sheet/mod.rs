//! Drafts exercises from an exercise sheet.

use serde::{Deserialize, Serialize};

use crate::course::Exercise;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub title: Option<String>,
    pub drafts: Vec<SheetDraft>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SheetDraft {
    /// Unfinished unless `ready`. A language given in words becomes a converse exercise.
    pub exercise: Exercise,
    pub ready: bool,
    /// The passage that it was drafted from, and the line on which that starts.
    pub excerpt: String,
    pub line: usize,
    /// The language in the sheet's words, if it is given in words: for `vocabulary`.
    pub description: Option<String>,
    /// What could not be read, and what was assumed.
    pub flags: Vec<String>,
}
