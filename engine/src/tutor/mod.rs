//! What a student meets: exercises, verdicts, hints and practice.

pub mod course;
pub mod explain;
pub mod judge;
pub(crate) mod practice;
