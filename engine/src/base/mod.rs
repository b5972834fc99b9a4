//! What all else stands on. Nothing here knows of Nile.

pub mod alphabet;
pub(crate) mod arithmetic;
pub mod budget;
pub mod locale;
pub mod text;
