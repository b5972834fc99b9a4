//! Finds the part of a declined text that stood in the way.

use std::ops::Range;

use super::chart::Chart;
use super::forest::Forest;
use super::grammar::Grammar;
use super::readings::is_unclear;
use super::refusal::Refusal;
use super::scan::{Scan, Word};
use super::tokens::spelled;
use super::value::Value;
use crate::base::alphabet::Alphabet;

pub fn diagnose(scan: &Scan, chart: &Chart, forest: &mut Forest, alphabet: &Alphabet) -> Refusal {
    let mut understood = vec![false; scan.words.len()];
    statements(scan, chart, forest).into_iter().for_each(|words| understood[words].fill(true));
    let unknown: Vec<&Word> = scan.words.iter().filter(|word| word.is_unknown()).collect();
    let foreign = scan.words.iter().zip(&understood).filter(|it| !it.1).find_map(|(word, _)| {
        let (symbol, span) = (foreign_symbol(word, alphabet)?, word.token.span);
        Some(Refusal::ForeignSymbol { symbol, alphabet: alphabet.clone(), span })
    });
    if let Some(foreign) =
        foreign.filter(|_| unknown.iter().all(|it| foreign_symbol(it, alphabet).is_some()))
    {
        return foreign;
    }
    let names_symbols =
        scan.words.iter().any(|word| word.token.literal.is_some() && word.token.text != "a");
    if !understood.contains(&true) && (!names_symbols || 2 * unknown.len() > scan.words.len()) {
        return Refusal::Nonsense;
    }
    if !unknown.is_empty() {
        return Refusal::Partial(unknown.iter().map(|word| word.token.span).collect());
    }
    let (mut spans, mut from) = (Vec::new(), 0);
    for run in understood.chunk_by(|one, other| one == other) {
        let to = from + run.len();
        let joins =
            |at: usize| chart.gap(at, at + 1).is_some() || scan.words[at].is_in_class("boundary");
        if !run[0] && !(from..to).all(joins) {
            spans.push(scan.span(from, to));
        }
        from = to;
    }
    Refusal::Partial(spans)
}

/// Covers the text with statements of several words, longest first.
pub fn statements(scan: &Scan, chart: &Chart, forest: &mut Forest) -> Vec<Range<usize>> {
    let statement = Grammar::get().category("Text");
    let mut by_length = vec![Vec::new(); scan.words.len() + 1];
    for (number, edge) in chart.edges.iter().enumerate().filter(|it| it.1.symbol == statement) {
        by_length[edge.to - edge.from].push((number, edge));
    }
    let mut found: Vec<Range<usize>> = Vec::new();
    for (number, edge) in by_length.into_iter().skip(2).rev().flatten() {
        let is_free = found.iter().all(|own| own.end <= edge.from || edge.to <= own.start);
        let is_clear = |best: &(_, Option<Value>)| !best.1.as_ref().is_some_and(is_unclear);
        if is_free && forest.meanings(number).first().is_some_and(is_clear) {
            found.push(edge.from..edge.to);
        }
    }
    found
}

/// The symbol that keeps a word such as `c`, `abc` or `012` from being over the alphabet.
fn foreign_symbol(word: &Word, alphabet: &Alphabet) -> Option<char> {
    let text = word.token.text.strip_suffix('s').unwrap_or(&word.token.text);
    let is_foreign = |symbol: &char| spelled(&symbol.to_string(), alphabet).is_none();
    let is_symbolic =
        text.chars().all(|symbol| matches!(symbol, 'a'..='e' | '0'..='9') || !is_foreign(&symbol));
    let is_no_prose = word.is_unknown() || word.is_in_class("letter");
    text.chars().find(is_foreign).filter(|_| is_symbolic && is_no_prose)
}
