//! Spellings that only their place tells from symbols: `A U B`, `L - {ε}`, `^a*$`, and `|w|a` as a
//! PDF pastes it.

use crate::base::alphabet::Alphabet;
use crate::notation::Kind;
use crate::notation::glyph::{self, Glyph, trim};

pub(super) fn respelled(kind: Kind, glyphs: &[Glyph], alphabet: Option<&Alphabet>) -> Vec<Glyph> {
    let is_sign = |glyph: &Glyph, sign: char| {
        glyph.is(sign) && !alphabet.is_some_and(|own| own.contains(sign))
    };
    let is_word = |glyph: &Glyph| glyph.is_any("uvwxyz");
    let glyphs = match without_name(glyphs) {
        [caret, inside @ .., end] if caret.is('^') && end.is('$') => inside,
        [name, rest @ ..] if is_sign(name, 'L') && rest.first().is_some_and(|it| it.is('(')) => {
            rest
        }
        whole => whole,
    };
    let mut spelt = Vec::new();
    for (place, glyph) in glyphs.iter().enumerate() {
        let (before, after) = (&glyphs[..place], &glyphs[place + 1..]);
        let is_spaced = before
            .last()
            .zip(after.first())
            .is_some_and(|(left, right)| left.is_blank() && right.is_blank());
        let is_index = match (before, after) {
            ([.., open, word, close], [next, ..])
                if open.is('|') && is_word(word) && close.is('|') =>
            {
                !next.char.is_alphanumeric()
            }
            ([.., count], [open, word, close, ..]) => {
                count.is_any("nN") && open.is('(') && is_word(word) && close.is(')')
            }
            _ => false,
        };
        if kind == Kind::Set && is_index && glyph.char.is_alphanumeric() && !is_word(glyph) {
            spelt.push(Glyph { char: '_', ..*glyph });
        }
        let opens_set = || trim(after).first().is_some_and(|next| next.is('{'));
        let char = match glyph.char {
            'U' if is_sign(glyph, 'U') && is_spaced => '∪',
            '-' if is_sign(glyph, '-') && opens_set() => '∖',
            '∨' if kind == Kind::Regex && !glyph.literal => '|',
            other => other,
        };
        spelt.push(Glyph { char, ..*glyph });
    }
    spelt
}

/// Without the `L =`, `L_1 :=`, `L(G) =` or `r =` before it.
fn without_name(glyphs: &[Glyph]) -> &[Glyph] {
    let Some(([name, rest @ ..], formula)) = glyph::split_once(glyphs, "=") else { return glyphs };
    let rest = match &rest[glyph::index_len(rest)..] {
        [open, argument @ .., close] if open.is('(') && close.is(')') && argument.len() < 6 => &[],
        rest => rest,
    };
    let is_name = !name.literal && (name.char.is_ascii_uppercase() || "rα".contains(name.char));
    if is_name && rest.iter().all(|glyph| glyph.is_any(" :0123456789")) { formula } else { glyphs }
}
