//! A number or a position is one too large or too small.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "off_by_one", rarity: 2, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    let mut edits = site.vary_numbers(|n| vec![n - 1, n.saturating_add(1)]);
    edits.extend(site.vary_terms(|term| match &term.kind {
        TermKind::Arithmetic(Add | Subtract, s, t) if t.kind == TermKind::Number(1) => {
            vec![(**s).clone()]
        }
        _ => vec![],
    }));
    let step = |term: &Term| match term.kind {
        TermKind::Number(_) | TermKind::Arithmetic(Add | Subtract, ..) => vec![],
        _ => vec![shifted(term.clone(), 1), shifted(term.clone(), -1)],
    };
    edits.extend(site.vary_preds(|pred| match &pred.kind {
        Compare(comparison, term) => {
            step(term).into_iter().map(|term| compare(*comparison, term)).collect()
        }
        _ => vec![],
    }));
    match &site.expr.kind {
        At(place, item) => {
            edits.extend(step(place).into_iter().map(|place| at(place, (**item).clone())))
        }
        Word(spelled) if let Some((symbol, count @ 2..)) = as_run(spelled) => edits
            .extend([count - 1, count + 1].map(|n| word(symbol.to_string().repeat(n as usize)))),
        _ => {}
    }
    edits
}

fn ask(finding: &Finding) -> Text {
    finding.really_then(Text::spaced([
        text!(finding.lang, "You are close.", "Du bist nah dran."),
        finding.about_word(
            "Count again, with {0} as an example.",
            "Zähl noch einmal nach, zum Beispiel an {0}.",
        ),
    ]))
}

examples! {
    fires: "HAS(REP(>=2,a))" => "HAS(aaa)",
    not: "HAS(REP(>=3,b))" => "HAS(aaa)",
}
