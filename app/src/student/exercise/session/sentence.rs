//! From a sentence to an outcome, by either translator.

use leptos::prelude::*;
use nile::api::{AskRequest, Asked, Reading, TranslateRequest, TranslateResponse};
use nile_app::model::{Halt, ModelUse};
use nile_app::services::engine::{Fallible, ask};
use nile_app::services::i18n::{lang, t};

use super::{Inquiry, Outcome, Session};
use crate::exercise::judge::{self, Understood, Verdict};
use crate::progress::Answer;

impl Session {
    pub(super) async fn translate(
        self,
        text: &str,
        flips: &[String],
    ) -> Fallible<TranslateResponse> {
        let (alphabet, glossary) = (self.exercise().alphabet.clone(), self.glossary.get_value());
        let (text, flips) = (text.into(), flips.to_vec());
        ask(TranslateRequest { alphabet, lang: lang(), text, flips, glossary }).await
    }

    pub(super) async fn read_offline(self, text: String, flips: Vec<String>) -> Fallible<Outcome> {
        let TranslateResponse { readings, question, decline, corrections } =
            self.translate(&text, &flips).await?;
        match decline {
            Some(decline) => Ok(Outcome::Declined { text, decline }),
            None => {
                self.settle(Understood {
                    text,
                    readings,
                    question,
                    corrections,
                    flips,
                    ..Understood::default()
                })
                .await
            }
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
            Ok((Asked::Builtin, _)) => self.read_offline(inquiry.text, Vec::new()).await?,
            Ok((Asked::Declined { message }, _)) => Outcome::ModelDeclined { inquiry, message },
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

    /// Judges the answer on the screen when the exercise was left, without asking again.
    pub(super) async fn restore(self, answer: Answer) -> Fallible<Outcome> {
        let Answer { text, nile, flips, model, .. } = answer;
        if self.exercise().converse {
            return self.read_written(text).await;
        }
        let TranslateResponse { readings, corrections, .. } = self.translate(&text, &flips).await?;
        let (mut readings, rejected): (Vec<_>, _) = readings
            .into_iter()
            .filter(|_| model.is_none())
            .partition(|reading| reading.nile == nile);
        if readings.is_empty() {
            readings.push(Reading { nile, ..Reading::default() });
        }
        let model = model.map(|name| ModelUse { name, ..ModelUse::default() });
        self.settle(Understood {
            text,
            readings,
            rejected,
            question: None,
            corrections,
            flips,
            model,
        })
        .await
    }

    pub(super) async fn settle(self, mut understood: Understood) -> Fallible<Outcome> {
        let exercise = self.exercise();
        let mut refutation = None;
        if understood.readings.len() > 1 {
            refutation = judge::refutation(&exercise, &understood.readings).await?;
            if refutation.is_none() {
                match judge::question(&exercise, &understood).await? {
                    Some(question) => return Ok(Outcome::Asking { understood, question }),
                    None => understood.readings.truncate(1),
                }
            }
        }
        let verdict = match refutation {
            Some(witness) => Verdict::Wrong(witness),
            None => judge::verdict(&exercise, &judge::language(understood.reading())).await?,
        };
        if !self.is_bundled && judge::exercise_is_faulty(&exercise, &verdict).await {
            return Ok(Outcome::Failed(t!("faulty-exercise")));
        }
        let answer = Answer {
            nile: understood.reading().nile.clone(),
            flips: understood.flips.clone(),
            model: understood.model.as_ref().map(|model| model.name.clone()),
            ..Answer::new(understood.text.clone(), verdict.mark())
        };
        let read_back = Box::new(judge::read_back(&exercise, understood).await?);
        self.history.record(answer);
        Ok(Outcome::Judged { read_back, verdict })
    }
}
