//! A class's answers as one table, and what each column holds.

use serde::{Deserialize, Serialize};

use super::ClassProblem;

pub const MAX_ROWS: usize = 20_000;
pub const MAX_COLUMNS: usize = 1_000;
pub const MAX_CELLS: usize = 1_000_000;
/// For all that a workbook or another zip holds.
pub const MAX_INFLATED_BYTES: usize = 64 << 20;

/// Each row is as long as the header.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ClassTable {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Column {
    /// Only kept for the export.
    #[default]
    Other,
    /// The name, or a part of it.
    Student,
    /// Names the exercise that an `Answer` column is about.
    Exercise,
    /// To the exercise in the nearest `Exercise` column on its left, or else on its right. A cell
    /// may also hold a whole "Copy my answers" text, which names its exercises itself.
    Answer,
    /// To the exercise with this id.
    AnswerTo(String),
    /// To the verdict on the nearest answer on its left.
    Objection,
}

/// Which exercise a text in an `Exercise` column stands for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Alias {
    pub label: String,
    /// An id. Without one, these answers are left out.
    pub exercise: Option<String>,
}

impl ClassTable {
    pub fn check_limits(&self) -> Result<(), ClassProblem> {
        check_size(self.header.len(), self.rows.len())
    }
}

pub(super) fn check_size(width: usize, height: usize) -> Result<(), ClassProblem> {
    if height > MAX_ROWS {
        return Err(ClassProblem::TooManyRows);
    }
    if width > MAX_COLUMNS || width * height > MAX_CELLS {
        Err(ClassProblem::TooManyCells)
    } else {
        Ok(())
    }
}
