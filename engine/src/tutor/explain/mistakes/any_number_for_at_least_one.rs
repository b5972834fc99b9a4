//! Says "any number", which includes none, where there must be one.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "any_number_for_at_least_one", rarity: 0, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    match &site.expr.kind {
        Counted(Rep, None, item) => vec![rep(at_least(1), (**item).clone())],
        Quantified(Exists, name, None, body) if !body.uses_as_word(name) => {
            vec![exists(name, at_least(1), (**body).clone())]
        }
        Counted(..) | Quantified(..) | Cons(_) => site.vary_preds(|pred| match &pred.kind {
            _ if constant_bound(pred) == Some((AtLeast, 0)) => vec![at_least(1)],
            _ if matches!(constant_bound(pred), Some((AtMost, 1) | (Less, 2))) => {
                vec![exactly(number(1))]
            }
            Even | PredKind::Congruent { .. } | Compare(AtMost | Less, _) => {
                vec![PredKind::And(vec![pred.clone(), at_least(1)]).into()]
            }
            _ => vec![],
        }),
        _ => vec![],
    }
}

fn ask(finding: &Finding) -> Text {
    match &finding.part.kind {
        Quantified(_, name, ..) => text!(
            finding.lang,
            "May {0} really be 0? Your description allows that.",
            "Darf {0} wirklich 0 sein? Deine Beschreibung erlaubt das.",
            Text::variable(name)
        ),
        _ => finding.really("That includes none at all.", "Das lässt auch die Anzahl 0 zu."),
    }
}

examples! {
    fires: "a;REP(b)" => "ab;REP(b)",
    not: "a;REP(>=2,b)" => "ab;REP(b)",
}
