//! One spelling for what people type in many ways: `\varepsilon`, `λ` and `eps` all become ε.

use super::error::{NotationError, NotationErrorKind, Parsed, Wanted};
use crate::base::alphabet::{Alphabet, AlphabetError};
use crate::base::text::latex::{self, Command};
use crate::base::text::scripts::{LOWERED, Script};
use crate::language::syntax::Span;

#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    pub char: char,
    /// Quoted or escaped, so a symbol whatever it looks like.
    pub literal: bool,
    pub span: Span,
}

/// No command is longer, so a long run of letters is not read to its end at every place.
const LONGEST_NAME: usize = 24;

impl Glyph {
    pub fn is(&self, operator: char) -> bool {
        self.char == operator && !self.literal
    }

    pub fn is_any(&self, operators: &str) -> bool {
        !self.literal && operators.contains(self.char)
    }

    pub fn is_blank(&self) -> bool {
        !self.literal && self.char.is_whitespace()
    }

    /// This glyph as a symbol of the alphabet, if one is given.
    pub fn symbol(&self, alphabet: Option<&Alphabet>) -> Parsed<char> {
        match alphabet {
            Some(alphabet) if !alphabet.contains(self.char) => {
                let (symbol, alphabet) = (self.char, alphabet.clone());
                Err(NotationErrorKind::Alphabet(AlphabetError::ForeignSymbol { symbol, alphabet })
                    .at(self.span))
            }
            _ => Ok(self.char),
        }
    }
}

pub(super) fn glyphs(text: &str, alphabet: Option<&Alphabet>) -> Parsed<Vec<Glyph>> {
    let is_symbol = |char| alphabet.is_some_and(|alphabet| alphabet.contains(char));
    let in_math_mode = text.trim().starts_with('$')
        && text.trim().ends_with('$')
        && (!is_symbol('$') || text.contains("\\$"));
    // Only then is `\{` a brace. In `ℕ\{0}` it is a difference.
    let escapes_braces = text.contains("\\}");
    let is_wrapped = ["\\(", "\\["].iter().any(|open| text.trim().starts_with(open))
        && ["\\)", "\\]"].iter().any(|close| text.trim().ends_with(close))
        && !is_symbol('(')
        && !is_symbol('[')
        && text.trim().len() > 4;
    let is_aligned =
        text.contains("\\begin") || ["&\\", "&→", "&->"].iter().any(|it| text.contains(it));
    let has_quotes = !is_symbol('"') || text.contains("\\\"");
    let mut glyphs = Vec::new();
    let mut braces_of_fonts = Vec::new();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let second = rest.chars().nth(1);
        let mut len = first.len_utf8();
        let mut literal = false;
        let spelling: String = match (first, second) {
            ('\\', Some('(' | ')' | '[' | ']'))
                if is_wrapped && (text[..at].trim().is_empty() || rest.trim().len() == 2) =>
            {
                len = 2;
                String::new()
            }
            ('&', _) if is_aligned && !is_symbol('&') => " ".into(),
            ('~', _) if escapes_braces && !is_symbol('~') => " ".into(),
            ('\\', _)
                if let Some((symbol, after)) = typewritten(rest).filter(|it| is_symbol(it.0)) =>
            {
                (len, literal) = (rest.len() - after.len(), true);
                symbol.into()
            }
            ('\\', Some('d')) if letters(&rest[1..]) == "d" => {
                len = 2;
                let is_in_class = text[..at].rfind('[') > text[..at].rfind(']');
                if is_in_class { "0-9" } else { "[0-9]" }.into()
            }
            ('\\', Some(second)) if second.is_ascii_alphabetic() => {
                let (command, after) = latex::command(rest);
                len = rest.len() - after.len();
                match command {
                    Command::Sign(sign) => sign.into(),
                    Command::Character(char) => {
                        len += if after.starts_with("{}") { 2 } else { 0 };
                        char.into()
                    }
                    Command::Boundary { .. } => " ".into(),
                    Command::Style if after.starts_with('{') => {
                        len += 1;
                        braces_of_fonts.push(true);
                        String::new()
                    }
                    // The braces that follow are the set's.
                    Command::Set | Command::Style => String::new(),
                    Command::Unknown(name) => {
                        let name = letters(name).into();
                        return Err(
                            NotationErrorKind::UnknownCommand(name).at(Span::new(at, at + len))
                        );
                    }
                }
            }
            ('\\', Some(' ' | '{')) if !escapes_braces => "∖".into(),
            ('\\', Some(second)) => {
                len += second.len_utf8();
                literal = !"\\,;:! {}#".contains(second) || is_symbol(second);
                match second {
                    '\\' if !literal => '\n',
                    ',' | ';' | ':' | '!' if !literal => ' ',
                    other => other,
                }
                .into()
            }
            ('"', _) if has_quotes => {
                let unclosed =
                    NotationErrorKind::Expected { what: Wanted::Glyph('"'), found: None };
                let inside = rest[1..].find('"').ok_or(unclosed.at(Span::new(at, text.len())))?;
                len += inside + 1;
                literal = inside > 0;
                if literal { rest[1..=inside].into() } else { "ε".into() }
            }
            ('{', _) => {
                braces_of_fonts.push(false);
                "{".into()
            }
            ('}', _) => if braces_of_fonts.pop() == Some(true) { "" } else { "}" }.into(),
            ('$', _) if in_math_mode => String::new(),
            _ if let Some(arrow) =
                ["->", "-->", "::="].iter().find(|it| rest.starts_with(**it)) =>
            {
                len = arrow.len();
                "→".into()
            }
            _ if !first.is_ascii() && is_symbol(first) => {
                literal = true;
                first.into()
            }
            ('\u{200b}' | '\u{feff}' | '\u{2060}', _) => String::new(),
            ('ϵ' | 'λ' | 'Λ' | 'ɛ' | 'Є' | 'є', _) => "ε".into(),
            ('Ø' | 'ø' | '⌀', _) => "∅".into(),
            ('\r', _) if second != Some('\n') => "\n".into(),
            ('∣' | '│', _) => "|".into(),
            ('∗' | '⋆', _) => "*".into(),
            ('∘' | '⋅' | '×', _) => "·".into(),
            ('−' | '–', _) => "-".into(),
            ('⟶' | '➔' | '➝' | '↦', _) => "→".into(),
            ('⟨', _) => "<".into(),
            ('⟩', _) => ">".into(),
            _ if let Some(script) = Script::of(first) => spelled_out(script, rest, &mut len),
            _ if ["eps", "epsilon", "lambda"].contains(&letters(rest).to_lowercase().as_str())
                && !text[..at].ends_with(char::is_alphabetic)
                && !letters(rest).chars().all(is_symbol) =>
            {
                len = letters(rest).len();
                "ε".into()
            }
            _ => first.into(),
        };
        let span = Span::new(at, at + len);
        glyphs.extend(spelling.chars().map(|char| Glyph { char, literal, span }));
        at += len;
    }
    Ok(glyphs)
}

