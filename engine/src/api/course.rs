//! `course`: a course's exercises, ready to draw.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{ApiError, ErrorKind, LanguageInput, Op, Progress};
use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::base::locale::{Lang, Message};
use crate::notation::{Kind, Notation, Shown};
use crate::tutor::course::{
    Course, CourseError, Example, Exercise, Fault, GlossaryEntry, HINT_STEPS,
};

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
    /// The shown form as typed. For a converse exercise, the model solution.
    pub language: LanguageInput,
    /// Whether it is a set with a condition in words.
    pub has_prose: bool,
    /// As in [`Exercise`], and up to date.
    pub meaning: Option<String>,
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

impl ExerciseView {
    /// The shown form, for `run` and the like. A set in words is not translated again.
    pub fn runnable(&self) -> LanguageInput {
        if self.has_prose { &self.solution } else { &self.language }.clone()
    }

    /// As much of the exercise as `judge` needs.
    pub fn task(&self) -> Exercise {
        Exercise {
            id: self.id.clone(),
            alphabet: self.alphabet.clone(),
            converse: self.converse,
            shown: self.language.kind().map(|_| self.language.clone()),
            meaning: self.meaning.clone(),
            solutions: self.solutions.clone(),
            answer: Some(self.answer.as_str().into()),
            ..Exercise::default()
        }
    }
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
    let parsed = match exercise.parse() {
        Ok(parsed) => parsed,
        Err(error) => return unread_set(exercise, lang).ok_or(error),
    };
    exercise.examples.retain(|example| {
        budget.lend(EXAMPLE_STEPS, |share| parsed.check_example(example, share)).is_ok()
    });
    let has_prose = exercise.has_prose();
    let solution = match parsed.solution.to_nile().filter(|_| has_prose) {
        Some(expr) => LanguageInput::Nile(expr.to_string()),
        None => exercise.typed_solution().expect("it parsed"),
    };
    let (shown, answer) = (exercise.show(&parsed, lang), exercise.sentence(&parsed, lang));
    Ok(ExerciseView {
        alphabet: parsed.alphabet.symbols().iter().collect(),
        answer: answer.unwrap_or_default(),
        has_prose,
        ..outline(exercise, shown, solution, lang)
    })
}

/// A set with no meaning and no solution is still shown, with a note that its words are not read.
fn unread_set(exercise: Exercise, lang: Lang) -> Option<ExerciseView> {
    let source @ LanguageInput::Set(text) = exercise.shown.as_ref()? else { return None };
    let alphabet = Alphabet::typed(&exercise.alphabet).ok();
    let is_unread = Notation::parse(Kind::Set, text, alphabet.as_ref()).is_err();
    let set = Notation::typeset_set(text, alphabet.as_ref()).ok();
    let set = set.filter(|_| is_unread && exercise.solutions.is_empty() && !exercise.converse)?;
    let alphabet = alphabet.map_or(String::from_iter(set.symbols()), |_| exercise.alphabet.clone());
    let solution = source.clone();
    Some(ExerciseView { alphabet, ..outline(exercise, set.show(lang), solution, lang) })
}

fn outline(exercise: Exercise, shown: Shown, solution: LanguageInput, lang: Lang) -> ExerciseView {
    ExerciseView {
        section: exercise.section.as_ref().map(|section| section.get(lang).into()),
        title: exercise.title.get(lang).into(),
        converse: exercise.converse,
        shown,
        answer: String::new(),
        has_prose: false,
        meaning: exercise.current_meaning(),
        language: exercise.shown.unwrap_or_else(|| solution.clone()),
        solution,
        solutions: exercise.solutions,
        hints: exercise.hints.min(HINT_STEPS),
        examples: exercise.examples,
        alphabet: exercise.alphabet,
        id: exercise.id,
    }
}

pub(super) fn read_course(given: Option<Course>, lang: Lang) -> Result<Course, ApiError> {
    let course = given.unwrap_or_else(Course::bundled);
    course.check_limits().map_err(|error| course_error(&error, lang))?;
    Ok(course.upgraded())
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
    fn a_set_that_no_longer_reads_is_shown_with_a_note() {
        let found = course(r#"{ id = "A", shown.set = "{w ∈ {a,b}* | w zorps}" }"#).unwrap();
        assert_eq!(found.exercises[0].shown.notes, ["The tutor cannot read “w zorps”."]);
        assert_eq!((&*found.exercises[0].alphabet, found.problems.len()), ("ab", 0));
    }

    #[test]
    fn a_converse_exercise_shows_its_sentence_and_not_its_solution() {
        let exercise = r#"{ id = "A", converse = true, shown.regex = "a*", answer = "Only a's." }"#;
        assert_eq!(course(exercise).unwrap().exercises[0].shown, Shown::prose("Only a's."));
    }
}
