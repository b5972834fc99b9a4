//! Leaves counts free or fixed that depend on each other.

use super::prelude::*;

pub const MISTAKE: Mistake = Mistake { kind: "counts_not_tied", rarity: 2, mend, ask, suspect };

fn mend(site: &Site) -> Vec<Expr> {
    let mut edits = with_new_variable(site, |x| !has_variable(Part::Expr(x)));
    if site.material.variables > 0
        && matches!(site.parent(), Some(Concat(_) | And(_)))
        && site.is_closed()
    {
        edits.extend(
            site.variables().into_iter().filter_map(|name| with_count(site.expr, variable(name))),
        );
    }
    edits
}

/// A part that `wanted` picks is counted by a new variable, on which another part then depends.
pub(super) fn with_new_variable(site: &Site, wanted: fn(&Expr) -> bool) -> Vec<Expr> {
    let mut edits = Vec::new();
    let (Concat(xs) | And(xs), Some(name)) = (&site.expr.kind, site.fresh_variable()) else {
        return edits;
    };
    if ties(site.ancestors.first().unwrap_or(&site.expr)) >= site.material.variables || xs.len() > 6
    {
        return edits;
    }
    for (first, free) in xs.iter().enumerate().filter(|(_, x)| wanted(x)) {
        let Some(counted) = with_count(free, variable(name)) else { continue };
        for (second, other) in xs.iter().enumerate().filter(|(second, _)| *second != first) {
            for count in dependent_counts(other, name, first < second) {
                let mut tied = xs.clone();
                tied[first] = counted.clone();
                tied[second] = with_count(other, count).unwrap_or_else(|| other.clone());
                edits.push(exists(name, None, rechained(site.expr, tied)));
            }
        }
    }
    edits
}

fn with_count(x: &Expr, count: Term) -> Option<Expr> {
    Some(match &x.kind {
        Counted(counter, _, item) => counted(*counter, exactly(count), (**item).clone()),
        Word(_) => rep(exactly(count), x.clone()),
        True => test(TermKind::Len, exactly(count)),
        _ => return None,
    })
}

/// How the count of x might depend on the new variable.
fn dependent_counts(x: &Expr, name: &str, is_later: bool) -> Vec<Term> {
    let plus_new = |term: &Term| arithmetic(Add, term.clone(), variable(name));
    match &x.kind {
        Counted(_, Some(Pred { kind: Compare(Equal, own), .. }), _)
            if has_variable(Part::Term(own)) =>
        {
            match &own.kind {
                TermKind::Arithmetic(Add, s, t) if t.is_constant() => vec![plus_new(s)],
                TermKind::Arithmetic(Multiply, k, s) if k.kind == TermKind::Number(2) => {
                    vec![plus_new(s)]
                }
                _ => vec![plus_new(own)],
            }
        }
        _ => {
            let doubled = arithmetic(Multiply, number(2), variable(name));
            is_later.then(|| variable(name)).into_iter().chain([doubled]).collect()
        }
    }
}

fn suspect(evidence: &Evidence) -> Option<Set> {
    let is_tied = |solution: &Expr| ties(solution) > 0 && !has_positions(solution);
    let language_ties = !evidence.solutions.is_empty() && evidence.solutions.iter().all(is_tied);
    evidence.extra().filter(|_| language_ties && ties(evidence.attempt) == 0)
}

fn has_positions(x: &Expr) -> bool {
    subexpressions(x).any(|(_, x)| matches!(x.kind, At(..) | Range(..) | WordVariable(_)))
}

fn ask(finding: &Finding) -> Text {
    let lang = finding.lang;
    if finding.is_inner() {
        return finding.really(
            "Does this count depend on one of the others?",
            "Hängt diese Anzahl von einer der anderen ab?",
        );
    }
    Text::spaced([
        text!(
            lang,
            "Does one of the counts depend on another? Count the symbols in a few words of the language, and look for a rule.",
            "Hängt eine der Anzahlen von einer anderen ab? Zähl die Zeichen in ein paar Wörtern der Sprache und such nach einer Regel."
        ),
        finding.about_word("Then compare with {0}.", "Vergleich dann mit {0}."),
    ])
}

examples! {
    fires: "EX(i):a;REP(=i,b);REP(=i+1,ab)" => "EX(i):EX(j):REP(=i,a);REP(=j,b);REP(=i+j,ab)",
    not: "REP(a);REP(b)" => "REP(a);REP(ODD,b)",
}
