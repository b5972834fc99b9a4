//! Lets a "not" cover too much or too little.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "negation_scope", rarity: 0, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    if let Not(chain) = &site.expr.kind
        && let And(xs) | Or(xs) = &chain.kind
    {
        let one_negated = (0..xs.len()).map(|place| {
            let mut xs = xs.clone();
            xs[place] = not(xs[place].clone());
            rechained(chain, xs)
        });
        return one_negated.chain([rechained(chain, xs.iter().cloned().map(not))]).collect();
    }
    match &site.expr.kind {
        And(xs) | Or(xs) if xs.iter().any(|x| matches!(x.kind, Not(_))) => {
            let plain = xs
                .iter()
                .map(|x| if matches!(x.kind, Not(_)) { not(x.clone()) } else { x.clone() });
            vec![not(rechained(site.expr, plain))]
        }
        _ => vec![],
    }
}

fn ask(finding: &Finding) -> Text {
    finding.really(
        "Check what exactly the “not” applies to.",
        "Prüf nach, worauf sich das „nicht“ genau bezieht.",
    )
}

examples! {
    fires: "!(HAS(b)|END(aba))" => "!HAS(b)|END(aba)",
    not: "!HAS(b)&END(aba)" => "!HAS(b)|END(aba)",
}
