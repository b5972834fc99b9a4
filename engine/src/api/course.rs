//! `course`: a course's exercises, ready to draw.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{ApiError, ErrorKind, LanguageInput, Op, Progress};
use crate::budget::Budget;
use crate::course::{Course, CourseError, Example, Exercise, Fault, GlossaryEntry, HINT_STEPS};
use crate::lang::{Lang, Message};
use crate::notation::Shown;

/// For telling one example from the solution.
const EXAMPLE_STEPS: u64 = 2_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CourseRequest {
    #[serde(default)]
    pub lang: Lang,
    /// The bundled one, unless it is given.
    pub course: Option<Course>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CourseResponse {
    pub title: String,
    pub exercises: Vec<ExerciseView>,
    pub glossary: Vec<GlossaryEntry>,
    /// Each exercise that was left out, and why. If all are, the request fails instead.
    pub problems: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExerciseView {
    pub id: String,
    /// The heading that starts with this exercise.
    pub section: Option<String>,
    pub title: String,
    pub alphabet: String,
    /// The student reads `answer`, and answers in a notation.
    pub converse: bool,
    /// The shown form as typed, for `run`. For a converse exercise, the model solution.
    pub language: LanguageInput,
    /// For a converse exercise, the sentence as one line of prose.
    pub shown: Shown,
    /// What an answer is compared with.
    pub solution: LanguageInput,
    /// Nile. There may be none.
    pub solutions: Vec<String>,
    /// The model answer, a sentence. Empty if there is none.
    pub answer: String,
    /// The highest hint step allowed.
    pub hints: u8,
    /// For a language model's prompt. Each is proved to differ from the solution.
    pub examples: Vec<Example>,
}

impl Op for CourseRequest {
    type Response = CourseResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<CourseResponse, ApiError> {
        let lang = self.lang;
        let Course { title, glossary, exercises, .. } = read_course(self.course, lang)?;
        let mut response =
            CourseResponse { title: title.get(lang).into(), glossary, ..Default::default() };
        let (mut ids, budget) = (FxHashSet::default(), Budget::default());
        for exercise in exercises {
            let found = match ids.insert(exercise.id.to_lowercase()) {
                true => view(exercise, lang, &budget),
                false => {
                    Err(CourseError::Exercise { id: exercise.id, fault: Fault::RepeatedId.into() })
                }
            };
            match found {
                Ok(view) => response.exercises.push(view),
                Err(error) => response.problems.push(error.message(lang)),
            }
        }
        match response.problems.first() {
            Some(first) if response.exercises.is_empty() => {
                Err(ApiError::new(ErrorKind::Syntax, first.clone()).in_field("course"))
            }
            _ => Ok(response),
        }
    }
}

fn view(mut exercise: Exercise, lang: Lang, budget: &Budget) -> Result<ExerciseView, CourseError> {
    let parsed = exercise.parse()?;
    exercise.examples.retain(|example| {
        budget.lend(EXAMPLE_STEPS, |share| parsed.check_example(example, share)).is_ok()
    });
    let solution = exercise.typed_solution().expect("it parsed");
    Ok(ExerciseView {
        section: exercise.section.as_ref().map(|section| section.get(lang).into()),
        title: exercise.title.get(lang).into(),
        alphabet: parsed.alphabet.symbols().iter().collect(),
        converse: exercise.converse,
        shown: exercise.show(&parsed, lang),
        answer: exercise.sentence(&parsed, lang).unwrap_or_default(),
        language: exercise.shown.unwrap_or_else(|| solution.clone()),
        solution,
        solutions: exercise.solutions,
        hints: exercise.hints.min(HINT_STEPS),
        examples: exercise.examples,
        id: exercise.id,
    })
}

pub(super) fn read_course(given: Option<Course>, lang: Lang) -> Result<Course, ApiError> {
    let course = given.unwrap_or_else(Course::bundled);
    course.check_limits().map_err(|error| course_error(&error, lang))?;
    Ok(course)
}

pub(super) fn course_error(error: &CourseError, lang: Lang) -> ApiError {
    let is_limit = matches!(error, CourseError::TooLarge | CourseError::TooManyExercises);
    ApiError::of(if is_limit { ErrorKind::Limit } else { ErrorKind::Syntax }, error, lang)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn course(exercises: &str) -> Result<CourseResponse, ApiError> {
        let course = Course::read(&format!("version = 1\nexercises = [{exercises}]")).ok();
        CourseRequest { lang: Lang::En, course }.run(&mut |_| {})
    }

    #[test]
    fn a_shown_form_is_enough_and_a_faulty_exercise_does_not_stop_the_others() {
        let bare =
            r#"{ id = "A", shown.regex = "ba*", examples = [{ text = "x", nile = "b;REP(a)" }] }"#;
        let faulty = r#"{ id = "B", shown.regex = "(a" }"#;
        let found = course(&format!("{faulty}, {bare}")).unwrap();
        let [view] = &found.exercises[..] else { panic!("{found:?}") };
        assert_eq!((&*view.alphabet, &view.solution), ("ab", &LanguageInput::Regex("ba*".into())));
        assert_eq!((view.hints, view.examples.len()), (5, 0));
        assert_eq!(found.problems, ["Exercise B: Expected “)” here. The place is marked: (a▸"]);
        assert_eq!(course(faulty).unwrap_err().message, found.problems[0]);
    }

    #[test]
    fn a_fault_in_a_shown_form_quotes_its_own_line() {
        let faulty =
            r#"{ id = "B", alphabet = "ab", shown.grammar = "S -> aT\r\nT -> ε | bcT\r\nT -> a" }"#;
        let message = course(faulty).unwrap_err().message;
        assert!(message.ends_with("marked: T -> ε | b▸cT"), "{message}");
    }

    #[test]
    fn a_converse_exercise_shows_its_sentence_and_not_its_solution() {
        let exercise = r#"{ id = "A", converse = true, shown.regex = "a*", answer = "Only a's." }"#;
        assert_eq!(course(exercise).unwrap().exercises[0].shown, Shown::prose("Only a's."));
    }
}
