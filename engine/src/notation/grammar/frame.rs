//! What people write around a grammar's rules: `G = (V, Σ, P, S)`, `P = {…}`, numbers and comments.

use crate::base::alphabet::Alphabet;
use crate::notation::error::Note;
use crate::notation::glyph::{self, Glyph, split_once, trim};
use crate::notation::leftover;

const KEYS_OF_THE_START: [&str; 5] =
    ["start", "start symbol", "start variable", "startsymbol", "startvariable"];

pub(super) struct Framed {
    /// With `→` as the only arrow.
    pub rules: Vec<Glyph>,
    /// Names that a declaration may give as the start, the likeliest last.
    pub starts: Vec<Vec<Glyph>>,
}

pub(super) fn unframed(
    glyphs: &[Glyph],
    alphabet: Option<&Alphabet>,
    notes: &mut Vec<Note>,
) -> Framed {
    let glyphs = &without_conjunctions(glyphs, alphabet)[..];
    let has_arrow = |glyphs: &[Glyph]| glyphs.iter().any(|glyph| glyph.is('→'));
    let (braced, around) = braced(glyphs);
    let mut declarations: Vec<&[Glyph]> = around.split(|glyph| glyph.is('\n')).collect();
    let (mut rules, is_arrowed) = (Vec::new(), has_arrow(braced));
    for line in braced.split_inclusive(|glyph| glyph.is('\n')) {
        let (text, comment) = line.split_at(comment(line, alphabet).unwrap_or(line.len()));
        if comment.first().is_some_and(|sign| !sign.is('/')) {
            notes.push(Note::Comment(glyph::text(trim(comment))));
        }
        let (text, end) = (without_set_name(trim(text)), line.last().filter(|it| it.is('\n')));
        let is_rule = has_arrow(text)
            || text.first().is_none_or(|it| it.is('|'))
            || trim(&rules).last().is_some_and(|it| it.is('|'));
        if !is_rule && text[0].is_any("#%/") {
            continue;
        }
        if !is_rule && is_arrowed && split_once(text, "=:").is_some() {
            declarations.push(text);
            continue;
        }
        let text = without_number(text);
        match text
            .iter()
            .position(|glyph| glyph.is_any("⇒=:"))
            .filter(|_| !is_arrowed && !text[0].is('|'))
        {
            Some(sign) => {
                let len =
                    text[sign..].iter().take(2).take_while(|glyph| glyph.is_any("⇒=:>")).count();
                rules.extend(
                    [&text[..sign], &[Glyph { char: '→', ..text[sign] }], &text[sign + len..]]
                        .concat(),
                );
            }
            None => rules.extend(text),
        }
        rules.extend(end);
    }
    Framed { rules, starts: starts(&declarations) }
}

/// An "and" between two rules is a line break.
fn without_conjunctions(glyphs: &[Glyph], alphabet: Option<&Alphabet>) -> Vec<Glyph> {
    let mut kept = glyphs.to_vec();
    for word in leftover::words(glyphs, alphabet) {
        let start = glyphs.partition_point(|glyph| glyph.span.start < word[0].span.start);
        let rest = trim(&glyphs[start + word.len()..]);
        let starts_rule = split_once(rest, "→").is_some_and(|(left, _)| {
            !left.is_empty() && !left.iter().any(|glyph| glyph.is_blank() || glyph.is_any(",;|"))
        });
        if starts_rule && ["and", "und", "sowie"].contains(&glyph::text(word).as_str()) {
            kept[start..][..word.len()].iter_mut().for_each(|glyph| glyph.char = '\n');
        }
    }
    kept
}

