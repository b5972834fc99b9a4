//! A number is wrong by more than one, or a modulus is.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "wrong_number", rarity: 3, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    let numbers = || site.material.numbers.iter().copied();
    let mut edits =
        site.vary_numbers(|n| numbers().chain([0, n - 2, n.saturating_add(2)]).collect());
    edits.extend(site.vary_preds(|pred| {
        match &pred.kind {
            PredKind::Congruent { negated, remainder, .. } => (numbers()
                .filter(|&modulus| modulus > 1))
            .map(|modulus| {
                PredKind::Congruent { negated: *negated, remainder: remainder.clone(), modulus }
                    .into()
            })
            .collect(),
            _ => vec![],
        }
    }));
    edits
}

fn ask(finding: &Finding) -> Text {
    finding.really_then(
        finding.about_word("Check the number against {0}.", "Prüf die Zahl an {0} nach."),
    )
}

examples! {
    fires: "LEN=0 MOD 2" => "LEN=0 MOD 3",
    not: "LEN>=3" => "LEN=3",
}
