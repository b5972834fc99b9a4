//! What only an instructor needs.

pub mod grading;
pub(crate) mod worksheet;
