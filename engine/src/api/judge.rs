//! `judge`: from an answer and the student's choices to the next question, or to the verdict.

use serde::{Deserialize, Serialize};

use super::{ApiError, ErrorKind, Op, Progress};
use crate::base::locale::{Lang, Message};
use crate::say;
use crate::tutor::course::{Exercise, Fault, GlossaryEntry};
use crate::tutor::judge::{Choices, Judge, Judgement};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct JudgeRequest {
    pub exercise: Exercise,
    /// Tests have compared its solutions with what it shows, so that need not be done again.
    pub is_bundled: bool,
    pub glossary: Vec<GlossaryEntry>,
    pub lang: Lang,
    pub text: String,
    pub choices: Choices,
    /// The highest step that was opened before.
    pub hint: u8,
}

impl Op for JudgeRequest {
    type Response = Judgement;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<Judgement, ApiError> {
        let Self { exercise, is_bundled, glossary, lang, text, choices, hint } = self;
        let judged = exercise.read().and_then(|parsed| {
            let judge = Judge::new(&parsed, exercise.converse, &glossary, lang);
            let mut judge = if is_bundled { judge } else { judge.checked()? };
            judge.judge(&text, &choices, hint)
        });
        judged.map_err(|fault: Box<Fault>| {
            let cause = fault.message(lang);
            let message = say!(
                lang,
                "I cannot judge your answer, since this exercise has a fault. Please tell your instructor. {cause}",
                "Ich kann deine Antwort nicht beurteilen, denn diese Aufgabe hat einen Fehler. Sag bitte deiner Lehrperson Bescheid. {cause}"
            );
            ApiError::new(ErrorKind::Syntax, message).in_field("exercise")
        })
    }
}
