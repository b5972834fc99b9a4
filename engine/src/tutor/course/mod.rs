//! A course: exercises and a glossary. As TOML it is the file that people read, diff and edit. As
//! JSON, the same shape is what links and exported sites hold.

#[cfg(test)]
mod bundled_tests;
mod error;
mod file;
mod lint;
mod pin;
#[cfg(test)]
mod tests;
mod upgrade;

use serde::{Deserialize, Serialize};

pub use crate::sentences::{Example, GlossaryEntry};
pub use error::{CourseError, Fault};
pub use lint::{LintFinding, Severity, lint};

use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::base::locale::Lang;
use crate::language::syntax::{self, Expr};
use crate::notation::{Agreement, Given, Notation, Shown, Source};
use crate::solve::decide::Verdict;

/// Version 2 adds `meaning`. A course without one stays at 1, so that older tutors open it.
pub const VERSION: u32 = 2;
pub const MAX_FILE_BYTES: usize = 5 << 20;
pub const MAX_EXERCISES: usize = 1_000;
/// A word, why it goes wrong, a question, the trees, the answer.
pub const HINT_STEPS: u8 = 5;
/// For comparing a solution with the shown form. An editor does so as someone types.
const COMPARISON_STEPS: u64 = 100_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", schemars(title = "Nile course"))]
#[serde(deny_unknown_fields)]
pub struct Course {
    #[cfg_attr(feature = "cli", schemars(range(min = 1, max = VERSION)))]
    pub version: u32,
    #[serde(default)]
    pub title: Wording,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub glossary: Vec<GlossaryEntry>,
    #[serde(default)]
    #[cfg_attr(feature = "cli", schemars(length(max = MAX_EXERCISES)))]
    pub exercises: Vec<Exercise>,
}

/// It may be unfinished, so that an editor can always save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Exercise {
    /// Letters, digits, `-`, `_` and `.`. Links and reports use it.
    pub id: String,
    /// A heading in the list of exercises, for this one and those after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub section: Option<Wording>,
    pub title: Wording,
    /// If it is empty, the symbols that `shown` names.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub alphabet: String,
    /// The student reads `answer`, and answers in a notation.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub converse: bool,
    /// Only a converse exercise can do without.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown: Option<Source>,
    /// What a set with a condition in words meant when it was saved. The editor writes it, and it
    /// lapses when the set or the alphabet is changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meaning: Option<String>,
    /// Nile. All denote one language, in different shapes. Without any, `shown` is the solution.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub solutions: Vec<String>,
    /// The language as a sentence. Without it, the first solution is read out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<Wording>,
    /// The highest hint step allowed, from 0 to 5.
    #[cfg_attr(feature = "cli", schemars(range(max = HINT_STEPS)))]
    #[serde(skip_serializing_if = "allows_all_hints")]
    pub hints: u8,
    /// For a language model's prompt. None denotes the solution's language.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub examples: Vec<Example>,
}

/// One text for everybody, or one for each language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(untagged, deny_unknown_fields, expecting = "expected a text, or one each for en and de")]
pub enum Wording {
    One(String),
    Both { en: String, de: String },
}

/// An exercise's texts, read. It has a shown form or a solution.
pub struct Parsed {
    pub alphabet: Alphabet,
    pub shown: Option<Notation>,
    pub solutions: Vec<Expr>,
    /// The first solution, or else the shown form.
    pub solution: Given,
}

impl Default for Course {
    fn default() -> Self {
        let (title, glossary, exercises) = Default::default();
        Self { version: 1, title, glossary, exercises }
    }
}

impl Default for Exercise {
    fn default() -> Self {
        let (id, section, title, alphabet, converse, shown, solutions, answer, examples) =
            Default::default();
        let (hints, meaning) = (HINT_STEPS, None);
        Self {
            id,
            section,
            title,
            alphabet,
            converse,
            shown,
            meaning,
            solutions,
            answer,
            hints,
            examples,
        }
    }
}

fn allows_all_hints(hints: &u8) -> bool {
    *hints == HINT_STEPS
}

impl Course {
    pub fn bundled() -> Self {
        toml::from_str(include_str!("../../../courses/bundled.toml")).expect("the tests read it")
    }

    /// Whether this tutor can take it at all.
    pub fn check_limits(&self) -> Result<(), CourseError> {
        if !(1..=VERSION).contains(&self.version) {
            return Err(CourseError::Version(self.version));
        }
        if self.exercises.len() > MAX_EXERCISES {
            Err(CourseError::TooManyExercises)
        } else {
            Ok(())
        }
    }

    /// Upper and lower case are the same.
    pub fn exercise(&self, id: &str) -> Option<&Exercise> {
        self.exercises.iter().find(|exercise| exercise.id.to_lowercase() == id.to_lowercase())
    }
}

