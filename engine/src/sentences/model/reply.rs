//! Finds the Nile in a reply. Models wrap it in code blocks, labels and chatter.

use super::grammar;
use crate::language::definitions::lexeme::lexemes;

const MAX_READINGS: usize = 3;
const MAX_COMMENT_CHARS: usize = 200;

#[derive(Debug, PartialEq)]
pub(super) struct Line {
    pub nile: String,
    pub comment: Option<String>,
}

/// Whether the reply is this one word, such as `ERR`, perhaps with a reason after it.
pub(super) fn is_word(reply: &str, word: &str) -> bool {
    code(reply)
        .split(|char: char| !char.is_alphabetic())
        .find(|run| !run.is_empty())
        .is_some_and(|first| first.eq_ignore_ascii_case(word))
}

/// The first code block, or else everything.
pub(super) fn code(reply: &str) -> &str {
    let block = reply.split("```").nth(1).map(|block| match block.split_once('\n') {
        Some((language, code))
            if language.chars().all(char::is_alphabetic) && !code.trim().is_empty() =>
        {
            code
        }
        _ => block,
    });
    block.unwrap_or(reply).trim().trim_matches('`')
}

pub(super) fn lines(reply: &str) -> Vec<Line> {
    let mut found: Vec<Line> = Vec::new();
    let mut in_prose = Vec::new();
    let mut is_open = false;
    for line in code(reply).lines() {
        let (nile, comment) = line.split_once("//").unwrap_or((line, ""));
        let comment = Some(comment.trim().chars().take(MAX_COMMENT_CHARS).collect::<String>())
            .filter(|text| !text.is_empty());
        let nile = without_label(nile);
        if is_prose(nile) {
            in_prose.extend(line.split('`').nth(1).map(|nile| Line { nile: nile.into(), comment }));
            continue;
        }
        match found.last_mut() {
            _ if nile.is_empty() => continue,
            Some(last)
                if is_open || nile.starts_with(['&', '|', ';', ')']) || nile.starts_with("->") =>
            {
                last.nile = format!("{} {nile}", last.nile);
                last.comment = comment.or(last.comment.take());
            }
            _ => found.push(Line { nile: nile.into(), comment }),
        }
        is_open = nile.ends_with(['&', '|', ';', ':', ',', '(', '>'])
            || nile.ends_with('.') && nile.contains(":=");
    }
    let mut found = if found.is_empty() { in_prose } else { found };
    found.truncate(MAX_READINGS);
    found
}

/// Without a bullet, a number, `Nile:` or marks of emphasis.
fn without_label(line: &str) -> &str {
    let is_label = |label: &str| {
        let bare = label.trim_matches(['*', ' ']).to_lowercase();
        ["nile", "answer", "antwort", "reading", "lesart", "output", "expression"]
            .iter()
            .any(|word| bare.starts_with(word))
            && bare.len() < 20
    };
    let line = match line.trim().split_once(' ') {
        Some((mark, rest)) if ["-", "*", "1.", "2.", "3.", "1)", "2)", "3)"].contains(&mark) => {
            rest
        }
        _ => line,
    };
    let line = line
        .split_once(':')
        .filter(|(label, rest)| is_label(label) && !rest.starts_with('='))
        .map_or(line, |(_, rest)| rest);
    line.trim().trim_start_matches("**").trim_end_matches("**").trim().trim_matches('`')
}

/// In Nile, two plain words never stand side by side.
fn is_prose(line: &str) -> bool {
    let is_plain = |text: &str| {
        text.len() > 1
            && text.starts_with(char::is_alphabetic)
            && text != "mod"
            && !grammar::keywords().any(|keyword| keyword == text)
    };
    let lexemes = lexemes(line);
    let mut pairs = lexemes.windows(2).filter(|pair| {
        pair[0].span.end < pair[1].span.start && pair.iter().all(|lexeme| is_plain(lexeme.text))
    });
    pairs.next().is_some() || line.ends_with([':', '!']) && !line.contains('(')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nile_is_found_however_it_is_wrapped() {
        for (reply, expected) in [
            ("HAS(a)", vec!["HAS(a)"]),
            (
                "Here is the expression:\n```nile\nHAS(a)\n```\nIt says that HAS(b) is wrong.",
                vec!["HAS(a)"],
            ),
            ("```HAS(a)```", vec!["HAS(a)"]),
            ("Sure!\n**Nile:** `ALPH(a):TRUE`\nThis means only a.", vec!["ALPH(a):TRUE"]),
            ("The answer is `LEN EVEN`.", vec!["LEN EVEN"]),
            ("1. a // one\n2. b // other", vec!["a", "b"]),
            ("EX(i):\n  REP(=i,a)\n  ;b", vec!["EX(i): REP(=i,a) ;b"]),
            ("Two := a;a.\nTwo|b", vec!["Two := a;a. Two|b"]),
            ("HAS(a\nEND(b)", vec!["HAS(a", "END(b)"]),
            ("The answer is correct!", vec![]),
        ] {
            assert_eq!(
                lines(reply).iter().map(|line| line.nile.as_str()).collect::<Vec<_>>(),
                expected,
                "{reply}"
            );
        }
        assert!(is_word("`ERR`: too vague", "ERR") && !is_word("HAS(err)", "ERR"));
    }
}
