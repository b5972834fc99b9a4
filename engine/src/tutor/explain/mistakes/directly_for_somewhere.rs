//! Says "directly after", where other symbols may stand between.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "directly_for_somewhere", rarity: 0, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    // A run of one symbol has a mistake of its own.
    let is_mixed = |spelled: &str| as_run(spelled).is_none();
    match (&site.expr.kind, site.parent()) {
        (At(..), _) => {
            site.variables().into_iter().filter_map(|name| loosened(site, name)).collect()
        }
        (Word(spelled), Some(Counted(Has, ..)))
            if spelled.chars().count() == 2 && is_mixed(spelled) =>
        {
            let mut symbols: Vec<_> = spelled.chars().map(word).collect();
            symbols.insert(1, True.into());
            vec![concat(symbols)]
        }
        (Counted(Has, None, x), _) if matches!(&x.kind, Word(spelled) if spelled.chars().count() > 2 && is_mixed(spelled)) =>
        {
            vec![Subsequence(x.clone()).into()]
        }
        (Concat(xs), Some(Counted(Has, ..))) => (1..xs.len())
            .filter(|&gap| xs[gap - 1].kind != True && xs[gap].kind != True)
            .map(|gap| concat([&xs[..gap], &[True.into()], &xs[gap..]].concat()))
            .collect(),
        _ => vec![],
    }
}

fn loosened(site: &Site, position: &str) -> Option<Expr> {
    let (side, item) = neighbour(site.expr, &variable(position).kind)?;
    let comparison = if side == Side::DirectlyAfter { Greater } else { Less };
    let other = site.fresh_variable()?;
    Some(exists(other, compare(comparison, variable(position)), at(variable(other), item.clone())))
}

fn ask(finding: &Finding) -> Text {
    finding.really(
        "That speaks only of direct neighbours, with no other symbol in between.",
        "Das betrifft nur direkte Nachbarn, ohne ein anderes Zeichen dazwischen.",
    )
}

examples! {
    fires: "FORALL(i):AT(i,b)->AT(i+1,a)" => "!END(b)",
    not: "FORALL(i):AT(i,b)->AT(i+1,a)" => "FORALL(i):AT(i,b)->AT(i-1,a)",
}
