//! The everyday conditions that descriptions are made of.

use crate::base::alphabet::Alphabet;
use crate::language::edit::*;
use crate::language::syntax::{
    self, Comparison, Counter, Expr, ExprKind, Operator, Portion, Pred, PredKind, Quantifier,
    TermKind,
};

/// In a larger alphabet, conditions are tried on the first symbols only.
const MAX_SYMBOLS: usize = 10;
const MAX_PAIRED_SYMBOLS: usize = 4;
const MAX_PLACE: usize = 16;
/// Symbols can't be mistaken for these, as they could for i and j.
const HERE: &str = "pos";
const THERE: &str = "other";

pub fn symbols(alphabet: &Alphabet) -> &[char] {
    &alphabet.symbols()[..alphabet.size().min(MAX_SYMBOLS)]
}

/// An automaton can count no further than it has states.
pub fn amounts(states: usize) -> Vec<Pred> {
    let most = states.clamp(3, 12) as i64;
    let mut preds = vec![PredKind::Even.into(), PredKind::Odd.into()];
    for n in 1..=most {
        let bounds = [Comparison::Equal, Comparison::AtLeast, Comparison::AtMost];
        preds.extend(bounds.map(|bound| compare(bound, number(n))));
    }
    preds.extend(remainders(3, most.min(8)));
    preds
}

fn remainders(least: i64, most: i64) -> impl Iterator<Item = Pred> {
    (least..=most).flat_map(|modulus| (0..modulus).map(move |rest| congruent(rest, modulus)))
}

fn congruent(remainder: i64, modulus: i64) -> Pred {
    PredKind::Congruent { negated: false, remainder: number(remainder), modulus }.into()
}

fn ranges(states: usize) -> impl Iterator<Item = Pred> {
    let between = |least, most| {
        Pred::from(PredKind::And(vec![at_least(least), compare(Comparison::AtMost, number(most))]))
    };
    (2..=states.min(8) as i64)
        .flat_map(move |most| (1..most).map(move |least| between(least, most)))
}

fn at_every_position(pred: Option<Pred>, body: Expr) -> Expr {
    ExprKind::Quantified(Quantifier::Forall, HERE.into(), pred, Box::new(body)).into()
}

fn implies(premise: Expr, then: Expr) -> Expr {
    ExprKind::Implies(Box::new(premise), Box::new(then)).into()
}

/// Those that an automaton with so many states might check.
pub fn conditions(states: usize, alphabet: &Alphabet) -> Vec<Expr> {
    let mut found = Vec::from([ExprKind::True, ExprKind::False, ExprKind::Eps].map(Expr::from));
    found.extend(
        amounts(states).into_iter().chain(ranges(states)).map(|own| test(TermKind::Len, own)),
    );
    for &symbol in symbols(alphabet) {
        found.extend(on_symbol(&word(symbol), states));
    }
    let few = &alphabet.symbols()[..alphabet.size().min(MAX_PAIRED_SYMBOLS)];
    for &first in few {
        found.extend(on_runs(&word(first), states));
        for &second in few {
            found.extend(on_order(first, second));
            let triples = few.iter().map(|third| word(format!("{first}{second}{third}")));
            found.extend(triples.map(|triple| Expr::from(ExprKind::Subsequence(Box::new(triple)))));
            if first < second {
                found.extend(on_both(&word(first), &word(second), states));
            }
        }
    }
    let base = alphabet.size().clamp(2, 10) as u8;
    for pred in remainders(2, states.clamp(3, 16) as i64) {
        let value = test(TermKind::Value(base), pred);
        if syntax::check(&value, alphabet).is_empty() {
            found.extend([value.clone(), ExprKind::Reverse(Box::new(value)).into()]);
        }
    }
    found
}

/// Containing it, starting or ending with it, and consisting of it.
pub fn places(x: &Expr) -> [Expr; 4] {
    [Counter::Has, Counter::Begin, Counter::End, Counter::Rep]
        .map(|own| counted(own, None, x.clone()))
}

