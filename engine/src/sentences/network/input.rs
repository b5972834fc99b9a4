//! A text as the network sees it: first the alphabet's symbols, then the tokens, each with features.
//!
//! A feature is a row of the network's table. A word is its hashed letter groups, which absorbs
//! typos and German endings. A symbol is only its place in the alphabet, so any alphabet will do.

use super::numerals;
use crate::base::alphabet::Alphabet;
use crate::base::text::fingerprint;
use crate::language::syntax::Span;
use crate::sentences::rules;
use crate::sentences::tokens::{Marking, Token, spelled, tokens};

/// The rows of the table. Row 0 is empty, and pads a token's features.
pub const FEATURE_ROWS: u32 = 16_384;
pub const MAX_FEATURES: usize = 24;
/// The rows below this are for flags, and no hash lands on them.
const FIRST_HASHED: u32 = 256;
/// Later symbols share the flags of earlier ones.
pub const SYMBOL_SLOTS: usize = 6;
/// Over more symbols, too many ordinary words could be spelled with them.
const SMALL_ALPHABET: usize = 6;
/// How a word over the alphabet is put in the plural, if not with an apostrophe.
const PLURAL_ENDINGS: [&str; 4] = ["s", "es", "en", "er"];

#[derive(Clone, Debug, Default)]
pub struct Item {
    /// Empty for the alphabet's symbols.
    pub span: Span,
    /// In lower case.
    pub text: String,
    /// The word over the alphabet that it may stand for.
    pub word: Option<String>,
    /// Whether it can be nothing but that word.
    pub is_surely_word: bool,
    pub number: Option<i64>,
    pub features: Vec<u32>,
}

/// Each takes up to 16 values.
#[derive(Clone, Copy)]
enum Flag {
    Kind,
    Marking,
    WordLength,
    OnlySymbol,
    FirstSymbol,
    SecondSymbol,
    LastSymbol,
    Number,
    AlphabetSize,
    Touching,
}

impl Flag {
    fn row(self, value: usize) -> u32 {
        1 + 16 * self as u32 + value.min(15) as u32
    }
}

/// `slots` has a slot for each place in the alphabet. Training shuffles them.
pub fn items(text: &str, alphabet: &Alphabet, slots: [usize; SYMBOL_SLOTS]) -> Vec<Item> {
    let slot = |symbol| slots[usize::from(alphabet.letter(symbol).unwrap_or(0)) % SYMBOL_SLOTS];
    let symbol = |&symbol: &char| {
        let mut features = vec![
            Flag::Kind.row(0),
            Flag::OnlySymbol.row(slot(symbol)),
            Flag::AlphabetSize.row(alphabet.size()),
        ];
        // "An opening bracket" names a symbol by its looks. No letter is named so.
        features.extend((!symbol.is_alphabetic()).then(|| hashed(&format!("Σ{symbol}"))));
        Item { word: Some(symbol.into()), features, ..Item::default() }
    };
    let mut items: Vec<Item> = alphabet.symbols().iter().map(symbol).collect();
    for token in tokens(text, alphabet) {
        let touches = items.last().is_some_and(|last| last.span.end == token.span.start);
        let is_capital = text[token.span.start..token.span.end].starts_with(char::is_uppercase);
        let mut item = item(token, alphabet, &slot);
        item.features.push(
            Flag::Touching
                .row(usize::from(touches) + 2 * usize::from(is_capital && item.text.len() == 1)),
        );
        item.features.extend(letter_groups(&item));
        item.features.truncate(MAX_FEATURES);
        items.push(item);
    }
    items.push(Item { features: vec![Flag::Kind.row(1)], ..Item::default() });
    items
}

fn item(token: Token, alphabet: &Alphabet, slot: &impl Fn(char) -> usize) -> Item {
    let Token { text, span, literal, marking } = token;
    let is_known = || text.len() > 1 && rules::is_known_word(&text);
    let plural =
        || PLURAL_ENDINGS.iter().find_map(|ending| spelled(text.strip_suffix(ending)?, alphabet));
    let (word, marking) = match (literal, marking) {
        (Some(word), Marking::Quoted | Marking::Plural) => (Some(word), marking as usize),
        _ if alphabet.size() > SMALL_ALPHABET
            && text.contains(char::is_alphabetic)
            && is_known() =>
        {
            (None, 0)
        }
        (Some(word), _) => (Some(word), 0),
        _ if let Some(word) = plural() => (Some(word), 3),
        _ => (numerals::digit(&text).and_then(|digit| spelled(&digit.to_string(), alphabet)), 4),
    };
    let number = numerals::value(&text).filter(|_| marking != Marking::Quoted as usize);
    let is_surely_word = word.as_ref().is_some_and(|word| match marking {
        1 | 2 => true,
        _ => word.chars().count() > 2 && number.is_none() && !is_known(),
    });
    let mut features = Vec::from_iter(number.map(|number| Flag::Number.row(number as usize)));
    if let Some(word) = &word {
        let slots: Vec<usize> = word.chars().map(slot).collect();
        features.extend([Flag::Marking.row(marking), Flag::WordLength.row(slots.len())]);
        match slots[..] {
            [only] => features.push(Flag::OnlySymbol.row(only)),
            [first, second, ..] => features.extend([
                Flag::FirstSymbol.row(first),
                Flag::SecondSymbol.row(second),
                Flag::LastSymbol.row(slots[slots.len() - 1]),
            ]),
            [] => {}
        }
    }
    Item { span, text, word, is_surely_word, number, features }
}

/// The whole word, and its groups of three and four letters.
fn letter_groups(item: &Item) -> Vec<u32> {
    if item.is_surely_word {
        return Vec::new();
    }
    let mut rows = vec![hashed(&item.text)];
    let letters: Vec<char> = format!("<{}>", item.text).chars().collect();
    if letters.len() > 4 && item.text.starts_with(char::is_alphabetic) {
        let groups = letters.windows(4).chain(letters.windows(3));
        rows.extend(groups.map(|group| hashed(&format!("#{}", String::from_iter(group)))));
    }
    rows
}

fn hashed(text: &str) -> u32 {
    FIRST_HASHED + fingerprint(text) % (FEATURE_ROWS - FIRST_HASHED)
}
