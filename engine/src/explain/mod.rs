//! Why an attempt is wrong: the difference of the trees, the smallest repair, and hints.

pub mod diff;
mod report;

pub use report::*;
