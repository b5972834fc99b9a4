//! The result on the screen, for a page that frames this one.

use leptos::prelude::*;

use super::{Inquiry, Outcome, Session};
use crate::progress::handing_in::{Report, Status};
use crate::progress::{Mark, Standing};

impl Session {
    pub(super) fn report(self) -> Option<()> {
        let (outcome, exercise) = (self.outcome.get_untracked()?, self.exercise());
        let (shown, standing, hints) = untrack(|| {
            (self.history.shown(), self.history.standing(), self.history.hints_needed())
        });
        let (answer, status, objections) = match &*outcome {
            Outcome::Judged { .. } | Outcome::JudgedWritten { .. } => {
                let shown = shown.as_ref()?;
                let standing = match shown.result {
                    Mark::Right => standing?,
                    Mark::Wrong => Standing::Wrong,
                    Mark::Undecided => Standing::NoDifference,
                };
                (&shown.text, Status::Judged(standing), &shown.objections[..])
            }
            Outcome::Declined { text, .. }
            | Outcome::Unreadable { text, .. }
            | Outcome::ModelDeclined { inquiry: Inquiry { text, .. }, .. } => {
                (text, Status::NotUnderstood, &[][..])
            }
            _ => return None,
        };
        let report = Report { exercise: &exercise.id, answer, status, hints, objections };
        (!answer.trim().is_empty()).then(|| report.post())
    }
}
