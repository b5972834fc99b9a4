//! From the meanings of the whole text to the readings that are offered.

use super::binding::bind;
use super::choices::{Assumption, Chooser};
use super::emit::emit;
use super::names::place_names;
use super::tidy::tidy;
use super::ties::Ties;
use super::value::Value;
use crate::alphabet::Alphabet;
use crate::budget::Budget;
use crate::decide;
use crate::syntax::{self, Expr, ExprKind, Span};

const MAX_READINGS: usize = 4;
/// A parse that costs at most this much more than the cheapest is a fair reading too.
const FAIR_MARGIN: u32 = 1;
/// A dearer parse may stand in for one that came to nothing, up to this much.
const FALLBACK_MARGIN: u32 = 4;
/// For each comparison of two readings.
const COMPARISON_STEPS: u64 = 200_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Its spans point into the sentence.
    pub expr: Expr,
    pub assumptions: Vec<Assumption>,
    /// The phrase that it reads otherwise than the first reading does.
    pub doubt: Span,
}

/// `meanings` come with their costs, cheapest first.
pub fn readings(meanings: &[(u32, Value)], alphabet: &Alphabet, flips: &[String]) -> Vec<Reading> {
    let same = |one: &Expr, other: &Expr| {
        one == other
            || decide::equivalent(one, other, alphabet, &Budget::new(COMPARISON_STEPS))
                == Some(true)
    };
    // Nobody describes no word or all words at length. Such a reading is a misreading.
    let is_vacuous = |expr: &Expr| {
        let says_so =
            expr.parts().all(|part| matches!(part, syntax::Part::Expr(part) if is_plain(part)));
        !says_so && [ExprKind::False, ExprKind::True].into_iter().any(|it| same(expr, &it.into()))
    };
    let mut found: Vec<Reading> = Vec::new();
    let mut limit = meanings.first().map_or(0, |best| best.0 + FALLBACK_MARGIN);
    for (cost, meaning) in meanings {
        let (mut seconds, mut next) = (vec![None], 0);
        while *cost <= limit && found.len() < MAX_READINGS && next < seconds.len().min(MAX_READINGS)
        {
            let mut chooser = Chooser::new(flips, seconds[next]);
            let expr = finish(meaning, &mut chooser, alphabet);
            let doubt = seconds[next].unwrap_or(meaning.span());
            if next == 0 {
                seconds.extend(chooser.doubts.into_iter().map(Some));
            }
            next += 1;
            let is_new = |expr: &Expr| found.iter().all(|own| !same(&own.expr, expr));
            if let Some(expr) = expr.filter(|expr| is_new(expr) && !is_vacuous(expr)) {
                limit = limit.min(cost + FAIR_MARGIN);
                found.push(Reading { expr, assumptions: chooser.assumptions, doubt });
            }
        }
    }
    found
}

/// Whether the node may be part of "any word", "only a's and b's" or "no word at all".
fn is_plain(expr: &Expr) -> bool {
    use ExprKind::*;
    matches!(
        expr.kind,
        True | False
            | Any
            | Eps
            | Word(_)
            | Or(_)
            | Alph(..)
            | Cons(_)
            | Counted(syntax::Counter::Rep, ..)
    )
}

fn finish(meaning: &Value, chooser: &mut Chooser, alphabet: &Alphabet) -> Option<Expr> {
    let settled = tidy(&chooser.settle(meaning));
    let tied = tidy(&Ties::default().resolve(&place_names(&settled)?));
    let expr = emit(&tidy(&bind(&tied, chooser)?), alphabet)?;
    syntax::check(&expr, alphabet).is_empty().then_some(expr)
}
