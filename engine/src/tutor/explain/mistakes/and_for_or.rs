//! Says "and" for "or", or the reverse.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "and_for_or", rarity: 0, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    match &site.expr.kind {
        And(xs) => vec![or(xs.clone())],
        // Combined with later edits, an exclusive or fits nearly anything, and teaches nothing.
        Or(xs)
            if xs.len() == 2
                && site.is_clause()
                && !matches!(site.parent(), Some(Not(_)))
                && site.is_first_edit
                && site.missing.is_empty() =>
        {
            vec![and(xs.clone()), Xor(Box::new(xs[0].clone()), Box::new(xs[1].clone())).into()]
        }
        Or(xs) => vec![and(xs.clone())],
        Xor(x, y) => inclusive(x, y),
        Not(same) if let Iff(x, y) = &same.kind => inclusive(x, y),
        Counted(Has, None, choice)
            if let Or(xs) = &choice.kind
                && let [x, y] = xs.as_slice() =>
        {
            let [x, y] = [x, y].map(|x| has(None, x.clone()));
            vec![and([x.clone(), y.clone()]), Xor(Box::new(x), Box::new(y)).into()]
        }
        _ => site.vary_preds(|pred| match &pred.kind {
            PredKind::And(preds) => vec![PredKind::Or(preds.clone()).into()],
            PredKind::Or(preds) => vec![PredKind::And(preds.clone()).into()],
            _ => vec![],
        }),
    }
}

fn inclusive(x: &Expr, y: &Expr) -> Vec<Expr> {
    vec![or([x.clone(), y.clone()]), and([x.clone(), y.clone()])]
}

fn ask(finding: &Finding) -> Text {
    let (en, de) = match (&finding.part.kind, &finding.mended.kind) {
        (And(_), _) => {
            ("With “and”, everything has to hold at once.", "Bei „und“ muss alles zugleich gelten.")
        }
        (Xor(..) | Not(_), _) | (_, Xor(..)) => {
            ("What if both hold?", "Was ist, wenn beides gilt?")
        }
        (Or(_) | Counted(Has, None, _), _) => {
            ("With “or”, one of them is enough.", "Bei „oder“ reicht schon eins davon.")
        }
        _ => ("Look at how the two are joined.", "Schau, wie beides verknüpft ist."),
    };
    finding.really_unless_negated(en, de)
}

examples! {
    fires: "!HAS(b)&END(aba)" => "!HAS(b)|END(aba)",
    not: "HAS(a)&END(b)" => "END(b)",
}
