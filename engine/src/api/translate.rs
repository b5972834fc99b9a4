//! `translate`: what a sentence means, by the built-in translator.

use serde::{Deserialize, Serialize};

use super::language::read_alphabet;
use super::{ApiError, Op, Progress};
use crate::base::locale::Lang;
use crate::sentences::{Glossary, GlossaryEntry, Translation, translate};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TranslateRequest {
    pub alphabet: String,
    /// The language of the replies. The text may be in either.
    #[serde(default)]
    pub lang: Lang,
    pub text: String,
    /// The ids of the assumptions to turn round.
    #[serde(default)]
    pub flips: Vec<String>,
    /// The course's own terms.
    #[serde(default)]
    pub glossary: Vec<GlossaryEntry>,
}

impl Op for TranslateRequest {
    type Response = Translation;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<Translation, ApiError> {
        let Self { alphabet, lang, text, flips, glossary } = self;
        let alphabet = read_alphabet(&alphabet, lang)?;
        Ok(translate(&text, &alphabet, lang, &flips, &Glossary::new(&glossary, &alphabet)))
    }
}
