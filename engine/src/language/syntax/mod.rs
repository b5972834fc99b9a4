//! Nile as text: tokens, parser, tree and printer.

mod check;
mod error;
mod parser;
mod printer;
#[cfg(test)]
pub(crate) mod random;
#[cfg(test)]
mod tests;
mod token;
mod tree;
mod walk;

pub use check::check;
pub use error::{Expected, SyntaxError, SyntaxErrorKind};
pub use parser::parse;
pub use printer::{Piece, Role, Style, pieces};
pub use tree::*;
pub use walk::{Part, PartMut};

pub const MAX_EXPRESSION_CHARS: usize = 10_000;
/// Algorithms recurse over the tree, and a browser's stack is small.
pub const MAX_DEPTH: usize = 200;
