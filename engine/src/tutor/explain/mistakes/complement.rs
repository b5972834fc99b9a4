//! Describes the words that are not in the language.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "complement", rarity: 0, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    let is_opposite = (site.missing | site.extra) == site.material.all;
    if site.is_whole() && is_opposite { vec![not(site.expr.clone())] } else { vec![] }
}

fn ask(finding: &Finding) -> Text {
    finding.really(
        "Check whether you are describing the words that belong to the language, or those that don't.",
        "Prüf nach, ob du die Wörter beschreibst, die zur Sprache gehören, oder die anderen.",
    )
}

examples! {
    fires: "!HAS(REP(=3,a))" => "HAS(aaa)",
    not: "!HAS(a)|HAS(bb)" => "HAS(a)|HAS(bb)",
}
