//! Counts symbols at any positions, where they must stand in a row.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "anywhere_for_in_a_row", rarity: 0, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    let Some((pred, item)) = counting(site.expr) else { return vec![] };
    let is_single = matches!(
        constant_bound(pred),
        Some((Equal | AtLeast | Less, ..=1) | (Greater | AtMost, 0))
    );
    if is_single || measures(Part::Pred(pred)) {
        return vec![];
    }
    let run = |pred| has(None, rep(pred, item.clone()));
    vec![match &pred.kind {
        Compare(Equal | AtLeast | Greater, _) => run(pred.clone()),
        Compare(AtMost, most) => not(run(compare(Greater, most.clone()))),
        Compare(Less, limit) => not(run(compare(AtLeast, limit.clone()))),
        _ => EveryBlock(Box::new(item.clone()), Box::new(test(TermKind::Len, pred.clone()))).into(),
    }]
}

fn ask(finding: &Finding) -> Text {
    let Some((pred, item)) = counting(finding.part) else { return finding.really("", "") };
    let unit = finding.describer.unit(item, Counting::Occurrences);
    text!(
        finding.lang,
        "Do you really mean {0} at any positions? Your description counts all {1} in the word, however far apart they stand.",
        "Meinst du wirklich {0} an beliebigen Stellen? Deine Beschreibung zählt alle {1} im Wort, egal wie weit sie auseinanderstehen.",
        finding.describer.amount(pred, &unit, Case::Accusative, false).whole(),
        unit.many
    )
}

examples! {
    fires: "HAS(=3,a)" => "HAS(REP(=3,a))",
    not: "HAS(=3,a)" => "HAS(=2,a)",
}
