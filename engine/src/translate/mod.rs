//! From a sentence to Nile. Nothing in here ever sees a solution.

pub mod builtin;
pub mod model;

pub const MAX_DESCRIPTION_CHARS: usize = 2_000;
