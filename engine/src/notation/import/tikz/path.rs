//! The nodes and lines that TikZ's `\node`, `\path` and `\draw` describe.

use crate::base::text::latex;
use crate::notation::import::sketch::MAX_PARTS;
use crate::notation::import::{Fault, excerpt};

/// How deep braces and scopes are followed.
const MAX_BRACES: usize = 8;

#[derive(Default)]
pub(super) struct Picture<'a> {
    pub nodes: Vec<Node<'a>>,
    pub paths: Vec<Vec<Line<'a>>>,
}

#[derive(Default)]
pub(super) struct Node<'a> {
    pub name: &'a str,
    pub options: Vec<&'a str>,
    pub text: &'a str,
}

/// Its ends are what stands in their parentheses: a node's name or a coordinate.
#[derive(Default)]
pub(super) struct Line<'a> {
    pub from: &'a str,
    pub to: &'a str,
    /// An `edge` leaves the pen where it was.
    pub is_edge: bool,
    pub options: Vec<&'a str>,
    pub labels: Vec<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Options(&'a str),
    Place(&'a str),
    Text(&'a str),
    Word(&'a str),
}

pub(super) fn picture(mut rest: &str) -> Result<Picture<'_>, Fault> {
    let (mut picture, mut size) = (Picture::default(), 0);
    // The options of the picture, and of each scope that is open.
    let mut scopes = vec![latex::group(rest, '[', ']').map_or("", |it| it.0)];
    while let Some((_, after)) = rest.split_once('\\') {
        let name = latex::command_name(after);
        rest = &after[name.len()..];
        match name {
            "foreach" => return Err(Fault::Loop),
            "begin" if let Some(("scope", inside)) = latex::argument(rest) => {
                scopes.push(latex::group(inside, '[', ']').map_or("", |it| it.0));
            }
            "end" if let Some(("scope", _)) = latex::argument(rest) => _ = scopes.pop(),
            "node" | "path" | "draw" | "coordinate" => {
                let tokens;
                (tokens, rest) = statement(after)?;
                let tokens = unbraced(tokens, MAX_BRACES)?;
                size += tokens.len();
                if size > 8 * MAX_PARTS {
                    return Err(Fault::TooLarge);
                }
                picture.add(&tokens, &scopes[scopes.len().saturating_sub(MAX_BRACES)..]);
            }
            _ => {}
        }
    }
    Ok(picture)
}

/// Up to the semicolon.
fn statement(mut rest: &str) -> Result<(Vec<Token<'_>>, &str), Fault> {
    let (mut tokens, opening) = (Vec::new(), rest);
    let unclosed = || Fault::Malformed("TikZ", format!("\\{}", excerpt(opening)));
    loop {
        rest = rest.trim_start();
        let group = |open, close| latex::group(rest, open, close).ok_or_else(unclosed);
        let (token, after) = match rest.chars().next() {
            None => return Ok((tokens, rest)),
            Some(';') => return Ok((tokens, &rest[1..])),
            Some('\\') if rest.starts_with("\\foreach") => return Err(Fault::Loop),
            // A forgotten semicolon.
            Some('\\')
                if ["node", "path", "draw", "end"].contains(&latex::command_name(&rest[1..])) =>
            {
                return Ok((tokens, rest));
            }
            Some('[') => group('[', ']').map(|(inside, after)| (Token::Options(inside), after))?,
            Some('(') => {
                group('(', ')').map(|(inside, after)| (Token::Place(inside.trim()), after))?
            }
            Some('{') => group('{', '}').map(|(inside, after)| (Token::Text(inside), after))?,
            Some(first) => {
                let joint = ["--", "-|", "|-", ".."].iter().any(|joint| rest.starts_with(joint));
                let len =
                    if joint { 2 } else { latex::command_name(rest).len().max(first.len_utf8()) };
                (Token::Word(&rest[..len]), &rest[len..])
            }
        };
        tokens.push(token);
        rest = after;
    }
}

/// Braces hold a node's text, or else a part of the path.
fn unbraced(tokens: Vec<Token>, depth: usize) -> Result<Vec<Token>, Fault> {
    let (mut all, mut awaits_text) = (Vec::new(), false);
    for token in tokens {
        match token {
            Token::Text(inside) if !awaits_text => {
                let inner = statement(inside)?.0;
                all.push(Token::Word("{"));
                all.extend(unbraced(inner, depth.checked_sub(1).ok_or(Fault::TooDeep)?)?);
                all.push(Token::Word("}"));
                continue;
            }
            Token::Text(_) => awaits_text = false,
            Token::Word("node") => awaits_text = true,
            _ => {}
        }
        all.push(token);
    }
    Ok(all)
}

impl<'a> Picture<'a> {
    fn add(&mut self, mut rest: &[Token<'a>], scopes: &[&'a str]) {
        let (mut lines, mut common) = (Vec::<Line>::new(), scopes.to_vec());
        let mut outside_braces = Vec::new();
        let (mut pen, mut is_open) = ("", false);
        while let [token, after @ ..] = rest {
            rest = after;
            match (*token, lines.last_mut()) {
                (Token::Word("node"), line) => {
                    let node;
                    (node, rest) = self::node(rest);
                    match line.filter(|_| is_open || node.name.is_empty()) {
                        Some(line) => line.labels.push(node.text),
                        None if node.name.is_empty() => {}
                        None => {
                            pen = node.name;
                            self.nodes.push(node);
                        }
                    }
                }
                (Token::Word("{"), _) => outside_braces.push(common.len()),
                (Token::Word("}"), _) => common.truncate(outside_braces.pop().unwrap_or(0)),
                (Token::Word("controls" | "and" | "at"), _) => {
                    let place = rest.iter().position(|token| matches!(token, Token::Place(_)));
                    rest = &rest[place.map_or(rest.len(), |place| place + 1)..];
                }
                (Token::Word(word @ ("edge" | "to" | "--" | "-|" | "|-" | "..")), _)
                    if !is_open =>
                {
                    lines.push(Line {
                        from: pen,
                        is_edge: word == "edge",
                        options: common.clone(),
                        ..Line::default()
                    });
                    is_open = true;
                }
                (Token::Options(options), Some(line)) if is_open => line.options.push(options),
                (Token::Options(options), _) if common.len() < 2 * MAX_BRACES => {
                    common.push(options)
                }
                (Token::Place(place), Some(line)) if is_open => {
                    line.to = if place.is_empty() { line.from } else { place };
                    pen = if line.is_edge { pen } else { line.to };
                    is_open = false;
                }
                (Token::Place(place), _) => pen = place,
                _ => {}
            }
        }
        self.paths.push(lines);
    }
}

/// What follows `node`: options, a name and a place in any order, and then its text.
fn node<'a, 'b>(mut rest: &'b [Token<'a>]) -> (Node<'a>, &'b [Token<'a>]) {
    let mut node = Node::default();
    loop {
        rest = match rest {
            [Token::Options(options), rest @ ..] => {
                node.options.push(options);
                rest
            }
            [Token::Word("at"), Token::Place(_), rest @ ..] => rest,
            [Token::Place(name), rest @ ..] => {
                node.name = name;
                rest
            }
            [Token::Text(text), rest @ ..] => return (Node { text, ..node }, rest),
            _ => return (node, rest),
        };
    }
}
