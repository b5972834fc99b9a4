//! Demands something that the language does not.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "condition_too_many", rarity: 1, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    match &site.expr.kind {
        And(_) => drops(site.expr).map(|(_, rest)| rest).collect(),
        _ => site.vary_preds(|pred| match &pred.kind {
            PredKind::And(both) if both.len() == 2 => both.clone(),
            _ => vec![],
        }),
    }
}

fn ask(finding: &Finding) -> Text {
    if finding.is_inner() || !matches!(finding.part.kind, And(_)) {
        return finding.really_then(finding.about_word(
            "That is several conditions at once. Check each of them on {0}.",
            "Das sind mehrere Bedingungen auf einmal. Prüf jede davon an {0}.",
        ));
    }
    let question = text!(
        finding.lang,
        "Do you really want only {0}?",
        "Willst du wirklich nur {0}?",
        finding.words_that(finding.dropped())
    );
    Text::spaced([
        question,
        finding.about_word("Check this condition on {0}.", "Prüf diese Bedingung an {0}."),
    ])
}

examples! {
    fires: "HAS(aaa)&HAS(b)" => "HAS(aaa)",
    not: "HAS(aa)&HAS(b)" => "HAS(aaa)&HAS(b)",
}
