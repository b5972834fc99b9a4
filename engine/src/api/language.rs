//! A language as a request gives it.

use super::Tier;
use super::error::{ApiError, ErrorKind, Problem};
use crate::alphabet::Alphabet;
use crate::budget::Exhausted;
use crate::draft::{DraftError, Reader, Slip};
use crate::lang::{Lang, Message};
use crate::notation::{self, Notation};
use crate::say;
use crate::syntax::{Expr, SyntaxError};

pub(super) use crate::notation::Given;
pub use crate::notation::Source as LanguageInput;

pub(super) fn read_alphabet(symbols: &str, lang: Lang) -> Result<Alphabet, ApiError> {
    Alphabet::new(symbols)
        .map_err(|error| ApiError::of(ErrorKind::Alphabet, &error, lang).in_field("alphabet"))
}

pub(super) fn read_nile(text: &str, alphabet: &Alphabet, lang: Lang) -> Result<Expr, ApiError> {
    let draft =
        Reader::new(alphabet).read(text).map_err(|errors| ApiError::draft(text, &errors, lang))?;
    Ok(draft.expr)
}

/// As [`read_languages`], for the first tier.
pub(super) fn read_only_nile<const N: usize>(
    alphabet: Option<&str>,
    fields: [(&str, &LanguageInput); N],
    lang: Lang,
) -> Result<(Alphabet, [Expr; N]), ApiError> {
    let alphabet = read_alphabet(alphabet.unwrap_or_default(), lang)?;
    let mut exprs = Vec::new();
    for (field, input) in fields {
        let LanguageInput::Nile(text) = input else {
            return Err(super::wire::refusal("this engine reads only Nile"));
        };
        exprs.push(read_nile(text, &alphabet, lang).map_err(|error| error.in_field(field))?);
    }
    Ok((alphabet, std::array::from_fn(|_| exprs.remove(0))))
}

pub(super) fn tier_for(languages: &[&LanguageInput]) -> Tier {
    let is_nile = |input: &&LanguageInput| matches!(input, LanguageInput::Nile(_));
    if languages.iter().all(is_nile) { Tier::Verdict } else { Tier::Tutor }
}

impl ApiError {
    /// The first error gives the message and the kind.
    pub(super) fn draft(text: &str, errors: &[DraftError], lang: Lang) -> Self {
        let whole = match &errors[0] {
            DraftError { span, kind: Slip::Syntax(kind) } => {
                Self::syntax(text, &[SyntaxError { span: *span, kind: kind.clone() }], lang)
            }
            error => Self::of(
                if error.kind == Slip::TooLarge { ErrorKind::Limit } else { ErrorKind::Syntax },
                error,
                lang,
            ),
        };
        let problem = |error: &DraftError| Problem {
            span: error.span.in_chars(text),
            message: error.message(lang),
        };
        Self { problems: errors.iter().map(problem).collect(), ..whole }
    }
}

/// Reads the languages in these fields. Without an alphabet, it is the symbols that the classical
/// notations among them name. Nile never shows its own: `!a` depends on it.
pub(super) fn read_languages<const N: usize>(
    alphabet: Option<&str>,
    fields: [(&str, &LanguageInput); N],
    lang: Lang,
) -> Result<(Alphabet, [Given; N]), ApiError> {
    let given = alphabet.map(|symbols| read_alphabet(symbols, lang)).transpose()?;
    let mut notations = Vec::new();
    for (field, input) in fields {
        let read = |kind| read_notation(kind, input.text(), given.as_ref(), lang);
        let notation = kind_of(input, lang).and_then(|kind| kind.map(read).transpose());
        notations.push(notation.map_err(|error| error.in_field(field))?);
    }
    let named: std::collections::BTreeSet<char> =
        notations.iter().flatten().flat_map(Notation::symbols).collect();
    let alphabet = given.map_or_else(|| read_alphabet(&String::from_iter(named), lang), Ok)?;
    let mut languages = Vec::new();
    for ((field, input), notation) in fields.into_iter().zip(notations) {
        languages.push(match notation {
            Some(notation) => Given::Notation(Box::new(notation)),
            None => Given::Nile(
                read_nile(input.text(), &alphabet, lang).map_err(|error| error.in_field(field))?,
            ),
        });
    }
    Ok((alphabet, std::array::from_fn(|_| languages.remove(0))))
}

/// `None` for Nile. A file that holds typed notation needs no reader, so every tier takes it.
pub(super) fn kind_of(
    input: &LanguageInput,
    lang: Lang,
) -> Result<Option<notation::Kind>, ApiError> {
    let LanguageInput::File(text) = input else { return Ok(input.kind()) };
    LanguageInput::guess(text).kind().map(Some).ok_or_else(|| {
        let message = say!(
            lang,
            "This is no typed notation. Pass it through “import” first.",
            "Das ist keine getippte Notation. Lies es zuerst mit „import“ ein."
        );
        ApiError::new(ErrorKind::Request, message)
    })
}

pub(super) fn read_notation(
    kind: notation::Kind,
    text: &str,
    alphabet: Option<&Alphabet>,
    lang: Lang,
) -> Result<Notation, ApiError> {
    Notation::parse(kind, text, alphabet).map_err(|error| notation_error(&error, text, lang))
}

pub(super) fn notation_error(error: &notation::NotationError, text: &str, lang: Lang) -> ApiError {
    use notation::Problem::{Alphabet, NumberTooLarge, TooDeep, TooLong};
    let kind = match error.kind {
        Alphabet(_) => ErrorKind::Alphabet,
        TooLong(_) | TooDeep | NumberTooLarge => ErrorKind::Limit,
        _ => ErrorKind::Syntax,
    };
    let problems = vec![Problem { span: error.span.in_chars(text), message: error.message(lang) }];
    ApiError { problems, ..ApiError::of(kind, error, lang) }
}

pub(super) fn limit(lang: Lang) -> impl Fn(Exhausted) -> ApiError {
    move |cause| ApiError::of(ErrorKind::Limit, &cause, lang)
}
