//! Has the right parts in the wrong order.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "order_reversed", rarity: 1, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    match &site.expr.kind {
        Concat(xs) if xs.len() <= 6 => {
            let pairs =
                (0..xs.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
            let swapped = pairs.map(|(first, second)| {
                let mut xs = xs.clone();
                xs.swap(first, second);
                concat(xs)
            });
            swapped.collect()
        }
        Word(spelled) => vec![word(spelled.chars().rev().collect::<String>())],
        WordVariable(_) if !matches!(site.parent(), Some(Reverse(_))) => {
            vec![Reverse(Box::new(site.expr.clone())).into()]
        }
        Reverse(x) => vec![(**x).clone()],
        _ => vec![],
    }
}

fn ask(finding: &Finding) -> Text {
    finding.really(
        "Read a word of the language from left to right: what comes first?",
        "Lies ein Wort der Sprache von links nach rechts: Was kommt zuerst?",
    )
}

examples! {
    fires: "EX(n):REP(=n,b);REP(=n,a)" => "EX(i):REP(=i,a);REP(=i,b)",
    not: "REP(a);REP(b)" => "REP(a);REP(c)",
}
