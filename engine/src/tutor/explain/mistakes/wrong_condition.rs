//! One part of the description is right, and another speaks of the wrong thing.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "wrong_condition", rarity: LAST_RESORT, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    let material = site.material;
    let others = match site.parent() {
        Some(And(_)) if site.is_clause() => &material.conditions[..],
        Some(Or(_)) if site.is_clause() => &material.cases[..],
        Some(Concat(_) | Implies(..) | Iff(..)) => &[],
        Some(Counted(..)) => {
            let is_pattern = |x: &&Expr| matches!(x.kind, Concat(_)) || finite_words(x).is_some();
            return material.parts.iter().filter(is_pattern).cloned().collect();
        }
        _ => return vec![],
    };
    let loose = (!site.is_clause()).then(|| True.into());
    others.iter().take(16).map(|(x, _)| x).chain(&material.parts).cloned().chain(loose).collect()
}

fn ask(finding: &Finding) -> Text {
    finding.really_then(Text::spaced([
        text!(
            finding.lang,
            "This part of your description is worth a second look.",
            "Dieser Teil deiner Beschreibung lohnt einen zweiten Blick."
        ),
        finding.try_word(),
    ]))
}

examples! {
    fires: "HAS(=2,c)&BEGIN(b)" => "HAS(=2,c)&LEN ODD",
    not: "LEN EVEN&BEGIN(b)" => "LEN EVEN&END(b)",
}