/// The sign in `\texttt{(}`, and what follows.
fn typewritten(text: &str) -> Option<(char, &str)> {
    let (inside, after) = latex::argument(text.strip_prefix("\\texttt")?)?;
    let sign = latex::plain(inside).parse().ok();
    Some((sign.filter(|sign: &char| sign.is_ascii_punctuation())?, after))
}

fn letters(text: &str) -> &str {
    &text[..text.bytes().take(LONGEST_NAME).take_while(u8::is_ascii_alphabetic).count()]
}

/// Spells a run of raised or lowered characters as `^{…}` or `_{…}`.
fn spelled_out(script: Script, text: &str, len: &mut usize) -> String {
    let run: String = text.chars().map_while(|char| script.ordinary(char)).collect();
    *len = text.chars().take(run.len()).map(char::len_utf8).sum();
    format!("{}{{{run}}}", script.mark)
}

/// `q0`, `q_0` and `q_{0}` as `q₀`.
pub(super) fn with_lowered_index(name: &str) -> String {
    let bare: String = name.chars().filter(|char| !"_{}".contains(*char)).collect();
    let stem = bare.trim_end_matches(|char: char| char.is_ascii_digit());
    if stem.len() == bare.len() || stem.is_empty() || !stem.chars().all(char::is_alphabetic) {
        return name.into();
    }
    let index = bare[stem.len()..].chars().filter_map(|digit| LOWERED.small(digit));
    stem.chars().chain(index).collect()
}

/// How many glyphs at the start are an index or primes: `_0`, `_{12}`, `'`.
pub(super) fn index_len(glyphs: &[Glyph]) -> usize {
    let index = match glyphs {
        [mark, open, rest @ ..] if mark.is('_') && open.is('{') => {
            rest.iter().position(|glyph| glyph.is('}')).map_or(0, |inside| inside + 3)
        }
        [mark, index, ..] if mark.is('_') && index.char.is_alphanumeric() => 2,
        _ => 0,
    };
    index + glyphs[index..].iter().take_while(|glyph| glyph.is_any("'′")).count()
}

pub(super) fn trim(glyphs: &[Glyph]) -> &[Glyph] {
    let start = glyphs.iter().position(|glyph| !glyph.is_blank()).unwrap_or(glyphs.len());
    let end = glyphs.iter().rposition(|glyph| !glyph.is_blank()).map_or(start, |last| last + 1);
    &glyphs[start..end]
}

pub(super) fn text(glyphs: &[Glyph]) -> String {
    glyphs.iter().map(|glyph| glyph.char).collect()
}

pub(super) fn span(glyphs: &[Glyph]) -> Span {
    glyphs.iter().map(|glyph| glyph.span).reduce(Span::join).unwrap_or_default()
}

/// Both sides of the first of `separators`, trimmed.
pub(super) fn split_once<'a>(
    glyphs: &'a [Glyph],
    separators: &str,
) -> Option<(&'a [Glyph], &'a [Glyph])> {
    let place = glyphs.iter().position(|glyph| glyph.is_any(separators))?;
    Some((trim(&glyphs[..place]), trim(&glyphs[place + 1..])))
}

pub(super) fn expected(what: Wanted, place: &[Glyph]) -> NotationError {
    NotationErrorKind::Expected { what, found: None }.at(span(place))
}
