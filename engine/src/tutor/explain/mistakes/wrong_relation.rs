//! Relates the right counts by the wrong factor or sum.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "wrong_relation", rarity: 3, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    let variables = site.variables();
    site.vary_terms(|term| {
        let times = |factor, term: &Term| arithmetic(Multiply, number(factor), term.clone());
        match &term.kind {
            TermKind::Arithmetic(operator, s, t) => {
                let (s, t) = (&**s, &**t);
                let mut variants: Vec<_> =
                    [s, t].into_iter().filter(|side| !side.is_constant()).cloned().collect();
                match (operator, &s.kind, &t.kind) {
                    (Add, _, TermKind::Number(k @ 2..)) => variants.push(times(*k, s)),
                    (Multiply, TermKind::Number(k), _) => {
                        variants.push(shifted(t.clone(), *k));
                        variants.extend(
                            site.material
                                .numbers
                                .iter()
                                .filter(|&&other| other > 1)
                                .map(|&other| times(other, t)),
                        );
                    }
                    (Add, ..) => variants.push(arithmetic(Subtract, s.clone(), t.clone())),
                    (Subtract, ..) => variants.push(arithmetic(Add, s.clone(), t.clone())),
                    _ => {}
                }
                variants
            }
            TermKind::Count(_) | TermKind::Len if measured_twice(site.expr) => {
                vec![times(2, term), times(3, term)]
            }
            TermKind::Variable(own) if !matches!(site.expr.kind, At(..)) => {
                let others =
                    variables.iter().filter(|name| *name != own).map(|name| variable(name));
                let sums = others.clone().map(|other| arithmetic(Add, term.clone(), other));
                others.chain(sums).chain([times(2, term)]).collect()
            }
            _ => vec![],
        }
    })
}

fn measured_twice(x: &Expr) -> bool {
    matches!(&x.kind, Test(_, pred) if measures(Part::Pred(pred)))
}

fn ask(finding: &Finding) -> Text {
    finding.really_then(Text::spaced([
        text!(
            finding.lang,
            "The counts are related, but by another rule.",
            "Die Anzahlen hängen zusammen, aber nach einer anderen Regel."
        ),
        finding.about_word("Count them in {0}.", "Zähl sie in {0} nach."),
    ]))
}

examples! {
    fires: "COUNT(a)<=COUNT(b)+2" => "COUNT(a)<=2*COUNT(b)",
    not: "COUNT(a)<2*COUNT(b)" => "COUNT(a)<=2*COUNT(b)",
}
