//! DOT's tokens, without its comments.

use crate::base::text::html;
use crate::notation::import::Fault;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    /// Not in quotes, so it may be a keyword.
    Bare(String),
    /// With the escapes that Graphviz reads when it draws a label.
    Quoted(String),
    Arrow,
    Sign(char),
}

/// Up to the brace that closes the graph.
pub(super) fn tokens(mut rest: &str) -> Result<Vec<Token>, Fault> {
    let (mut tokens, mut depth) = (Vec::new(), 0);
    let unclosed = |what: &str| Fault::Malformed("DOT", format!("{what} …"));
    loop {
        rest = rest.trim_start();
        let Some(first) = rest.chars().next() else { return Ok(tokens) };
        let is_name = |char: char| {
            char.is_ascii_alphanumeric()
                || "_.".contains(char)
                || !(char.is_ascii() || char.is_whitespace())
        };
        let len = if rest.starts_with("//") || first == '#' {
            rest.find('\n').unwrap_or(rest.len())
        } else if let Some(comment) = rest.strip_prefix("/*") {
            comment.find("*/").ok_or_else(|| unclosed("/*"))? + 4
        } else if rest.starts_with("->") {
            tokens.push(Token::Arrow);
            2
        } else if first == '"' {
            let (text, len) = quoted(rest).ok_or_else(|| unclosed("\""))?;
            match &mut tokens[..] {
                [.., Token::Quoted(before), Token::Sign('+')] => {
                    *before += &text;
                    tokens.pop();
                }
                _ => tokens.push(Token::Quoted(text)),
            }
            len
        } else if first == '<' {
            let mut open = 0;
            let closes = |(_, char): &(usize, char)| {
                open += i32::from(*char == '<') - i32::from(*char == '>');
                open == 0
            };
            let (end, _) = rest.char_indices().find(closes).ok_or_else(|| unclosed("<"))?;
            let plain = html::plain(&rest[1..end].replace('\n', " "));
            tokens.push(Token::Quoted(plain.replace('\\', "\\\\").replace('&', "&amp;")));
            end + 1
        } else if is_name(first) || (first == '-' && rest[1..].starts_with(is_name)) {
            let len =
                rest.char_indices().skip(1).find(|it| !is_name(it.1)).map_or(rest.len(), |it| it.0);
            tokens.push(Token::Bare(rest[..len].into()));
            len
        } else {
            tokens.push(Token::Sign(first));
            depth += i32::from(first == '{') - i32::from(first == '}');
            if first == '}' && depth == 0 {
                return Ok(tokens);
            }
            first.len_utf8()
        };
        rest = &rest[len..];
    }
}

/// The text, and how many bytes it takes with its quotes.
fn quoted(source: &str) -> Option<(String, usize)> {
    let (mut text, mut chars) =
        (String::new(), source.char_indices().skip(1).filter(|it| it.1 != '\r'));
    loop {
        match chars.next()? {
            (at, '"') => return Some((text, at + 1)),
            (_, '\\') => match chars.next()?.1 {
                '"' => text.push('"'),
                '\n' => {}
                other => text.extend(['\\', other]),
            },
            (_, char) => text.push(char),
        }
    }
}
