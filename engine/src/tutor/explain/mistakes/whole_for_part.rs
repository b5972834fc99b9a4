//! Says "consists of", where the word only starts with it, ends with it or contains it.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "whole_for_part", rarity: 1, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    let places = [Has, End, Begin].into_iter();
    // "Ends with any number of b's" says nothing.
    let is_free = |x: Option<&Expr>| x.is_some_and(|x| matches!(x.kind, Counted(Rep, None, _)));
    let pieces = operands(site.expr).unwrap_or_default();
    let is_idle = |place: &Counter| {
        is_free(pieces.first()) && *place != Begin || is_free(pieces.last()) && *place != End
    };
    let whole = || {
        let places = places.clone().filter(|place| !is_idle(place));
        places.map(|place| counted(place, None, site.expr.clone()))
    };
    let end = |place, x: &Expr| match &x.kind {
        Counted(Rep, pred @ Some(_), item) => counted(place, pred.clone(), (**item).clone()),
        _ => counted(place, None, x.clone()),
    };
    match &site.expr.kind {
        Counted(Rep, Some(_), _) if site.is_clause() => {
            places.clone().map(|place| end(place, site.expr)).chain(whole()).collect()
        }
        Counted(Rep, Some(_), _) if site.is_piece() => vec![end(Has, site.expr)],
        Concat(xs) if site.is_clause() && xs.len() == 2 => {
            whole().chain([and([end(Begin, &xs[0]), end(End, &xs[1])])]).collect()
        }
        Word(_) | Concat(_) | Quantified(..) if site.is_clause() => whole().collect(),
        _ => vec![],
    }
}

fn ask(finding: &Finding) -> Text {
    let (en, de) = match finding.is_inner() {
        true => (
            "That allows no other symbols in this part.",
            "Das erlaubt in diesem Teil keine anderen Zeichen.",
        ),
        false => (
            "That describes the whole word, and leaves no room for anything else in it.",
            "Das beschreibt das ganze Wort und lässt keinen Platz für weitere Zeichen.",
        ),
    };
    finding.really_unless_negated(en, de)
}

examples! {
    fires: "REP(>=3,a)" => "HAS(aaa)",
    not: "REP(>=3,a)" => "REP(>=2,a)",
}
