//! Puts things one after the other that are alternatives or conditions, or the reverse.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "sequence_or_choice", rarity: 3, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    match &site.expr.kind {
        Concat(xs) => {
            let is_condition = |x: &Expr| !matches!(x.kind, Word(_) | WordVariable(_) | Reverse(_));
            let mut edits = vec![or(xs.clone())];
            edits.extend(xs.iter().all(is_condition).then(|| and(xs.clone())));
            if let [first, last] = xs.as_slice()
                && site.is_clause()
            {
                edits.push(or([first.clone(), counted(End, None, last.clone())]));
                edits.push(or([counted(Begin, None, first.clone()), last.clone()]));
            }
            edits
        }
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
            "That demands all of it, one part after the other.",
            "Das verlangt alle Teile, einen nach dem anderen.",
        ),
    }
}

examples! {
    fires: "REP(ab);c" => "REP(a|b);c",
    not: "REP(ab)" => "REP(ba)",
}
