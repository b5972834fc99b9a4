//! Counts all symbols where only one kind counts, or the reverse.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "length_for_count", rarity: 2, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    let symbols = || site.material.symbols.iter().map(|&symbol| word(symbol));
    match &site.expr.kind {
        Counted(Rep, Some(pred), item) if matches!(item.kind, Any | Or(_)) => {
            symbols().map(|symbol| has(pred.clone(), symbol)).collect()
        }
        Counted(Has, Some(pred), _) => vec![has(pred.clone(), Any.into())],
        Test(_, pred) => site.vary_terms(|term| match term.kind {
            TermKind::Len => symbols().map(count).collect(),
            TermKind::Count(_) if !measures(Part::Pred(pred)) => vec![TermKind::Len.into()],
            _ => vec![],
        }),
        _ => vec![],
    }
}

fn ask(finding: &Finding) -> Text {
    finding.really(
        "Think about what has to be counted: all symbols, or only some of them?",
        "Überleg, was gezählt werden muss: alle Zeichen oder nur bestimmte?",
    )
}

examples! {
    fires: "LEN EVEN" => "HAS(EVEN,a)",
    not: "LEN EVEN" => "LEN ODD",
}
