//! From a sentence to Nile. Nothing in here ever sees a solution.

pub mod builtin;
mod example;
mod glossary;
pub mod model;
pub mod score;

pub use example::Example;
pub use glossary::{Glossary, GlossaryEntry};

pub const MAX_DESCRIPTION_CHARS: usize = 2_000;
