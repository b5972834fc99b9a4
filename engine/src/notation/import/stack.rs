//! What a PDA's rules show about its stack.

use std::collections::BTreeSet;

use super::label::is_empty_word;
use super::sketch::{Edge, Sketch};
use crate::notation::spell;

const USUAL_BOTTOMS: [&str; 7] = ["Z_0", "Z", "z_0", "$", "#", "⊥", "S"];

/// Each character is a symbol, as tools have it.
pub(super) fn characters(text: &str) -> Vec<String> {
    text.chars().map(String::from).collect()
}

/// As people write it: `ε`, `A Z_0`, `AZ₀`.
pub(super) fn word(text: &str) -> Vec<String> {
    let (mut word, mut rest) = (Vec::new(), if is_empty_word(text) { "" } else { text.trim() });
    while let Some(base) = rest.chars().next() {
        rest = &rest[base.len_utf8()..];
        let lowered = rest.find(|char| !('₀'..='₉').contains(&char)).unwrap_or(rest.len());
        let braced = rest.strip_prefix("_{").and_then(|it| it.split_once('}'));
        let bare = rest.strip_prefix('_').and_then(|it| it.split_at_checked(1));
        let is_index =
            |(index, _): &(&str, &str)| index.chars().all(|it| it.is_ascii_alphanumeric());
        let (index, after) = braced.or(bare).filter(is_index).unwrap_or(rest.split_at(lowered));
        word.push(match spell::with_plain_index(index) {
            index if index.is_empty() => base.into(),
            index if index.len() == 1 => format!("{base}_{index}"),
            index => format!("{base}_{{{index}}}"),
        });
        rest = after.trim_start();
    }
    word
}

/// Where some rule pops just `Z0`, that is one symbol.
pub(super) fn join_bottom_index(sketch: &mut Sketch) {
    let is_bottom = |pair: &[String]| matches!(pair, [base, index] if ["Z", "z"].contains(&&**base) && index == "0");
    if !sketch.edges.iter().any(|edge| is_bottom(&edge.pop)) {
        return;
    }
    for word in sketch.edges.iter_mut().flat_map(|edge| [&mut edge.pop, &mut edge.push]) {
        if let Some(place) = word.windows(2).rposition(is_bottom) {
            word.remove(place + 1);
            word[place] += "_0";
        }
    }
}

pub(super) fn pops(sketch: &Sketch, symbol: &str) -> bool {
    sketch.edges.iter().any(|edge| edge.pop.iter().any(|own| own == symbol))
}

/// The symbols that some rule pops alone, and none brings onto the stack. Those at the start come first.
pub(super) fn never_pushed(sketch: &Sketch) -> Vec<String> {
    let pushed: BTreeSet<&String> = (sketch.edges.iter())
        .flat_map(|edge| edge.push.iter().filter(|symbol| !edge.pop.contains(symbol)))
        .collect();
    let alone = opening(sketch).chain(&sketch.edges).filter(|edge| edge.pop.len() == 1);
    alone.map(|edge| &edge.pop[0]).filter(|symbol| !pushed.contains(symbol)).cloned().collect()
}

/// The symbol that must be on the stack at the start, if the rules are to be of any use.
pub(super) fn needed_bottom(sketch: &Sketch) -> Option<String> {
    let is_stuck = opening(sketch).all(|edge| !edge.pop.is_empty());
    let is_popped = |usual: &&str| is_stuck && opening(sketch).any(|edge| edge.pop[0] == *usual);
    let usual = USUAL_BOTTOMS.into_iter().find(is_popped).map(String::from);
    never_pushed(sketch).into_iter().next().or(usual)
}

fn opening(sketch: &Sketch) -> impl Iterator<Item = &Edge> {
    sketch.edges.iter().filter(|edge| sketch.states[edge.from].initial)
}
