//! From an answer in a classical notation to an outcome.

use nile::notation::Kind;
use nile_app::services::engine::{Failure, Fallible};
use nile_app::services::i18n::t;
use nile_app::written::{self, Written};

use super::{Outcome, Session};
use crate::exercise::judge;
use crate::progress::Answer;

impl Session {
    pub(super) async fn read_written(self, text: String) -> Fallible<Outcome> {
        if text.trim().is_empty() {
            return Ok(Outcome::Unreadable {
                text,
                message: t!("converse-empty"),
                spans: Vec::new(),
            });
        }
        match written::of_text(&text, &self.exercise().alphabet).await {
            Ok(written) => self.judge_written(text, written).await,
            Err(Failure::Refused(error)) => {
                let spans = error.problems.iter().map(|problem| problem.span).collect();
                Ok(Outcome::Unreadable { text, message: error.message, spans })
            }
            Err(failure) => Err(failure),
        }
    }

    pub async fn judge_written(self, text: String, written: Written) -> Fallible<Outcome> {
        // A set can hold a condition in prose, so the task's own sentence would solve it.
        if written.shown.kind == Kind::Set {
            return Ok(Outcome::Unreadable {
                text,
                message: t!("converse-set"),
                spans: Vec::new(),
            });
        }
        let verdict = judge::verdict(&self.exercise(), &written.language).await?;
        if judge::exercise_is_faulty(&self.exercise(), &verdict).await {
            return Ok(Outcome::Failed(t!("faulty-exercise")));
        }
        self.history.record(Answer::new(text, verdict.mark()));
        Ok(Outcome::JudgedWritten { written: Box::new(written), verdict })
    }
}
