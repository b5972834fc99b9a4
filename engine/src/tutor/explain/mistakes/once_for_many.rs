//! Has something once where it may be repeated, or left out.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "once_for_many", rarity: 2, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    let repeatable = match &site.expr.kind {
        Concat(xs) | Or(xs) => {
            xs.iter().all(|x| matches!(x.kind, Word(_) | Counted(Rep, ..)))
                && xs.iter().any(|x| matches!(x.kind, Word(_)))
        }
        kind => matches!(kind, Word(_) | Any | Quantified(Exists, ..)),
    };
    if !repeatable || !site.is_piece() {
        return vec![];
    }
    let preds = [None, Some(at_least(1)), Some(compare(AtMost, number(1)))].into_iter();
    let preds = preds.chain(site.material.preds.iter().cloned().map(Some));
    preds.map(|pred| rep(pred, site.expr.clone())).collect()
}

fn ask(finding: &Finding) -> Text {
    let question = text!(
        finding.lang,
        "Do you really mean {0} exactly once?",
        "Meinst du wirklich genau einmal {0}?",
        finding.describer.name(finding.part)
    );
    Text::spaced([
        question,
        finding
            .about_word("See how often it occurs in {0}.", "Schau, wie oft das in {0} vorkommt."),
    ])
}

examples! {
    fires: "a;b" => "ab;REP(b)",
    not: "a;REP(>=2,b)" => "ab;REP(b)",
}
