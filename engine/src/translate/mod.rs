//! From a sentence to Nile. Nothing in here ever sees a solution.

pub mod builtin;
pub mod model;
pub mod score;

pub const MAX_DESCRIPTION_CHARS: usize = 2_000;
