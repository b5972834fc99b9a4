//! A sentence with its readings, and the engine's words for them.

use nile::api::{
    ExerciseView, LanguageInput, RunRequest, RunResponse, SentenceRequest, SentenceResponse,
};
use nile::language::syntax::Piece;
use nile::sentences::describe;
use nile::sentences::{Correction, Reading};
use nile::tutor::judge::How;
use nile_app::model::ModelUse;
use nile_app::services::engine::{Fallible, ask};
use nile_app::services::i18n::lang;

/// A text, and what the student has said about how to read it.
#[derive(Clone, Default)]
pub struct Understood {
    pub text: String,
    /// Those that the student has not ruled out, likeliest first. Empty until it is read.
    pub readings: Vec<Reading>,
    /// Those that they have.
    pub rejected: Vec<Reading>,
    pub corrections: Vec<Correction>,
    pub flips: Vec<String>,
    pub how: How,
    /// `None` for the built-in translator.
    pub model: Option<ModelUse>,
    /// The reading was stored with the text, and the translator no longer finds it.
    pub is_stale: bool,
}

/// The likeliest reading, ready to show.
#[derive(Clone)]
pub struct ReadBack {
    pub understood: Understood,
    pub sentence: describe::ReadBack,
    pub formula: Vec<Piece>,
}

impl Understood {
    pub fn reading(&self) -> &Reading {
        &self.readings[0]
    }

    /// Goes on with these readings only.
    pub fn choosing(&self, readings: Vec<Reading>, how: How) -> Self {
        Self { readings, how, ..self.clone() }
    }
}

pub async fn read_back(exercise: &ExerciseView, understood: Understood) -> Fallible<ReadBack> {
    let SentenceResponse { read_back, formula, .. } =
        read_out(exercise, &understood.reading().nile, false).await?;
    Ok(ReadBack { understood, sentence: read_back, formula })
}

pub async fn read_out(
    exercise: &ExerciseView,
    nile: &str,
    with_samples: bool,
) -> Fallible<SentenceResponse> {
    let alphabet = exercise.alphabet.clone();
    ask(SentenceRequest { alphabet, lang: lang(), nile: nile.into(), with_samples }).await
}

pub fn language(reading: &Reading) -> LanguageInput {
    LanguageInput::Nile(reading.nile.clone())
}

pub async fn run(
    exercise: &ExerciseView,
    language: LanguageInput,
    word: &str,
) -> Fallible<RunResponse> {
    let alphabet = Some(exercise.alphabet.clone());
    ask(RunRequest { alphabet, lang: lang(), language, word: word.into() }).await
}
