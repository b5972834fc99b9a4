//! Terms and predicates on all samples at once. Arithmetic wraps, since nothing is claimed from it.

use super::{Sampler, Set};
use crate::base::budget::Limited;
use crate::language::syntax::{Comparison, Expr, Operator, Pred, PredKind, Term, TermKind};

/// A number for each sample.
pub enum Numbers {
    Same(i64),
    Each(Vec<i64>),
}

impl Numbers {
    pub fn of(&self, sample: usize) -> i64 {
        match self {
            Numbers::Same(number) => *number,
            Numbers::Each(numbers) => numbers[sample],
        }
    }
}

impl Sampler<'_> {
    fn each(&self, number: impl Fn(usize) -> i64) -> Numbers {
        Numbers::Each((0..self.samples.len()).map(number).collect())
    }

    pub(super) fn lengths(&self) -> Numbers {
        self.each(|sample| self.samples.word(sample).len() as i64)
    }

    pub(super) fn occurrences(&self, x: Set) -> Numbers {
        Numbers::Each(self.samples.count_suffixes(self.samples.starting_in(x)))
    }

    /// For each sample, how many of its blocks of x are in `counted`.
    pub(super) fn blocks(&mut self, x: &Expr, counted: Set) -> Limited<Vec<i64>> {
        let symbols = self.set(x)?;
        self.pass(20)?;
        // The words of one symbol follow the empty word, in the alphabet's order.
        let inside = |letter: &u8| symbols.has(1 + usize::from(*letter));
        let count = |sample| {
            let blocks = self.samples.word(sample).split(|letter| !inside(letter));
            let places = blocks
                .filter(|block| !block.is_empty())
                .filter_map(|block| self.samples.place(block));
            places.filter(|&block| counted.has(block)).count() as i64
        };
        Ok((0..self.samples.len()).map(count).collect())
    }

    pub(super) fn numbers(&mut self, term: &Term) -> Limited<Numbers> {
        let numbers = match &term.kind {
            TermKind::Number(number) => Numbers::Same(*number),
            TermKind::Variable(name) => Numbers::Same(self.value(name)),
            TermKind::Len => self.lengths(),
            TermKind::Count(x) => {
                let set = self.set(x)?;
                self.occurrences(set)
            }
            TermKind::Blocks(x, y) => {
                let counted = y.as_ref().map_or(Ok(self.samples.all), |y| self.set(y))?;
                Numbers::Each(self.blocks(x, counted)?)
            }
            TermKind::Value(base) => self.each(|sample| {
                let digits = self.spell(sample).into_bytes().into_iter();
                let next = |value: i64, digit: u8| {
                    value.wrapping_mul((*base).into()).wrapping_add((digit & 15).into())
                };
                digits.fold(0, next)
            }),
            TermKind::Negate(t) => {
                let t = self.numbers(t)?;
                self.combine(&Numbers::Same(0), &t, i64::wrapping_sub)
            }
            TermKind::Arithmetic(operator, s, t) => {
                let (s, t) = (self.numbers(s)?, self.numbers(t)?);
                let operation = match operator {
                    Operator::Add => i64::wrapping_add,
                    Operator::Subtract => i64::wrapping_sub,
                    Operator::Multiply => i64::wrapping_mul,
                };
                self.combine(&s, &t, operation)
            }
        };
        match (&numbers, &term.kind) {
            (Numbers::Same(_), _) => self.budget.spend(3)?,
            (_, TermKind::Value(_)) => self.pass(20)?,
            _ => self.pass(2)?,
        }
        Ok(numbers)
    }

    fn combine(&self, s: &Numbers, t: &Numbers, operation: fn(i64, i64) -> i64) -> Numbers {
        match (s, t) {
            (Numbers::Same(s), Numbers::Same(t)) => Numbers::Same(operation(*s, *t)),
            _ => self.each(|sample| operation(s.of(sample), t.of(sample))),
        }
    }

    fn relate(&self, s: &Numbers, t: &Numbers, holds: impl Fn(i64, i64) -> bool) -> Limited<Set> {
        if let (Numbers::Same(s), Numbers::Same(t)) = (s, t) {
            return Ok(if holds(*s, *t) { self.samples.all } else { Set::default() });
        }
        self.pass(2)?;
        Ok(self.samples.those(|sample| holds(s.of(sample), t.of(sample))))
    }

    /// The samples on which the predicate holds of their number.
    pub(super) fn satisfying(&mut self, pred: &Pred, numbers: &Numbers) -> Limited<Set> {
        let all = self.samples.all;
        self.budget.spend(10)?;
        match &pred.kind {
            PredKind::Compare(comparison, term) => {
                let bound = self.numbers(term)?;
                let [less, equal, greater] = match comparison {
                    Comparison::Equal => [false, true, false],
                    Comparison::NotEqual => [true, false, true],
                    Comparison::Less => [true, false, false],
                    Comparison::AtMost => [true, true, false],
                    Comparison::Greater => [false, false, true],
                    Comparison::AtLeast => [false, true, true],
                };
                self.relate(numbers, &bound, |n, m| {
                    (less & (n < m)) | (equal & (n == m)) | (greater & (n > m))
                })
            }
            PredKind::Congruent { negated, remainder, modulus } => {
                let remainder = self.numbers(remainder)?;
                self.relate(numbers, &remainder, |n, r| {
                    (n.wrapping_sub(r) % modulus == 0) != *negated
                })
            }
            PredKind::Even => self.relate(numbers, numbers, |n, _| n % 2 == 0),
            PredKind::Odd => self.relate(numbers, numbers, |n, _| n % 2 != 0),
            PredKind::Pos => self.relate(numbers, &self.lengths(), |n, len| (1..=len).contains(&n)),
            PredKind::Not(pred) => Ok(all - self.satisfying(pred, numbers)?),
            PredKind::And(preds) => {
                preds.iter().try_fold(all, |set, pred| Ok(set & self.satisfying(pred, numbers)?))
            }
            PredKind::Or(preds) => preds
                .iter()
                .try_fold(Set::default(), |set, pred| Ok(set | self.satisfying(pred, numbers)?)),
        }
    }
}
