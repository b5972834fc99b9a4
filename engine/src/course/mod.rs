//! A course is one TOML file that people can read, diff and edit.

mod error;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use error::{CourseError, Fault};

use crate::alphabet::Alphabet;
use crate::budget::Budget;
use crate::decide;
use crate::lang::Lang;
use crate::notation::{Notation, Source};
use crate::syntax::{self, Expr};

pub const VERSION: u32 = 1;
pub const MAX_FILE_BYTES: usize = 5 << 20;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Course {
    version: u32,
    pub title: Bilingual,
    pub exercises: Vec<Exercise>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    pub id: String,
    pub title: Bilingual,
    pub alphabet: String,
    pub shown: Source,
    /// Nile. All denote one language, in different shapes.
    pub solutions: Vec<String>,
    pub answer: Bilingual,
    /// For a language model's prompt. None denotes the solution's language.
    #[serde(default)]
    pub examples: Vec<Example>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bilingual {
    pub en: String,
    pub de: String,
}

/// A sentence and its meaning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Example {
    pub text: String,
    pub nile: String,
}

/// An exercise's texts, read.
pub struct Parsed {
    pub alphabet: Alphabet,
    pub shown: Notation,
    pub solutions: Vec<Expr>,
}

impl Course {
    pub fn bundled() -> Self {
        serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/paper.json")))
            .expect("the tests read this course")
    }

    pub fn parse(text: &str) -> Result<Self, CourseError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        if text.len() > MAX_FILE_BYTES {
            return Err(CourseError::TooLarge);
        }
        let malformed = |error: toml::de::Error| CourseError::Malformed {
            line: text
                .bytes()
                .take(error.span().map_or(0, |span| span.start))
                .filter(|&byte| byte == b'\n')
                .count()
                + 1,
            cause: error.message().into(),
        };
        let Versioned { version } = toml::from_str(text).map_err(malformed)?;
        if version != VERSION {
            return Err(CourseError::Version(version));
        }
        let course: Self = toml::from_str(text).map_err(malformed)?;
        let mut ids = rustc_hash::FxHashSet::default();
        for exercise in &course.exercises {
            if !ids.insert(exercise.id.to_lowercase()) {
                return Err(exercise.fault(Fault::RepeatedId));
            }
            exercise.check_examples(&exercise.parse()?)?;
        }
        Ok(course)
    }

    /// Upper and lower case are the same.
    pub fn exercise(&self, id: &str) -> Option<&Exercise> {
        self.exercises.iter().find(|exercise| exercise.id.to_lowercase() == id.to_lowercase())
    }
}

impl Exercise {
    pub fn parse(&self) -> Result<Parsed, CourseError> {
        let alphabet =
            Alphabet::new(&self.alphabet).map_err(|error| self.fault(Fault::Alphabet(error)))?;
        let kind = self.shown.kind().ok_or(self.fault(Fault::ShownAsNile))?;
        let shown = Notation::parse(kind, self.shown.text(), Some(&alphabet))
            .map_err(|error| self.fault(Fault::Shown(error)))?;
        let solutions = self.solutions.iter().map(|text| self.nile(text, &alphabet));
        let solutions: Vec<Expr> = solutions.collect::<Result<_, _>>()?;
        if solutions.is_empty() {
            return Err(self.fault(Fault::NoSolution));
        }
        Ok(Parsed { alphabet, shown, solutions })
    }

    /// A model that is shown the solution drifts toward it. So an example must provably differ.
    fn check_examples(&self, parsed: &Parsed) -> Result<(), CourseError> {
        for example in &self.examples {
            let meaning = self.nile(&example.nile, &parsed.alphabet)?;
            if decide::equivalent(
                &parsed.solutions[0],
                &meaning,
                &parsed.alphabet,
                &Budget::default(),
            ) != Some(false)
            {
                return Err(self.fault(Fault::ExampleGivesSolution(example.nile.clone())));
            }
        }
        Ok(())
    }

    fn nile(&self, text: &str, alphabet: &Alphabet) -> Result<Expr, CourseError> {
        syntax::parse(text, alphabet)
            .map_err(|mut errors| self.fault(Fault::Nile(text.into(), errors.remove(0))))
    }

    fn fault(&self, fault: Fault) -> CourseError {
        CourseError::Exercise { id: self.id.clone(), fault: Box::new(fault) }
    }
}

impl Bilingual {
    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.de)
    }
}
