//! Which notation a text is written in, by its look.

use super::Kind;
use super::glyph::{self, Glyph, split_once, trim};

const MARKS_OF_FILES: [&str; 9] = [
    "<structure",
    "<?xml",
    "\"transitions\"",
    "digraph",
    "\\node",
    "\\draw",
    "{tikzpicture}",
    "{tabular}",
    "\\hline",
];

/// `None` for another tool's file, and for a table.
pub(super) fn kind(text: &str) -> Option<Kind> {
    if text.len() > 4 * super::MAX_MACHINE_CHARS
        || MARKS_OF_FILES.iter().any(|mark| text.contains(mark))
    {
        return None;
    }
    let Ok(glyphs) = glyph::glyphs(text, None) else {
        // The reader of that notation will name the fault.
        let is_grammar = ["->", "→", "\\to", "\\rightarrow"].iter().any(|it| text.contains(it));
        let one_line = if text.contains('{') { Kind::Set } else { Kind::Regex };
        return (!text.contains('&')).then_some(if is_grammar { Kind::Grammar } else { one_line });
    };
    let lines = glyphs.split(|glyph| glyph.is('\n')).map(trim).filter(|line| !line.is_empty());
    let lines: Vec<&[Glyph]> = lines.collect();
    let is_header = |line: &&[Glyph]| {
        split_once(line, ":").is_some_and(|(key, _)| {
            ["start", "initial", "startzustand", "accept"]
                .contains(&&*glyph::text(key).to_lowercase())
        })
    };
    let labels: Vec<_> = lines.iter().filter_map(|line| label(line)).collect();
    let headers = lines.iter().copied().filter(is_header).count();
    let has_delta =
        lines.iter().any(|line| matches!(line, [d, open, ..] if d.is('δ') && open.is('(')));
    if has_delta || (headers > 0 && (!labels.is_empty() || headers == lines.len())) {
        return Some(if labels.contains(&true) { Kind::Pda } else { Kind::Nfa });
    }
    if lines.iter().any(|line| is_rule(line)) {
        // `p -> q: a` is no rule, and the machine's reader says which line is missing.
        let is_machine = labels.len() == lines.len() && lines.len() > 1;
        return Some(if is_machine { Kind::Nfa } else { Kind::Grammar });
    }
    let is_set = is_set(&glyphs);
    let is_one_formula = lines.len() < 2 || (is_set && lines[0].iter().any(|glyph| glyph.is('{')));
    is_one_formula.then_some(if is_set { Kind::Set } else { Kind::Regex })
}

/// If the line is a machine's transition: whether it works a stack.
fn label(line: &[Glyph]) -> Option<bool> {
    let commas = |glyphs: &[Glyph]| glyphs.iter().filter(|glyph| glyph.is(',')).count();
    if let Some((name, rest)) = split_once(line, "(")
        && ["δ", "d", "delta"].contains(&glyph::text(name).as_str())
    {
        return Some(commas(split_once(rest, ")")?.0) > 1);
    }
    let (from, rest) = split_once(line, "→")?;
    let (to, label) = split_once(rest, ":")?;
    let is_name = |name: &[Glyph]| !name.is_empty() && !name.iter().any(Glyph::is_blank);
    let works_stack = split_once(label, ",")
        .and_then(|(_, rest)| split_once(rest, "→/;"))
        .is_some_and(|(pop, _)| !pop.is_empty() && commas(pop) == 0);
    (is_name(from) && is_name(to)).then_some(works_stack)
}

/// In a table, an arrow marks the initial state, and no name stands before it.
fn is_rule(line: &[Glyph]) -> bool {
    if let Some(([name], right)) = split_once(line, "⇒:=") {
        let text = glyph::text(right);
        let names_a_variable =
            text.contains(|it: char| it.is_ascii_uppercase() && !"LRU".contains(it));
        let has_arrow = text.starts_with('>') || line.iter().any(|glyph| glyph.is('⇒'));
        if name.char.is_ascii_uppercase()
            && !text.contains(['{', '(', '^'])
            && (has_arrow || names_a_variable)
        {
            return true;
        }
    }
    split_once(line, "→").is_some_and(|(left, _)| {
        left.iter().any(|glyph| glyph.char.is_alphabetic())
            && !left.iter().any(|glyph| glyph.is_any("|\t"))
    })
}

fn is_set(glyphs: &[Glyph]) -> bool {
    let has_exponent = glyphs.split(|glyph| glyph.is('^')).skip(1).any(|after| {
        let exponent = match after {
            [open, rest @ ..] if open.is_any("{(") => {
                split_once(rest, "})").map_or(rest, |it| it.0)
            }
            _ => &after[..after.len().min(1)],
        };
        exponent.iter().any(|glyph| glyph.char.is_lowercase())
    });
    let mut depth = 0;
    let has_condition = glyphs.iter().any(|glyph| {
        depth += i32::from(glyph.is('{')) - i32::from(glyph.is('}'));
        depth > 0 && glyph.is_any("|:∈")
    });
    let first = split_once(glyphs, "=").map_or(trim(glyphs), |(_, formula)| formula).first();
    let has_bar = glyphs.iter().any(|glyph| glyph.is('|'));
    has_exponent || has_condition || (first.is_some_and(|glyph| glyph.is('{')) && !has_bar)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_notation_is_known_by_its_look() {
        for (text, expected) in [
            ("(a+b)*a^2", Some(Kind::Regex)),
            ("a{2,3}|b", Some(Kind::Regex)),
            ("L = {a, ab}", Some(Kind::Set)),
            ("aⁿbⁿ, n ≥ 0", Some(Kind::Set)),
            ("$\\{ w \\mid\n |w| = 2 \\}$", Some(Kind::Set)),
            ("S => a | b", Some(Kind::Grammar)),
            ("S := aS | b", Some(Kind::Grammar)),
            ("L := a | b", Some(Kind::Regex)),
            ("S -> aSb | ε", Some(Kind::Grammar)),
            ("<s> ::= a:<s>\n | b", Some(Kind::Grammar)),
            ("start: p\naccept: p\np -> p: a, b", Some(Kind::Nfa)),
            ("p -> q: a\nq -> p: b", Some(Kind::Nfa)),
            ("start: p\np -> p: a, Z/AZ", Some(Kind::Pda)),
            ("δ(p, a, Z) = {(p, ε)}", Some(Kind::Pda)),
            ("     a  b\n-> p  p  q\n * q  q  p", None),
            ("start: p\n  a b\np p q\nq q p", None),
            ("digraph { p -> q }", None),
        ] {
            assert_eq!(kind(text), expected, "{text}");
        }
    }
}
