//! The one way in. The workers and `nile api` pass a request to [`answer`], or to a lighter part of it.
//!
//! Each operation is a file with a plain request, a plain response and an [`Op`] that links them.

mod error;
mod files;
mod language;
mod samples;
mod upload;
mod wire;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[doc(hidden)]
pub use error::{ApiError, ErrorKind, Problem, TextRange};
#[doc(hidden)]
pub use language::LanguageInput;
#[doc(hidden)]
pub use upload::{Bytes, Upload};
#[doc(hidden)]
pub use wire::Wire;

#[doc(hidden)]
pub trait Op: Listed + Serialize + DeserializeOwned {
    type Response: Serialize + DeserializeOwned + Clone;

    fn run(self, progress: &mut dyn FnMut(Progress)) -> Result<Self::Response, ApiError>;

    /// As `run`, where every language is Nile. Only the first tier calls it, so that it leaves
    /// the classical notations out.
    fn run_on_nile(self, progress: &mut dyn FnMut(Progress)) -> Result<Self::Response, ApiError> {
        self.run(progress)
    }

    /// The first tier that can answer this very request.
    fn tier(&self) -> Tier {
        Self::TIER
    }

    /// As `run`, and a language may be another tool's file. Only the last tier calls it, so that
    /// the others leave the readers out.
    fn run_on_files(self, progress: &mut dyn FnMut(Progress)) -> Result<Self::Response, ApiError> {
        self.run(progress)
    }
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
    const TIER: Tier;
}

/// Which of the browser's engines has an operation. Each also has those of the tiers before it, and
/// is downloaded only when it is needed.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// What a student needs for a first verdict on a bundled exercise.
    Verdict,
    Tutor,
    Instructor,
}

/// Answers a request in JSON with one line of JSON. A fault in it gives `{"error":…}`.
pub fn answer(request: &str, progress: &mut dyn FnMut(Progress)) -> String {
    answer_up_to::<{ Tier::Instructor as u8 }, _>(&request, progress)
}

macro_rules! operations {
    ($($tier:ident { $($name:literal => $module:ident::$request:ident,)* })*) => {
        $($(
            #[allow(unused_imports, reason = "a file may hold several operations")]
            #[doc(hidden)]
            pub use $module::*;

            impl Listed for $request {
                const NAME: &str = $name;
                const TIER: Tier = Tier::$tier;
            }
        )*)*

        /// The tier is a constant, so that the linker drops the operations beyond it.
        #[doc(hidden)]
        pub fn answer_up_to<const TIER: u8, W: Wire>(
            request: &W,
            progress: &mut dyn FnMut(Progress),
        ) -> W::Response {
            let result = wire::name(request).and_then(|name| {
                $(if const { Tier::$tier as u8 <= TIER } {
                    $(if name == $name {
                        return wire::run::<$request, W, TIER>(request, progress);
                    })*
                })*
                Err(wire::refusal(&format!("there is no op “{name}”")))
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
mod import;
mod inspect;
mod members;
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
    Verdict {
        "compare" => compare::CompareRequest,
        "complete" => complete::CompleteRequest,
        "run" => run::RunRequest,
        "sentence" => sentence::SentenceRequest,
        "translate" => translate::TranslateRequest,
    }
    Tutor {
        "ask" => ask::AskRequest,
        "course" => course::CourseRequest,
        "describe" => describe::DescribeRequest,
        "diff" => diff::DiffRequest,
        "draft" => draft::DraftRequest,
        "explain" => explain::ExplainRequest,
        "inspect" => inspect::InspectRequest,
        "members" => members::MembersRequest,
        "practice" => practice::PracticeRequest,
        "probe" => probe::ProbeRequest,
        "repair" => repair::RepairRequest,
        "separate" => separate::SeparateRequest,
        "services" => services::ServicesRequest,
        "show" => show::ShowRequest,
        "subtrees" => subtrees::SubtreesRequest,
    }
    Instructor {
        "check_sentence" => check_sentence::CheckSentenceRequest,
        "export" => export::ExportRequest,
        "grade" => class::GradeRequest,
        "import" => import::ImportRequest,
        "lint" => course_file::LintRequest,
        "read_class" => class::ReadClassRequest,
        "read_course" => course_file::ReadCourseRequest,
        "read_sheet" => sheet::ReadSheetRequest,
        "vocabulary" => vocabulary::VocabularyRequest,
        "write_course" => course_file::WriteCourseRequest,
        "write_report" => class::WriteReportRequest,
        "write_sheet" => sheet::WriteSheetRequest,
    }
}
