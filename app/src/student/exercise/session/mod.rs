//! The state of one open exercise, and all that the student can do to it.

mod judging;
mod report;

use std::sync::Arc;

use futures::future::{FutureExt, LocalBoxFuture};
use leptos::prelude::*;
use nile::api::{
    ExerciseView, JudgeRequest, LanguageInput, Mode, ModelReading, SentenceResponse, TextRange,
    TranslateRequest,
};
use nile::sentences::{Decline, Question, Reading, model};
use nile::tutor::course::GlossaryEntry;
use nile::tutor::judge::{Earned, How, Objection, Verdict};
use nile_app::course::Course;
use nile_app::link::Link;
use nile_app::model::{Connection, ModelUse};
use nile_app::services::engine::{self, Fallible};
use nile_app::services::job::Job;
use nile_app::services::storage;
use nile_app::written::{self, Written};

use super::understood::{self, ReadBack, Understood};
use crate::progress::{self, History};

/// What the tutor shows below the box. Only `Judged` and `JudgedWritten` are verdicts.
pub enum Outcome {
    Declined {
        text: String,
        decline: Decline,
    },
    /// No guess is judged until the student confirms it.
    Guessing {
        understood: Understood,
        guesses: Vec<Guess>,
        decline: Decline,
    },
    Asking {
        understood: Understood,
        question: Question,
    },
    NeedsConsent(Inquiry),
    Confirming {
        inquiry: Inquiry,
        readings: Vec<ModelReading>,
        model: ModelUse,
    },
    ModelDeclined {
        inquiry: Inquiry,
        message: String,
    },
    ModelFailed {
        inquiry: Inquiry,
        message: String,
    },
    Judged {
        read_back: Box<ReadBack>,
        verdict: Verdict,
        earned: Option<Earned>,
    },
    JudgedWritten {
        written: Box<Written>,
        verdict: Verdict,
        earned: Option<Earned>,
    },
    Unreadable {
        text: String,
        message: String,
        spans: Vec<TextRange>,
    },
    Failed(String),
    Cancelled,
}

/// A reading, and what the student needs to tell whether it is theirs.
pub type Guess = (Reading, SentenceResponse);

/// A text for the language model, with the student's corrections to its earlier readings.
#[derive(Clone)]
pub struct Inquiry {
    pub text: String,
    pub mode: Mode,
    pub corrections: Vec<model::Objection>,
}

/// Draws the way to the next exercise, if there is one.
pub type Onward = Box<dyn Fn() -> Option<AnyView> + Send + Sync>;

#[derive(Clone, Copy)]
pub struct Session {
    exercise: StoredValue<Arc<ExerciseView>>,
    judging: StoredValue<JudgeRequest>,
    pub glossary: StoredValue<Vec<GlossaryEntry>>,
    /// A link can lower the exercise's own, but not raise it.
    pub hint_limit: u8,
    pub onward: StoredValue<Onward>,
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
    pub fn open(course: &Course, place: usize, onward: Onward) -> Self {
        let exercise = course.exercises[place].clone();
        let key = course.key(&exercise);
        let asked = Link::current().get("hints").and_then(|hints| hints.parse().ok());
        let session = Self {
            judging: StoredValue::new(course.judging(&exercise)),
            glossary: StoredValue::new(course.glossary.clone()),
            hint_limit: exercise.hints.min(asked.unwrap_or(u8::MAX)),
            onward: StoredValue::new(onward),
            connection: Connection::get(),
            history: History::open(&key),
            draft: storage::signal(progress::draft_name(&key), String::new),
            tried_word: RwSignal::default(),
            building: RwSignal::default(),
            outcome: RwSignal::default(),
            job: Job::new(),
            activity: RwSignal::default(),
            exercise: StoredValue::new(exercise),
        };
        // An embedded exercise starts its engine only when someone begins to answer.
        Effect::watch(move || session.draft.track(), |_, _, _| engine::prepare(), false);
        if let Some(answer) =
            session.history.shown().filter(|answer| answer.text == *session.draft.read())
        {
            session.job.start(session.show(session.restore(answer).boxed_local()));
        }
        session
    }

    pub fn exercise(self) -> Arc<ExerciseView> {
        self.exercise.get_value()
    }

