//! Why a request got no answer. None of these is a verdict.

use serde::{Deserialize, Serialize};

use crate::base::locale::{Lang, Message};
use crate::language::syntax::{SyntaxError, SyntaxErrorKind, TextRange};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ApiError {
    pub message: String,
    pub kind: ErrorKind,
    /// The request's field that holds the fault.
    pub field: Option<String>,
    /// The places in that field's text.
    pub problems: Vec<Underline>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorKind {
    Request,
    Syntax,
    Alphabet,
    Limit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Underline {
    pub span: TextRange,
    pub message: String,
}

impl ApiError {
    pub fn new(kind: ErrorKind, message: String) -> Self {
        Self { message, kind, field: None, problems: Vec::new() }
    }

    pub fn of(kind: ErrorKind, cause: &dyn Message, lang: Lang) -> Self {
        Self::new(kind, cause.message(lang))
    }

    /// The first error gives the message and the kind.
    pub fn syntax(text: &str, errors: &[SyntaxError], lang: Lang) -> Self {
        let kind = match errors[0].kind {
            SyntaxErrorKind::Alphabet(_) => ErrorKind::Alphabet,
            SyntaxErrorKind::TooLong
            | SyntaxErrorKind::TooDeep
            | SyntaxErrorKind::NumberTooLarge => ErrorKind::Limit,
            _ => ErrorKind::Syntax,
        };
        let problem = |error: &SyntaxError| Underline {
            span: error.span.in_chars(text),
            message: error.message(lang),
        };
        Self { problems: errors.iter().map(problem).collect(), ..Self::of(kind, &errors[0], lang) }
    }

    pub fn in_field(self, field: &str) -> Self {
        Self { field: Some(field.to_owned()), ..self }
    }
}
