//! Cuts a text into tokens, and evens out the ways to type them.

use crate::base::alphabet::Alphabet;
use crate::base::text::scripts::RAISED;
use crate::language::syntax::Span;

#[derive(Clone, Debug)]
pub struct Token {
    /// In lower case, with `ae` for `ä`.
    pub text: String,
    pub span: Span,
    /// The word over the alphabet that the token spells, if it does.
    pub literal: Option<String>,
    pub marking: Marking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    Plain,
    /// In quotes: surely a word over the alphabet.
    Quoted,
    /// `a's` or `"a"s`: surely several of a word over the alphabet.
    Plural,
}

const QUOTES: &str = "\"'`´‘’‚“”„«»‹›′$";
const APOSTROPHES: &str = "'`´‘’′";

pub fn tokens(text: &str, alphabet: &Alphabet) -> Vec<Token> {
    let mut cutter = Cutter { text, alphabet, at: 0, tokens: Vec::new() };
    while let Some(next) = cutter.rest().chars().next() {
        if next == '\n' {
            cutter.push(1, "¶");
        } else if next.is_whitespace() || matches!(next, '\u{200b}' | '\u{feff}' | '\u{ad}') {
            cutter.at += next.len_utf8();
        } else if cutter.marked_literal() {
            continue;
        } else if superscript(next).is_some() {
            cutter.exponent();
        } else if is_word_part(next) {
            cutter.word();
        } else if QUOTES.contains(next) && !alphabet.contains(next) {
            cutter.at += next.len_utf8();
        } else {
            let run = cutter.run(|c| alphabet.contains(c));
            cutter.plain(run.len().max(next.len_utf8()));
        }
    }
    cutter.tokens
}

/// The word over the alphabet that `text` spells. Capitals count only where the alphabet has them.
pub fn spelled(text: &str, alphabet: &Alphabet) -> Option<String> {
    let symbol = |c: char| {
        [c, c.to_ascii_lowercase(), c.to_ascii_uppercase()]
            .into_iter()
            .find(|&c| alphabet.contains(c))
    };
    text.chars().map(symbol).collect::<Option<String>>().filter(|word| !word.is_empty())
}

pub fn folded(text: &str) -> String {
    let umlauts = [("ä", "ae"), ("ö", "oe"), ("ü", "ue"), ("ß", "ss"), ("\u{308}", "e")];
    let text = text.to_lowercase().replace(|c| APOSTROPHES.contains(c), "");
    umlauts.into_iter().fold(text, |text, (umlaut, plain)| text.replace(umlaut, plain))
}

fn superscript(c: char) -> Option<char> {
    RAISED.ordinary(c).map(|plain| plain.to_ascii_lowercase())
}

/// Greek and mathematical letters, as in `w∈Σ*`, are signs.
fn is_word_part(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '\u{308}' || ('À'..='ſ').contains(&c) && c.is_alphabetic()
}

struct Cutter<'a> {
    text: &'a str,
    alphabet: &'a Alphabet,
    at: usize,
    tokens: Vec<Token>,
}

impl<'a> Cutter<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn run(&self, belongs: impl Fn(char) -> bool) -> &'a str {
        self.rest().split(|c| !belongs(c)).next().unwrap_or_default()
    }

    fn push(&mut self, len: usize, text: &str) -> &mut Token {
        let span = Span::new(self.at, self.at + len);
        self.at += len;
        self.tokens.push_mut(Token {
            text: text.into(),
            span,
            literal: None,
            marking: Marking::Plain,
        })
    }

    fn plain(&mut self, len: usize) {
        let text = &self.rest()[..len];
        self.push(len, &folded(text)).literal = spelled(text, self.alphabet);
    }

    /// Reads `"ab"`, `"a"s`, `'a's` or `a's`.
    fn marked_literal(&mut self) -> bool {
        let is_quote = |c| QUOTES.contains(c) && !self.alphabet.contains(c);
        let opened = self.rest().trim_start_matches(is_quote);
        let quoted = opened.len() < self.rest().len();
        let is_symbol = |c: char| spelled(c.encode_utf8(&mut [0; 4]), self.alphabet).is_some();
        let after = opened.trim_start_matches(is_symbol);
        let closed = after.trim_start_matches(is_quote);
        let Some(literal) = spelled(&opened[..opened.len() - after.len()], self.alphabet) else {
            return false;
        };
        let ending = closed.split(|c| !is_word_part(c)).next().unwrap_or_default();
        let marking = match ending {
            _ if closed.len() == after.len() => return false,
            "s" | "S" | "es" | "en" | "er" | "n" => Marking::Plural,
            "" if quoted => Marking::Quoted,
            _ => return false,
        };
        let token = self.push(self.rest().len() - closed.len() + ending.len(), "");
        (token.literal, token.marking) = (Some(literal), marking);
        true
    }

    fn exponent(&mut self) {
        self.push(0, "^");
        self.push(0, "(");
        for raised in self.run(|c| superscript(c).is_some()).chars() {
            self.push(raised.len_utf8(), &String::from_iter(superscript(raised)));
        }
        self.push(0, ")");
    }

    fn word(&mut self) {
        let run = self.run(is_word_part);
        let digits = self.run(|c| c.is_ascii_digit());
        let last = self.tokens.last().filter(|last| last.span.end == self.at);
        let raised = last.is_some_and(|last| last.text == "^");
        let stem = ["s", "en", "er"].into_iter().find_map(|ending| run.strip_suffix(ending));
        let is_literal = spelled(stem.unwrap_or(run), self.alphabet).is_some();
        let len = if raised && digits.is_empty() && run.len() <= 4 && run != "rev" {
            // In `a^nb^n` the exponent is one letter.
            run.chars().next().map_or(0, char::len_utf8)
        } else if is_literal && !raised {
            run.len()
        } else if !digits.is_empty() {
            digits.len()
        } else {
            let letters = self.run(|c| is_word_part(c) && !c.is_ascii_digit());
            letters.len() + contraction(&self.rest()[letters.len()..])
        };
        self.plain(len);
    }
}

/// The length of the `'t` in `doesn't`, or the `'s` in `it's`.
fn contraction(rest: &str) -> usize {
    let tail = rest
        .strip_prefix(|c| APOSTROPHES.contains(c))
        .and_then(|it| it.strip_prefix(['t', 'T', 's', 'S']));
    tail.filter(|tail| !tail.starts_with(is_word_part)).map_or(0, |tail| rest.len() - tail.len())
}