    pub fn check(self) {
        let text = self.draft.get_untracked();
        match untrack(|| self.connection.mode()) {
            _ if self.exercise().converse => self.check_offline(text, Vec::new()),
            Some(Mode::BuiltinFirst) => self.start(self.read_builtin_first(text)),
            Some(mode) => self.ask_model(Inquiry { text, mode, corrections: Vec::new() }),
            None => self.check_offline(text, Vec::new()),
        }
    }

    /// For a sentence that the tutor has offered. What the student wrote stays in the box.
    pub fn check_text(self, text: &str) {
        if text.starts_with(self.draft.read_untracked().trim().trim_end_matches('.')) {
            self.draft.set(text.into());
        }
        self.building.set(false);
        self.check_offline(text.into(), Vec::new());
    }

    pub fn check_offline(self, text: String, flips: Vec<String>) {
        let how = if flips.is_empty() { How::Shown } else { How::Flip };
        self.proceed(Understood { text, flips, how, ..Understood::default() });
    }

    pub fn ask_model(self, inquiry: Inquiry) {
        self.start(self.read_by_model(inquiry));
    }

    /// Goes on with the readings that are left.
    pub fn proceed(self, understood: Understood) {
        self.start(self.judge(understood));
    }

    /// The student has confirmed no guess.
    pub fn reject_guesses(self, text: String, decline: Decline) {
        match untrack(|| self.connection.mode()) {
            Some(mode) => self.ask_model(Inquiry { text, mode, corrections: Vec::new() }),
            None => self.outcome.set(Some(Arc::new(Outcome::Declined { text, decline }))),
        }
    }

    pub fn cancelled(self) {
        self.outcome.set(Some(Arc::new(Outcome::Cancelled)));
    }

    pub fn object(self, objection: Objection) {
        if !untrack(|| self.has_objected(objection)) {
            self.history.amend(&|answer| answer.objections.push(objection));
            self.report();
        }
    }

    pub fn open_hint(self, step: u8) {
        self.history.amend(&|answer| answer.hints = step);
        self.post_record();
    }

    pub fn has_objected(self, objection: Objection) -> bool {
        self.history.shown().is_some_and(|answer| answer.objections.contains(&objection))
    }

    /// What to underline in the box, as long as it holds the text that was declined.
    pub fn not_understood(self) -> Vec<TextRange> {
        match self.outcome.read().as_deref() {
            Some(Outcome::Declined { text, decline }) if *text == *self.draft.read() => {
                decline.spans.clone()
            }
            Some(Outcome::Unreadable { text, spans, .. }) if *text == *self.draft.read() => {
                spans.clone()
            }
            _ => Vec::new(),
        }
    }

    /// What the text in the box may mean, checked or not.
    pub async fn current_readings(self) -> Fallible<Vec<LanguageInput>> {
        let (text, exercise) = (self.draft.get_untracked(), self.exercise());
        match self.outcome.get_untracked().as_deref() {
            Some(Outcome::Judged { read_back, .. }) if read_back.understood.text == text => {
                Ok(vec![understood::language(read_back.understood.reading())])
            }
            _ if exercise.converse => {
                let written = written::of_text(&text, &exercise.alphabet).await;
                Ok(written.into_iter().map(|written| written.language).collect())
            }
            _ => {
                let (alphabet, glossary) = (exercise.alphabet.clone(), self.glossary.get_value());
                let request = TranslateRequest { alphabet, text, glossary, ..Default::default() };
                Ok(engine::ask(request).await?.readings.iter().map(understood::language).collect())
            }
        }
    }

    pub fn start(self, work: impl Future<Output = Fallible<Outcome>> + 'static) {
        self.start_boxed(work.boxed_local());
    }

    fn start_boxed(self, work: LocalBoxFuture<'static, Fallible<Outcome>>) {
        self.activity.set(String::new());
        self.job.start(async move {
            self.show(work).await;
            self.report();
        });
    }

    async fn show(self, work: LocalBoxFuture<'static, Fallible<Outcome>>) {
        let outcome = work.await.unwrap_or_else(|failure| Outcome::Failed(failure.message()));
        self.outcome.set(Some(Arc::new(outcome)));
    }
}
