//! Prose that is left over in a notation. Read letter by letter, it would give another language.

use super::error::{NotationErrorKind, Parsed};
use super::glyph::{self, Glyph};
use crate::base::alphabet::Alphabet;

/// None of these is a keyword of the small programming languages that courses write grammars for.
const PROSE: &str = "is are the this that which where with over for all any some of be let such each \
    every regular language grammar words strings start symbol rule rules case hint points \
    ist sind die der das ein eine mit über für alle wobei von sei jedes regulär sprache \
    grammatik wörter startsymbol regel regeln hinweis punkte";
const CONJUNCTIONS: [&str; 4] = ["and", "und", "or", "oder"];

/// Each run of letters that stands by itself, and is no word over the alphabet.
pub(super) fn words<'a>(
    glyphs: &'a [Glyph],
    alphabet: Option<&'a Alphabet>,
) -> impl Iterator<Item = &'a [Glyph]> {
    let runs = glyphs.split(|glyph| glyph.is_blank() || glyph.is_any("(),.:"));
    runs.filter(move |run| {
        run.len() > 1
            && run.iter().all(|glyph| glyph.char.is_alphabetic() && !glyph.literal)
            && alphabet.is_none_or(|own| own.encode(&glyph::text(run)).is_err())
    })
}

pub(super) fn is_prose(word: &[Glyph]) -> bool {
    let text = glyph::text(word).to_lowercase();
    !word[1].char.is_uppercase() && PROSE.split_whitespace().any(|own| own == text)
}

pub(super) fn is_conjunction(word: &[Glyph]) -> bool {
    CONJUNCTIONS.contains(&glyph::text(word).as_str())
}

/// Fails at the first word that `is_left` holds of, and quotes all from there on.
pub(super) fn refuse(
    glyphs: &[Glyph],
    alphabet: Option<&Alphabet>,
    is_left: impl Fn(&[Glyph]) -> bool,
) -> Parsed<()> {
    let Some(word) = words(glyphs, alphabet).find(|word| is_left(word)) else { return Ok(()) };
    let rest = &glyphs[glyphs.partition_point(|glyph| glyph.span.start < word[0].span.start)..];
    let rest = glyph::trim(rest.split(|glyph| glyph.is('\n')).next().unwrap_or(rest));
    Err(NotationErrorKind::LeftOver(glyph::text(rest)).at(glyph::span(rest)))
}
