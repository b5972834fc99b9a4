//! From a text to an outcome. The engine judges, and this keeps the record.

use leptos::prelude::*;
use nile::api::{AskRequest, Asked, JudgeRequest, Mode};
use nile::sentences::Reading;
use nile::sentences::rules::DeclineKind;
use nile::tutor::judge::{Choices, Judgement, Mark, Step, Try};
use nile_app::model::{Halt, ModelUse};
use nile_app::services::engine::{Fallible, ask};
use nile_app::services::i18n::lang;
use nile_app::written::Written;

use super::{Inquiry, Outcome, Session};
use crate::exercise::understood::{Understood, read_back, read_out};

impl Session {
    async fn judgement(self, understood: &Understood) -> Fallible<Judgement> {
        let kept = understood.readings.iter().map(|reading| reading.nile.clone()).collect();
        ask(JudgeRequest {
            text: understood.text.clone(),
            choices: Choices { flips: understood.flips.clone(), kept, is_trusted: true },
            hint: untrack(|| self.history.hints_needed()),
            ..self.judging.get_value()
        })
        .await
    }

    pub async fn judge(self, understood: Understood) -> Fallible<Outcome> {
        let (outcome, answer) = self.outcome_of(understood).await?;
        answer.into_iter().for_each(|answer| self.history.record(answer));
        Ok(outcome)
    }

    /// Judges the answer on the screen when the exercise was left, without asking again.
    pub(super) async fn restore(self, answer: Try) -> Fallible<Outcome> {
        let Try { text, nile, flips, model, how, result, .. } = answer;
        let readings = Vec::from_iter((!nile.is_empty()).then(|| Reading::bare(nile)));
        let model = model.map(|name| ModelUse { name, ..ModelUse::default() });
        let understood = Understood { text, readings, flips, how, model, ..Understood::default() };
        let (outcome, again) = self.outcome_of(understood).await?;
        match again {
            Some(again) if result == Mark::Unread => self.history.record(again),
            Some(again) if again.result != Mark::Unread => {
                self.history.amend(&|own| own.result = again.result)
            }
            _ => {}
        }
        Ok(outcome)
    }

    /// And the try to record, unless a question is open.
    async fn outcome_of(self, understood: Understood) -> Fallible<(Outcome, Option<Try>)> {
        let Judgement {
            step,
            earned,
            mut meanings,
            readings,
            mut rejected,
            corrections,
            shown,
            is_unoffered,
            ..
        } = self.judgement(&understood).await?;
        rejected.retain(|_| understood.model.is_none());
        let is_stale = is_unoffered && understood.model.is_none();
        let understood = Understood { readings, rejected, corrections, is_stale, ..understood };
        let text = understood.text.clone();
        let unread = (!text.trim().is_empty()).then(|| Try::new(text.clone(), Mark::Unread));
        Ok(match (step, shown) {
            (Step::Declined(decline), _) if decline.kind == DeclineKind::Notation => (
                Outcome::Unreadable { text, message: decline.message, spans: decline.spans },
                unread,
            ),
            (Step::Declined(decline), _) => {
                // A text past the limit could fill the storage. It stays in the box.
                let unread = unread.filter(|_| decline.kind != DeclineKind::TooLong);
                (Outcome::Declined { text, decline }, unread)
            }
            (Step::Guesses { guesses: readings, decline }, _) => {
                let mut guesses = Vec::new();
                for reading in readings {
                    let in_words = read_out(&self.exercise(), &reading.nile, true).await?;
                    guesses.push((reading, in_words));
                }
                (Outcome::Guessing { understood, guesses, decline }, unread)
            }
            (Step::Question(question), _) => (Outcome::Asking { understood, question }, None),
            (Step::Verdict(verdict), Some(shown)) => {
                let written = Box::new(Written { language: meanings.remove(0).language, shown });
                let answer = Try::new(text, verdict.mark());
                (Outcome::JudgedWritten { written, verdict, earned }, Some(answer))
            }
            (Step::Verdict(verdict), None) => {
                let answer = Try {
                    nile: understood.reading().nile.clone(),
                    flips: understood.flips.clone(),
                    model: understood.model.as_ref().map(|model| model.name.clone()),
                    how: understood.how,
                    ..Try::new(text, verdict.mark())
                };
                let read_back = Box::new(read_back(&self.exercise(), understood).await?);
                (Outcome::Judged { read_back, verdict, earned }, Some(answer))
            }
        })
    }

    /// The model is asked only about a text for which there is not even a guess.
    pub(super) async fn read_builtin_first(self, text: String) -> Fallible<Outcome> {
        match self.judge(Understood { text, ..Understood::default() }).await? {
            Outcome::Declined { text, .. } => {
                self.read_by_model(Inquiry {
                    text,
                    mode: Mode::BuiltinFirst,
                    corrections: Vec::new(),
                })
                .await
            }
            outcome => Ok(outcome),
        }
    }

    /// The request holds neither the solution nor the shown form.
    pub(super) async fn read_by_model(self, inquiry: Inquiry) -> Fallible<Outcome> {
        let exercise = self.exercise();
        let request = AskRequest {
            alphabet: exercise.alphabet.clone(),
            lang: lang(),
            text: inquiry.text.clone(),
            mode: inquiry.mode,
            examples: exercise.examples.clone(),
            glossary: self.glossary.get_value(),
            corrections: inquiry.corrections.clone(),
            ..AskRequest::default()
        };
        Ok(match self.connection.translate(request, self.activity).await {
            Ok((Asked::Builtin, _)) => {
                self.judge(Understood { text: inquiry.text, ..Understood::default() }).await?
            }
            Ok((Asked::Declined { message }, _)) => {
                self.history.record(Try::new(inquiry.text.clone(), Mark::Unread));
                Outcome::ModelDeclined { inquiry, message }
            }
            Ok((Asked::Readings(readings), model)) => {
                Outcome::Confirming { inquiry, readings, model }
            }
            Err(Halt::NeedsConsent) => Outcome::NeedsConsent(inquiry),
            Err(Halt::Endpoint(failure)) => {
                Outcome::ModelFailed { inquiry, message: failure.message }
            }
            Err(Halt::Engine(failure)) => return Err(failure),
        })
    }
}
