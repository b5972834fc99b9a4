//! Languages that are given as another tool's file. Only the last tier comes here.

use super::language::{notation_error, read_alphabet};
use super::{ApiError, ErrorKind, LanguageInput, Upload};
use crate::alphabet::Alphabet;
use crate::import::{self, Fault, Imported};
use crate::lang::{Lang, Message};
use crate::notation::Kind;

/// Puts each file's first reading in its place, and returns the notes on them.
pub(super) fn open<const N: usize>(
    alphabet: Option<&str>,
    fields: [(&str, &mut LanguageInput); N],
    lang: Lang,
) -> Result<Vec<String>, ApiError> {
    let mut notes = Vec::new();
    for (field, input) in fields {
        if let LanguageInput::File(text) = input {
            let alphabet = alphabet.map(|symbols| read_alphabet(symbols, lang)).transpose()?;
            let text = Upload::Text(std::mem::take(text)).text(lang);
            let imported = text.and_then(|text| read(&text, alphabet.as_ref(), None, lang));
            let reading = imported.map_err(|error| error.in_field(field))?.readings.remove(0);
            *input = reading.source;
            notes.extend(reading.notes);
        }
    }
    Ok(notes)
}

pub(super) fn read(
    text: &str,
    alphabet: Option<&Alphabet>,
    kind: Option<Kind>,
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
