//! From a sentence to Nile, and back. Nothing in here ever sees a solution.

pub mod describe;
mod example;
mod glossary;
pub mod model;
mod question;
pub mod rules;
pub mod score;
mod translation;

pub use example::Example;
pub use glossary::{Glossary, GlossaryEntry};
pub use question::{Question, question};
pub use translation::{Assumption, Correction, Decline, Link, Reading, Translation, translate};

pub const MAX_DESCRIPTION_CHARS: usize = 2_000;
