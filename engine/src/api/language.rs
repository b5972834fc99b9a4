//! A language as a request gives it.

use super::Upload;
use super::error::{ApiError, ErrorKind, Underline};
use crate::base::alphabet::{Alphabet, AlphabetError};
use crate::base::budget::Exhausted;
use crate::base::locale::{Lang, Message};
use crate::language::definitions::{DraftError, Reader, Slip};
use crate::language::syntax::{Expr, SyntaxError};
use crate::notation::import::{self, Fault, Imported};
use crate::notation::{self, Notation};

pub(super) use crate::notation::Given;
pub use crate::notation::Source as LanguageInput;

pub(super) fn read_alphabet(symbols: &str, lang: Lang) -> Result<Alphabet, ApiError> {
    Alphabet::typed(symbols).map_err(|error| alphabet_error(&error, lang))
}

fn alphabet_error(error: &AlphabetError, lang: Lang) -> ApiError {
    ApiError::of(ErrorKind::Alphabet, error, lang).in_field("alphabet")
}

pub fn read_nile(text: &str, alphabet: &Alphabet, lang: Lang) -> Result<Expr, ApiError> {
    let draft =
        Reader::new(alphabet).read(text).map_err(|errors| ApiError::draft(text, &errors, lang))?;
    Ok(draft.expr)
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
        let problem = |error: &DraftError| Underline {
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
        let notation = read_notation(input, given.as_ref(), lang);
        notations.push(notation.map_err(|error| error.in_field(field))?);
    }
    let named: std::collections::BTreeSet<char> =
        notations.iter().flatten().flat_map(Notation::symbols).collect();
    let alphabet = given.map_or_else(
        || Alphabet::new(&String::from_iter(named)).map_err(|error| alphabet_error(&error, lang)),
        Ok,
    )?;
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

/// `None` for Nile. Of a file, the first reading counts.
pub(super) fn read_notation(
    input: &LanguageInput,
    alphabet: Option<&Alphabet>,
    lang: Lang,
) -> Result<Option<Notation>, ApiError> {
    if let LanguageInput::File(text) = input {
        let text = Upload::Text(text.clone()).text(lang)?;
        return Ok(Some(read_file(&text, alphabet, None, lang)?.readings.remove(0).with_notes()));
    }
    let (text, kind) = (input.text(), input.kind());
    let parsed = kind.map(|kind| Notation::parse(kind, text, alphabet)).transpose();
    parsed.map_err(|error| notation_error(&error, text, lang))
}

pub(super) fn read_file(
    text: &str,
    alphabet: Option<&Alphabet>,
    kind: Option<notation::Kind>,
    lang: Lang,
) -> Result<Imported, ApiError> {
    import::read(text, alphabet, kind, lang).map_err(|error| {
        let kind = match &error.fault {
            Fault::Typed(own) => return notation_error(own, text, lang),
            Fault::TooLarge | Fault::TooDeep => ErrorKind::Limit,
            fault if fault.is_foreign_symbol() => ErrorKind::Alphabet,
            _ => ErrorKind::Syntax,
        };
        ApiError::new(kind, error.message(lang))
    })
}

fn notation_error(error: &notation::NotationError, text: &str, lang: Lang) -> ApiError {
    use notation::NotationErrorKind::{Alphabet, NumberTooLarge, TooDeep, TooLong};
    let kind = match error.kind {
        Alphabet(_) => ErrorKind::Alphabet,
        TooLong(_) | TooDeep | NumberTooLarge => ErrorKind::Limit,
        _ => ErrorKind::Syntax,
    };
    let problems =
        vec![Underline { span: error.span.in_chars(text), message: error.message(lang) }];
    ApiError { problems, ..ApiError::of(kind, error, lang) }
}

pub(super) fn limit(lang: Lang) -> impl Fn(Exhausted) -> ApiError {
    move |cause| ApiError::of(ErrorKind::Limit, &cause, lang)
}
