//! One condition is the opposite of what it should be.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "negation_flipped", rarity: 2, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    let mut edits = site.vary_preds(|pred| match &pred.kind {
        Compare(Equal, term) => vec![compare(NotEqual, term.clone())],
        Compare(NotEqual, term) => vec![exactly(term.clone())],
        PredKind::Congruent { negated, remainder, modulus } => {
            vec![
                PredKind::Congruent {
                    negated: !negated,
                    remainder: remainder.clone(),
                    modulus: *modulus,
                }
                .into(),
            ]
        }
        PredKind::Not(inner) => vec![(**inner).clone()],
        _ => vec![],
    });
    // Over two symbols, "not an a" is plainer said as the wrong symbol.
    let is_symbol = matches!(site.parent(), Some(At(..))) && site.material.symbols.len() > 2;
    let is_condition =
        is_symbol || site.is_clause() || matches!(site.parent(), Some(And(_) | Implies(..)));
    if is_condition && !site.is_whole() && !matches!(site.parent(), Some(Not(_)))
        || matches!(site.expr.kind, Not(_))
    {
        edits.push(not(site.expr.clone()));
    }
    edits
}

fn ask(finding: &Finding) -> Text {
    finding.really_then(Text::spaced([
        text!(
            finding.lang,
            "Think about whether this should hold or should not.",
            "Überleg, ob das gelten soll oder gerade nicht."
        ),
        finding.try_word(),
    ]))
}

examples! {
    fires: "HAS(b)|END(aba)" => "!HAS(b)|END(aba)",
    not: "!HAS(aaa)" => "HAS(aaa)",
}
