//! Mixes up "more than" with "at least as many", or "fewer than" with "at most".

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "strict_or_not", rarity: 0, mend, ask, suspect: |_| false };

fn mend(site: &Site) -> Vec<Expr> {
    let edits = site.vary_comparisons(|comparison| match comparison {
        Greater => vec![AtLeast],
        AtLeast => vec![Greater],
        Less => vec![AtMost],
        AtMost => vec![Less],
        Equal | NotEqual => vec![],
    });
    // "Any number" for "more than none" has a better name.
    let is_any_number =
        |part| matches!(part, Part::Pred(pred) if constant_bound(pred) == Some((AtLeast, 0)));
    if Part::Expr(site.expr).children().into_iter().any(is_any_number) { vec![] } else { edits }
}

fn ask(finding: &Finding) -> Text {
    let remark = match finding.changed_pred().and_then(constant_bound) {
        Some((_, 0)) => {
            text!(finding.lang, "What if there are none?", "Was ist, wenn es gar keine sind?")
        }
        Some((_, 1)) => {
            text!(finding.lang, "What if there is just one?", "Was ist, wenn es nur eins ist?")
        }
        Some((_, n)) => text!(
            finding.lang,
            "What if there are exactly {0}?",
            "Was ist, wenn es genau {0} sind?",
            n.to_string()
        ),
        None => text!(
            finding.lang,
            "What if it is exactly that many?",
            "Was ist, wenn es genau so viele sind?"
        ),
    };
    finding.really_then(remark)
}

examples! {
    fires: "COUNT(b)>COUNT(a)" => "COUNT(b)>=COUNT(a)",
    not: "COUNT(b)=COUNT(a)" => "COUNT(b)>=COUNT(a)",
}
