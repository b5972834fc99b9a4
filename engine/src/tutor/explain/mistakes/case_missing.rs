//! Forgets a kind of word.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "case_missing", rarity: 3, mend, ask, suspect: |_| None };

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
            "Those that you describe are all in it.",
            "Die von dir beschriebenen gehören alle dazu."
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
        finding.about_word(
            "{0} is in the language too. What kind of word is that?",
            "Auch {0} gehört zur Sprache. Was zeichnet solche Wörter aus?",
        ),
    ])
}

examples! {
    fires: "END(aba)" => "!HAS(b)|END(aba)",
    not: "END(aba)|HAS(c)" => "END(aba)",
}