/// Where it starts. A `#` or `%` may be a symbol too, so it needs a word of prose after it.
fn comment(line: &[Glyph], alphabet: Option<&Alphabet>) -> Option<usize> {
    let is_wordy = |rest: &[Glyph]| {
        let is_word = |word: &[Glyph]| {
            leftover::is_prose(word)
                || word[1..].iter().all(|it| it.char.is_lowercase())
                    && word.iter().any(|it| it.is_any("eiou"))
        };
        let first = trim(rest).split(Glyph::is_blank).take(2);
        !rest.iter().any(|it| it.is_any("|→"))
            && first.flat_map(|it| leftover::words(it, alphabet)).any(is_word)
    };
    (1..line.len()).find(|&at| {
        line[at - 1].is_blank()
            && match &line[at..] {
                [one, two, ..] if one.is('/') && two.is('/') => true,
                [one, two, rest @ ..] if one.is('-') && two.is('-') => is_wordy(rest),
                [sign, rest @ ..] => sign.is_any("#%") && is_wordy(rest),
                [] => false,
            }
    })
}

/// Without the `P =` before a first rule.
fn without_set_name(line: &[Glyph]) -> &[Glyph] {
    match split_once(line, "=:") {
        Some(([name], rest)) if name.char.is_uppercase() && rest.iter().any(|it| it.is('→')) => {
            rest
        }
        _ => line,
    }
}

/// What stands in the braces around the first rule, and all the rest.
fn braced(glyphs: &[Glyph]) -> (&[Glyph], Vec<Glyph>) {
    let unmatched = |glyphs: &mut dyn Iterator<Item = &Glyph>, own, other| {
        let mut depth = 0;
        glyphs
            .enumerate()
            .find(|(_, glyph)| {
                depth += i32::from(glyph.is(other)) - i32::from(glyph.is(own));
                depth < 0
            })
            .map(|(place, _)| place)
    };
    let ends = glyphs.iter().position(|glyph| glyph.is('→')).and_then(|arrow| {
        let open = arrow - unmatched(&mut glyphs[..arrow].iter().rev(), '{', '}')? - 1;
        Some((open, arrow + unmatched(&mut glyphs[arrow..].iter(), '}', '{')?))
    });
    // Anything with an arrow in it is left for the rules' reader to complain about.
    match ends.filter(|&(_, close)| !glyphs[close..].iter().any(|glyph| glyph.is('→'))) {
        Some((open, close)) => {
            (trim(&glyphs[open + 1..close]), [&glyphs[..=open], &glyphs[close..]].concat())
        }
        None => (glyphs, Vec::new()),
    }
}

/// `1.`, `2)` or `(3)`.
fn without_number(line: &[Glyph]) -> &[Glyph] {
    let len = line.iter().take_while(|glyph| glyph.is_any("(0123456789")).count();
    match &line[len..] {
        [end, rest @ ..] if len > 0 && end.is_any(".)") && rest.iter().any(|it| it.is('→')) => {
            trim(rest)
        }
        _ => line,
    }
}

fn starts(declarations: &[&[Glyph]]) -> Vec<Vec<Glyph>> {
    let text = |line: &[Glyph]| glyph::text(line).replace(' ', "");
    let all: String = declarations.iter().map(|line| text(line)).collect();
    let mut starts = Vec::new();
    for (key, value) in declarations.iter().filter_map(|line| split_once(line, "=:")) {
        if KEYS_OF_THE_START.contains(&glyph::text(key).to_lowercase().as_str()) {
            return vec![value.to_vec()];
        }
        if let Some(([], tuple)) = split_once(value, "(") {
            let mut depth = 0;
            let parts = split_once(tuple, ")").map_or(tuple, |it| it.0).split(|glyph| {
                depth += i32::from(glyph.is('{')) - i32::from(glyph.is('}'));
                depth == 0 && glyph.is(',')
            });
            // A part that is defined further on is a set, even if a variable has its name.
            starts.extend(
                parts
                    .map(trim)
                    .take(4)
                    .skip(2)
                    .filter(|part| !all.contains(&format!("{}=", text(part))))
                    .map(<[Glyph]>::to_vec),
            );
        }
    }
    starts
}
