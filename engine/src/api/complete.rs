//! `complete`: the phrases that may come next, for building a sentence by tapping.

use serde::{Deserialize, Serialize};

use super::language::read_alphabet;
use super::{ApiError, Op, Progress};
use crate::base::locale::Lang;
use crate::sentences::rules;
use crate::sentences::{Glossary, GlossaryEntry};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CompleteRequest {
    pub alphabet: String,
    #[serde(default)]
    pub lang: Lang,
    /// The sentence so far. It may be empty.
    #[serde(default)]
    pub text: String,
    /// The course's own terms.
    #[serde(default)]
    pub glossary: Vec<GlossaryEntry>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CompleteResponse {
    /// Whether the text can be checked as it stands.
    pub understood: bool,
    pub phrases: Vec<Phrase>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Phrase {
    pub label: String,
    /// The whole sentence after a tap on this phrase.
    pub text: String,
}

impl Op for CompleteRequest {
    type Response = CompleteResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<CompleteResponse, ApiError> {
        let alphabet = read_alphabet(&self.alphabet, self.lang)?;
        let glossary = Glossary::new(&self.glossary, &alphabet);
        let phrases = rules::next_phrases(&self.text, &alphabet, self.lang, &glossary);
        Ok(CompleteResponse {
            understood: rules::parse(&self.text, &alphabet, self.lang, &[], &glossary).is_ok(),
            phrases: phrases.into_iter().map(|(label, text)| Phrase { label, text }).collect(),
        })
    }
}
