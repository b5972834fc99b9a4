//! Demands two things where one only calls for the other, or the reverse.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "and_for_if", rarity: 2, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    match &site.expr.kind {
        _ if !site.is_whole() => vec![],
        // Anywhere else, "if" would only be a trick of logic.
        And(xs)
            if let [x, y] = xs.as_slice()
                && site.is_first_edit
                && site.material.is_conditional =>
        {
            [(x, y), (y, x)]
                .map(|(x, y)| Implies(Box::new(x.clone()), Box::new(y.clone())).into())
                .into()
        }
        Implies(x, y) | Iff(x, y) => vec![and([(**x).clone(), (**y).clone()])],
        _ => vec![],
    }
}

fn ask(finding: &Finding) -> Text {
    let (en, de) = match finding.part.kind {
        And(_) => (
            "That demands both of every word. Does each of the two have to hold in every case?",
            "Das verlangt von jedem Wort beides. Muss jedes von beiden in jedem Fall gelten?",
        ),
        _ => (
            "That also lets in words of which neither is true.",
            "Das lässt auch Wörter zu, für die keins von beidem gilt.",
        ),
    };
    finding.really_unless_negated(en, de)
}

examples! {
    fires: "BEGIN(a)&END(c)" => "BEGIN(a)->END(c)",
    not: "BEGIN(a)&END(c)" => "BEGIN(a)|END(c)",
}
