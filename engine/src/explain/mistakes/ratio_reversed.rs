//! Compares two counts the wrong way round.

use super::prelude::*;

pub const MISTAKE: Mistake =
    Mistake { kind: "ratio_reversed", rarity: 0, mend, ask, suspect: |_| false };

fn mend(site: &Site) -> Vec<Expr> {
    if !matches!(site.expr.kind, Test(..)) {
        return vec![];
    }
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
            "Check which of the two counts is on which side.",
            "Prüf nach, welche der beiden Anzahlen auf welcher Seite steht."
        ),
        finding.about_word("Counting in {0} helps.", "Zähl dazu in {0} nach."),
    ]))
}

examples! {
    fires: "COUNT(b)<=2*COUNT(a)" => "COUNT(a)<=2*COUNT(b)",
    not: "COUNT(a)<=COUNT(b)" => "COUNT(a)<=2*COUNT(b)",
}
