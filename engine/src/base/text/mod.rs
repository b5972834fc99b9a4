//! Text as other programs write it.

pub mod encoding;
pub(crate) mod html;
pub(crate) mod latex;
pub(crate) mod scripts;
