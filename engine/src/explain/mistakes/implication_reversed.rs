//! Turns an "if … then" round, or takes it for "if and only if".

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "implication_reversed", rarity: 0, mend, ask, suspect: |_| false };

fn mend(site: &Site) -> Vec<Expr> {
    match &site.expr.kind {
        Implies(x, y) => {
            vec![Implies(y.clone(), x.clone()).into(), Iff(x.clone(), y.clone()).into()]
        }
        Iff(x, y) => {
            vec![Implies(x.clone(), y.clone()).into(), Implies(y.clone(), x.clone()).into()]
        }
        _ => vec![],
    }
}

fn ask(finding: &Finding) -> Text {
    match (&finding.part.kind, &finding.mended.kind) {
        (Iff(..), _) => {
            finding.really("That holds in both directions.", "Das gilt in beide Richtungen.")
        }
        (_, Iff(..)) => {
            finding.really("That holds in one direction only.", "Das gilt nur in eine Richtung.")
        }
        _ => finding.really(
            "Such a rule goes one way only. Which of the two calls for the other?",
            "So eine Regel gilt nur in eine Richtung. Was von beidem erzwingt das andere?",
        ),
    }
}

examples! {
    fires: "FORALL(i):AT(i,b)->AT(i-1,a)" => "REP(b|c|ab)",
    not: "HAS(b)->END(ba)" => "!HAS(b)|END(aba)",
}