impl Exercise {
    pub fn parse(&self) -> Result<Parsed, CourseError> {
        self.read().map_err(|fault| CourseError::Exercise { id: self.id.clone(), fault })
    }

    /// As [`Self::parse`], for one who knows which exercise it is.
    pub fn read(&self) -> Result<Parsed, Box<Fault>> {
        let given = (!self.alphabet.is_empty()).then(|| Alphabet::typed(&self.alphabet));
        let given = given.transpose().map_err(Fault::Alphabet)?;
        let shown = self.shown.as_ref().map(|shown| self.read_shown(shown, given.as_ref()));
        let shown = shown.transpose()?;
        if shown.is_none() && !self.converse {
            return Err(Fault::NothingShown.into());
        }
        let named = || Alphabet::new(&shown.iter().flat_map(Notation::symbols).collect::<String>());
        let alphabet = given.map_or_else(named, Ok).map_err(Fault::Alphabet)?;
        let solutions = self.solutions.iter().map(|text| {
            nile(text, &alphabet).map_err(|error| Fault::Solution(text.clone(), error))
        });
        let solutions: Vec<Expr> = solutions.collect::<Result<_, _>>()?;
        let solution = match (solutions.first(), &shown) {
            (None, _) if self.converse && self.own_answer(Lang::En).is_none() => {
                Err(Fault::NoSentence)
            }
            (Some(first), _) => Ok(Given::Nile(first.clone())),
            (None, Some(shown)) => Ok(Given::Notation(Box::new(shown.clone()))),
            (None, None) => Err(Fault::NoSolution),
        }?;
        Ok(Parsed { alphabet, shown, solutions, solution })
    }

    /// What the student reads: the shown form, or the sentence of a converse exercise.
    pub fn show(&self, parsed: &Parsed, lang: Lang) -> Shown {
        match &parsed.shown {
            Some(notation) if !self.converse => notation.show(lang),
            _ => Shown::prose(&self.sentence(parsed, lang).unwrap_or_default()),
        }
    }

    /// [`Parsed::solution`], as typed.
    pub fn typed_solution(&self) -> Option<Source> {
        self.solutions.first().cloned().map(Source::Nile).or_else(|| self.shown.clone())
    }

    /// The instructor's sentence, or else the first solution read out.
    pub fn sentence(&self, parsed: &Parsed, lang: Lang) -> Option<String> {
        let read_out =
            |first| crate::sentences::describe::sentence(first, &parsed.alphabet, lang).to_string();
        self.own_answer(lang).map(String::from).or_else(|| parsed.solutions.first().map(read_out))
    }

    fn own_answer(&self, lang: Lang) -> Option<&str> {
        Some(self.answer.as_ref()?.get(lang)).filter(|text| !text.trim().is_empty())
    }
}

impl Parsed {
    /// How each solution agrees with the shown form, or without one with the first solution.
    pub fn agreements(&self) -> impl Iterator<Item = Agreement> {
        let shown = self.shown.clone().map(|shown| Given::Notation(Box::new(shown)));
        self.solutions.iter().map(move |solution| {
            let (language, budget) =
                (shown.as_ref().unwrap_or(&self.solution), Budget::new(COMPARISON_STEPS));
            Agreement::of(language, &Given::Nile(solution.clone()), &self.alphabet, &budget)
        })
    }

    /// A model that is shown the solution drifts toward it. So an example must provably differ.
    pub fn check_example(&self, example: &Example, budget: &Budget) -> Result<(), Box<Fault>> {
        let meaning = nile(&example.nile, &self.alphabet)
            .map_err(|error| Fault::Example(example.nile.clone(), error))?;
        match self.solution.compare(&Given::Nile(meaning), &self.alphabet, budget) {
            Ok(found) if found.verdict == Verdict::Different => Ok(()),
            _ => Err(Fault::ExampleGivesSolution(example.nile.clone()).into()),
        }
    }
}

fn nile(text: &str, alphabet: &Alphabet) -> Result<Expr, syntax::SyntaxError> {
    syntax::parse(text, alphabet).map_err(|mut errors| errors.remove(0))
}

impl Wording {
    /// The other language stands in for one that is left empty.
    pub fn get(&self, lang: Lang) -> &str {
        match self {
            Self::One(text) => text,
            Self::Both { en, de } => {
                let (own, other) = lang.pick((en, de), (de, en));
                if own.is_empty() { other } else { own }
            }
        }
    }
}

impl Default for Wording {
    fn default() -> Self {
        Self::One(String::new())
    }
}

impl From<&str> for Wording {
    fn from(text: &str) -> Self {
        Self::One(text.into())
    }
}
