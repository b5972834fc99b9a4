//! From the readings of a sentence to a verdict, or to the question that must come first.

use nile::api::{
    CompareRequest, CompareResponse, Correction, ExerciseView, LanguageInput, Question, Reading,
    RunRequest, RunResponse, SentenceRequest, SentenceResponse, VerdictKind,
};
use nile::describe::Text;
use nile::syntax::Piece;

use crate::progress::Mark;
use nile_app::model::ModelUse;
use nile_app::services::engine::{Fallible, ask};
use nile_app::services::i18n::{lang, t};

/// What a translator made of a text.
#[derive(Clone, Default)]
pub struct Understood {
    pub text: String,
    /// Those that the student has not ruled out, likeliest first. Never empty.
    pub readings: Vec<Reading>,
    /// Those that they have.
    pub rejected: Vec<Reading>,
    pub question: Option<Question>,
    pub corrections: Vec<Correction>,
    pub flips: Vec<String>,
    /// `None` for the built-in translator.
    pub model: Option<ModelUse>,
}

/// The likeliest reading, ready to show.
#[derive(Clone)]
pub struct ReadBack {
    pub understood: Understood,
    pub sentence: Text,
    pub formula: Vec<Piece>,
}

#[derive(Clone)]
pub enum Verdict {
    Right { proof: Option<String> },
    Wrong(Witness),
    Undecided { checked_len: usize },
}

/// A word on which description and language disagree.
#[derive(Clone)]
pub struct Witness {
    pub word: String,
    pub in_language: bool,
}

impl Verdict {
    pub fn mark(&self) -> Mark {
        match self {
            Self::Right { .. } => Mark::Right,
            Self::Wrong(_) => Mark::Wrong,
            Self::Undecided { .. } => Mark::Undecided,
        }
    }
}

impl Understood {
    pub fn reading(&self) -> &Reading {
        &self.readings[0]
    }

    pub fn keep(mut self, keeps: impl Fn(usize) -> bool) -> Self {
        for (place, reading) in std::mem::take(&mut self.readings).into_iter().enumerate() {
            if keeps(place) { &mut self.readings } else { &mut self.rejected }.push(reading);
        }
        Self { question: None, ..self }
    }
}

pub async fn read_back(exercise: &ExerciseView, understood: Understood) -> Fallible<ReadBack> {
    let SentenceResponse { pieces, formula } =
        read_out(exercise, &understood.reading().nile).await?;
    Ok(ReadBack { understood, sentence: pieces, formula })
}

pub async fn describe(exercise: &ExerciseView, nile: &str) -> Fallible<Text> {
    Ok(read_out(exercise, nile).await?.pieces)
}

async fn read_out(exercise: &ExerciseView, nile: &str) -> Fallible<SentenceResponse> {
    let alphabet = exercise.alphabet.clone();
    ask(SentenceRequest { alphabet, lang: lang(), nile: nile.into() }).await
}

pub fn language(reading: &Reading) -> LanguageInput {
    LanguageInput::Nile(reading.nile.clone())
}

/// The solutions denote one language, but a proof may be found for only one of their shapes.
pub async fn verdict(exercise: &ExerciseView, attempt: &LanguageInput) -> Fallible<Verdict> {
    let mut solutions = vec![exercise.solution.clone()];
    solutions.extend(exercise.solutions.iter().skip(1).cloned().map(LanguageInput::Nile));
    // Two grammars are proved equal only where they read the same.
    if attempt.kind().is_some() && exercise.language != exercise.solution {
        solutions.push(exercise.language.clone());
    }
    let mut checked_len = 0;
    for solution in solutions {
        let comparison = compare(exercise, solution, attempt.clone()).await?;
        if comparison.verdict == VerdictKind::Equivalent {
            return Ok(Verdict::Right { proof: comparison.proof });
        }
        checked_len = checked_len.max(comparison.checked_len.unwrap_or(0));
        if let Some(witness) = shortest_first(witnesses(comparison).collect()).next() {
            return Ok(Verdict::Wrong(witness));
        }
    }
    Ok(Verdict::Undecided { checked_len })
}

/// Whether an author's solution is seen to differ from what their exercise shows.
pub async fn exercise_is_faulty(exercise: &ExerciseView, verdict: &Verdict) -> bool {
    let Verdict::Wrong(Witness { word, in_language }) = verdict else { return false };
    run(exercise, exercise.language.clone(), word)
        .await
        .is_ok_and(|run| run.accepted != *in_language)
}

/// A word that refutes every reading. Only then may the question be skipped: otherwise asking
/// or not asking would tell the student which reading is right.
pub async fn refutation(
    exercise: &ExerciseView,
    readings: &[Reading],
) -> Fallible<Option<Witness>> {
    let mut candidates = Vec::new();
    for reading in readings {
        let comparison = compare(exercise, exercise.solution.clone(), language(reading)).await?;
        if comparison.verdict != VerdictKind::Different {
            return Ok(None);
        }
        candidates.extend(witnesses(comparison));
    }
    for witness in shortest_first(candidates) {
        if !holds(exercise, readings, &witness.word).await?.contains(&witness.in_language) {
            return Ok(Some(witness));
        }
    }
    Ok(None)
}

/// The translator's question, or else one about a word that tells the first reading from another.
pub async fn question(
    exercise: &ExerciseView,
    understood: &Understood,
) -> Fallible<Option<Question>> {
    if understood.question.is_some() {
        return Ok(understood.question.clone());
    }
    for other in &understood.readings[1..] {
        let comparison = compare(exercise, language(understood.reading()), language(other)).await?;
        if let Some(Witness { word, .. }) = shortest_first(witnesses(comparison).collect()).next() {
            let holds = holds(exercise, &understood.readings, &word).await?;
            let text = if word.is_empty() {
                t!("question-empty")
            } else {
                t!("question", word = word.clone())
            };
            return Ok(Some(Question { word, text, span: [0, 0], holds }));
        }
    }
    Ok(None)
}

async fn holds(exercise: &ExerciseView, readings: &[Reading], word: &str) -> Fallible<Vec<bool>> {
    let mut holds = Vec::new();
    for reading in readings {
        holds.push(run(exercise, language(reading), word).await?.accepted);
    }
    Ok(holds)
}

pub async fn run(
    exercise: &ExerciseView,
    language: LanguageInput,
    word: &str,
) -> Fallible<RunResponse> {
    let alphabet = Some(exercise.alphabet.clone());
    ask(RunRequest { alphabet, lang: lang(), language, word: word.into() }).await
}

async fn compare(
    exercise: &ExerciseView,
    solution: LanguageInput,
    attempt: LanguageInput,
) -> Fallible<CompareResponse> {
    ask(CompareRequest {
        alphabet: Some(exercise.alphabet.clone()),
        lang: lang(),
        solution,
        attempt,
    })
    .await
}

fn witnesses(comparison: CompareResponse) -> impl Iterator<Item = Witness> {
    let sides = [(comparison.extra, false), (comparison.missing, true)];
    sides.into_iter().filter_map(|(word, in_language)| Some(Witness { word: word?, in_language }))
}

fn shortest_first(mut witnesses: Vec<Witness>) -> impl Iterator<Item = Witness> {
    witnesses.sort_by_key(|witness| witness.word.chars().count());
    witnesses.into_iter()
}
