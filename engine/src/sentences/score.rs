//! Scores what a translator made of a labelled answer, by meaning.

use serde::Deserialize;

use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::base::locale::{Lang, Message};
use crate::language::syntax::{self, Expr};
use crate::solve::decide;

/// For each comparison with a label.
const STEPS: u64 = 20_000_000;

/// One line of a file of labelled answers.
#[derive(Clone, Debug, Deserialize)]
pub struct LabelledAnswer {
    #[serde(default)]
    pub lang: Lang,
    pub alphabet: String,
    pub text: String,
    /// Every fair reading, as Nile. None for a text that is no description.
    pub readings: Vec<String>,
    /// The id of the exercise that it answers.
    pub exercise: Option<String>,
    /// That exercise's solution as Nile, where it is in no course.
    pub solution: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Also when a text that is no description was declined.
    Right,
    Declined,
    Misread,
}

impl LabelledAnswer {
    /// The alphabet and the readings, or what is wrong with them.
    pub fn labels(&self) -> Result<(Alphabet, Vec<Expr>), String> {
        let alphabet = Alphabet::new(&self.alphabet).map_err(|error| error.message(Lang::En))?;
        let parse = |nile: &String| {
            syntax::parse(nile, &alphabet)
                .map_err(|errors| format!("{nile}: {}", errors[0].message(Lang::En)))
        };
        let labels = self.readings.iter().map(parse).collect::<Result<_, _>>()?;
        Ok((alphabet, labels))
    }
}

/// Whether a reading means what one of the labels does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Differs,
    /// No word tells it from a label, and nothing proves them the same.
    Unproved,
    Proved,
}

pub fn fit(reading: &Expr, labels: &[Expr], alphabet: &Alphabet) -> Fit {
    let with = |label| match decide::equivalent(reading, label, alphabet, &Budget::new(STEPS)) {
        Some(true) => Fit::Proved,
        Some(false) => Fit::Differs,
        None => Fit::Unproved,
    };
    if labels.contains(reading) {
        Fit::Proved
    } else {
        labels.iter().map(with).max().unwrap_or(Fit::Differs)
    }
}

/// By the first reading, if the translator is sure of one.
pub fn score(first: Option<Fit>, labels: &[Expr]) -> Outcome {
    match first {
        None if labels.is_empty() => Outcome::Right,
        None => Outcome::Declined,
        Some(Fit::Differs) => Outcome::Misread,
        Some(_) => Outcome::Right,
    }
}
