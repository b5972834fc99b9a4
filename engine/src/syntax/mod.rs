//! Nile as text: tokens, parser, tree and printer.

mod tree;
mod walk;

pub use tree::*;
pub use walk::{Part, PartMut};
