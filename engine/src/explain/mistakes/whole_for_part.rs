//! Says "consists of", where the word only starts with it, ends with it or contains it.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "whole_for_part", rarity: 1, mend, ask, suspect: |_| false };

fn mend(site: &Site) -> Vec<Expr> {
    let places = [Has, End, Begin].into_iter();
    let whole = || places.clone().map(|place| counted(place, None, site.expr.clone()));
    let end = |place, x: &Expr| match &x.kind {
        Counted(Rep, pred @ Some(_), item) => counted(place, pred.clone(), (**item).clone()),
        _ => counted(place, None, x.clone()),
    };
    match &site.expr.kind {
        Counted(Rep, Some(_), _) if site.is_clause() || site.is_piece() => {
            places.clone().map(|place| end(place, site.expr)).chain(whole()).collect()
        }
        Concat(xs) if site.is_clause() && xs.len() == 2 => {
            whole().chain([and([end(Begin, &xs[0]), end(End, &xs[1])])]).collect()
        }
        Word(_) | Concat(_) | Quantified(..) if site.is_clause() => whole().collect(),
        _ => vec![],
    }
}

fn ask(finding: &Finding) -> Text {
    let remark = match finding.is_inner() {
        true => text!(
            finding.lang,
            "That allows no other symbols in this part.",
            "Das erlaubt in diesem Teil keine anderen Zeichen."
        ),
        false => text!(
            finding.lang,
            "That describes the whole word, and leaves no room for anything else in it.",
            "Das beschreibt das ganze Wort und lässt keinen Platz für weitere Zeichen."
        ),
    };
    finding.really_then(finding.unless_negated(remark))
}

examples! {
    fires: "REP(>=3,a)" => "HAS(aaa)",
    not: "REP(>=3,a)" => "REP(>=2,a)",
}
