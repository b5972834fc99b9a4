//! Swaps the roles of two symbols throughout.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "symbols_swapped", rarity: 1, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    if !site.is_whole() {
        return vec![];
    }
    let used = used_symbols(site.expr, site.material);
    let pairs =
        used.iter().flat_map(|&s| used.iter().filter(move |&&t| s < t).map(move |&t| (s, t)));
    let swapped = pairs.map(|(s, t)| {
        let mut swapped = site.expr.clone();
        visit(&mut swapped, |part| {
            if let PartMut::Expr(Expr { kind: Word(spelled), .. }) = part {
                *spelled = spelled
                    .chars()
                    .map(|own| {
                        if own == s {
                            t
                        } else if own == t {
                            s
                        } else {
                            own
                        }
                    })
                    .collect();
            }
        });
        swapped
    });
    swapped.collect()
}

fn used_symbols(x: &Expr, material: &Material) -> Vec<char> {
    let uses = |symbol: &char| {
        subexpressions(x)
            .any(|(_, x)| matches!(&x.kind, Word(spelled) if spelled.contains(*symbol)))
    };
    material.symbols.iter().copied().filter(uses).collect()
}

fn ask(finding: &Finding) -> Text {
    finding.really(
        "Check which symbol plays which role.",
        "Prüf nach, welches Zeichen welche Rolle spielt.",
    )
}

examples! {
    fires: "b;REP(>=1,a)" => "ab;REP(b)",
    not: "HAS(bbb)" => "HAS(bb)",
}
