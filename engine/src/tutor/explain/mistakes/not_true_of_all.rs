//! Claims of the language's words what some of them don't satisfy.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "not_true_of_all", rarity: LAST_RESORT, mend: |_| vec![], ask, suspect };

fn suspect(evidence: &Evidence) -> Option<Set> {
    evidence.missing()
}

fn ask(finding: &Finding) -> Text {
    Text::spaced([
        text!(
            finding.lang,
            "Is that really true of every word in the language?",
            "Gilt das wirklich für jedes Wort der Sprache?"
        ),
        finding.about_word(
            "Try it on {0}, which is one of them.",
            "Probier es an {0} aus, das dazugehört.",
        ),
        text!(
            finding.lang,
            "It helps to write down a few short words of the language, and to see what they share.",
            "Schreib dir am besten ein paar kurze Wörter der Sprache auf und schau, was sie gemeinsam haben."
        ),
    ])
}

examples! {
    fires: "EX(u):u;b;u" => "EX(i):HAS(=i,a);b;REP(=i,a)",
    not: "TRUE" => "EX(i):HAS(=i,a);b;REP(=i,a)",
}
