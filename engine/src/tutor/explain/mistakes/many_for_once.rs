//! Repeats something that occurs just once.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "many_for_once", rarity: 1, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    match &site.expr.kind {
        Counted(Rep, pred, item)
            if pred.as_ref().and_then(constant_bound).is_none_or(|bound| bound.0 != Equal) =>
        {
            vec![(**item).clone()]
        }
        _ => vec![],
    }
}

fn ask(finding: &Finding) -> Text {
    finding.really(
        "That allows repetition. How often does this part occur in a word of the language?",
        "Das erlaubt Wiederholungen. Wie oft kommt dieser Teil in einem Wort der Sprache vor?",
    )
}

examples! {
    fires: "REP(a);REP(>=1,b)" => "ab;REP(b)",
    not: "a;b" => "ab;REP(b)",
}
