//! Demands at least one, where there may be none.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "at_least_one_for_any_number", rarity: 0, mend, ask, suspect: |_| None };

fn excludes_zero(pred: &Pred) -> bool {
    matches!(constant_bound(pred), Some((AtLeast, 1) | (Greater | NotEqual, 0)))
}

fn mend(site: &Site) -> Vec<Expr> {
    // "Contains any number" is no condition at all.
    if matches!(site.expr.kind, Counted(Has, Some(Pred { kind: Compare(..), .. }), _)) {
        return vec![];
    }
    site.vary_preds(|pred| match &pred.kind {
        _ if excludes_zero(pred) => vec![at_least(0)],
        PredKind::And(both) if both.len() == 2 => {
            let is_floor =
                |pred: &Pred| excludes_zero(pred) || constant_bound(pred) == Some((AtLeast, 2));
            (0..2)
                .filter(|&place| is_floor(&both[place]))
                .map(|place| both[1 - place].clone())
                .collect()
        }
        _ => vec![],
    })
}

fn ask(finding: &Finding) -> Text {
    match &finding.part.kind {
        Quantified(Exists, name, ..) => text!(
            finding.lang,
            "Does {0} really have to be greater than 0? Think about the shortest words in the language.",
            "Muss {0} wirklich größer als 0 sein? Denk an die kürzesten Wörter der Sprache.",
            Text::variable(name)
        ),
        _ => finding.really("What if there are none at all?", "Was ist, wenn es gar keine gibt?"),
    }
}

examples! {
    fires: "REP(EVEN&>=2,a);REP(ODD,b)" => "REP(EVEN,a);REP(ODD,b)",
    not: "REP(>=1,a);b" => "a;b",
}
