//! Allows the wrong numbers of something.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "wrong_count", rarity: 3, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    let common = [Even.into(), Odd.into(), at_least(0), at_least(1)];
    let preds: Vec<Pred> = site.material.preds.iter().cloned().chain(common).collect();
    match &site.expr.kind {
        Counted(counter, None, item) => {
            preds.into_iter().map(|pred| counted(*counter, pred, (**item).clone())).collect()
        }
        Quantified(quantifier, name, None, body) if !body.uses_as_word(name) => (site
            .material
            .preds
            .iter())
        .map(|pred| Quantified(*quantifier, name.clone(), Some(pred.clone()), body.clone()).into())
        .collect(),
        _ => site.vary_preds(|own| if measures(Part::Pred(own)) { vec![] } else { preds.clone() }),
    }
}

fn ask(finding: &Finding) -> Text {
    finding.really(
        "Count in a few words of the language: which numbers occur, and which never do?",
        "Zähl in ein paar Wörtern der Sprache nach: Welche Anzahlen kommen vor, welche nie?",
    )
}

examples! {
    fires: "REP(EVEN,a);REP(>=1,b)" => "REP(EVEN,a);REP(ODD,b)",
    not: "REP(EVEN,a);REP(EVEN,b)" => "REP(EVEN,a);REP(ODD,b)",
}
