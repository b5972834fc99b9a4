//! Turns an "if … then" round, or takes it for "if and only if".

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "implication_reversed", rarity: 0, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    match &site.expr.kind {
        Implies(x, y) if let Some(turned) = neighbours_turned(x, y) => {
            vec![turned, Iff(x.clone(), y.clone()).into()]
        }
        Quantified(Forall, name, pred, body) => {
            positions_turned(name, pred.as_ref(), body).into_iter().collect()
        }
        Implies(x, y) => {
            vec![Implies(y.clone(), x.clone()).into(), Iff(x.clone(), y.clone()).into()]
        }
        Iff(x, y) => {
            vec![Implies(x.clone(), y.clone()).into(), Implies(y.clone(), x.clone()).into()]
        }
        _ => vec![],
    }
}

/// From "every a is followed by a b" to "every b is preceded by an a".
fn neighbours_turned(premise: &Expr, then: &Expr) -> Option<Expr> {
    let (At(here, x), At(there, y)) = (&premise.kind, &then.kind) else { return None };
    let step = offset(there, &here.kind).filter(|_| matches!(here.kind, TermKind::Variable(_)))?;
    let [premise, then] =
        [at(here.clone(), (**y).clone()), at(shifted(here.clone(), -step), (**x).clone())];
    Some(Implies(Box::new(premise), Box::new(then)).into())
}

/// Between "every a is at an odd position" and "there is an a at every odd position".
fn positions_turned(name: &str, pred: Option<&Pred>, body: &Expr) -> Option<Expr> {
    let (pred, body) = match (pred.map(|pred| &pred.kind), &body.kind) {
        (None, Implies(symbol, place)) if let Test(term, kind) = &place.kind => {
            let places = PredKind::And(vec![PredKind::Pos.into(), kind.clone()]);
            (*term == variable(name)).then(|| (Some(places.into()), (**symbol).clone()))?
        }
        (Some(PredKind::And(both)), At(..)) if both.len() == 2 => {
            let kind = both.iter().find(|own| own.kind != PredKind::Pos)?;
            let place = test(variable(name), kind.clone());
            (None, Implies(Box::new(body.clone()), Box::new(place)).into())
        }
        _ => return None,
    };
    Some(Quantified(Forall, name.into(), pred, Box::new(body)).into())
}

fn ask(finding: &Finding) -> Text {
    match (&finding.part.kind, &finding.mended.kind) {
        (Iff(..), _) => {
            finding.really("That holds in both directions.", "Das gilt in beide Richtungen.")
        }
        (_, Iff(..)) => {
            finding.really("That holds in one direction only.", "Das gilt nur in eine Richtung.")
        }
        _ => finding.really(
            "Such a rule goes one way only. Which of the two calls for the other?",
            "So eine Regel gilt nur in eine Richtung. Was von beidem erzwingt das andere?",
        ),
    }
}

examples! {
    fires: "FORALL(i):AT(i,b)->AT(i-1,a)" => "REP(b|c|ab)",
    not: "HAS(b)->END(ba)" => "!HAS(b)|END(aba)",
}
