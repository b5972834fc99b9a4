//! Counts two symbols together that each have a count of their own, or the reverse.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "together_or_apart", rarity: 1, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    let apart = match &site.expr.kind {
        And(xs) | Or(xs) => return together(xs).into_iter().collect(),
        Test(Term { kind: TermKind::Arithmetic(Add, s, t), .. }, pred) if !t.is_constant() => {
            vec![test((**s).clone(), pred.clone()), test((**t).clone(), pred.clone())]
        }
        _ => match counting(site.expr) {
            Some((pred, Expr { kind: Or(items), .. })) => {
                items.iter().map(|item| has(pred.clone(), item.clone())).collect()
            }
            _ => return vec![],
        },
    };
    vec![and(apart.clone()), or(apart)]
}

fn together(xs: &[Expr]) -> Option<Expr> {
    let counts: Vec<_> = xs.iter().map(counting).collect::<Option<_>>()?;
    let pred = counts[0].0;
    let items = counts.iter().map(|(own, item)| (*own == pred).then(|| (*item).clone()));
    let items = or(items.collect::<Option<Vec<_>>>()?);
    Some(match xs[0].kind {
        Test(..) => test(count(items), pred.clone()),
        _ => has(pred.clone(), items),
    })
}

fn ask(finding: &Finding) -> Text {
    match finding.part.kind {
        And(_) | Or(_) => finding.really(
            "There, each is counted on its own, and the total plays no part.",
            "Dabei wird jedes für sich gezählt, die Gesamtzahl spielt keine Rolle.",
        ),
        _ => finding.really(
            "There, only the total counts, however it is made up.",
            "Dabei zählt nur die Gesamtzahl, egal wie sie zustande kommt.",
        ),
    }
}

examples! {
    fires: "COUNT(a)+COUNT(b) EVEN" => "HAS(EVEN,a)&HAS(EVEN,b)",
    not: "HAS(EVEN,a)|HAS(EVEN,b)" => "HAS(EVEN,a)&HAS(EVEN,b)",
}
