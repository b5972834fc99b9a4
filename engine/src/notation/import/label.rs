//! What a person means by the label on a finite automaton's arrow.

use crate::base::alphabet::MAX_SYMBOLS;

const EMPTY_WORDS: [&str; 9] = ["", "ε", "ϵ", "ɛ", "λ", "eps", "epsilon", "lambda", "<eps>"];
const OTHER_SEPARATORS: [char; 6] = ['|', '+', '/', ';', '∪', '∨'];

/// One thing that an arrow may read.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Read {
    Word(String),
    Range(char, char),
    /// Any symbol of the alphabet but these.
    Except(Vec<Read>),
    Regex(String),
}

impl Read {
    pub fn symbol(symbol: char) -> Self {
        Self::Word(symbol.into())
    }

    /// Those that it names. Of a wide range, just enough to pass the limit.
    pub fn symbols(&self) -> Vec<char> {
        match self {
            Self::Word(word) => word.chars().collect(),
            Self::Range(first, last) => (*first..=*last).take(MAX_SYMBOLS + 1).collect(),
            Self::Except(excluded) => excluded.iter().flat_map(Self::symbols).collect(),
            Self::Regex(_) => Vec::new(),
        }
    }

    pub fn takes(&self, symbol: char) -> bool {
        match self {
            Self::Word(word) => word.chars().eq([symbol]),
            Self::Range(first, last) => (*first..=*last).contains(&symbol),
            Self::Except(excluded) => !excluded.iter().any(|read| read.takes(symbol)),
            Self::Regex(_) => false,
        }
    }
}

pub(super) fn is_empty_word(text: &str) -> bool {
    EMPTY_WORDS
        .contains(&text.trim().to_lowercase().trim_start_matches('\\').trim_start_matches("var"))
        && !["\\", "var"].contains(&text.trim())
}

/// `a, b`, `a|b`, `0..9`, `Σ ∖ {a}`, `ε` or `ab*`.
pub(super) fn choice(label: &str) -> Vec<Read> {
    let label = label.trim();
    let excluded = label.strip_prefix('Σ').map(str::trim_start);
    let is_formula = |part: &&str| part.chars().nth(1).is_some() && part.contains(['*', '(', '^']);
    match excluded.map(|rest| (rest, rest.strip_prefix(['∖', '\\', '-', '−']))) {
        Some(("", _)) => vec![Read::Except(Vec::new())],
        Some((_, Some(symbols))) => vec![Read::Except(list(symbols.trim()))],
        _ if items(label).iter().any(is_formula) => vec![Read::Regex(label.into())],
        _ => list(label),
    }
}

fn list(label: &str) -> Vec<Read> {
    let unbraced = label.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    let items = items(
        unbraced.filter(|inside| !inside.trim_matches([',', ' ']).is_empty()).unwrap_or(label),
    );
    let mut reads = Vec::new();
    for (place, item) in items.iter().enumerate() {
        let neighbour = |place: usize| items.get(place).copied().and_then(single);
        let ends = neighbour(place.wrapping_sub(1)).zip(neighbour(place + 1));
        match ends.filter(|_| ["…", "...", ".."].contains(item)) {
            Some((first, last)) => reads.push(Read::Range(first, last)),
            None => reads.extend(options(item).into_iter().map(one)),
        }
    }
    if reads.is_empty() { vec![Read::Word(String::new())] } else { reads }
}

/// An item has at least one character, so that a comma can be a symbol too.
fn items(label: &str) -> Vec<&str> {
    let (mut items, mut rest) = (Vec::new(), label.trim());
    while !rest.is_empty() {
        let end = rest.char_indices().skip(1).find(|it| it.1 == ',').map_or(rest.len(), |it| it.0);
        items.push(rest[..end].trim());
        rest = rest.get(end + 1..).unwrap_or_default().trim_start();
    }
    items
}

fn options(item: &str) -> Vec<&str> {
    let by_sign: Vec<_> = item.split(OTHER_SEPARATORS).map(str::trim).collect();
    let by_blank: Vec<_> = item.split_whitespace().collect();
    if by_sign.len() > 1 && !by_sign.contains(&"") {
        by_sign
    } else if by_blank
        .iter()
        .all(|part| part.chars().all(char::is_alphanumeric) && single(part).is_some())
    {
        by_blank
    } else {
        vec![item]
    }
}

fn one(item: &str) -> Read {
    let bare: String = item.chars().filter(|char| !char.is_whitespace()).collect();
    let unquoted = bare.strip_prefix('\'').and_then(|it| single(it.strip_suffix('\'')?));
    match (range(&bare), unquoted) {
        _ if is_empty_word(&bare) => Read::Word(String::new()),
        (Some(range), _) => range,
        (_, Some(symbol)) => Read::symbol(symbol),
        _ => Read::Word(bare.replace('␣', " ")),
    }
}

/// `[a-e]`, `a-e` or `a..e`.
pub(super) fn range(text: &str) -> Option<Read> {
    let inside = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    let (first, last) = ["...", "..", "…", "-", "–"].iter().find_map(|to| inside.split_once(to))?;
    let (first, last) = single(first).zip(single(last))?;
    (first <= last && first.is_alphanumeric() && last.is_alphanumeric())
        .then_some(Read::Range(first, last))
}

pub(super) fn single(text: &str) -> Option<char> {
    text.parse().ok()
}
