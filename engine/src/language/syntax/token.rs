//! Cuts Nile into tokens. ASCII and the paper's notation give the same ones.

use super::error::{SyntaxError, SyntaxErrorKind};
use super::tree::{Comparison, Counter, Operator, Portion, Quantifier, Span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// A run of lower-case letters and digits: its place makes it a word, number or variable.
    Name(String),
    Quoted(String),
    Keyword(Keyword),
    /// `∃` or `∀`.
    QuantifierSign(Quantifier),
    Compare(Comparison),
    Arithmetic(Operator),
    Not,
    And,
    Or,
    Implies,
    Iff,
    Concat,
    Comma,
    Colon,
    Open,
    Close,
    OpenSquare,
    CloseSquare,
    /// Text that already has its error.
    Invalid,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Eps,
    True,
    False,
    Any,
    Palindrome,
    Balanced,
    Counter(Counter),
    Alternate,
    Cons,
    Alph,
    Range,
    At,
    Quantifier(Quantifier),
    Reverse,
    Xor,
    Subsequence,
    Every(Portion),
    EveryBlock,
    Len,
    Count,
    Blocks,
    Value,
    Is,
    Mod,
    Even,
    Odd,
    Pos,
}

pub const KEYWORDS: [(&str, Keyword); 33] = [
    ("EPS", Keyword::Eps),
    ("TRUE", Keyword::True),
    ("FALSE", Keyword::False),
    ("ANY", Keyword::Any),
    ("PALINDROME", Keyword::Palindrome),
    ("REP", Keyword::Counter(Counter::Rep)),
    ("HAS", Keyword::Counter(Counter::Has)),
    ("BEGIN", Keyword::Counter(Counter::Begin)),
    ("END", Keyword::Counter(Counter::End)),
    ("ALTERNATE", Keyword::Alternate),
    ("CONS", Keyword::Cons),
    ("ALPH", Keyword::Alph),
    ("RANGE", Keyword::Range),
    ("AT", Keyword::At),
    ("EX", Keyword::Quantifier(Quantifier::Exists)),
    ("FORALL", Keyword::Quantifier(Quantifier::Forall)),
    ("REVERSE", Keyword::Reverse),
    ("XOR", Keyword::Xor),
    ("SUBSEQ", Keyword::Subsequence),
    ("EVERYPREFIX", Keyword::Every(Portion::Prefix)),
    ("EVERYSUFFIX", Keyword::Every(Portion::Suffix)),
    ("EVERYFACTOR", Keyword::Every(Portion::Factor)),
    ("EVERYBLOCK", Keyword::EveryBlock),
    ("BALANCED", Keyword::Balanced),
    ("LEN", Keyword::Len),
    ("COUNT", Keyword::Count),
    ("BLOCKS", Keyword::Blocks),
    ("VALUE", Keyword::Value),
    ("IS", Keyword::Is),
    ("MOD", Keyword::Mod),
    ("EVEN", Keyword::Even),
    ("ODD", Keyword::Odd),
    ("POS", Keyword::Pos),
];

/// Each token's spellings, ASCII first. A spelling stands before any that is its prefix.
const SIGNS: [(&[&str], Token); 26] = [
    (&["<->", "↔"], Token::Iff),
    (&["->", "→"], Token::Implies),
    (&["!=", "≠", "≢"], Token::Compare(Comparison::NotEqual)),
    (&["<=", "≤"], Token::Compare(Comparison::AtMost)),
    (&[">=", "≥"], Token::Compare(Comparison::AtLeast)),
    (&["=", "≡"], Token::Compare(Comparison::Equal)),
    (&["<"], Token::Compare(Comparison::Less)),
    (&[">"], Token::Compare(Comparison::Greater)),
    (&["+"], Token::Arithmetic(Operator::Add)),
    (&["-", "−"], Token::Arithmetic(Operator::Subtract)),
    (&["*", "·", "⋅"], Token::Arithmetic(Operator::Multiply)),
    (&["!", "¬"], Token::Not),
    (&["&", "∧"], Token::And),
    (&["|", "∨"], Token::Or),
    (&[";", "∘"], Token::Concat),
    (&[","], Token::Comma),
    (&[":"], Token::Colon),
    (&["("], Token::Open),
    (&[")"], Token::Close),
    (&["["], Token::OpenSquare),
    (&["]"], Token::CloseSquare),
    (&["∃"], Token::QuantifierSign(Quantifier::Exists)),
    (&["∀"], Token::QuantifierSign(Quantifier::Forall)),
    (&["ε", "ϵ"], Token::Keyword(Keyword::Eps)),
    (&["⊤"], Token::Keyword(Keyword::True)),
    (&["⊥"], Token::Keyword(Keyword::False)),
];

