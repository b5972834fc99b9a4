//! The result on the screen, for a page that frames this one.

use leptos::prelude::*;

use super::{Inquiry, Outcome, Session};
use crate::exercise::understood::Understood;
use crate::progress::handing_in::{self, Report};

impl Session {
    pub(super) fn report(self) -> Option<()> {
        let (outcome, exercise) = (self.outcome.get_untracked()?, self.exercise());
        let (shown, hints) = untrack(|| (self.history.shown(), self.history.hints_needed()));
        let (answer, earned, objections) = match &*outcome {
            Outcome::Judged { earned, .. } | Outcome::JudgedWritten { earned, .. } => {
                let shown = shown.as_ref()?;
                (&shown.text, *earned, &shown.objections[..])
            }
            Outcome::Declined { text, .. }
            | Outcome::Guessing { understood: Understood { text, .. }, .. }
            | Outcome::Unreadable { text, .. }
            | Outcome::ModelDeclined { inquiry: Inquiry { text, .. }, .. } => (text, None, &[][..]),
            _ => return None,
        };
        let report =
            Report { exercise: &exercise.id, answer, status: earned.into(), hints, objections };
        (!answer.trim().is_empty()).then(|| report.post())?;
        self.post_record()
    }

    pub(super) fn post_record(self) -> Option<()> {
        let shown = untrack(|| self.history.shown())?;
        handing_in::post_record(
            &self.exercise().id,
            &self.history.answers.read_untracked(),
            &shown.text,
        )
    }
}
