//! Forgets a condition.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "condition_missing", rarity: 3, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    with_condition(site, |_| true)
}

/// The description with one more condition of those that `wanted` picks.
pub(super) fn with_condition(site: &Site, wanted: fn(&Expr) -> bool) -> Vec<Expr> {
    if !site.is_whole() {
        return vec![];
    }
    let helpful =
        site.material.conditions.iter().filter(|(x, set)| wanted(x) && !site.extra.is_subset(*set));
    let conditions = most_helpful(helpful, |set| (site.extra - set).len());
    conditions.map(|condition| and([site.expr.clone(), condition.clone()])).collect()
}

fn ask(finding: &Finding) -> Text {
    let lang = finding.lang;
    let praise = match finding.outcome.no_missing {
        true => text!(
            lang,
            "What you say is true of every word in the language, but of others too.",
            "Was du sagst, gilt für jedes Wort der Sprache, aber auch für andere."
        ),
        false => Text::default(),
    };
    Text::spaced([
        text!(
            lang,
            "Is that all that the words must satisfy?",
            "Ist das alles, was die Wörter erfüllen müssen?"
        ),
        praise,
        finding.about_word(
            "What sets {0} apart from the words that belong?",
            "Was unterscheidet {0} von den Wörtern, die dazugehören?",
        ),
    ])
}

examples! {
    fires: "!HAS(aa|ac)" => "REP(b|c|ab)",
    not: "HAS(a)&HAS(b)" => "HAS(a)",
}
