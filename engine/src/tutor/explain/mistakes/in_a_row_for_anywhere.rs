//! Wants symbols in a row, where they may stand anywhere.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "in_a_row_for_anywhere", rarity: 0, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    match &site.expr.kind {
        Counted(Has, None, run) => match &run.kind {
            Counted(Rep, Some(pred @ Pred { kind: Compare(comparison, term), .. }), item) => {
                let at_least = (*comparison == Equal).then(|| compare(AtLeast, term.clone()));
                [pred.clone()]
                    .into_iter()
                    .chain(at_least)
                    .map(|pred| has(pred, (**item).clone()))
                    .collect()
            }
            Word(spelled) if let Some((symbol, count @ 2..)) = as_run(spelled) => [AtLeast, Equal]
                .map(|comparison| has(compare(comparison, number(count)), word(symbol)))
                .into(),
            _ => vec![],
        },
        EveryBlock(item, each) => match &each.kind {
            Test(Term { kind: TermKind::Len, .. }, pred) | Counted(Rep, Some(pred), _) => {
                vec![has(pred.clone(), (**item).clone())]
            }
            _ => vec![],
        },
        _ => vec![],
    }
}

fn ask(finding: &Finding) -> Text {
    finding.really(
        "That looks only at symbols that stand right next to each other.",
        "Das betrifft nur Zeichen, die direkt nebeneinanderstehen.",
    )
}

examples! {
    fires: "HAS(aaa)" => "HAS(>=3,a)",
    not: "HAS(aaa)" => "HAS(aa)",
}
