//! Repeats a whole where only a part repeats, or the reverse.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "repetition_scope", rarity: 1, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    match &site.expr.kind {
        Counted(Rep, pred, item) => {
            let halves: Vec<[Expr; 2]> = match &item.kind {
                Word(spelled) => (spelled.char_indices().skip(1).take(4))
                    .map(|(cut, _)| [word(&spelled[..cut]), word(&spelled[cut..])])
                    .collect(),
                Concat(xs) => (1..xs.len())
                    .map(|cut| [concat(xs[..cut].to_vec()), concat(xs[cut..].to_vec())])
                    .collect(),
                Or(xs) => return vec![or(xs.iter().map(|x| rep(pred.clone(), x.clone())))],
                _ => vec![],
            };
            let run = |x: &Expr| rep(pred.clone(), x.clone());
            let split = |[x, y]: [Expr; 2]| {
                [[x.clone(), run(&y)], [run(&x), y.clone()], [run(&x), run(&y)]].map(concat)
            };
            halves.into_iter().flat_map(split).collect()
        }
        Concat(xs) | Or(xs) => {
            (1..xs.len()).filter_map(|place| joined(site.expr, xs, place)).collect()
        }
        _ => vec![],
    }
}

/// The chain with the operands before and at `place` under one repetition.
fn joined(chain: &Expr, xs: &[Expr], place: usize) -> Option<Expr> {
    let (pred, items) = match (&xs[place - 1].kind, &xs[place].kind) {
        (Counted(Rep, pred, x), Counted(Rep, _, y)) => (pred, [&**x, &**y]),
        (Counted(Rep, pred, x), Word(_)) => (pred, [&**x, &xs[place]]),
        (Word(_), Counted(Rep, pred, y)) => (pred, [&xs[place - 1], &**y]),
        _ => return None,
    };
    let item = match (&chain.kind, &items[0].kind, &items[1].kind) {
        (Concat(_), Word(first), Word(second)) => word(format!("{first}{second}")),
        _ => rechained(chain, items.map(Expr::clone)),
    };
    Some(rechained(
        chain,
        [&xs[..place - 1], &[rep(pred.clone(), item)], &xs[place + 1..]].concat(),
    ))
}

fn ask(finding: &Finding) -> Text {
    let (en, de) = match finding.part.kind {
        Counted(..) => (
            "There, all of it is repeated together. What exactly is it that repeats?",
            "Dabei wird alles zusammen wiederholt. Was genau wiederholt sich?",
        ),
        Or(_) => (
            "There, each possibility is repeated on its own, and they never mix.",
            "Dabei wird jede Möglichkeit für sich wiederholt, gemischt wird nie.",
        ),
        _ => (
            "There, each part stands on its own. What exactly is it that repeats?",
            "Dabei steht jeder Teil für sich. Was genau wiederholt sich?",
        ),
    };
    finding.really(en, de)
}

examples! {
    fires: "EX(n):REP(=n,ab)" => "EX(i):REP(=i,a);REP(=i,b)",
    not: "REP(ab)" => "REP(>=1,ab)",
}
