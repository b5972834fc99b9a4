//! The class report: many students' answers, grouped by what they mean.

pub mod copied;
mod report;
mod table;

pub use report::*;
pub use table::*;
