//! Refuses a repair that changes what was sound.
//!
//! An error spoils the operand that it stands in. All else must stay, in order, though brackets,
//! commas and colons may move.

use crate::language::definitions::lexeme::{Lexeme, lexemes};
use crate::language::definitions::{DraftError, Slip};
use crate::language::syntax::{Expected, SyntaxErrorKind};

const CONNECTIVES: [&str; 10] = ["&", "|", ";", "->", "<->", "∧", "∨", "∘", "→", "↔"];

pub(super) fn keeps_sound_parts(broken: &str, errors: &[DraftError], mended: &str) -> bool {
    let old = lexemes(broken);
    let mut spoiled = vec![false; old.len() + 1];
    let mut new: Vec<&str> = content(&lexemes(mended));
    for error in errors {
        match &error.kind {
            Slip::Syntax(SyntaxErrorKind::Unexpected {
                expected: Expected::Sign(_),
                found: None,
            }) => continue,
            Slip::Syntax(SyntaxErrorKind::UnknownVariable(name))
                if !content(&old).windows(2).any(|pair| binds(pair, name)) =>
            {
                while let Some(place) = new.windows(2).position(|pair| binds(pair, name)) {
                    new.drain(place..place + 2);
                }
            }
            _ => {}
        }
        let place =
            old.iter().position(|lexeme| lexeme.span.end > error.span.start).unwrap_or(old.len());
        let (start, end) = operand(&old, place);
        spoiled[start..end.max(place + 1)].fill(true);
    }
    let mut runs = vec![Vec::new()];
    for (place, spoiled) in spoiled.into_iter().enumerate() {
        match (runs.last_mut(), old.get(place..=place)) {
            _ if spoiled => runs.push(Vec::new()),
            (Some(run), Some(lexeme)) => run.extend(content(lexeme)),
            _ => {}
        }
    }
    holds_in_order(&new, &runs)
}

fn binds(pair: &[&str], name: &str) -> bool {
    pair == ["EX", name] || pair == ["FORALL", name]
}

fn content<'a>(lexemes: &[Lexeme<'a>]) -> Vec<&'a str> {
    lexemes
        .iter()
        .map(|lexeme| lexeme.text)
        .filter(|text| !["(", ")", "[", "]", ",", ":"].contains(text))
        .collect()
}

/// From `place` to the nearest connective or enclosing bracket on each side.
fn operand(lexemes: &[Lexeme], place: usize) -> (usize, usize) {
    let reach = |lexemes: &mut dyn Iterator<Item = &Lexeme>, direction: i32| {
        let mut depth = 0;
        let inside = |lexeme: &&Lexeme| {
            depth += direction * lexeme.nesting();
            depth > 0 || depth == 0 && !CONNECTIVES.contains(&lexeme.text)
        };
        lexemes.take_while(inside).count()
    };
    let (before, after) = lexemes.split_at(place);
    let mut start = place - reach(&mut before.iter().rev(), -1);
    // In `LEN>=2&<=5` or `HAS(a)&)`, the operand before the connective may be the trouble.
    if start == place
        && start > 0
        && CONNECTIVES.contains(&before[start - 1].text)
        && after.first().is_none_or(|next| !next.text.starts_with(char::is_alphanumeric))
    {
        start -= 1;
        if after.first().is_some_and(|next| next.text.starts_with(['<', '>', '='])) {
            start -= reach(&mut before[..start].iter().rev(), -1);
        }
    }
    (start, place + reach(&mut after.iter(), 1))
}

/// The first run opens `all` and the last one ends it. Anything may stand between two.
fn holds_in_order(all: &[&str], runs: &[Vec<&str>]) -> bool {
    let [first, middle @ .., last] = runs else { return runs.concat() == all };
    let rest = all.strip_prefix(&first[..]).and_then(|rest| rest.strip_suffix(&last[..]));
    let after = |rest: &'_ [&str], run: &Vec<&str>| {
        (0..=rest.len()).find(|&skip| rest[skip..].starts_with(run)).map(|skip| skip + run.len())
    };
    rest.and_then(|rest| middle.iter().try_fold(0, |at, run| Some(at + after(&rest[at..], run)?)))
        .is_some()
}
