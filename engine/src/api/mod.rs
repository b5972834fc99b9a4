//! The one way in. The worker and `nile api` both pass a [`Request`] to [`handle`].
//!
//! Each operation is a file with a plain request, a plain response and an [`Op`] that links them.

mod error;
mod language;
mod samples;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use error::{ApiError, ErrorKind, Problem, TextRange};
pub use language::LanguageInput;

pub trait Op: Into<Request> {
    type Response: Serialize + DeserializeOwned + Clone;

    fn run(self, progress: &mut dyn FnMut(Progress)) -> Result<Self::Response, ApiError>;
}

/// How far a long job has come, in units of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub done: u32,
    pub total: u32,
}

/// The table of operations. A variant's name in snake case is the request's `op`.
macro_rules! operations {
    ($($variant:ident($module:ident::$request:ident),)*) => {
        $(pub use $module::*;)*

        #[derive(Clone, Serialize, Deserialize)]
        #[serde(tag = "op", rename_all = "snake_case")]
        pub enum Request {
            $($variant($request),)*
        }

        /// Serialises as the operation's own response, or as `{"error":…}`.
        #[derive(Clone, Serialize)]
        #[serde(untagged)]
        pub enum Response {
            Error { error: ApiError },
            $($variant(Box<<$request as Op>::Response>),)*
        }

        pub fn handle(request: Request, progress: &mut dyn FnMut(Progress)) -> Response {
            let result = match request {
                $(Request::$variant(request) => request.run(progress).map(|done| Response::$variant(Box::new(done))),)*
            };
            result.unwrap_or_else(|error| Response::Error { error })
        }

        $(impl From<$request> for Request {
            fn from(request: $request) -> Self {
                Self::$variant(request)
            }
        })*
    };
}

mod ask;
mod compare;
mod complete;
mod course;
mod describe;
mod diff;
mod explain;
mod draft;
mod inspect;
mod members;
mod probe;
mod repair;
mod run;
mod services;
mod show;
mod translate;
mod vocabulary;

operations! {
    Ask(ask::AskRequest),
    Compare(compare::CompareRequest),
    Complete(complete::CompleteRequest),
    Course(course::CourseRequest),
    Describe(describe::DescribeRequest),
    Diff(diff::DiffRequest),
    Explain(explain::ExplainRequest),
    Draft(draft::DraftRequest),
    Inspect(inspect::InspectRequest),
    Members(members::MembersRequest),
    Probe(probe::ProbeRequest),
    Repair(repair::RepairRequest),
    Run(run::RunRequest),
    Services(services::ServicesRequest),
    Show(show::ShowRequest),
    Translate(translate::TranslateRequest),
    Vocabulary(vocabulary::VocabularyRequest),
}