fn on_symbol(x: &Expr, states: usize) -> Vec<Expr> {
    let mut found = Vec::from(places(x));
    found
        .extend(amounts(states).into_iter().chain(ranges(states)).map(|pred| has(pred, x.clone())));
    for place in 1..=states.min(MAX_PLACE) as i64 {
        let from_the_end = shifted(TermKind::Len.into(), 1 - place);
        found.extend([number(place), from_the_end].map(|place| at(place, x.clone())));
    }
    found
}

fn on_runs(x: &Expr, states: usize) -> Vec<Expr> {
    let (mut found, boxed) = (Vec::new(), || Box::new(x.clone()));
    for kind in [PredKind::Even.into(), PredKind::Odd.into(), congruent(0, 3)] {
        let places = PredKind::And(vec![PredKind::Pos.into(), kind]);
        found.push(at_every_position(Some(places.into()), at(variable(HERE), x.clone())));
    }
    for (width, least) in [(2, 1), (3, 1), (3, 2), (4, 1), (4, 2), (5, 1), (5, 2)] {
        let window = test(TermKind::Len, exactly(number(width)));
        let each = implies(window, has(at_least(least), x.clone()));
        found.push(ExprKind::Every(Portion::Factor, Box::new(each)).into());
    }
    for pred in amounts(3).into_iter().chain(ranges(states.min(4))) {
        let length = Box::new(test(TermKind::Len, pred.clone()));
        found.push(ExprKind::EveryBlock(boxed(), length).into());
        found.push(test(TermKind::Blocks(boxed(), None), pred.clone()));
        found.extend(
            [Counter::Begin, Counter::End].map(|own| counted(own, pred.clone(), x.clone())),
        );
    }
    let distances = (1..=3).map(|n| exactly(number(n)));
    let periods = [PredKind::Even.into(), PredKind::Odd.into(), congruent(0, 3), congruent(0, 4)];
    for gap in distances.chain(periods) {
        found.push(has(None, concat([x.clone(), rep(gap, ExprKind::Any.into()), x.clone()])));
    }
    found
}

fn on_order(first: char, second: char) -> Vec<Expr> {
    let pair = word(format!("{first}{second}"));
    let mut found = Vec::from(places(&pair));
    found.extend(amounts(2).into_iter().map(|pred| has(pred, pair.clone())));
    let doubled = |symbol| word(format!("{symbol}{symbol}"));
    for [before, after] in [[first, second].map(word), [first, second].map(doubled)] {
        found.push(has(None, concat([before, ExprKind::True.into(), after])));
    }
    let beside = |step| at(shifted(variable(HERE), step), word(second));
    let somewhere =
        |side| exists(THERE, compare(side, variable(HERE)), at(variable(THERE), word(second)));
    let demands = [
        beside(1),
        beside(-1),
        and([beside(-1), beside(1)]),
        or([beside(-1), beside(1)]),
        at(shifted(variable(HERE), 1), doubled(second)),
        somewhere(Comparison::Greater),
        somewhere(Comparison::Less),
    ];
    let rule = |then| at_every_position(None, implies(at(variable(HERE), word(first)), then));
    found.extend(demands.map(rule));
    found
}

fn on_both(x: &Expr, y: &Expr, states: usize) -> Vec<Expr> {
    let mut found = vec![
        rep(None, or([x.clone(), y.clone()])),
        ExprKind::Alternate(Box::new(x.clone()), Box::new(y.clone())).into(),
    ];
    let both = |operator| arithmetic(operator, count(x.clone()), count(y.clone()));
    for pred in amounts(states) {
        // No automaton can compare a difference with a number.
        if !matches!(pred.kind, PredKind::Compare(..)) {
            found.push(test(both(Operator::Subtract), pred.clone()));
        }
        found.push(test(both(Operator::Add), pred));
    }
    found
}
