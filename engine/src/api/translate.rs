//! `translate`: what a sentence means, by the built-in translator.

use serde::{Deserialize, Serialize};

use super::language::read_alphabet;
use super::{ApiError, Op, Progress, TextRange};
use crate::lang::{Lang, Message};
use crate::syntax::Span;
use crate::translate::builtin::{self, DeclineKind};
use crate::translate::{Glossary, GlossaryEntry};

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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TranslateResponse {
    /// Likeliest first, no two proved equivalent. Empty exactly when there is a `decline`.
    pub readings: Vec<Reading>,
    pub question: Option<Question>,
    pub decline: Option<Decline>,
    pub corrections: Vec<Correction>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub nile: String,
    pub links: Vec<Link>,
    pub assumptions: Vec<Assumption>,
}

/// The phrase that a node of the Nile came from. A parent's phrase covers its children's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub node: usize,
    pub span: TextRange,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assumption {
    pub id: String,
    /// What this reading assumes.
    pub text: String,
    /// What it would assume after a flip.
    pub other: String,
    pub flipped: bool,
    pub span: TextRange,
}

/// Asks about a word on which the readings disagree.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub word: String,
    pub text: String,
    /// The phrase in doubt.
    pub span: TextRange,
    /// For each reading, whether it holds the word.
    pub holds: Vec<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decline {
    pub kind: DeclineKind,
    pub message: String,
    /// What was not understood.
    pub spans: Vec<TextRange>,
    /// Whole sentences that are understood, nearest first.
    pub suggestions: Vec<String>,
}

/// A typo, and the word that it was read as.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Correction {
    pub span: TextRange,
    pub word: String,
}

impl Op for TranslateRequest {
    type Response = TranslateResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<TranslateResponse, ApiError> {
        let Self { alphabet, lang, text, flips, glossary } = self;
        let alphabet = read_alphabet(&alphabet, lang)?;
        let points = |span: Span| span.in_chars(&text);
        let glossary = Glossary::new(&glossary, &alphabet);
        let translation = match builtin::translate_with(&text, &alphabet, lang, &flips, &glossary) {
            Ok(translation) => translation,
            Err(refusal) => {
                let decline = Decline {
                    kind: refusal.kind(),
                    message: refusal.message(lang),
                    spans: refusal.spans().into_iter().map(points).collect(),
                    suggestions: builtin::suggestions(&text, &alphabet, lang),
                };
                return Ok(TranslateResponse { decline: Some(decline), ..Default::default() });
            }
        };
        let question =
            builtin::question(&translation.readings, &alphabet).map(|question| Question {
                text: question.text(&text, lang),
                word: question.word,
                span: points(question.span),
                holds: question.holds,
            });
        let readings = translation.readings.iter().map(|reading| Reading {
            nile: reading.expr.to_string(),
            links: (reading.expr.parts().enumerate())
                .map(|(node, part)| Link { node, span: points(part.span()) })
                .collect(),
            assumptions: (reading.assumptions.iter())
                .map(|assumption| Assumption {
                    id: assumption.id(),
                    text: assumption.text(&text, assumption.flipped, lang),
                    other: assumption.text(&text, !assumption.flipped, lang),
                    flipped: assumption.flipped,
                    span: points(assumption.span),
                })
                .collect(),
        });
        let corrections = (translation.corrections.into_iter())
            .map(|(span, word)| Correction { span: points(span), word });
        Ok(TranslateResponse {
            readings: readings.collect(),
            question,
            decline: None,
            corrections: corrections.collect(),
        })
    }
}
