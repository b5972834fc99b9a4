//! The structure that people type without markup: `Exercise 3`, `a)`, and tables of blanks.

use crate::base::locale::Lang;
use crate::notation::import::{self, Fault, Format};
use crate::teaching::worksheet::outline::{Outline, TYPED_RANK};
use crate::teaching::worksheet::words;

const ROMAN: [&str; 6] = ["i", "ii", "iii", "iv", "v", "vi"];
const MAX_TABLE_ROWS: usize = 200;

/// Text from a PDF, without its hyphens, ligatures, loose accents and page numbers. Each line keeps
/// its number.
pub(super) fn as_typed(pasted: &str) -> String {
    const PIECES: [(&str, &str); 13] = [
        ("¨a", "ä"),
        ("¨o", "ö"),
        ("¨u", "ü"),
        ("¨A", "Ä"),
        ("¨O", "Ö"),
        ("¨U", "Ü"),
        ("ﬁ", "fi"),
        ("ﬂ", "fl"),
        ("ﬀ", "ff"),
        ("ﬃ", "ffi"),
        ("\u{338}=", "≠"),
        ("6=", "≠"),
        ("/∈", "∉"),
    ];
    let text = PIECES.iter().fold(pasted.to_owned(), |text, (piece, whole)| {
        text.replace(&format!(" {piece}"), &format!(" {whole}"))
            .replace(if piece.starts_with('6') { "\0" } else { piece }, whole)
    });
    let mut lines = Vec::from_iter(text.split('\n').map(String::from));
    for at in 0..lines.len() {
        let words = Vec::from_iter(lines[at].split_whitespace());
        let is_number = |word: &&str| word.parse::<u8>().is_ok();
        if matches!(&words[..], [page] | ["Seite" | "Page", page, ..] if is_number(page) && words.len() < 5)
        {
            lines[at].clear();
        }
        let is_hyphenated =
            lines[at].strip_suffix('-').is_some_and(|it| it.ends_with(char::is_lowercase));
        if is_hyphenated
            && let Some(next) = lines.get(at + 1).filter(|it| it.starts_with(char::is_lowercase))
        {
            let (ending, rest) = next.split_once(' ').unwrap_or((next, ""));
            let (ending, rest) = (ending.to_owned(), rest.to_owned());
            lines[at].pop();
            lines[at] += &ending;
            lines[at + 1] = rest;
        }
    }
    lines.join("\n")
}

/// The first line goes on with the current one.
pub(super) fn read(text: &str, outline: &mut Outline) {
    let lines = Vec::from_iter(text.split('\n'));
    let mut at = 0;
    while let Some(&line) = lines.get(at) {
        let may_start_table = at < 2 || !is_row(lines[at - 2]) || !is_row(lines[at - 1]);
        let rows = if may_start_table && outline.is_at_line_start() {
            table_rows(&lines[at..])
        } else {
            0
        };
        if rows > 0 {
            outline.figure(&lines[at..at + rows].join("\n"));
        } else {
            one_line(line, outline);
        }
        at += rows.max(1);
        if at < lines.len() {
            outline.line += rows.max(1);
            outline.push("\n");
        }
    }
}

fn one_line(line: &str, outline: &mut Outline) {
    let trimmed = line.trim_start();
    if !outline.is_at_line_start() || trimmed.is_empty() {
        outline.push(if trimmed.is_empty() && outline.is_at_line_start() { "" } else { line });
    } else if let Some((heading, rest)) = task(trimmed) {
        outline.heading(heading);
        outline.push(rest);
    } else if let Some((rank, marker, rest)) = item(trimmed, outline) {
        outline.item(TYPED_RANK + rank, marker);
        outline.push(rest);
    } else {
        if trimmed.len() == line.len() {
            outline.dedent(TYPED_RANK);
        }
        outline.push(line);
    }
}

/// `Exercise 3` with its title, and what else stands in its line.
pub(super) fn task(line: &str) -> Option<(&str, &str)> {
    let (word, rest) = line.split_once([' ', '\u{a0}'])?;
    let number = rest.trim_start().trim_start_matches(char::is_uppercase);
    let after = number.trim_start_matches(|char: char| char.is_ascii_digit() || char == '.');
    let text = after.trim_start_matches([':', ' ', '-', '–', '—']);
    let goes_on = text.starts_with(char::is_lowercase) && after.len() == text.len() + 1;
    let is_task =
        words::is("task", word) && number.starts_with(|it: char| it.is_ascii_digit()) && !goes_on;
    let is_title = !text.contains(['{', '=', '?', '*', '→'])
        && !text.trim_end().ends_with([':', ','])
        && !words::announces(text)
        && !text
            .split(' ')
            .next()
            .is_some_and(|word| words::is("order", word) || words::is("giving", word));
    is_task.then(|| {
        if is_title {
            (line, "")
        } else {
            (line[..line.len() - after.len()].trim_end_matches('.'), text)
        }
    })
}

/// Its rank, its marker and its text.
pub(super) fn item<'a>(line: &'a str, outline: &Outline) -> Option<(u32, &'a str, &'a str)> {
    let (marker, rest) = line.split_once([' ', '\t', '\u{a0}']).unwrap_or((line, ""));
    if ["-", "*", "•", "–", "◦"].contains(&marker) {
        return Some((3, "", rest));
    }
    let marker = marker.trim_end_matches(['*', '∗']);
    let counter = marker.trim_start_matches('(').strip_suffix([')', '.'])?;
    let follows_h = outline.parts.last().is_some_and(|last| last.marker.contains('h'));
    let rank = match counter.parse::<char>() {
        _ if ROMAN.contains(&counter) && !follows_h => 2,
        _ if counter.parse::<u8>().is_ok() => 0,
        Ok(letter) if letter.is_ascii_lowercase() => 1,
        _ => return None,
    };
    // A sentence that wraps may end with `b.` in a line of its own.
    (marker.ends_with(')') || !rest.trim().is_empty() && !rest.contains("B. "))
        .then_some((rank, marker, rest))
}

fn is_row(line: &str) -> bool {
    let is_prose = |word: &str| {
        word.chars().count() > 3
            && word.chars().all(char::is_alphabetic)
            && !words::is("cell", word)
    };
    !line.trim().is_empty()
        && !line.contains(['=', '^', ':'])
        && !line.split([' ', '\t', '|']).any(is_prose)
}

/// How many of these lines are a transition table.
fn table_rows(lines: &[&str]) -> usize {
    let rows = lines.iter().take(MAX_TABLE_ROWS).take_while(|line| is_row(line)).count();
    let is_table = rows > 2
        && match import::read(&lines[..rows].join("\n"), None, None, Lang::En) {
            Ok(found) => found.format == Format::Table,
            Err(error) => matches!(error.fault, Fault::NoInitialState | Fault::NoAcceptingMark),
        };
    if is_table { rows } else { 0 }
}
