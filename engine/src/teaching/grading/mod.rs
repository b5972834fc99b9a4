//! The class report: many students' answers, grouped by what they mean.
//!
//! [`input`] turns files into one table, [`columns`] guesses what each column holds, [`answers`]
//! picks the answers out, [`grade`] groups them, and [`output`] adds the feedback to the table.

mod answers;
mod columns;
mod confirmed;
pub mod copied;
mod grade;
mod groups;
mod input;
mod key;
mod meanings;
mod names;
mod output;
#[cfg(test)]
mod platform_tests;
mod problem;
mod report;
mod table;
#[cfg(test)]
mod tests;
mod xlsx;

pub use columns::guess_columns;
pub use confirmed::confirmed_answers;
pub use grade::{Grading, grade, messages};
pub use groups::MAX_EXPLAINED;
pub use input::read;
pub use names::Names;
pub use output::{Sheet, csv, feedback_sheet, summary_sheet};
pub use problem::ClassProblem;
pub use report::*;
pub use table::*;
pub use xlsx::xlsx;
