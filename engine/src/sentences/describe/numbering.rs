//! From a node to its number in `Expr::parts()`.

use rustc_hash::FxHashMap;

use crate::language::syntax::{Expr, Part};

/// Knows nodes by their address, so equal nodes in different places have different numbers.
#[derive(Default)]
pub(crate) struct Numbering(FxHashMap<(u8, usize), usize>);

impl Numbering {
    pub fn new(root: &Expr) -> Self {
        Self(root.parts().enumerate().map(|(number, part)| (address(part), number)).collect())
    }

    /// `None` for a node of another tree.
    pub fn of(&self, part: Part) -> Option<usize> {
        self.0.get(&address(part)).copied()
    }
}

/// A term stands inside its parent, maybe at the same address, so the sort is part of the key.
fn address(part: Part) -> (u8, usize) {
    match part {
        Part::Expr(node) => (0, std::ptr::from_ref(node).addr()),
        Part::Term(node) => (1, std::ptr::from_ref(node).addr()),
        Part::Pred(node) => (2, std::ptr::from_ref(node).addr()),
    }
}
