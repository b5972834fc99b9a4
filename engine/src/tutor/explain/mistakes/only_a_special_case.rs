//! Describes some of the words in the language, and misses their general rule.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "only_a_special_case", rarity: LAST_RESORT, mend: |_| vec![], ask, suspect };

fn suspect(evidence: &Evidence) -> Option<Set> {
    evidence.missing().filter(|_| evidence.outcome.no_extra && !evidence.described.is_empty())
}

fn ask(finding: &Finding) -> Text {
    Text::spaced([
        text!(
            finding.lang,
            "Do all words in the language look like that? Those that you describe do belong to it, but they are a special case.",
            "Sehen alle Wörter der Sprache so aus? Die von dir beschriebenen gehören dazu, sind aber nur ein Sonderfall."
        ),
        finding.about_word(
            "What do they have in common with {0}?",
            "Was haben sie mit {0} gemeinsam?",
        ),
    ])
}

examples! {
    fires: "abba" => "LEN EVEN&HAS(EVEN,a)&!HAS(bbb)",
    not: "BEGIN(b)" => "EX(i):HAS(=i,a);b;REP(=i,a)",
}
