//! Says "starts with", "ends with" or "contains", where the word consists of just that.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "part_for_whole", rarity: 1, mend, ask, suspect: |_| None };

/// The ways to say "consists of" for what x finds at `place`.
fn consisting(x: &Expr, place: Counter) -> Vec<Expr> {
    match &x.kind {
        // "Has a prefix that …" is a matter of every or some.
        Counted(_, None, item) if matches!(item.kind, Not(_) | Test(..)) => vec![],
        Counted(own, None, item) if *own == place => {
            vec![(**item).clone(), rep(at_least(1), (**item).clone())]
        }
        Counted(own, pred, item) if *own == place => vec![rep(pred.clone(), (**item).clone())],
        _ => vec![],
    }
}

fn mend(site: &Site) -> Vec<Expr> {
    let And(xs) = &site.expr.kind else {
        return [Begin, End, Has]
            .into_iter()
            .flat_map(|place| consisting(site.expr, place))
            .collect();
    };
    let mut edits = Vec::new();
    for first in xs {
        for last in xs {
            let rest = xs.iter().filter(|x| *x != first && *x != last).cloned();
            for start in consisting(first, Begin) {
                let joined =
                    consisting(last, End).into_iter().map(|end| concat([start.clone(), end]));
                edits.extend(joined.map(|joined| and([joined].into_iter().chain(rest.clone()))));
            }
        }
    }
    edits
}

fn ask(finding: &Finding) -> Text {
    let (en, de) = match &finding.part.kind {
        And(_) => (
            "That says nothing about what stands in between.",
            "Das sagt nichts darüber, was dazwischen steht.",
        ),
        Counted(Begin, ..) => (
            "That says nothing about what comes after it.",
            "Das sagt nichts darüber, was danach kommt.",
        ),
        Counted(End, ..) => (
            "That says nothing about what comes before it.",
            "Das sagt nichts darüber, was davor steht.",
        ),
        _ => (
            "That allows other symbols as well, anywhere.",
            "Das erlaubt auch noch andere Zeichen, an jeder Stelle.",
        ),
    };
    finding.really_unless_negated(en, de)
}

examples! {
    fires: "BEGIN(EVEN,a)&END(ODD,b)" => "REP(EVEN,a);REP(ODD,b)",
    not: "BEGIN(a)&END(b)" => "BEGIN(b)&END(b)",
}
