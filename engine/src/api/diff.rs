//! `diff`: two syntax trees with their difference marked.

use serde::{Deserialize, Serialize};

use super::language::{read_alphabet, read_nile};
use super::{ApiError, ErrorKind, Op, Progress};
use crate::base::locale::Lang;
use crate::say;
use crate::tutor::explain::diff::{MarkedTree, nearest};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DiffRequest {
    pub alphabet: String,
    #[serde(default)]
    pub lang: Lang,
    /// Nile, as is `attempt`. At least one.
    pub solutions: Vec<String>,
    pub attempt: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DiffResponse {
    pub attempt: MarkedTree,
    pub solution: MarkedTree,
    /// The place in `solutions` of the one that was taken.
    pub nearest: usize,
    /// Whether the trees differ only in order and in the names of variables.
    pub same: bool,
}

impl Op for DiffRequest {
    type Response = DiffResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<DiffResponse, ApiError> {
        let alphabet = read_alphabet(&self.alphabet, self.lang)?;
        let read = |text: &String, field| {
            read_nile(text, &alphabet, self.lang).map_err(|error| error.in_field(field))
        };
        let attempt = read(&self.attempt, "attempt")?;
        let solutions = self.solutions.iter().map(|text| read(text, "solutions"));
        let solutions = solutions.collect::<Result<Vec<_>, _>>()?;
        let (place, diff) = nearest(&attempt, &solutions).ok_or_else(|| {
            let message =
                say!(self.lang, "Give at least one solution.", "Gib mindestens eine Lösung an.");
            ApiError::new(ErrorKind::Request, message).in_field("solutions")
        })?;
        Ok(DiffResponse {
            attempt: MarkedTree::new(&attempt, &diff.attempt),
            solution: MarkedTree::new(&solutions[place], &diff.target),
            nearest: place,
            same: diff.distance == 0,
        })
    }
}
