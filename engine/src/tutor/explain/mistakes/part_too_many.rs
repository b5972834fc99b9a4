//! Has a part in the sequence that the words do not.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "part_too_many", rarity: 2, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    drops(site.expr).filter(|_| matches!(site.expr.kind, Concat(_))).map(|(_, rest)| rest).collect()
}

fn ask(finding: &Finding) -> Text {
    let question = text!(
        finding.lang,
        "Do you really need {0} there?",
        "Brauchst du dort wirklich {0}?",
        finding.describer.noun(finding.dropped(), Case::Accusative).whole()
    );
    Text::spaced([question, finding.try_word()])
}

examples! {
    fires: "a;b;REP(a)" => "a;b",
    not: "a;b" => "a;b;REP(a)",
}
