//! Words, sentences and formulas. The engine sends text tagged by role, and it stays text.

use leptos::prelude::*;
use nile::api::TextRange;
use nile::language::syntax;
use nile::notation;
use nile::sentences::describe;
use nile::sentences::describe::ReadBack;

use super::{paragraph, span};
use crate::services::i18n::t;

/// Stands for a view in a Fluent message: `with(t!("key", word = SLOT), view)`.
pub const SLOT: &str = "\u{fffc}";

pub fn with(message: String, view: AnyView) -> AnyView {
    let (before, after) = message.split_once(SLOT).unwrap_or((&message, ""));
    vec![before.to_owned().into_any(), view, after.to_owned().into_any()].into_any()
}

/// A word over the alphabet.
pub fn word(word: &str) -> AnyView {
    span("word", if word.is_empty() { "ε" } else { word })
}

/// A word in a sentence, where ε is also spelled out.
pub fn named_word(text: &str) -> AnyView {
    let name = if text.is_empty() {
        t!("the-empty-word", word = SLOT)
    } else {
        t!("the-word", word = SLOT)
    };
    with(name, word(text))
}

fn word_list(words: &[String]) -> AnyView {
    if words.is_empty() {
        return paragraph("aside", t!("no-words"));
    }
    super::div("row words", words.iter().map(|own| word(own)).collect())
}

pub fn prose(text: &describe::Text) -> AnyView {
    stressed_prose(text, &[])
}

/// Stresses the pieces that speak of the given nodes.
pub fn stressed_prose(text: &describe::Text, nodes: &[usize]) -> AnyView {
    let is_stressed =
        |piece: &describe::Piece| piece.node.is_some_and(|node| nodes.contains(&node));
    let piece = |piece: &describe::Piece| match piece.role {
        describe::Role::Prose => unbroken(&piece.text).into_any(),
        describe::Role::Symbol | describe::Role::Variable => span("math", &piece.text),
    };
    let run = |run: &[describe::Piece]| {
        let pieces = run.iter().map(piece).collect::<Vec<_>>().into_any();
        if is_stressed(&run[0]) {
            view! { <mark class="mended">{pieces}</mark> }.into_any()
        } else {
            pieces
        }
    };
    let runs = text.pieces().chunk_by(|left, right| is_stressed(left) == is_stressed(right));
    runs.map(run).collect::<Vec<_>>().into_any()
}

/// Keeps `n ≥ 0` on one line.
fn unbroken(text: &str) -> String {
    let join =
        |text: String, sign| text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"));
    "=≠<>≤≥".chars().fold(text.into(), join)
}

/// A regex, a rule of a grammar or a set.
pub fn typeset(pieces: &[notation::Piece]) -> AnyView {
    use notation::{Role, Script};
    let piece = |piece: &notation::Piece| {
        let italic = matches!(piece.role, Role::Symbol | Role::Variable);
        let text = span(if italic { "math" } else { "" }, &piece.text);
        match piece.script {
            Script::Base => text,
            Script::Super if piece.text == "*" => text,
            Script::Super => view! { <sup>{text}</sup> }.into_any(),
            Script::Sub => view! { <sub>{text}</sub> }.into_any(),
        }
    };
    let run = |run: &[notation::Piece]| match Vec::from_iter(run.iter().map(piece)) {
        pieces if run[0].is_marked => view! { <mark class="changed">{pieces}</mark> }.into_any(),
        pieces => pieces.into_any(),
    };
    Vec::from_iter(pieces.chunk_by(|one, next| one.is_marked == next.is_marked).map(run)).into_any()
}

pub fn formula(pieces: Vec<AnyView>) -> AnyView {
    paragraph("formula", pieces)
}

pub fn nile_piece(text: &str, role: syntax::Role) -> AnyView {
    let class = match role {
        syntax::Role::Keyword => "keyword",
        syntax::Role::Word | syntax::Role::Variable => "math",
        syntax::Role::Operator => "operator",
        _ => "",
    };
    let text = span(class, text);
    // A formula has no spaces at which a line could break.
    let breaks = matches!(role, syntax::Role::Comma | syntax::Role::Operator);
    if breaks { view! { {text}<wbr /> }.into_any() } else { text }
}

/// Cuts `text` wherever `key` changes from one code point to the next.
pub fn runs<K: PartialEq>(text: &str, key: impl Fn(usize) -> K) -> Vec<(K, String)> {
    let mut runs: Vec<(K, String)> = Vec::new();
    for (place, char) in text.chars().enumerate() {
        match (runs.last_mut(), key(place)) {
            (Some((last, run)), key) if *last == key => run.push(char),
            (_, key) => runs.push((key, char.into())),
        }
    }
    runs
}

pub fn covers([start, end]: TextRange, place: usize) -> bool {
    (start..end).contains(&place)
}

pub fn excerpt(text: &str, [start, end]: TextRange) -> String {
    text.chars().take(end).skip(start).collect()
}

/// The text, with the given parts underlined.
pub fn flagged(text: &str, spans: &[TextRange]) -> AnyView {
    let runs = runs(text, |place| spans.iter().any(|&span| covers(span, place)));
    let run = |(flagged, run): (bool, String)| match flagged {
        true => view! { <mark class="flagged">{run}</mark> }.into_any(),
        false => run.into_any(),
    };
    runs.into_iter().map(run).collect::<Vec<_>>().into_any()
}

/// `Σ = {a, b}`
pub fn alphabet(symbols: &str) -> AnyView {
    let symbol = |(place, symbol): (usize, char)| {
        [(if place == 0 { "Σ = {" } else { ", " }).into_any(), span("math", &symbol.to_string())]
    };
    symbols
        .chars()
        .enumerate()
        .flat_map(symbol)
        .chain(["}".into_any()])
        .collect::<Vec<_>>()
        .into_any()
}

/// What the tutor understood: a sentence, or a list.
pub fn read_back(own: &ReadBack) -> AnyView {
    fn lines(ReadBack { text, items }: &ReadBack) -> AnyView {
        let items: Vec<_> = items.iter().map(|item| view! { <li>{lines(item)}</li> }).collect();
        (prose(text), (!items.is_empty()).then(|| view! { <ul>{items}</ul> })).into_any()
    }
    view! { <div class="read-back">{lines(own)}</div> }.into_any()
}

/// Words that belong to a language, beside words that don't.
pub fn samples(members: &[String], non_members: &[String]) -> AnyView {
    let line =
        |name: String, words| super::group!("samples"; paragraph("aside", name), word_list(words));
    super::group!("stack tight"; line(t!("members"), members), line(t!("non-members"), non_members))
}

/// The student's text with parts underlined, which screen readers are told in words.
pub fn quoted(text: &str, spans: &[TextRange]) -> AnyView {
    let spoken = span("unseen", &underlined(text, spans));
    paragraph("quoted", vec![flagged(text, spans), spoken])
}

pub fn underlined(text: &str, spans: &[TextRange]) -> String {
    let parts: Vec<_> = spans.iter().map(|&span| excerpt(text, span)).collect();
    if parts.is_empty() { String::new() } else { t!("underlined", parts = parts.join(", ")) }
}
