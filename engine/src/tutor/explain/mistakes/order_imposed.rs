//! Puts the symbols in a fixed order, where they may be mixed.

use super::prelude::*;

pub const MISTAKE: Mistake = Mistake { kind: "order_imposed", rarity: 1, mend, ask, suspect };

fn mend(site: &Site) -> Vec<Expr> {
    let each_somewhere = |xs: Vec<Expr>| vec![and(xs.into_iter().map(|x| has(None, x)))];
    match &site.expr.kind {
        Concat(xs) => mixed(site, xs),
        Counted(Has, None, found) if let Concat(xs) = &found.kind => {
            each_somewhere(xs.iter().filter(|x| x.kind != True).cloned().collect())
        }
        Counted(Has, None, found) | Subsequence(found) if let Word(spelled) = &found.kind => {
            each_somewhere(spelled.chars().map(word).collect())
        }
        _ => vec![],
    }
}

fn mixed(site: &Site, xs: &[Expr]) -> Vec<Expr> {
    let runs = xs.iter().map(|x| match &x.kind {
        Counted(Rep, pred, item) => Some((pred.clone(), (**item).clone())),
        _ => None,
    });
    let runs: Vec<_> = runs.collect();
    let mut edits = Vec::new();
    if let Some(runs) = runs.iter().cloned().collect::<Option<Vec<_>>>() {
        let counts = runs.iter().filter_map(|(pred, item)| Some(has(pred.clone()?, item.clone())));
        edits.extend([and(counts), Cons(runs).into(), rep(None, site.expr.clone())]);
    }
    // Neighbouring runs of any length become one run of their items, mixed.
    let is_free = |run: &Option<(Option<Pred>, Expr)>| {
        run.as_ref().is_some_and(|(pred, _)| {
            pred.as_ref().is_none_or(|pred| constant_bound(pred) == Some((AtLeast, 0)))
        })
    };
    let mut start = 0;
    for stretch in runs.chunk_by(|first, second| is_free(first) && is_free(second)) {
        let end = start + stretch.len();
        if stretch.len() > 1 {
            let mixed = rep(None, or(stretch.iter().flatten().map(|(_, item)| item.clone())));
            edits.push(concat([&xs[..start], &[mixed], &xs[end..]].concat()));
        }
        start = end;
    }
    edits
}

fn suspect(evidence: &Evidence) -> Option<Set> {
    let ignores_order = |set| evidence.samples.ignores_order(set);
    evidence
        .missing()
        .filter(|_| ignores_order(evidence.language) && !ignores_order(evidence.described))
}

fn ask(finding: &Finding) -> Text {
    Text::spaced([
        text!(
            finding.lang,
            "Does the order really matter here? Your description also says where the symbols have to stand.",
            "Kommt es hier wirklich auf die Reihenfolge an? Deine Beschreibung legt auch fest, wo die Zeichen stehen müssen."
        ),
        finding.about_word("Compare that with {0}.", "Vergleich das mit {0}."),
    ])
}

examples! {
    fires: "REP(b);REP(c);REP(ab)" => "REP(b|c|ab)",
    not: "REP(b);REP(a)" => "REP(a);REP(b)",
}
