//! Is true of every word in the language, but far from enough to single them out.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "true_of_others_too", rarity: LAST_RESORT, mend: |_| vec![], ask, suspect };

fn suspect(evidence: &Evidence) -> Option<Set> {
    evidence.extra().filter(|_| evidence.outcome.missing.is_none())
}

fn ask(finding: &Finding) -> Text {
    let (en, de) = match finding.outcome.no_missing {
        true => (
            "It is true of each of them, but of others too.",
            "Es gilt für jedes von ihnen, aber auch für andere.",
        ),
        false => ("It is true of others too.", "Es gilt auch für andere."),
    };
    Text::spaced([
        text!(
            finding.lang,
            "Is that true only of the words in the language?",
            "Gilt das nur für die Wörter der Sprache?"
        ),
        finding.lang.pick(en, de).into(),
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
