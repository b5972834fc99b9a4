//! From a sentence to Nile, and back. Nothing in here ever sees a solution.

pub mod arbiter;
pub mod describe;
mod example;
mod glossary;
pub mod model;
pub mod network;
mod parts;
mod question;
pub mod rules;
pub mod score;
mod tokens;
mod translation;

pub use example::Example;
pub use glossary::{Glossary, GlossaryEntry};
pub use parts::{Part, PartKind};
pub use question::{Question, question};
pub use translation::{Assumption, Correction, Decline, Link, Reading, Translation, translate};

pub const MAX_DESCRIPTION_CHARS: usize = 2_000;
