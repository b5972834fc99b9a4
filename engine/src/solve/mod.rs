//! Whether two languages are the same, with a proof or a word.

pub(crate) mod automata;
pub mod decide;
pub(crate) mod grammars;
pub(crate) mod sampling;
