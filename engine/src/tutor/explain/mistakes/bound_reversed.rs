//! Says "at least" for "at most", or the reverse.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "bound_reversed", rarity: 1, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    site.vary_comparisons(|comparison| match comparison {
        AtLeast | Greater => vec![AtMost, Less],
        AtMost | Less => vec![AtLeast, Greater],
        Equal | NotEqual => vec![],
    })
}

fn ask(finding: &Finding) -> Text {
    match finding.changed_comparison() {
        Some(AtLeast | Greater) => finding.really(
            "That sets a lower limit. Which way should the comparison go?",
            "Das setzt eine Untergrenze. In welche Richtung soll der Vergleich gehen?",
        ),
        _ => finding.really(
            "That sets an upper limit. Which way should the comparison go?",
            "Das setzt eine Obergrenze. In welche Richtung soll der Vergleich gehen?",
        ),
    }
}

examples! {
    fires: "COUNT(a)>=2*COUNT(b)" => "COUNT(a)<=2*COUNT(b)",
    not: "COUNT(a)<2*COUNT(b)" => "COUNT(a)<=2*COUNT(b)",
}
