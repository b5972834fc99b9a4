//! Texts that version 1 of a course or link reads in another way. Each function gives a spelling
//! that means the same in every version.
//!
//! There, the `+` of `[ab]+c` is a union, and the alphabet `0,1` has a comma.

use super::{Kind, Notation, Source};
use crate::base::alphabet::Alphabet;

/// For a text that was written for version 1.
pub fn from_first_version(source: &Source) -> Source {
    respelled(source, "] +")
}

/// For a text that goes into something of version 1.
pub fn for_first_version(source: &Source) -> Source {
    respelled(source, "]^+")
}

fn respelled(source: &Source, plus: &str) -> Source {
    let (Source::Regex(text) | Source::Set(text)) = source else { return source.clone() };
    let kind = if matches!(source, Source::Set(_)) { Kind::Set } else { Kind::Regex };
    let is_doubtful = text.contains("]+") && super::formula::may_join_by_plus(kind, text);
    // Every second part stands in quotes.
    let part = |(place, part): (usize, &str)| {
        if is_doubtful && place % 2 == 0 { part.replace("]+", plus) } else { part.into() }
    };
    Source::new(kind, Vec::from_iter(text.split('"').enumerate().map(part)).join("\""))
}

/// Where the shown form uses a list's separator as a symbol, that moves to the front.
pub fn alphabet_from_first_version(symbols: &str, shown: Option<&Source>) -> Option<String> {
    let (whole, listed) = (Alphabet::new(symbols).ok()?, Alphabet::typed(symbols).ok()?);
    let shown = shown.filter(|_| whole != listed)?;
    let named = Notation::parse(shown.kind()?, shown.text(), Some(&whole)).ok()?.symbols();
    let mut symbols = whole.symbols().to_vec();
    symbols.sort_by_key(|&symbol| listed.contains(symbol));
    named.iter().any(|&symbol| !listed.contains(symbol)).then(|| String::from_iter(symbols))
}
