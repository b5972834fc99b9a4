//! Lists some words of the language instead of giving its rule.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "only_examples", rarity: 0, mend: |_| vec![], ask, suspect };

fn suspect(evidence: &Evidence) -> Option<Set> {
    let is_list = finite_words(evidence.attempt).is_some_and(|words| words.len() > 1);
    evidence.missing().filter(|missing| is_list && evidence.outcome.no_extra && missing.len() > 1)
}

fn ask(finding: &Finding) -> Text {
    Text::spaced([
        text!(
            finding.lang,
            "Are these all the words, or just examples? Each of them belongs to the language.",
            "Sind das alle Wörter oder nur Beispiele? Jedes davon gehört zur Sprache."
        ),
        finding.about_word(
            "So does {0}. What do they all have in common?",
            "{0} aber auch. Was haben sie alle gemeinsam?",
        ),
    ])
}

examples! {
    fires: "ab|abb|abbb" => "ab;REP(b)",
    not: "ab|ba" => "ab;REP(b)",
}
