//! Leaves out the empty word.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "empty_word_forgotten", rarity: 0, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    if !Set::EMPTY_WORD.is_subset(site.missing) {
        return vec![];
    }
    let is_nonempty = |x: &Expr| *x == not(Eps.into());
    let mut edits: Vec<_> =
        drops(site.expr).filter(|(x, _)| is_nonempty(x)).map(|(_, rest)| rest).collect();
    if site.is_whole() {
        edits.push(or([site.expr.clone(), Eps.into()]));
    }
    // With nothing else missing, "at least one" for "any number" loses just the empty word.
    if site.missing == Set::EMPTY_WORD && site.extra.is_empty() {
        edits.extend((super::at_least_one_for_any_number::MISTAKE.mend)(site));
    }
    edits
}

fn ask(finding: &Finding) -> Text {
    text!(
        finding.lang,
        "Have you thought about the shortest word of all? Your description leaves out ε, the word with no symbols.",
        "Hast du an das kürzeste aller Wörter gedacht? Deine Beschreibung lässt ε aus, das Wort ohne Zeichen."
    )
}

examples! {
    fires: "END(a)" => "!END(b)",
    not: "END(a)|EPS" => "END(a)",
}
