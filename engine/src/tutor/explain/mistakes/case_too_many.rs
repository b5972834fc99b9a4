//! Allows an alternative that the language does not.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "case_too_many", rarity: 1, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    match &site.expr.kind {
        Or(_) => drops(site.expr).map(|(_, rest)| rest).collect(),
        Cons(items) if items.len() > 1 => (0..items.len())
            .map(|place| Cons([&items[..place], &items[place + 1..]].concat()).into())
            .collect(),
        _ => site.vary_preds(|pred| match &pred.kind {
            PredKind::Or(both) if both.len() == 2 => both.clone(),
            _ => vec![],
        }),
    }
}

fn ask(finding: &Finding) -> Text {
    if finding.is_inner() || !matches!(finding.part.kind, Or(_)) {
        return finding.really_unless_negated(
            "Does each of these possibilities belong there?",
            "Gehört jede dieser Möglichkeiten dazu?",
        );
    }
    let question = text!(
        finding.lang,
        "Do you really want to include {0}?",
        "Meinst du wirklich auch {0}?",
        match finding.dropped() {
            x @ Expr { kind: Word(_) | Eps, .. } => finding.describer.name(x),
            x => finding.words_that(x),
        }
    );
    Text::spaced([
        question,
        finding.about_word("That is what lets {0} in.", "Dadurch kommt {0} hinein."),
    ])
}

examples! {
    fires: "END(aba)|HAS(c)" => "END(aba)",
    not: "END(aba)|HAS(c)" => "END(aba)&HAS(c)",
}
