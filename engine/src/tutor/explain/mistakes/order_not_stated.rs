//! Counts the symbols, and says nothing of their order.

use super::prelude::*;

pub const MISTAKE: Mistake = Mistake { kind: "order_not_stated", rarity: 1, mend, ask, suspect };

fn mend(site: &Site) -> Vec<Expr> {
    if !site.material.order_matters || !only_counts(site.expr) {
        return vec![];
    }
    let mut edits =
        super::condition_missing::with_condition(site, |condition| !only_counts(condition));
    let in_a_row = |x: &Expr| match &x.kind {
        Counted(Has, pred, item) => {
            Some(rep(pred.clone().unwrap_or(at_least(1)), (**item).clone()))
        }
        Test(Term { kind: TermKind::Count(item), .. }, pred) => {
            Some(rep(pred.clone(), (**item).clone()))
        }
        _ => None,
    };
    let runs: Option<Vec<_>> = match &site.expr.kind {
        And(xs) => xs.iter().map(in_a_row).collect(),
        Cons(items) => {
            Some(items.iter().map(|(pred, item)| rep(pred.clone(), item.clone())).collect())
        }
        _ => None,
    };
    let conditions = if let And(xs) = &site.expr.kind { Some(xs.clone()) } else { None };
    for pieces in runs.into_iter().chain(conditions) {
        edits.extend([concat(pieces.clone()), concat(pieces.into_iter().rev())]);
    }
    edits
}

/// Whether x plainly means the same for every order of a word's symbols.
fn only_counts(x: &Expr) -> bool {
    subexpressions(x).all(|(_, x)| match &x.kind {
        Word(spelled) => spelled.chars().count() == 1,
        Counted(counter, ..) => matches!(counter, Has | Rep),
        Test(term, _) => !matches!(term.kind, TermKind::Value(_) | TermKind::Blocks(..)),
        Not(_) | And(_) | Or(_) | Implies(..) | Iff(..) | Xor(..) | Cons(_) | Alph(..)
        | Quantified(..) | Eps | True => true,
        _ => false,
    }) && !subexpressions(x)
        .any(|(_, x)| matches!(&x.kind, Counted(Has, _, run) if matches!(run.kind, Counted(..))))
}

fn suspect(evidence: &Evidence) -> Option<Set> {
    let counts = |(_, x): (usize, &Expr)| matches!(x.kind, Counted(Has, ..) | Test(..) | Cons(_));
    evidence.extra().filter(|_| {
        subexpressions(evidence.attempt).any(counts)
            && only_counts(evidence.attempt)
            && !evidence.samples.ignores_order(evidence.language)
    })
}

fn ask(finding: &Finding) -> Text {
    if !only_counts(finding.part) {
        return (super::condition_missing::MISTAKE.ask)(finding);
    }
    text!(
        finding.lang,
        "May the symbols really stand in any order? Your description says how often they occur, but not where.",
        "Dürfen die Zeichen wirklich in jeder Reihenfolge stehen? Deine Beschreibung sagt, wie oft sie vorkommen, aber nicht wo."
    )
}

examples! {
    fires: "COUNT(a)=COUNT(b)" => "EX(i):REP(=i,a);REP(=i,b)",
    not: "HAS(EVEN,a)" => "HAS(EVEN,a)&HAS(ODD,b)",
}
