//! Forgets a kind of word.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "case_missing", rarity: 3, mend, ask, suspect: |_| false };

fn mend(site: &Site) -> Vec<Expr> {
    if !site.is_whole() {
        return vec![];
    }
    let helpful = site.material.cases.iter().filter(|(_, set)| !(*set & site.missing).is_empty());
    let cases = most_helpful(helpful, |set| (set & site.missing).len());
    cases.map(|case| or([site.expr.clone(), case.clone()])).collect()
}

fn ask(finding: &Finding) -> Text {
    let lang = finding.lang;
    let praise = match finding.outcome.no_extra {
        true => text!(
            lang,
            "All the words that you describe do belong to it.",
            "Alle Wörter, die du beschreibst, gehören dazu."
        ),
        false => Text::default(),
    };
    Text::spaced([
        text!(
            lang,
            "Is that the only kind of word in the language?",
            "Gibt es in der Sprache wirklich nur diese Art von Wörtern?"
        ),
        praise,
        finding.about_word("But {0} is of another kind.", "Aber {0} ist von anderer Art."),
    ])
}

examples! {
    fires: "END(aba)" => "!HAS(b)|END(aba)",
    not: "END(aba)|HAS(c)" => "END(aba)",
}
