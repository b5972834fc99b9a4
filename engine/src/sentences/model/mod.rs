//! Translation by a language model. The engine writes the requests and reads the replies, and its
//! caller sends them: so it needs no async, and never sees a key. A reply is only ever text to be
//! parsed, and the prompts never hold a solution.

pub mod baseline;
mod definitions;
mod endpoint;
pub mod grammar;
mod pipeline;
mod prompt;
mod refine;
pub mod repair;
mod reply;
mod task;
mod terms;
#[cfg(test)]
pub(crate) mod testing;
mod vocabulary;

pub use definitions::definitions;
pub use endpoint::{
    Connection, DEFAULT_MAX_TOKENS, Endpoint, Failure, FailureKind, HttpReply, HttpRequest,
    MAX_REPLY_BYTES, Next, Page, Preset, Quirks, Service, Session, Stop, Turn, Usage, probe, turn,
};
pub use pipeline::{Outcome, Phrase, Proposal, translate};
pub use prompt::sample_expressions;
pub use task::{Claim, Objection, Steps, Task};
pub use vocabulary::{Entry, MAX_DESCRIPTIONS, Vocabulary, vocabulary};
