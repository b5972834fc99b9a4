//! `compare`: whether two languages are the same.

use serde::{Deserialize, Serialize};

use super::language::{limit, read_languages};
use super::{ApiError, LanguageInput, Op, Progress};
use crate::base::budget::Budget;
use crate::base::locale::{Lang, Message};
use crate::solve::decide::{Comparison, Verdict};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompareRequest {
    pub alphabet: Option<String>,
    #[serde(default)]
    pub lang: Lang,
    pub solution: LanguageInput,
    pub attempt: LanguageInput,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompareResponse {
    pub verdict: VerdictKind,
    /// A word in the solution only.
    pub missing: Option<String>,
    /// A word in the attempt only.
    pub extra: Option<String>,
    /// True only where that is proved.
    pub no_missing: bool,
    pub no_extra: bool,
    /// When undecided: no word up to this length differs.
    pub checked_len: Option<usize>,
    /// When equivalent: how that was proved.
    pub proof: Option<String>,
    /// How doubtful input was read.
    #[serde(default)]
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum VerdictKind {
    Equivalent,
    Different,
    Undecided,
}

impl Op for CompareRequest {
    type Response = CompareResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<CompareResponse, ApiError> {
        let fields = [("solution", &self.solution), ("attempt", &self.attempt)];
        let (alphabet, [solution, attempt]) =
            read_languages(self.alphabet.as_deref(), fields, self.lang)?;
        let comparison =
            solution.compare(&attempt, &alphabet, &Budget::default()).map_err(limit(self.lang))?;
        let mut notes = [solution.notes(self.lang), attempt.notes(self.lang)].concat();
        notes.dedup();
        Ok(CompareResponse { notes, ..CompareResponse::new(comparison, self.lang) })
    }
}

impl CompareResponse {
    fn new(comparison: Comparison, lang: Lang) -> Self {
        let Comparison { verdict, missing, extra, no_missing, no_extra } = comparison;
        let (checked_len, proof) = match verdict {
            Verdict::Equivalent(proof) => (None, Some(proof.message(lang))),
            Verdict::Different => (None, None),
            Verdict::Undecided { checked_len } => (Some(checked_len), None),
        };
        let (verdict, notes) = (verdict.into(), Vec::new());
        Self { verdict, missing, extra, no_missing, no_extra, checked_len, proof, notes }
    }
}

impl From<Verdict> for VerdictKind {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Equivalent(_) => Self::Equivalent,
            Verdict::Different => Self::Different,
            Verdict::Undecided { .. } => Self::Undecided,
        }
    }
}
