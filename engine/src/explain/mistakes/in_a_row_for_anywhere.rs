//! Wants symbols in a row, where they may stand anywhere.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "in_a_row_for_anywhere", rarity: 0, mend, ask, suspect: |_| false };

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
            Word(spelled) => {
                let symbols: Vec<char> = spelled.chars().collect();
                let is_run =
                    symbols.len() > 1 && symbols.iter().all(|&symbol| symbol == symbols[0]);
                let counted = |comparison| {
                    has(compare(comparison, number(symbols.len() as i64)), word(symbols[0]))
                };
                [AtLeast, Equal].into_iter().filter(|_| is_run).map(counted).collect()
            }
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
