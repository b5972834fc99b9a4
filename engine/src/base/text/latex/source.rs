//! The pieces of LaTeX source: comments, commands, groups and the author's own macros.

use rustc_hash::FxHashMap;

const DEFINERS: [&str; 4] = ["newcommand", "renewcommand", "providecommand", "def"];
/// Macros may use one another this deeply.
const ROUNDS: usize = 4;
/// What one round may add, in bytes. Past it, macros stay as they are.
const MAX_GROWTH: usize = 1 << 20;
/// No argument is longer, so a brace that never closes does not cost a pass over the whole text.
const MAX_GROUP_BYTES: usize = 4_000;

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
    let mut text = source.lines().map(without_comment).collect::<Vec<_>>().join("\n");
    let mut macros = FxHashMap::default();
    text = replace_commands(&text, |name, rest| {
        let (own, arguments, body, rest) = DEFINERS.contains(&name).then(|| definition(rest))??;
        macros.insert(own.to_owned(), (arguments, body.replace('\n', " ")));
        Some((String::new(), rest))
    });
    for _ in 0..if macros.is_empty() { 0 } else { ROUNDS } {
        let mut growth = 0;
        text = replace_commands(&text, |name, mut rest| {
            let (arguments, body) = macros.get(name).filter(|_| growth < MAX_GROWTH)?;
            let mut values = Vec::new();
            for _ in 0..*arguments {
                let (value, after) = argument(rest)?;
                values.push(value.replace('\n', " "));
                rest = after;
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

/// The macro's name, how many arguments it takes, its body, and what follows.
fn definition(text: &str) -> Option<(&str, usize, &str, &str)> {
    let text = text.trim_start_matches('*');
    let (name, rest) = match argument(text) {
        Some((inside, rest)) => (inside.trim().strip_prefix('\\')?, rest),
        None => {
            let bare = text.trim_start().strip_prefix('\\')?;
            bare.split_at(command_name(bare).len())
        }
    };
    let (count, rest) = group(rest, '[', ']').unwrap_or(("0", rest));
    let (body, rest) = argument(rest)?;
    Some((name, count.trim().parse().ok().filter(|&count| count < 10)?, body, rest))
}

/// `replace` gets a command's name and what follows, and may give a text and what is left.
fn replace_commands<'a>(
    mut rest: &'a str,
    mut replace: impl FnMut(&'a str, &'a str) -> Option<(String, &'a str)>,
) -> String {
    let mut text = String::new();
    while let Some((before, after)) = rest.split_once('\\') {
        text += before;
        let name = if after.starts_with('\\') { "\\" } else { command_name(after) };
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
