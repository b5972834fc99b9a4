//! Compares two counts the wrong way round.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "ratio_reversed", rarity: 0, mend, ask, suspect: |_| None };

fn mend(site: &Site) -> Vec<Expr> {
    match &site.expr.kind {
        Test(..) => counts_swapped(site),
        Concat(xs) => exponents_swapped(xs).into_iter().collect(),
        _ => vec![],
    }
}

fn exponents_swapped(xs: &[Expr]) -> Option<Expr> {
    let mut xs = xs.to_vec();
    let mut exponents = xs.iter_mut().filter_map(|x| match &mut x.kind {
        Counted(_, Some(Pred { kind: Compare(Equal, count), .. }), _)
            if has_variable(Part::Term(count)) =>
        {
            Some(count)
        }
        _ => None,
    });
    std::mem::swap(exponents.next()?, exponents.next()?);
    exponents.next().is_none().then(|| concat(xs))
}

fn counts_swapped(site: &Site) -> Vec<Expr> {
    let is_count = |part: &Part| matches!(part, Part::Term(Term { kind: TermKind::Count(_), .. }));
    let counts: Vec<_> = site.expr.parts().filter(is_count).collect();
    let [Part::Term(first), Part::Term(second)] = counts[..] else { return vec![] };
    if Part::Term(first).preorder().skip(1).any(|part| is_count(&part)) {
        return vec![];
    }
    let mut swapped = site.expr.clone();
    visit(&mut swapped, |part| match part {
        PartMut::Term(term) if *term == first => **term = second.clone(),
        PartMut::Term(term) if *term == second => **term = first.clone(),
        _ => {}
    });
    vec![swapped]
}

fn ask(finding: &Finding) -> Text {
    finding.really_then(Text::spaced([
        text!(
            finding.lang,
            "Check whether the two counts are the right way round.",
            "Prüf nach, ob die beiden Anzahlen richtig herum stehen."
        ),
        finding.try_word(),
    ]))
}

examples! {
    fires: "COUNT(b)<=2*COUNT(a)" => "COUNT(a)<=2*COUNT(b)",
    not: "COUNT(a)<=COUNT(b)" => "COUNT(a)<=2*COUNT(b)",
}
