//! The engine of the Nile tutor. It is pure: no browser, no I/O and no clock, so a verdict is the
//! same on every device. [`api`] is the way in.

pub mod alphabet;
pub mod api;
pub mod arithmetic;
pub mod automata;
pub mod budget;
pub mod class;
pub mod course;
pub mod decide;
pub mod describe;
mod discover;
pub mod draft;
mod edit;
pub mod encoding;
pub mod explain;
pub mod export;
mod html;
pub mod import;
pub mod lang;
mod latex;
pub mod notation;
mod practice;
mod rank;
mod screen;
pub mod semantics;
pub mod sheet;
pub mod syntax;
pub mod translate;
