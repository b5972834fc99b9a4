//! Says "before" for "after", or the reverse.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "wrong_side", rarity: 0, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    let is_neighbour = |name| neighbour(site.expr, &variable(name).kind).is_some();
    let mut edits = match &site.expr.kind {
        At(..) => site.vary_terms(|term| match &term.kind {
            TermKind::Arithmetic(operator @ (Add | Subtract), s, t)
                if has_variable(Part::Term(s)) =>
            {
                let other = if *operator == Add { Subtract } else { Add };
                vec![arithmetic(other, (**s).clone(), (**t).clone())]
            }
            _ => vec![],
        }),
        Quantified(..) if site.variables().into_iter().any(is_neighbour) => {
            site.vary_comparisons(|comparison| vec![mirrored(comparison)])
        }
        _ => vec![],
    };
    let both_sides = edits.first().map(|other| [site.expr.clone(), other.clone()]);
    edits.extend(both_sides.into_iter().flat_map(|both| [or(both.clone()), and(both)]));
    edits
}

fn ask(finding: &Finding) -> Text {
    if operands(finding.mended).is_some() {
        return finding.really("That looks to one side only.", "Das schaut nur zu einer Seite.");
    }
    finding.really(
        "Look at which of the two symbols comes first.",
        "Schau, welches der beiden Zeichen zuerst kommt.",
    )
}

examples! {
    fires: "FORALL(i):AT(i,a)->AT(i-1,b)" => "REP(b|c|ab)",
    not: "FORALL(i):AT(i,a)->AT(i+1,c)" => "REP(b|c|ab)",
}
