//! LaTeX to plain Unicode text and back, as far as exercise sheets and diagrams need it.

mod command;
mod escape;
mod plain;
mod signs;
mod source;

pub use command::{Command, command};
pub use escape::{math, text};
pub use plain::plain;
pub use source::{MAX_GROUP_BYTES, argument, command_name, expanded, expanded_except, group};
