//! Mixes up "exactly" with "at least", "at most" or "not exactly".

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "exactly_or_bound", rarity: 1, mend, ask, suspect: |_| false };

fn mend(site: &Site) -> Vec<Expr> {
    site.vary_comparisons(|comparison| match comparison {
        Equal | NotEqual => vec![AtLeast, AtMost, Greater, Less],
        Greater | Less => vec![Equal, NotEqual],
        AtLeast | AtMost => vec![Equal],
    })
}

fn ask(finding: &Finding) -> Text {
    let (en, de) = match finding.changed_comparison() {
        Some(Equal) => ("Does it have to be exactly that many?", "Müssen es genau so viele sein?"),
        Some(NotEqual) => (
            "That treats too many and too few alike.",
            "Das behandelt zu viele und zu wenige gleich.",
        ),
        Some(AtLeast | Greater) => {
            ("That sets no upper limit.", "Das setzt keine Grenze nach oben.")
        }
        _ => ("That sets no lower limit.", "Das setzt keine Grenze nach unten."),
    };
    finding.really(en, de)
}

examples! {
    fires: "COUNT(a)=COUNT(b)" => "COUNT(a)<=COUNT(b)",
    not: "COUNT(a)<COUNT(b)" => "COUNT(a)<=COUNT(b)",
}
