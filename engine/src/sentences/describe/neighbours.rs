//! A roundabout way to speak of neighbours, as the plain one.

use super::noun::symbols;
use super::offset;
use crate::language::edit::{self, finite_words};
use crate::language::syntax::{Comparison, Counter, Expr, ExprKind, Quantifier, TermKind};

/// Where a word does not end with "an a, then a part with no b", every a is followed by a b.
/// This gives that plainer expression for the negation of `x`, and likewise for the word's start.
pub(super) fn as_neighbours(x: &Expr) -> Option<Expr> {
    let ExprKind::Counted(edge @ (Counter::Begin | Counter::End), None, inner) = &x.kind else {
        return None;
    };
    let ExprKind::Concat(parts) = &inner.kind else { return None };
    let is_after = *edge == Counter::End;
    let (anchor, rest) = match &parts[..] {
        [first, second] if is_after => (first, second),
        [first, second] => (second, first),
        _ => return None,
    };
    let ExprKind::Not(wanted) = &rest.kind else { return None };
    let ExprKind::Counted(counter, None, neighbour) = &wanted.kind else { return None };
    each_has(anchor, *counter, is_after, neighbour)
}

/// For "at each position with an a, the part from there to the end contains a b", and its mirror image.
pub(super) fn ranges_as_neighbours(x: &Expr) -> Option<Expr> {
    let ExprKind::Quantified(Quantifier::Forall, name, None, body) = &x.kind else { return None };
    let ExprKind::Implies(premise, then) = &body.kind else { return None };
    let (ExprKind::At(place, anchor), ExprKind::Range(from, to, part)) =
        (&premise.kind, &then.kind)
    else {
        return None;
    };
    let ExprKind::Counted(Counter::Has, None, neighbour) = &part.kind else { return None };
    let position = TermKind::Variable(name.clone());
    let is_after = offset(from, &position) == Some(1) && to.kind == TermKind::Len;
    let is_before = from.kind == TermKind::Number(1) && offset(to, &position) == Some(-1);
    let is_plain = place.kind == position && (is_after || is_before);
    is_plain.then(|| each_has(anchor, Counter::Has, is_after, neighbour))?
}

/// After or before each `anchor`, the rest of the word has `neighbour`: anywhere, or at its edge.
fn each_has(anchor: &Expr, counter: Counter, is_after: bool, neighbour: &Expr) -> Option<Expr> {
    symbols(anchor)?;
    let lengths =
        Vec::from_iter(finite_words(neighbour)?.iter().map(|word| word.chars().count() as i64));
    let length =
        Some(lengths[0]).filter(|&first| first > 0 && lengths.iter().all(|&own| own == first))?;
    let (i, j) = (edit::variable("i"), edit::variable("j"));
    let somewhere =
        |side| edit::exists("j", edit::compare(side, i.clone()), edit::at(j, neighbour.clone()));
    let then = match (counter, is_after) {
        (Counter::Has, true) => somewhere(Comparison::Greater),
        (Counter::Has, false) if length == 1 => somewhere(Comparison::Less),
        (Counter::Begin, true) => edit::at(edit::shifted(i.clone(), 1), neighbour.clone()),
        (Counter::End, false) => edit::at(edit::shifted(i.clone(), -length), neighbour.clone()),
        _ => return None,
    };
    let body: Expr =
        ExprKind::Implies(Box::new(edit::at(i, anchor.clone())), Box::new(then)).into();
    Some(ExprKind::Quantified(Quantifier::Forall, "i".into(), None, Box::new(body)).into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::alphabet::Alphabet;
    use crate::base::budget::Budget;
    use crate::language::syntax::parse;
    use crate::solve::decide::equivalent;

    #[test]
    fn the_plain_expression_means_the_same() {
        let alphabet = Alphabet::new("abc").unwrap();
        for nile in [
            "END(a;!HAS(bb))",
            "BEGIN(!HAS(b|c);a)",
            "END((a|c);!BEGIN(ab))",
            "BEGIN(!END(ab|cc);a)",
        ] {
            let x = parse(nile, &alphabet).unwrap();
            let same = equivalent(
                &as_neighbours(&x).unwrap(),
                &edit::not(x),
                &alphabet,
                &Budget::default(),
            );
            assert_eq!(same, Some(true), "{nile}");
        }
        for range in ["RANGE(n+1,LEN,HAS(bc))", "RANGE(1,n-1,HAS(b|c))"] {
            let x = parse(&format!("FORALL(n):AT(n,a)->{range}"), &alphabet).unwrap();
            let plain = ranges_as_neighbours(&x).unwrap();
            assert_eq!(
                equivalent(&plain, &x, &alphabet, &Budget::default()),
                Some(true),
                "{range}"
            );
        }
    }
}
