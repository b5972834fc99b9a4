//! What a sentence means, as plain data for any screen. Spans count code points.

use serde::{Deserialize, Serialize};

use super::arbiter::{self, Finding};
use super::parts::{Part, parts};
use super::rules::{self, DeclineKind, Parse, Refusal};
use super::{Glossary, Question, question};
use crate::base::alphabet::Alphabet;
use crate::base::locale::{Lang, Message};
use crate::language::syntax::{Span, TextRange};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Translation {
    /// Likeliest first, no two proved equivalent. Empty exactly when there is a `decline`.
    pub readings: Vec<Reading>,
    /// What a declined text may mean, likeliest first. None is judged until the student confirms it.
    pub guesses: Vec<Reading>,
    pub question: Option<Question>,
    pub decline: Option<Decline>,
    pub corrections: Vec<Correction>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub nile: String,
    pub links: Vec<Link>,
    pub assumptions: Vec<Assumption>,
    /// The phrase that it reads otherwise than the first reading does. May be empty.
    pub doubt: TextRange,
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decline {
    pub kind: DeclineKind,
    pub message: String,
    /// `message` again, for a place that underlines nothing.
    pub quoting: String,
    /// What was not understood.
    pub spans: Vec<TextRange>,
    /// Whole sentences that are understood, nearest first.
    pub suggestions: Vec<String>,
    /// The whole text, if some of it is understood by itself.
    pub parts: Vec<Part>,
}

/// A typo, and the word that it was read as.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Correction {
    pub span: TextRange,
    pub word: String,
}

/// The text may be in either language, and `lang` is that of the replies. `flips` holds the ids
/// of the assumptions to turn round.
pub fn translate(
    text: &str,
    alphabet: &Alphabet,
    lang: Lang,
    flips: &[String],
    glossary: &Glossary,
) -> Translation {
    let present =
        |parses: Vec<Parse>| Vec::from_iter(parses.iter().map(|own| Reading::new(own, text, lang)));
    match arbiter::weigh(text, alphabet, lang, flips, glossary) {
        Finding::Sure { readings, corrections } => {
            let readings = present(readings);
            let correction =
                |(span, word): (Span, String)| Correction { span: span.in_chars(text), word };
            Translation {
                question: question(&readings, text, alphabet, lang),
                readings,
                corrections: corrections.into_iter().map(correction).collect(),
                ..Translation::default()
            }
        }
        Finding::Unsure { guesses, refusal } => {
            let mut decline = Decline::new(&refusal, text, alphabet, lang);
            if matches!(refusal, Refusal::Partial(_)) {
                decline.parts = parts(text, alphabet, lang, glossary);
            }
            Translation {
                guesses: present(guesses),
                decline: Some(decline),
                ..Translation::default()
            }
        }
    }
}

impl Reading {
    /// One that no phrase is linked to.
    pub fn bare(nile: String) -> Self {
        Self { nile, ..Self::default() }
    }

    fn new(Parse { expr, assumptions, doubt }: &Parse, text: &str, lang: Lang) -> Self {
        let assumption = |assumption: &rules::Assumption| Assumption {
            id: assumption.id(),
            text: assumption.text(text, assumption.flipped, lang),
            other: assumption.text(text, !assumption.flipped, lang),
            flipped: assumption.flipped,
            span: assumption.span.in_chars(text),
        };
        let parts = expr.parts().enumerate();
        Self {
            nile: expr.to_string(),
            links: parts
                .map(|(node, part)| Link { node, span: part.span().in_chars(text) })
                .collect(),
            assumptions: assumptions.iter().map(assumption).collect(),
            doubt: doubt.in_chars(text),
        }
    }
}

impl Decline {
    /// One with nothing to suggest.
    pub fn plain(kind: DeclineKind, message: String, spans: Vec<TextRange>) -> Self {
        Self {
            kind,
            quoting: message.clone(),
            message,
            spans,
            suggestions: Vec::new(),
            parts: Vec::new(),
        }
    }

    fn new(refusal: &Refusal, text: &str, alphabet: &Alphabet, lang: Lang) -> Self {
        Self {
            kind: refusal.kind(),
            message: refusal.message(lang),
            quoting: refusal.quoting(text, lang),
            spans: refusal.spans().into_iter().map(|span| span.in_chars(text)).collect(),
            suggestions: rules::suggestions(text, alphabet, lang),
            parts: Vec::new(),
        }
    }
}
