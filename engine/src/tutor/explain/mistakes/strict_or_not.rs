//! Mixes up "more than" with "at least as many", or "fewer than" with "at most".

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "strict_or_not", rarity: 0, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    site.vary_preds(|pred| {
        let Compare(comparison, term) = &pred.kind else { return vec![] };
        let other = match comparison {
            Greater => AtLeast,
            Less => AtMost,
            // "At least two" for "more than two" is plainer said as a number that is off by one.
            AtLeast if !term.is_constant() => Greater,
            AtMost if !term.is_constant() => Less,
            _ => return vec![],
        };
        vec![compare(other, term.clone())]
    })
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
            "Think about the borderline case, where both sides are equal.",
            "Denk an den Grenzfall, in dem beide Seiten gleich groß sind."
        ),
    };
    finding.really_then(remark)
}

examples! {
    fires: "COUNT(b)>COUNT(a)" => "COUNT(b)>=COUNT(a)",
    not: "COUNT(b)=COUNT(a)" => "COUNT(b)>=COUNT(a)",
}