impl Keyword {
    pub fn text(self) -> &'static str {
        KEYWORDS.iter().find(|(_, own)| *own == self).map_or("", |(text, _)| text)
    }
}

pub fn is_name_char(symbol: char) -> bool {
    symbol.is_ascii_lowercase() || symbol.is_ascii_digit()
}

/// The last token is always [`Token::End`].
pub fn tokenize(text: &str, errors: &mut Vec<SyntaxError>) -> Vec<(Token, Span)> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let (token, len) = next_token(rest, first);
        let start = text.len() - rest.len();
        let span = Span::new(start, start + len);
        let token = token.unwrap_or_else(|kind| {
            errors.push(SyntaxError { span, kind });
            Token::Invalid
        });
        tokens.push((token, span));
        rest = rest[len..].trim_start();
    }
    let end = text.trim_end().len();
    tokens.push((Token::End, Span::new(end, end)));
    tokens
}

fn next_token(rest: &str, first: char) -> (Result<Token, SyntaxErrorKind>, usize) {
    let run = |belongs: fn(char) -> bool| &rest[..rest.find(|c| !belongs(c)).unwrap_or(rest.len())];
    if is_name_char(first) {
        let name = run(is_name_char);
        return (Ok(Token::Name(name.to_owned())), name.len());
    }
    if first.is_ascii_uppercase() {
        let name = run(|c| c.is_ascii_uppercase());
        return (keyword(name), name.len());
    }
    if first == '"' {
        return quoted(rest);
    }
    for (spellings, token) in &SIGNS {
        if let Some(spelling) = spellings.iter().find(|spelling| rest.starts_with(**spelling)) {
            return (Ok(token.clone()), spelling.len());
        }
    }
    (Err(SyntaxErrorKind::UnknownCharacter(first)), first.len_utf8())
}

fn keyword(name: &str) -> Result<Token, SyntaxErrorKind> {
    if let Some((_, keyword)) = KEYWORDS.iter().find(|(text, _)| *text == name) {
        return Ok(Token::Keyword(*keyword));
    }
    let nearest = KEYWORDS
        .iter()
        .filter(|(text, _)| text.len().abs_diff(name.len()) <= 2)
        .map(|(text, _)| (strsim::osa_distance(text, name), *text))
        .filter(|(distance, _)| *distance <= name.len() / 3)
        .min();
    Err(SyntaxErrorKind::UnknownKeyword {
        found: name.to_owned(),
        nearest: nearest.map(|(_, text)| text),
    })
}

fn quoted(rest: &str) -> (Result<Token, SyntaxErrorKind>, usize) {
    let mut word = Ok(String::new());
    let mut chars = rest[1..].chars();
    while let Some(next) = chars.next() {
        let symbol = match next {
            '"' => return (word.map(Token::Quoted), rest.len() - chars.as_str().len()),
            '\\' => escape(&mut chars),
            _ => Some(next),
        };
        match (&mut word, symbol) {
            (Ok(word), Some(symbol)) => word.push(symbol),
            _ => word = Err(SyntaxErrorKind::BadEscape),
        }
    }
    (Err(SyntaxErrorKind::UnclosedQuote), rest.len())
}

fn escape(chars: &mut std::str::Chars) -> Option<char> {
    match chars.next()? {
        symbol @ ('"' | '\\') => Some(symbol),
        'u' => {
            let (digits, after) = chars.as_str().strip_prefix('{')?.split_once('}')?;
            let symbol = char::from_u32(u32::from_str_radix(digits, 16).ok()?)?;
            *chars = after.chars();
            Some(symbol)
        }
        _ => None,
    }
}
