//! Says "somewhere after", where nothing may stand between.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "somewhere_for_directly", rarity: 0, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    match &site.expr.kind {
        Quantified(..) => {
            site.variables().into_iter().filter_map(|name| tightened(site, name)).collect()
        }
        Subsequence(x) => vec![has(None, (**x).clone())],
        Concat(xs) => (drops(site.expr).enumerate())
            .filter(|(place, (gap, _))| gap.kind == True && (1..xs.len() - 1).contains(place))
            .map(|(_, (_, rest))| rest)
            .collect(),
        _ => vec![],
    }
}

fn tightened(site: &Site, position: &str) -> Option<Expr> {
    let (side, item) = neighbour(site.expr, &variable(position).kind)?;
    let step = if side == Side::SomewhereAfter { 1 } else { -1 };
    Some(at(shifted(variable(position), step), item.clone()))
}

fn ask(finding: &Finding) -> Text {
    finding.really(
        "Put that way, any number of other symbols may stand in between.",
        "So gesagt dürfen beliebig viele andere Zeichen dazwischenstehen.",
    )
}

examples! {
    fires: "FORALL(i):AT(i,a)->EX(j,>i):AT(j,b)" => "REP(b|c|ab)",
    not: "FORALL(i):AT(i,a)->EX(j,>i):AT(j,c)" => "FORALL(i):AT(i,a)->EX(j,>i):AT(j,b)",
}
