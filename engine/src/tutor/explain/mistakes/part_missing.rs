//! Leaves out a part of the sequence.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "part_missing", rarity: 4, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    let own = match &site.expr.kind {
        Concat(xs) => xs.as_slice(),
        Word(_) | Counted(Rep, ..) | True if site.is_clause() => std::slice::from_ref(site.expr),
        _ => return vec![],
    };
    let symbols = site.material.symbols.iter().map(|&symbol| word(symbol));
    let runs = site
        .material
        .parts
        .iter()
        .filter(|part| matches!(part.kind, Counted(Rep, ..) | Word(_)))
        .cloned();
    let free_runs = symbols.clone().map(|symbol| rep(None, symbol));
    let tied_runs = site
        .variables()
        .into_iter()
        .flat_map(|name| symbols.clone().map(|symbol| rep(exactly(variable(name)), symbol)));
    let parts: Vec<_> = symbols.clone().chain(runs).chain(free_runs).chain(tied_runs).collect();
    let gaps = (0..=own.len().min(6)).flat_map(|gap| parts.iter().map(move |part| (gap, part)));
    gaps.map(|(gap, part)| concat([&own[..gap], std::slice::from_ref(part), &own[gap..]].concat()))
        .collect()
}

fn ask(finding: &Finding) -> Text {
    finding.really(
        "Go through a word of the language from left to right. Does your description account for every part of it?",
        "Geh ein Wort der Sprache von links nach rechts durch. Kommt jeder Teil davon in deiner Beschreibung vor?",
    )
}

examples! {
    fires: "EX(n):HAS(=n,a);REP(=n,a)" => "EX(i):HAS(=i,a);b;REP(=i,a)",
    not: "a;b;REP(a)" => "a;b",
}
