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
    let glyphs = match without_examples(without_name(glyphs)) {
        [caret, inside @ .., end] if caret.is('^') && end.is('$') => inside,
        [name, rest @ ..]
            if is_sign(name, 'L') && trim(rest).first().is_some_and(|it| it.is('(')) =>
        {
            trim(rest)
        }
        whole => whole,
    };
    let glyphs =
        &if kind == Kind::Set { with_raised_exponents(glyphs, alphabet) } else { glyphs.into() };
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
        // `L(r)` is the language of r, wherever it stands.
        if is_sign(glyph, 'L')
            && after.first().is_some_and(|next| next.is('('))
            && trim(before).last().is_some_and(|it| it.is_any("∪∩∖·=("))
        {
            continue;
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
    let is_name = !name.literal && (name.char.is_ascii_uppercase() || "rαβγ".contains(name.char));
    if is_name && rest.iter().all(|glyph| glyph.is_any(" :0123456789")) { formula } else { glyphs }
}

/// Without the `= {ab, aabb, …}` after it.
fn without_examples(glyphs: &[Glyph]) -> &[Glyph] {
    let open = glyphs.iter().rposition(|glyph| glyph.is('{')).unwrap_or(0);
    let list = glyph::text(&glyphs[open..]);
    match trim(&glyphs[..open]) {
        [formula @ .., equals]
            if equals.is('=') && (list.contains('…') || list.contains("...")) =>
        {
            trim(formula)
        }
        _ => glyphs,
    }
}

/// A PDF pastes `{aⁿb²ⁿ | n ≥ 0}` as `{anb2n | n ≥ 0}`, and `wwᴿ` as `wwR`.
fn with_raised_exponents(glyphs: &[Glyph], alphabet: Option<&Alphabet>) -> Vec<Glyph> {
    let (head, conditions) =
        glyphs.split_at(glyphs.iter().position(|it| it.is_any("|:,")).unwrap_or(glyphs.len()));
    let is_foreign = |glyph: &Glyph| !alphabet.is_some_and(|own| own.contains(glyph.char));
    let names = conditions.split(|glyph| !glyph.char.is_alphabetic());
    let names = Vec::from_iter(
        names.filter_map(|run| if let [only] = run { Some(only.char) } else { None }),
    );
    let is_number =
        |glyph: &Glyph| glyph.is_any("ijklmnp") && names.contains(&glyph.char) && is_foreign(glyph);
    if head.iter().any(|glyph| glyph.is_any("^∈")) {
        return glyphs.into();
    }
    let mut raised = Vec::new();
    for (at, glyph) in head.iter().enumerate() {
        let is_mirror =
            glyph.is('R') && is_foreign(glyph) && at > 0 && head[at - 1].is_any("uvwxyz");
        let has_base =
            |at: usize| at > 0 && (head[at - 1].char.is_alphanumeric() || head[at - 1].is(')'));
        let is_factor = |at: usize| {
            head[at].is_any("23456789")
                && has_base(at)
                && !is_number(&head[at - 1])
                && head.get(at + 1).is_some_and(is_number)
        };
        if is_mirror || is_factor(at) || is_number(glyph) && has_base(at) && !is_factor(at - 1) {
            raised.push(Glyph { char: '^', ..*glyph });
        }
        raised.push(*glyph);
    }
    [&raised, conditions].concat()
}
