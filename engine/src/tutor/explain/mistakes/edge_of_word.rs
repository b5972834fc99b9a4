//! Demands a neighbour of the first or last symbol too, which may go without.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "edge_of_word", rarity: 1, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    let excused = |position: &str| {
        let edge = match neighbour(site.expr, &variable(position).kind)?.0 {
            Side::DirectlyAfter | Side::SomewhereAfter => TermKind::Len.into(),
            Side::DirectlyBefore | Side::SomewhereBefore => number(1),
        };
        Some(or([site.expr.clone(), test(variable(position), exactly(edge))]))
    };
    site.variables().into_iter().filter_map(excused).collect()
}

fn ask(finding: &Finding) -> Text {
    finding.really(
        "Think about the edges of the word: a symbol there has a neighbour on one side only.",
        "Denk an die Ränder des Wortes: Ein Zeichen dort hat nur auf einer Seite einen Nachbarn.",
    )
}

examples! {
    fires: "FORALL(i):AT(i,a)->AT(i+1,b)" => "!HAS(aa)",
    not: "FORALL(i):AT(i,a)->AT(i+1,b)" => "FORALL(i):AT(i,a)->AT(i-1,b)",
}
