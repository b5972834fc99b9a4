//! `explain`: the mistakes in an attempt, its repair, and the five steps of hints.

use serde::{Deserialize, Serialize};

use super::language::{Given, read_languages, read_nile};
use super::{ApiError, ErrorKind, LanguageInput, Op, Progress};
use crate::explain::{Explanation, Task, explain};
use crate::lang::Lang;
use crate::syntax::Expr;
use crate::{discover, say};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExplainRequest {
    pub alphabet: Option<String>,
    #[serde(default)]
    pub lang: Lang,
    pub solution: LanguageInput,
    /// Further solutions of the same language, as Nile.
    #[serde(default)]
    pub alternatives: Vec<String>,
    pub attempt: LanguageInput,
    /// The last try, as Nile.
    pub previous: Option<String>,
    /// The word to explain, if the attempt is wrong about it.
    pub word: Option<String>,
}

impl Op for ExplainRequest {
    type Response = Explanation;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<Explanation, ApiError> {
        let lang = self.lang;
        let fields = [("solution", &self.solution), ("attempt", &self.attempt)];
        let (alphabet, [solution, attempt]) =
            read_languages(self.alphabet.as_deref(), fields, lang)?;
        let found = |given: &Given| discover::expression(given, &alphabet, lang);
        let needed = |expr: Option<Expr>, field| {
            expr.ok_or_else(|| {
                let message = say!(
                    lang,
                    "Mistakes are explained on Nile, and no Nile expression was found for this language.",
                    "Fehler werden an Nile erklärt, und für diese Sprache wurde kein Nile-Ausdruck gefunden."
                );
                ApiError::new(ErrorKind::Request, message).in_field(field)
            })
        };
        let read = |text: &String, field| {
            read_nile(text, &alphabet, lang).map_err(|error| error.in_field(field))
        };
        let alternatives = self.alternatives.iter().map(|text| read(text, "alternatives"));
        // The model answer should be a short one, but the attempt has to keep its own shape.
        let solution = needed(found(&solution).or_else(|| solution.to_nile()), "solution");
        let solutions = [solution].into_iter().chain(alternatives);
        let solutions = &solutions.collect::<Result<Vec<_>, _>>()?;
        let attempt = &needed(attempt.to_nile().or_else(|| found(&attempt)), "attempt")?;
        let previous = self.previous.as_ref().map(|text| read(text, "previous")).transpose()?;
        let (previous, word) = (previous.as_ref(), self.word.as_deref());
        Ok(explain(&Task { alphabet: &alphabet, lang, solutions, attempt, previous, word }))
    }
}
