//! Scores a translator's first reading against a labelled answer, by meaning.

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

/// A reading is right unless some word tells it from each label.
pub fn score(first: Option<&Expr>, labels: &[Expr], alphabet: &Alphabet) -> Outcome {
    let Some(first) = first else {
        return if labels.is_empty() { Outcome::Right } else { Outcome::Declined };
    };
    let agrees =
        |label| decide::equivalent(first, label, alphabet, &Budget::new(STEPS)) != Some(false);
    if labels.contains(first) || labels.iter().any(agrees) {
        Outcome::Right
    } else {
        Outcome::Misread
    }
}
