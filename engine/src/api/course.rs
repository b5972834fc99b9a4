//! `course`: the bundled exercises, ready to draw.

use serde::{Deserialize, Serialize};

use super::{ApiError, ErrorKind, LanguageInput, Op, Progress};
use crate::course::{Course, Example, Exercise};
use crate::lang::Lang;
use crate::notation::Shown;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CourseRequest {
    #[serde(default)]
    pub lang: Lang,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CourseResponse {
    pub title: String,
    pub exercises: Vec<ExerciseView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExerciseView {
    pub id: String,
    pub title: String,
    pub alphabet: String,
    /// The shown form as typed, for `run`.
    pub language: LanguageInput,
    pub shown: Shown,
    pub solutions: Vec<String>,
    /// The model answer, a sentence.
    pub answer: String,
    /// For a language model's prompt.
    pub examples: Vec<Example>,
}

impl Op for CourseRequest {
    type Response = CourseResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<CourseResponse, ApiError> {
        let Self { lang } = self;
        let view = |exercise: Exercise| {
            let parsed =
                exercise.parse().map_err(|error| ApiError::of(ErrorKind::Syntax, &error, lang))?;
            let Exercise { id, title, alphabet, shown: language, solutions, answer, examples } =
                exercise;
            let (title, answer) = (title.get(lang).into(), answer.get(lang).into());
            let shown = parsed.shown.show(lang);
            Ok(ExerciseView { id, title, alphabet, language, shown, solutions, answer, examples })
        };
        let Course { title, exercises, .. } = Course::bundled();
        let exercises = exercises.into_iter().map(view).collect::<Result<_, _>>()?;
        Ok(CourseResponse { title: title.get(lang).into(), exercises })
    }
}
