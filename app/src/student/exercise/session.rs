//! The state of one open exercise, and all that the student can do to it.

use std::sync::Arc;

use leptos::prelude::*;
use nile::api::{
    AskRequest, Asked, Decline, ExerciseView, Mode, ModelReading, Question, Reading, TextRange,
    TranslateRequest, TranslateResponse,
};
use nile::translate::model;

use super::history::{Answer, History, Objection};
use super::judge::{self, ReadBack, Understood, Verdict};
use nile_app::model::{Connection, Halt, ModelUse};
use nile_app::services::engine::{Fallible, ask};
use nile_app::services::i18n::lang;
use nile_app::services::job::Job;
use nile_app::services::storage;

/// What the tutor shows below the box. Only `Judged` is a verdict.
pub enum Outcome {
    Declined { text: String, decline: Decline },
    Asking { understood: Understood, question: Question },
    NeedsConsent(Inquiry),
    Confirming { inquiry: Inquiry, readings: Vec<ModelReading>, model: ModelUse },
    ModelDeclined { inquiry: Inquiry, message: String },
    ModelFailed { inquiry: Inquiry, message: String },
    Judged { read_back: Box<ReadBack>, verdict: Verdict },
    Failed(String),
    Cancelled,
}

/// A text for the language model, with the student's corrections to its earlier readings.
#[derive(Clone)]
pub struct Inquiry {
    pub text: String,
    pub mode: Mode,
    pub corrections: Vec<model::Objection>,
}

#[derive(Clone, Copy)]
pub struct Session {
    exercise: StoredValue<Arc<ExerciseView>>,
    /// The id of the exercise after this one.
    pub next: StoredValue<Option<String>>,
    pub connection: Connection,
    pub history: History,
    pub draft: RwSignal<String>,
    pub tried_word: RwSignal<String>,
    pub building: RwSignal<bool>,
    pub outcome: RwSignal<Option<Arc<Outcome>>>,
    pub job: Job,
    /// What the job is doing, where that is worth saying.
    pub activity: RwSignal<String>,
}

impl Session {
    pub fn open(exercise: ExerciseView, next: Option<String>) -> Self {
        let session = Self {
            next: StoredValue::new(next),
            connection: Connection::get(),
            history: History::open(&exercise.id),
            draft: storage::signal(format!("draft.{}", exercise.id), String::new),
            tried_word: RwSignal::default(),
            building: RwSignal::default(),
            outcome: RwSignal::default(),
            job: Job::new(),
            activity: RwSignal::default(),
            exercise: StoredValue::new(Arc::new(exercise)),
        };
        if let Some(answer) =
            session.history.last().filter(|answer| answer.text == *session.draft.read())
        {
            session.start(session.restore(answer));
        }
        session
    }

    pub fn exercise(self) -> Arc<ExerciseView> {
        self.exercise.get_value()
    }

    pub fn check(self) {
        let text = self.draft.get_untracked();
        match untrack(|| self.connection.mode()) {
            Some(mode) => self.ask_model(Inquiry { text, mode, corrections: Vec::new() }),
            None => self.check_offline(text, Vec::new()),
        }
    }

    /// For a sentence that the built-in translator itself has offered.
    pub fn check_text(self, text: &str) {
        self.draft.set(text.into());
        self.building.set(false);
        self.check_offline(text.into(), Vec::new());
    }

    pub fn check_offline(self, text: String, flips: Vec<String>) {
        self.start(self.read_offline(text, flips));
    }

    pub fn ask_model(self, inquiry: Inquiry) {
        self.start(self.read_by_model(inquiry));
    }

    /// Goes on with the readings that are left.
    pub fn proceed(self, understood: Understood) {
        self.start(self.settle(understood));
    }

    pub fn cancelled(self) {
        self.outcome.set(Some(Arc::new(Outcome::Cancelled)));
    }

    pub fn object(self, objection: Objection) {
        if !untrack(|| self.has_objected(objection)) {
            self.history.amend_last(|answer| answer.objections.push(objection));
        }
    }

    pub fn has_objected(self, objection: Objection) -> bool {
        self.history.last().is_some_and(|answer| answer.objections.contains(&objection))
    }

    /// What to underline in the box, as long as it holds the text that was declined.
    pub fn not_understood(self) -> Vec<TextRange> {
        match self.outcome.read().as_deref() {
            Some(Outcome::Declined { text, decline }) if *text == *self.draft.read() => {
                decline.spans.clone()
            }
            _ => Vec::new(),
        }
    }

    /// What the text in the box may mean, checked or not.
    pub async fn current_readings(self) -> Fallible<Vec<Reading>> {
        let text = self.draft.get_untracked();
        match self.outcome.get_untracked().as_deref() {
            Some(Outcome::Judged { read_back, .. }) if read_back.understood.text == text => {
                Ok(vec![read_back.understood.reading().clone()])
            }
            _ => Ok(self.translate(&text, &[]).await?.readings),
        }
    }

    fn start(self, work: impl Future<Output = Fallible<Outcome>> + 'static) {
        self.activity.set(String::new());
        self.job.start(async move {
            let outcome = work.await.unwrap_or_else(|failure| Outcome::Failed(failure.message()));
            self.outcome.set(Some(Arc::new(outcome)));
        });
    }

    async fn translate(self, text: &str, flips: &[String]) -> Fallible<TranslateResponse> {
        let alphabet = self.exercise().alphabet.clone();
        ask(TranslateRequest { alphabet, lang: lang(), text: text.into(), flips: flips.to_vec() })
            .await
    }

    async fn read_offline(self, text: String, flips: Vec<String>) -> Fallible<Outcome> {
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
    async fn read_by_model(self, inquiry: Inquiry) -> Fallible<Outcome> {
        let exercise = self.exercise();
        let request = AskRequest {
            alphabet: exercise.alphabet.clone(),
            lang: lang(),
            text: inquiry.text.clone(),
            mode: inquiry.mode,
            examples: exercise.examples.clone(),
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
    async fn restore(self, answer: Answer) -> Fallible<Outcome> {
        let Answer { text, nile, flips, model, .. } = answer;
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

    async fn settle(self, mut understood: Understood) -> Fallible<Outcome> {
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
            None => judge::verdict(&exercise, &understood.reading().nile).await?,
        };
        let read_back = Box::new(judge::read_back(&exercise, understood).await?);
        self.history.record(&read_back.understood, &verdict);
        Ok(Outcome::Judged { read_back, verdict })
    }
}
