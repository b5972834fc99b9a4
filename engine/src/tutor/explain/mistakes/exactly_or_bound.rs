//! Mixes up "exactly" with "at least", "at most" or "not exactly".

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "exactly_or_bound", rarity: 1, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    // "Starts with aa" allows a third.
    if let Counted(place @ (Has | Begin | End), None, item) = &site.expr.kind {
        let exact = match &item.kind {
            Word(spelled)
                if *place != Has
                    && let Some((symbol, count)) = as_run(spelled) =>
            {
                counted(*place, exactly(number(count)), word(symbol))
            }
            _ => counted(*place, exactly(number(1)), (**item).clone()),
        };
        return vec![exact];
    }
    site.vary_comparisons(|comparison| match comparison {
        Equal | NotEqual => vec![AtLeast, AtMost, Greater, Less],
        Greater | Less => vec![Equal, NotEqual],
        AtLeast | AtMost => vec![Equal],
    })
}

fn ask(finding: &Finding) -> Text {
    let (en, de) = match finding.changed_comparison() {
        Some(Equal) => (
            "Does the number have to match exactly, or is there some leeway?",
            "Muss die Anzahl genau stimmen, oder gibt es Spielraum?",
        ),
        Some(NotEqual) => (
            "That treats too many and too few alike.",
            "Das behandelt zu viele und zu wenige gleich.",
        ),
        Some(AtLeast | Greater) | None => {
            ("That sets no upper limit.", "Das setzt keine Obergrenze.")
        }
        _ => ("That sets no lower limit.", "Das setzt keine Untergrenze."),
    };
    finding.really_unless_negated(en, de)
}

examples! {
    fires: "COUNT(a)=COUNT(b)" => "COUNT(a)<=COUNT(b)",
    not: "COUNT(a)<COUNT(b)" => "COUNT(a)<=COUNT(b)",
}
