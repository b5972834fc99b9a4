//! Is true of every word in the language, but far from enough to single them out.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "true_of_others_too", rarity: LAST_RESORT, mend: |_| vec![], ask, suspect };

fn suspect(evidence: &Evidence) -> bool {
    evidence.outcome.no_missing
}

fn ask(finding: &Finding) -> Text {
    Text::spaced([
        text!(
            finding.lang,
            "Is that true only of the words in the language? It is true of each of them, but of others too.",
            "Gilt das nur für die Wörter der Sprache? Es gilt für jedes von ihnen, aber auch für andere."
        ),
        finding.about_word(
            "What sets {0} apart from the words that belong?",
            "Was unterscheidet {0} von den Wörtern, die dazugehören?",
        ),
    ])
}

examples! {
    fires: "TRUE" => "REP(EVEN,a);REP(ODD,b)",
    not: "BEGIN(b)" => "EX(i):HAS(=i,a);b;REP(=i,a)",
}
