//! What people write around a grammar's rules: `G = (V, Σ, P, S)`, `P = {…}`, numbers and comments.

use crate::notation::glyph::{self, Glyph, split_once, trim};

const KEYS_OF_THE_START: [&str; 5] =
    ["start", "start symbol", "start variable", "startsymbol", "startvariable"];

pub(super) struct Framed {
    /// With `→` as the only arrow.
    pub rules: Vec<Glyph>,
    /// Names that a declaration may give as the start, the likeliest last.
    pub starts: Vec<Vec<Glyph>>,
}

pub(super) fn unframed(glyphs: &[Glyph]) -> Framed {
    let has_arrow = |glyphs: &[Glyph]| glyphs.iter().any(|glyph| glyph.is('→'));
    let (braced, around) = braced(glyphs);
    let mut declarations: Vec<&[Glyph]> = around.split(|glyph| glyph.is('\n')).collect();
    let (mut rules, is_arrowed) = (Vec::new(), has_arrow(braced));
    for line in braced.split_inclusive(|glyph| glyph.is('\n')) {
        let comment =
            line.windows(3).position(|it| it[0].is_blank() && it[1].is('/') && it[2].is('/'));
        let (text, end) =
            (trim(&line[..comment.unwrap_or(line.len())]), line.last().filter(|it| it.is('\n')));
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
