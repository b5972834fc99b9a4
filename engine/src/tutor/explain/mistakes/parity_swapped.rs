//! Says "even" for "odd", or the reverse.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "parity_swapped", rarity: 0, mend, ask, suspect: |_| None };

fn other_parity(pred: &Pred) -> Option<Pred> {
    match &pred.kind {
        Even => Some(Odd.into()),
        Odd => Some(Even.into()),
        PredKind::Congruent { negated, remainder, modulus: 2 } => Some(
            PredKind::Congruent { negated: !negated, remainder: remainder.clone(), modulus: 2 }
                .into(),
        ),
        _ => None,
    }
}

fn mend(site: &Site) -> Vec<Expr> {
    let mut edits = site.vary_preds(|pred| other_parity(pred).into_iter().collect());
    let mut all = site.expr.clone();
    let mut swapped = 0;
    if operands(site.expr).is_some() || matches!(site.expr.kind, Cons(_)) {
        visit(&mut all, |part| {
            if let PartMut::Pred(pred) = part
                && let Some(other) = other_parity(pred)
            {
                (**pred, swapped) = (other, swapped + 1);
            }
        });
    }
    edits.extend((swapped == 2).then_some(all));
    edits
}

fn ask(finding: &Finding) -> Text {
    finding.really_then(Text::spaced([
        text!(
            finding.lang,
            "Check what has to be even and what odd, and keep in mind that 0 is even.",
            "Prüf nach, was gerade und was ungerade sein muss, und denk daran, dass 0 gerade ist."
        ),
        finding.try_word(),
    ]))
}

examples! {
    fires: "REP(ODD,a);REP(EVEN,b)" => "REP(EVEN,a);REP(ODD,b)",
    not: "REP(ODD,b);REP(EVEN,a)" => "REP(EVEN,a);REP(ODD,b)",
}
