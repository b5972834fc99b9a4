//! Puts things one after the other that are alternatives or conditions, or the reverse.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "sequence_or_choice", rarity: 3, mend, ask, suspect: |_| false };

fn mend(site: &Site) -> Vec<Expr> {
    match &site.expr.kind {
        Concat(xs) => vec![or(xs.clone()), and(xs.clone())],
        And(xs) | Or(xs) => vec![concat(xs.clone()), concat(xs.iter().rev().cloned())],
        Word(spelled) if spelled.chars().count() > 1 && !site.is_clause() => {
            vec![or(spelled.chars().map(word))]
        }
        _ => vec![],
    }
}

fn ask(finding: &Finding) -> Text {
    match finding.part.kind {
        And(_) | Or(_) => finding.really(
            "That doesn't say that one comes after the other.",
            "Das sagt nicht, dass eins auf das andere folgt.",
        ),
        _ => finding.really(
            "That takes all of these, one after the other.",
            "Das verlangt alles davon, eins nach dem anderen.",
        ),
    }
}

examples! {
    fires: "REP(ab);c" => "REP(a|b);c",
    not: "REP(ab)" => "REP(ba)",
}
