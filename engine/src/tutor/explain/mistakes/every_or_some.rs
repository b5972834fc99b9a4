//! Says of every position or prefix what holds of one or of the whole word, or the reverse.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "every_or_some", rarity: 1, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    let every_prefix = || Every(Portion::Prefix, Box::new(site.expr.clone())).into();
    match &site.expr.kind {
        Every(_, x) => vec![(**x).clone()],
        Not(found) => match &found.kind {
            Counted(Has | Begin | End, None, x) if matches!(x.kind, Not(_) | Test(..)) => {
                vec![not((**x).clone())]
            }
            _ => vec![],
        },
        Test(_, pred) if site.is_clause() && measures(Part::Pred(pred)) => vec![every_prefix()],
        Quantified(Forall, name, pred, body) => match &body.kind {
            Range(.., each) if free_variables(each).is_empty() => vec![(**each).clone()],
            Implies(x, y) => vec![exists(name, pred.clone(), and([(**x).clone(), (**y).clone()]))],
            _ => vec![exists(name, pred.clone(), (**body).clone())],
        },
        Quantified(Exists, name, pred, body) => {
            let each = match &body.kind {
                At(..) => (**body).clone(),
                And(xs) if let [x @ Expr { kind: At(..), .. }, y] = xs.as_slice() => {
                    Implies(Box::new(x.clone()), Box::new(y.clone())).into()
                }
                _ => return vec![],
            };
            vec![Quantified(Forall, name.clone(), pred.clone(), Box::new(each)).into()]
        }
        // "Contains ab" for "every a is followed by a b".
        Counted(Has, None, pair) => match &pair.kind {
            Word(spelled) if spelled.chars().count() == 2 => spelled
                .chars()
                .map(|symbol| has(exactly(count(word(symbol))), (**pair).clone()))
                .collect(),
            _ => vec![],
        },
        _ => vec![],
    }
}

fn ask(finding: &Finding) -> Text {
    let (en, de) = match finding.part.kind {
        Counted(..) | Quantified(Exists, ..) => (
            "For that, one place in the word is enough, whatever happens elsewhere.",
            "Dafür reicht eine Stelle im Wort, egal was sonst passiert.",
        ),
        Test(..) => {
            ("That counts only in the word as a whole.", "Das zählt nur im Wort als Ganzem.")
        }
        Quantified(..) => {
            ("That has to hold every single time.", "Das muss jedes einzelne Mal gelten.")
        }
        _ => (
            "That is checked all along the way, and not just for the word as a whole.",
            "Das wird überall unterwegs geprüft, nicht nur für das ganze Wort.",
        ),
    };
    finding.really(en, de)
}

examples! {
    fires: "EVERYPREFIX(COUNT(b)>=COUNT(a))" => "COUNT(b)>=COUNT(a)",
    not: "COUNT(b)>COUNT(a)" => "COUNT(b)>=COUNT(a)",
}
