//! The symbols of an exercise, in the order that sorts its words.

use std::fmt;

use crate::base::locale::{Lang, Message};
use crate::say;

pub const MAX_SYMBOLS: usize = 64;

/// A symbol, as its place in an [`Alphabet`].
pub type Letter = u8;

/// At least one and at most [`MAX_SYMBOLS`] distinct code points.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Alphabet(Vec<char>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AlphabetError {
    Empty,
    TooManySymbols,
    ForeignSymbol { symbol: char, alphabet: Alphabet },
}

impl Alphabet {
    /// A repeated symbol counts once.
    pub fn new(symbols: &str) -> Result<Self, AlphabetError> {
        let mut distinct = Vec::new();
        for symbol in symbols.chars() {
            if !distinct.contains(&symbol) {
                distinct.push(symbol);
            }
            if distinct.len() > MAX_SYMBOLS {
                return Err(AlphabetError::TooManySymbols);
            }
        }
        if distinct.is_empty() { Err(AlphabetError::Empty) } else { Ok(Self(distinct)) }
    }

    /// As a person types it: `ab`, or a list such as `0,1`, `a b` or `{(, )}`.
    pub fn typed(text: &str) -> Result<Self, AlphabetError> {
        Self::new(listed(text).as_deref().unwrap_or(text))
    }

    pub fn symbols(&self) -> &[char] {
        &self.0
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn contains(&self, symbol: char) -> bool {
        self.0.contains(&symbol)
    }

    pub fn letter(&self, symbol: char) -> Option<Letter> {
        self.0.iter().position(|&own| own == symbol).map(|place| place as Letter)
    }

    /// Leaves out a pair with a foreign symbol.
    pub fn encode_pairs(&self, pairs: &[[char; 2]]) -> Vec<[Letter; 2]> {
        let letters = |&[one, other]: &[char; 2]| Some([self.letter(one)?, self.letter(other)?]);
        pairs.iter().filter_map(letters).collect()
    }

    pub fn encode(&self, word: &str) -> Result<Vec<Letter>, AlphabetError> {
        let foreign = |symbol| AlphabetError::ForeignSymbol { symbol, alphabet: self.clone() };
        word.chars().map(|symbol| self.letter(symbol).ok_or_else(|| foreign(symbol))).collect()
    }

    pub fn decode(&self, word: &[Letter]) -> String {
        word.iter().map(|&letter| self.0[usize::from(letter)]).collect()
    }

    /// Every word, without end: shortest first, then in the alphabet's order.
    pub fn words(&self) -> impl Iterator<Item = Vec<Letter>> + use<> {
        let last = (self.size() - 1) as Letter;
        std::iter::successors(Some(Vec::new()), move |word: &Vec<Letter>| {
            let Some(place) = word.iter().rposition(|&letter| letter < last) else {
                return Some(vec![0; word.len() + 1]);
            };
            let mut next = word.clone();
            next[place] += 1;
            next[place + 1..].fill(0);
            Some(next)
        })
    }

    /// How many words have at most `max_len` symbols. Saturates.
    pub fn words_up_to(&self, max_len: usize) -> u64 {
        let size = self.size() as u64;
        if size == 1 {
            return (max_len as u64).saturating_add(1);
        }
        (0..=max_len.min(64) as u32)
            .map(|len| size.saturating_pow(len))
            .fold(0, u64::saturating_add)
    }
}

/// `None` unless the text is surely a list. `+,-` may be three symbols.
fn listed(text: &str) -> Option<String> {
    let text = text.trim();
    let braced = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    let items = braced.unwrap_or(text).split(',').map(str::trim).flat_map(|item| item.split(' '));
    let symbols: Vec<char> = items.map(|item| item.parse().ok()).collect::<Option<_>>()?;
    let is_plain = symbols.iter().all(|symbol| symbol.is_alphanumeric());
    let is_clear = braced.is_some() || text.contains(", ") || ["(,)", "[,]"].contains(&text);
    let is_list = symbols.len() > 1 || braced.is_some();
    (is_list && (is_plain || is_clear || symbols.len() > 2)).then(|| String::from_iter(symbols))
}

/// As a set: `{a, b}`.
impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols: Vec<String> = self.0.iter().map(char::to_string).collect();
        write!(f, "{{{}}}", symbols.join(", "))
    }
}

impl Message for AlphabetError {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::Empty => say!(
                lang,
                "The alphabet is empty. Give its symbols, such as “ab”.",
                "Das Alphabet ist leer. Gib seine Zeichen an, etwa „ab“."
            ),
            Self::TooManySymbols => say!(
                lang,
                "An alphabet can have at most {MAX_SYMBOLS} symbols.",
                "Ein Alphabet darf höchstens {MAX_SYMBOLS} Zeichen haben."
            ),
            Self::ForeignSymbol { symbol, alphabet } => say!(
                lang,
                "“{symbol}” is not in the alphabet {alphabet}.",
                "„{symbol}“ gehört nicht zum Alphabet {alphabet}."
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_come_shortest_first_in_the_alphabets_order() {
        let alphabet = Alphabet::new("bab").unwrap();
        let words: Vec<_> = alphabet.words().take(8).map(|word| alphabet.decode(&word)).collect();
        assert_eq!(words, ["", "b", "a", "bb", "ba", "ab", "aa", "bbb"]);
        assert_eq!(alphabet.words_up_to(2), 7);
        assert_eq!(alphabet.words_up_to(200), u64::MAX);
    }

    #[test]
    fn a_list_has_no_separator_among_its_symbols() {
        for (text, symbols) in [
            ("0,1", "01"),
            ("a b", "ab"),
            ("{a, b, #}", "ab#"),
            ("a,b,#", "ab#"),
            ("(,)", "()"),
            ("{a}", "a"),
            ("+,-", "+,-"),
            (",01", ",01"),
            ("ab ", "ab "),
            ("{}", "{}"),
        ] {
            assert_eq!(Alphabet::typed(text), Alphabet::new(symbols), "{text}");
        }
    }

    #[test]
    fn sizes_outside_the_limits_are_refused() {
        assert_eq!(Alphabet::new(""), Err(AlphabetError::Empty));
        assert_eq!(
            Alphabet::new(&('!'..='~').collect::<String>()),
            Err(AlphabetError::TooManySymbols)
        );
    }
}
