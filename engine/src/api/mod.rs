//! The one way in. The workers and `nile api` pass a request to [`answer`].
//!
//! Each operation is a file with a plain request, a plain response and an [`Op`] that links them.

mod error;
mod language;
mod samples;
mod upload;
mod wire;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[doc(hidden)]
pub use crate::language::syntax::TextRange;
#[doc(hidden)]
pub use error::{ApiError, ErrorKind, Underline};
#[doc(hidden)]
pub use language::{LanguageInput, read_nile};
#[doc(hidden)]
pub use upload::{Bytes, Upload};
#[doc(hidden)]
pub use wire::Wire;

#[doc(hidden)]
pub trait Op: Listed + Serialize + DeserializeOwned {
    type Response: Serialize + DeserializeOwned + Clone;

    fn run(self, progress: &mut dyn FnMut(Progress)) -> Result<Self::Response, ApiError>;
}

/// How far a long job has come, in units of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub done: u32,
    pub total: u32,
}

/// An operation's line in the table below.
#[doc(hidden)]
pub trait Listed {
    /// The request's `op`.
    const NAME: &str;
}

/// Answers a request in JSON with one line of JSON. A fault in it gives `{"error":…}`.
pub fn answer(request: &str, progress: &mut dyn FnMut(Progress)) -> String {
    answer_over(&request, progress)
}

macro_rules! operations {
    ($($name:literal => $module:ident::$request:ident,)*) => {
        $(
            #[allow(unused_imports, reason = "a file may hold several operations")]
            #[doc(hidden)]
            pub use $module::*;

            impl Listed for $request {
                const NAME: &str = $name;
            }
        )*

        /// As [`answer`], however the request travels.
        #[doc(hidden)]
        pub fn answer_over<W: Wire>(request: &W, progress: &mut dyn FnMut(Progress)) -> W::Response {
            let result = wire::name(request).and_then(|name| match name.as_str() {
                $($name => wire::run::<$request, W>(request, progress),)*
                _ => Err(wire::refusal(&format!("there is no op “{name}”"))),
            });
            result.unwrap_or_else(wire::write_error::<W>)
        }
    };
}

mod ask;
mod check_sentence;
mod class;
mod compare;
mod complete;
mod course;
mod course_file;
mod describe;
mod diff;
mod draft;
mod explain;
mod export;
mod grammar;
mod import;
mod inspect;
mod judge;
mod members;
mod mend;
mod practice;
mod probe;
mod repair;
mod run;
mod sentence;
mod separate;
mod services;
mod sheet;
mod show;
mod subtrees;
mod translate;
mod vocabulary;

operations! {
    "ambiguity" => grammar::AmbiguityRequest,
    "ask" => ask::AskRequest,
    "check_sentence" => check_sentence::CheckSentenceRequest,
    "compare" => compare::CompareRequest,
    "complete" => complete::CompleteRequest,
    "course" => course::CourseRequest,
    "describe" => describe::DescribeRequest,
    "diff" => diff::DiffRequest,
    "draft" => draft::DraftRequest,
    "explain" => explain::ExplainRequest,
    "export" => export::ExportRequest,
    "grade" => class::GradeRequest,
    "import" => import::ImportRequest,
    "inspect" => inspect::InspectRequest,
    "judge" => judge::JudgeRequest,
    "lint" => course_file::LintRequest,
    "members" => members::MembersRequest,
    "mend" => mend::MendRequest,
    "practice" => practice::PracticeRequest,
    "probe" => probe::ProbeRequest,
    "read_class" => class::ReadClassRequest,
    "read_course" => course_file::ReadCourseRequest,
    "read_sheet" => sheet::ReadSheetRequest,
    "repair" => repair::RepairRequest,
    "run" => run::RunRequest,
    "sentence" => sentence::SentenceRequest,
    "separate" => separate::SeparateRequest,
    "services" => services::ServicesRequest,
    "show" => show::ShowRequest,
    "subtrees" => subtrees::SubtreesRequest,
    "translate" => translate::TranslateRequest,
    "variables" => grammar::VariablesRequest,
    "vocabulary" => vocabulary::VocabularyRequest,
    "write_course" => course_file::WriteCourseRequest,
    "write_report" => class::WriteReportRequest,
    "write_sheet" => sheet::WriteSheetRequest,
}
