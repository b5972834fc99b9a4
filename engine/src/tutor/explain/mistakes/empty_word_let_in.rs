//! Lets the empty word in.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "empty_word_let_in", rarity: 0, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    if !Set::EMPTY_WORD.is_subset(site.extra) {
        return vec![];
    }
    let mut edits = Vec::new();
    if site.is_whole() {
        let case = drops(site.expr).find(|(x, _)| x.kind == Eps && matches!(site.expr.kind, Or(_)));
        edits
            .push(case.map_or_else(|| and([site.expr.clone(), not(Eps.into())]), |(_, rest)| rest));
    }
    if site.extra == Set::EMPTY_WORD && site.missing.is_empty() {
        edits.extend((super::any_number_for_at_least_one::MISTAKE.mend)(site));
    }
    edits
}

fn ask(finding: &Finding) -> Text {
    text!(
        finding.lang,
        "Should the empty word really be included? Your description lets ε in, the word with no symbols.",
        "Soll das leere Wort wirklich dazugehören? Deine Beschreibung lässt ε zu, das Wort ohne Zeichen."
    )
}

examples! {
    fires: "(a;REP(>=1,b))|EPS" => "ab;REP(b)",
    not: "END(a)" => "END(a)|EPS",
}
