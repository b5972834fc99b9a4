//! Nile's grammar stands once, in `nile.ebnf`. The manual prints it, the repair prompt numbers its
//! rules, and [`gbnf`] narrows it for servers that constrain their output.

mod closed;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub use closed::{Reply, gbnf};

pub const EBNF: &str = include_str!("nile.ebnf");

#[derive(Clone, Debug, PartialEq)]
enum Rule {
    Text(String),
    Range(char, char),
    Name(String),
    Sequence(Vec<Rule>),
    Choice(Vec<Rule>),
    Optional(Box<Rule>),
    Repeated(Box<Rule>),
    /// From one to so many printable characters, other than `"` and `\`.
    Prose(usize),
}

type Rules = Vec<(String, Rule)>;

static RULES: LazyLock<Rules> =
    LazyLock::new(|| statements().map(|(name, body)| (name.into(), rule(body))).collect());

/// The rules that matter to one who writes an expression, each on a line with an id.
pub(super) fn numbered_rules() -> String {
    let wanted = statements()
        .skip_while(|(name, _)| *name != "expression")
        .take_while(|(name, _)| *name != "use");
    let line = |(number, (name, body)): (usize, (&str, &str))| {
        format!(
            "G{} {name} = {}\n",
            number + 1,
            body.split_whitespace().collect::<Vec<_>>().join(" ")
        )
    };
    wanted.enumerate().map(line).collect()
}

pub fn keywords() -> impl Iterator<Item = &'static str> {
    EBNF.split(|char: char| !char.is_ascii_uppercase()).filter(|run| run.len() > 1)
}

fn statements() -> impl Iterator<Item = (&'static str, &'static str)> {
    EBNF.split(" ;\n")
        .filter_map(|statement| statement.split_once('='))
        .map(|(name, body)| (name.trim(), body))
}

/// Reads our own EBNF, so it does not look for errors.
fn rule(mut text: &str) -> Rule {
    choice(&mut text)
}

fn choice(text: &mut &str) -> Rule {
    let mut options = vec![Vec::new()];
    while let Some(first) = text.chars().next() {
        let rest = &text[1..];
        let mut inside = |rest| {
            *text = rest;
            choice(text)
        };
        let item = match first {
            '(' => inside(rest),
            '[' => Rule::Optional(Box::new(inside(rest))),
            '{' => Rule::Repeated(Box::new(inside(rest))),
            '"' | '\'' => {
                let (literal, rest) = rest.split_once(first).unwrap_or_default();
                let is_range = rest.starts_with("..");
                *text = &rest[if is_range { 5 } else { 0 }..];
                if is_range {
                    Rule::Range(literal.as_bytes()[0].into(), rest.as_bytes()[3].into())
                } else {
                    Rule::Text(literal.into())
                }
            }
            'a'..='z' => {
                let (name, rest) = text.split_at(
                    text.find(|char: char| !char.is_ascii_lowercase() && char != '-')
                        .unwrap_or(text.len()),
                );
                *text = rest;
                Rule::Name(name.into())
            }
            _ => {
                *text = rest;
                match first {
                    '|' => options.push(Vec::new()),
                    ')' | ']' | '}' => break,
                    _ => {}
                }
                continue;
            }
        };
        options.last_mut().into_iter().for_each(|option| option.push(item.clone()));
    }
    Rule::Choice(options.into_iter().map(Rule::Sequence).collect())
}
