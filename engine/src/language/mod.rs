//! Nile itself: how it is written, and what it means.

pub mod definitions;
pub(crate) mod edit;
pub(crate) mod semantics;
pub mod syntax;
