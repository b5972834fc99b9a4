//! `explain`: the mistakes in an attempt, its repair, and the five steps of hints.

use serde::{Deserialize, Serialize};

use super::language::{Given, read_languages, read_nile};
use super::{ApiError, ErrorKind, LanguageInput, Op, Progress};
use crate::base::locale::Lang;
use crate::notation::find_nile;
use crate::say;
use crate::tutor::explain::diff::MAX_SHAPES;
use crate::tutor::explain::{Explanation, Task, explain};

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
        let read = |text: &String, field| {
            read_nile(text, &alphabet, lang).map_err(|error| error.in_field(field))
        };
        // The model answer should be a short one, but the attempt has to keep its own shape.
        let found = |given: &Given| find_nile::expression(given, &alphabet, lang);
        let attempt = &attempt.to_nile().or_else(|| found(&attempt)).ok_or_else(|| {
            let message = say!(
                lang,
                "Mistakes are explained on Nile, and no Nile expression was found for this answer.",
                "Fehler werden an Nile erklärt, und für diese Antwort wurde kein Nile-Ausdruck gefunden."
            );
            ApiError::new(ErrorKind::Request, message).in_field("attempt")
        })?;
        let mut solutions = Vec::from_iter(found(&solution));
        for text in self.alternatives.iter().take(MAX_SHAPES - 1) {
            solutions.push(read(text, "alternatives")?);
        }
        let previous = self.previous.as_ref().map(|text| read(text, "previous")).transpose()?;
        Ok(explain(&Task {
            shown: Some(&solution),
            previous: previous.as_ref(),
            word: self.word.as_deref(),
            ..Task::new(&alphabet, lang, &solutions, attempt)
        }))
    }
}
