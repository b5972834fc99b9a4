//! Cuts text into pieces without judging them, for those who rewrite Nile before it is parsed.

use crate::language::syntax::Span;

/// Nile's own, and those that people write by habit.
const LONG_SIGNS: [&str; 13] =
    ["<->", "<=>", "->", "!=", "<=", ">=", ":=", "==", "=>", "=<", "<>", "&&", "||"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lexeme<'a> {
    pub text: &'a str,
    pub span: Span,
}

/// Blanks and `//` comments are left out.
pub fn lexemes(text: &str) -> Vec<Lexeme<'_>> {
    let mut lexemes = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let run =
            |belongs: fn(char) -> bool| rest.find(|char| !belongs(char)).unwrap_or(rest.len());
        let len = match first {
            '/' if rest.starts_with("//") => run(|char| char != '\n'),
            '"' => quoted_len(rest),
            '?' if rest.starts_with("?\"") => 1 + quoted_len(&rest[1..]),
            'a'..='z' | '0'..='9' => run(|char| char.is_ascii_lowercase() || char.is_ascii_digit()),
            _ if is_defined_name(rest) => run(|char| char.is_ascii_alphanumeric() || char == '_'),
            'A'..='Z' => run(|char| char.is_ascii_uppercase()),
            _ => LONG_SIGNS
                .iter()
                .find(|sign| rest.starts_with(**sign))
                .map_or(first.len_utf8(), |sign| sign.len()),
        };
        let start = text.len() - rest.len();
        if !rest.starts_with("//") {
            lexemes.push(Lexeme { text: &rest[..len], span: Span::new(start, start + len) });
        }
        rest = rest[len..].trim_start();
    }
    lexemes
}

/// A capital and then a small letter, which no keyword has.
pub fn is_defined_name(text: &str) -> bool {
    matches!(text.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..])
}

fn quoted_len(text: &str) -> usize {
    let mut escaped = false;
    let closes = |char| {
        let closes = char == '"' && !escaped;
        escaped = char == '\\' && !escaped;
        closes
    };
    text[1..].find(closes).map_or(text.len(), |inside| inside + 2)
}

impl Lexeme<'_> {
    /// A word or a variable.
    pub fn is_name(&self) -> bool {
        self.text.starts_with(|char: char| char.is_ascii_lowercase())
    }

    /// +1 for an opening bracket, −1 for a closing one.
    pub fn nesting(&self) -> i32 {
        i32::from(["(", "["].contains(&self.text)) - i32::from([")", "]"].contains(&self.text))
    }
}

/// Where a quantifier introduces a variable.
pub fn binders<'a>(lexemes: &[Lexeme<'a>]) -> Vec<Lexeme<'a>> {
    let mut in_list = false;
    let introduced = |lexeme: &&Lexeme| {
        let introduced = in_list && lexeme.is_name();
        in_list = ["EX", "FORALL", "∃", "∀"].contains(&lexeme.text)
            || in_list && (introduced || ["(", ","].contains(&lexeme.text));
        introduced
    };
    lexemes.iter().filter(introduced).copied().collect()
}
