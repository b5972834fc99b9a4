//! The pieces of LaTeX source: comments, commands, groups and the author's own macros.

use rustc_hash::FxHashMap;

const DEFINERS: [&str; 5] =
    ["newcommand", "renewcommand", "providecommand", "def", "DeclareMathOperator"];
/// Macros may use one another this deeply.
const ROUNDS: usize = 4;
/// What one round may add, in bytes. Past it, macros stay as they are.
const MAX_GROWTH: usize = 1 << 20;
/// No argument is longer, so a brace that never closes does not cost a pass over the whole text.
pub const MAX_GROUP_BYTES: usize = 4_000;

/// The letters after a backslash.
pub fn command_name(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_alphabetic).count()]
}

/// What stands in the brackets that `text` opens with, and what follows them. Braces hide what is
/// in them.
pub fn group(text: &str, open: char, close: char) -> Option<(&str, &str)> {
    let inside = text.trim_start().strip_prefix(open)?;
    let (mut braces, mut own, mut is_escaped) = (0, 0, false);
    for (at, char) in inside.char_indices().take(MAX_GROUP_BYTES) {
        match char {
            _ if is_escaped => {}
            _ if char == close && braces == 0 && own == 0 => {
                return Some((&inside[..at], &inside[at + 1..]));
            }
            '{' => braces += 1,
            '}' => braces -= 1,
            _ if char == open && braces == 0 => own += 1,
            _ if char == close && braces == 0 => own -= 1,
            _ => {}
        }
        is_escaped = char == '\\' && !is_escaped;
    }
    None
}

pub fn argument(text: &str) -> Option<(&str, &str)> {
    group(text, '{', '}')
}

/// Without comments, and with its macros spelt out. Each line keeps its number.
pub fn expanded(source: &str) -> String {
    expanded_except(source, |_| false)
}

/// The environments that `is_kept` holds of stay as they are.
pub fn expanded_except(source: &str, is_kept: fn(&str) -> bool) -> String {
    let mut text = source.lines().map(without_comment).collect::<Vec<_>>().join("\n");
    let mut macros = FxHashMap::default();
    text = replace_commands(&text, |name, rest| {
        if name == "DeclarePairedDelimiter" {
            let (own, Macro { body: open, .. }, rest) = definition(rest)?;
            let (close, rest) = argument(rest)?;
            macros.insert(
                own.to_owned(),
                Macro { arguments: 1, optional: None, body: format!("{open} #1{close} ") },
            );
            return Some((String::new(), rest));
        }
        let (own, defined, mut rest) = (DEFINERS.contains(&name)
            || name.ends_with("newenvironment"))
        .then(|| definition(rest))??;
        if name.ends_with("newenvironment") {
            let (closing, after) = argument(rest)?;
            macros.insert(
                format!("end {own}"),
                Macro { body: closing.replace('\n', " "), ..Macro::default() },
            );
            macros.insert(format!("begin {own}"), defined);
            rest = after;
        } else {
            macros.insert(own.to_owned(), defined);
        }
        Some((String::new(), rest))
    });
    macros.retain(|name, _| !name.split_once(' ').is_some_and(|it| is_kept(it.1)));
    for _ in 0..if macros.is_empty() { 0 } else { ROUNDS } {
        let mut growth = 0;
        text = replace_commands(&text, |name, rest| {
            let (found, mut rest) = match argument(rest)
                .filter(|_| ["begin", "end"].contains(&name))
            {
                Some((environment, rest)) => (macros.get(&format!("{name} {environment}")), rest),
                None => (macros.get(name), rest),
            };
            let Macro { arguments, optional, body } = found.filter(|_| growth < MAX_GROWTH)?;
            let mut values = Vec::new();
            for place in 0..*arguments {
                let (value, after) = match optional.as_deref().filter(|_| place == 0) {
                    Some(default) => group(rest, '[', ']').unwrap_or((default, rest)),
                    None => argument(rest.trim_start_matches('*')).or_else(|| one_letter(rest))?,
                };
                values.push(value.replace('\n', " "));
                rest = &rest[rest.len() - after.len()..];
            }
            let mut parts = body.split('#');
            let mut filled = parts.next().unwrap_or_default().to_owned();
            for part in parts {
                let place = part.bytes().next().and_then(|digit| digit.checked_sub(b'1'));
                match place.and_then(|place| values.get(usize::from(place))) {
                    Some(value) => filled.extend([value, &part[1..]]),
                    None => filled.extend(["#", part]),
                }
            }
            // Or a command at its end would swallow the next letter.
            filled.extend(rest.starts_with(char::is_alphabetic).then_some("{}"));
            growth += filled.len() + 1;
            Some((filled, rest))
        });
    }
    text
}

fn without_comment(line: &str) -> &str {
    let is_escaped =
        |at: usize| line[..at].bytes().rev().take_while(|&it| it == b'\\').count() % 2 == 1;
    &line
        [..line.match_indices('%').map(|it| it.0).find(|&at| !is_escaped(at)).unwrap_or(line.len())]
}

#[derive(Default)]
struct Macro {
    arguments: usize,
    /// The first argument's value where it is left out.
    optional: Option<String>,
    body: String,
}

/// An argument without braces.
fn one_letter(text: &str) -> Option<(&str, &str)> {
    text.trim_start().split_at_checked(1).filter(|it| it.0.starts_with(char::is_alphanumeric))
}

/// The name, the macro, and what follows.
fn definition(text: &str) -> Option<(&str, Macro, &str)> {
    let text = text.trim_start_matches('*');
    let (name, rest) = match argument(text) {
        Some((inside, rest)) => (inside.trim().trim_start_matches('\\'), rest),
        None => {
            let bare = text.trim_start().strip_prefix('\\')?;
            bare.split_at(command_name(bare).len())
        }
    };
    let after_parameters =
        rest.trim_start_matches(|char: char| char == '#' || char.is_ascii_digit());
    let (count, after) = group(after_parameters, '[', ']').unwrap_or(("0", after_parameters));
    let arguments = count
        .trim()
        .parse::<usize>()
        .ok()?
        .saturating_add((rest.len() - after_parameters.len()) / 2);
    let optional = group(after, '[', ']');
    let (body, rest) = argument(optional.map_or(after, |it| it.1))?;
    let (optional, body) = (optional.map(|it| it.0.into()), body.replace('\n', " "));
    (arguments < 10).then_some((name, Macro { arguments, optional, body }, rest))
}

/// `replace` gets a command's name and what follows, and may give a text and what is left.
fn replace_commands<'a>(
    mut rest: &'a str,
    mut replace: impl FnMut(&'a str, &'a str) -> Option<(String, &'a str)>,
) -> String {
    let mut text = String::new();
    while let Some((before, after)) = rest.split_once('\\') {
        text += before;
        let is_sign = after.starts_with(|it: char| it == '\\' || it.is_ascii_digit());
        let name = if is_sign { &after[..1] } else { command_name(after) };
        rest = &after[name.len()..];
        match replace(name, rest) {
            Some((replacement, left)) => {
                text += &replacement;
                text.extend(rest[..rest.len() - left.len()].matches('\n'));
                rest = left;
            }
            None => text.extend(["\\", name]),
        }
    }
    text + rest
}
