//! Talking to a model's server, with the sending left to the caller.
//!
//! A job is straight-line code that is run again from its start after each reply. [`Session`]
//! hands it the replies so far, and stops it at the first request that has none yet.

mod failure;
mod probe;
mod service;
mod session;
#[cfg(test)]
mod tests;
mod wire;

use serde::{Deserialize, Serialize};

pub use failure::{Failure, FailureKind};
pub use probe::{Connection, Page, probe};
pub use service::{Preset, Service};
pub use session::{MAX_REPLY_BYTES, Session, Stop, turn};

/// Reasoning counts against this, so it is far more than any answer needs.
pub const DEFAULT_MAX_TOKENS: u32 = 8_000;
pub const TIMEOUT_SECONDS: u32 = 180;

/// All settings of an endpoint, but for its key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Endpoint {
    pub service: Service,
    /// The base, such as `https://api.openai.com/v1`.
    pub url: String,
    pub model: String,
    pub short_prompt: bool,
    /// Whether the server is asked to hold the model to Nile's grammar.
    pub grammar: bool,
    pub max_tokens: u32,
    pub quirks: Quirks,
}

/// What a model has refused before. The caller stores it, to save a request next time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Quirks {
    pub no_temperature: bool,
    /// `max_tokens` and `max_completion_tokens` change places.
    pub other_limit_name: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HttpRequest {
    pub url: String,
    /// A POST has one, a GET has none.
    pub body: Option<String>,
    pub headers: Vec<(String, String)>,
    /// The header for the key, if there is a key, and the text before it. `None` asks for a bare
    /// `no-cors` request, whose success is reported as status 0.
    pub key_header: Option<(String, String)>,
    /// To wait before sending.
    pub delay_ms: u32,
    pub timeout_seconds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HttpReply {
    Answer {
        status: u16,
        body: String,
    },
    /// No answer came. A browser does not say why.
    Unreachable,
    TimedOut,
}

/// Where a job stands after the replies so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn<T> {
    pub next: Next<T>,
    /// What the request in `next` is for, in words for a student.
    pub activity: String,
    pub usage: Usage,
    pub quirks: Quirks,
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Next<T> {
    /// Send this, add its reply to the others, and ask again.
    Send(HttpRequest),
    Done(T),
    Failed(Failure),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    pub requests: u32,
    pub input_tokens: u32,
    pub output_tokens: u32,
}

/// A system prompt, then the user and the model in turns, the user first and last.
#[derive(Clone, Debug)]
pub(super) struct Chat {
    pub system: String,
    pub turns: Vec<String>,
    /// GBNF for the reply.
    pub grammar: Option<String>,
}

impl Default for Endpoint {
    fn default() -> Self {
        Self {
            service: Service::Custom,
            url: String::new(),
            model: String::new(),
            short_prompt: false,
            grammar: false,
            max_tokens: DEFAULT_MAX_TOKENS,
            quirks: Quirks::default(),
        }
    }
}

impl Endpoint {
    /// Where a student's text goes. `None` if the URL is of no use.
    pub fn host(&self) -> Option<&str> {
        let base = self.base();
        let rest = base.strip_prefix("https://").or_else(|| base.strip_prefix("http://"))?;
        let host =
            rest.split('/').next().filter(|host| !host.is_empty() && !host.starts_with("HOST"))?;
        // With these, a browser's idea of the host could differ from the one that we show.
        (!base.contains(|char: char| char.is_whitespace() || "@\\?#".contains(char)))
            .then_some(host)
    }

    /// People also paste the full address of the chat route.
    fn base(&self) -> &str {
        let url = self.url.trim().trim_end_matches('/');
        ["/chat/completions", "/messages", "/models"]
            .iter()
            .find_map(|route| url.strip_suffix(route))
            .unwrap_or(url)
    }
}

impl Chat {
    /// Answers the model's `reply` with `feedback`.
    pub fn object(&mut self, reply: &str, feedback: String) {
        // Anthropic refuses an empty turn.
        self.turns.extend([if reply.is_empty() { "…" } else { reply }.into(), feedback]);
    }
}
