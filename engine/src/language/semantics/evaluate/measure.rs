//! Numbers on a factor. A count may depend on free variables, so it is a list of cases.

use super::{Evaluator, Factor, TIMES};
use crate::base::arithmetic::{Constraint, Formula, Relation, Sum, Var, add, multiply};
use crate::base::budget::{Limited, check_table};
use crate::language::semantics::core::{Amount, Core, Id, Quantity};

impl Evaluator<'_> {
    pub(super) fn test(&mut self, test: &Constraint<Quantity>, factor: Factor) -> Limited<Formula> {
        let modulus =
            if let Relation::MultipleOf(modulus) = test.relation { Some(modulus) } else { None };
        let cases = self.cases(&test.sum, modulus, factor)?;
        self.any_of(cases, |evaluator, (sum, condition)| {
            let own = evaluator.formulas.atom(sum, test.relation)?;
            evaluator.formulas.and(condition, own)
        })
    }

    pub(super) fn between(
        &mut self,
        cuts: &[Amount; 2],
        body: Id,
        factor: Factor,
    ) -> Limited<Formula> {
        let starts = self.cases(&cuts[0], None, factor)?;
        let widths = self.cases(&cuts[1].minus(&cuts[0])?, None, factor)?;
        let (starts, widths) =
            (self.values_up_to(starts, factor.len())?, self.values_up_to(widths, factor.len())?);
        self.any_of(starts, |evaluator, (offset, at_start)| {
            let start = factor.start + offset;
            let fitting = widths.iter().filter(|(width, _)| start + width <= factor.end);
            let inner = evaluator.any_of(fitting, |evaluator, &(width, condition)| {
                evaluator.and_holds(condition, body, Factor { start, end: start + width })
            })?;
            evaluator.formulas.and(at_start, inner)
        })
    }

    /// Under which condition the amount is each number from 0 to `max`.
    fn values_up_to(
        &mut self,
        cases: Vec<(Sum, Formula)>,
        max: usize,
    ) -> Limited<Vec<(usize, Formula)>> {
        let mut values = Vec::new();
        for (sum, condition) in cases {
            let candidates = sum
                .as_number()
                .map_or(0..=max as i64, |value| value.max(0)..=value.min(max as i64));
            for value in candidates {
                let is_value = self.formulas.equal(&sum, &Sum::number(value))?;
                values.push((value as usize, self.formulas.and(condition, is_value)?));
            }
        }
        self.merged(values)
    }

    /// With a modulus, the sums are only right up to multiples of it.
    fn cases(
        &mut self,
        amount: &Amount,
        modulus: Option<i64>,
        factor: Factor,
    ) -> Limited<Vec<(Sum, Formula)>> {
        self.formulas.budget.spend(20 * (1 + amount.terms().len()))?;
        let mut uncertain = Vec::new();
        let certain = amount.expand(|quantity| {
            let counts = match quantity {
                Quantity::Times => return Ok(Sum::unknown(TIMES)),
                Quantity::Variable(variable) => return Ok(Sum::unknown(Var(variable.name))),
                Quantity::Len => return Ok(Sum::number(factor.len() as i64)),
                Quantity::Value(base) => return self.value(base, modulus, factor).map(Sum::number),
                Quantity::Count(pattern) => self.count(pattern, factor)?,
                Quantity::Blocks(symbol, block) => self.blocks(symbol, block, factor)?,
            };
            if let [(count, Formula::TRUE)] = counts[..] {
                return Ok(Sum::number(count as i64));
            }
            uncertain.push((amount.factor(quantity), counts));
            Ok(Sum::number(0))
        })?;
        let mut cases = vec![(certain, Formula::TRUE)];
        for (weight, counts) in uncertain {
            check_table::<[u64; 16]>(cases.len().saturating_mul(counts.len()))?;
            let mut refined = Vec::new();
            for (sum, condition) in &cases {
                for &(count, own) in &counts {
                    refined.push((
                        sum.offset(multiply(weight, count as i64)?)?,
                        self.formulas.and(*condition, own)?,
                    ));
                }
            }
            cases = refined;
        }
        Ok(cases)
    }

    fn value(&self, base: u8, modulus: Option<i64>, factor: Factor) -> Limited<i64> {
        self.formulas.budget.spend(2 * factor.len())?;
        self.letters(factor).iter().try_fold(0, |value, &letter| {
            let value =
                add(multiply(value, base.into())?, self.store.digits[usize::from(letter)].into())?;
            Ok(modulus.map_or(value, |modulus| value % modulus))
        })
    }

    fn count(&mut self, pattern: Id, factor: Factor) -> Limited<Vec<(usize, Formula)>> {
        if let Core::Symbol(symbols) = self.store.get(pattern) {
            self.formulas.budget.spend(factor.len() / 2)?;
            return Ok(vec![(
                self.letters(factor).iter().filter(|&letter| symbols >> letter & 1 == 1).count(),
                Formula::TRUE,
            )]);
        }
        let mut starts_here = Vec::with_capacity(factor.len() + 1);
        for start in factor.start..=factor.end {
            let ends = self.store.lengths(pattern).ends(start, factor.end);
            starts_here.push(
                self.any_of(ends, |evaluator, end| {
                    evaluator.holds(pattern, Factor { start, end })
                })?,
            );
        }
        self.how_many(starts_here)
    }

    fn blocks(&mut self, symbol: Id, block: Id, factor: Factor) -> Limited<Vec<(usize, Formula)>> {
        let inside = |evaluator: &mut Self, place: Option<usize>| match place
            .filter(|place| (factor.start..factor.end).contains(place))
        {
            Some(start) => evaluator.holds(symbol, Factor { start, end: start + 1 }),
            None => Ok(Formula::FALSE),
        };
        let mut starts_here = Vec::new();
        for start in factor.start..factor.end {
            let mut so_far = !inside(self, start.checked_sub(1))?;
            let mut options = Vec::new();
            for end in start + 1..=factor.end {
                let last = inside(self, Some(end - 1))?;
                so_far = self.formulas.and(so_far, last)?;
                if so_far == Formula::FALSE {
                    break;
                }
                let stops = !inside(self, Some(end))?;
                let is_block = self.formulas.and(so_far, stops)?;
                options.push(self.and_holds(is_block, block, Factor { start, end })?);
            }
            starts_here.push(self.formulas.any(options)?);
        }
        self.how_many(starts_here)
    }

    /// Under which condition exactly each number of the formulas holds.
    fn how_many(&mut self, formulas: Vec<Formula>) -> Limited<Vec<(usize, Formula)>> {
        let certain = formulas.iter().filter(|&&formula| formula == Formula::TRUE).count();
        let mut counts = vec![(certain, Formula::TRUE)];
        for formula in formulas.into_iter().filter(|formula| formula.positive() != Formula::TRUE) {
            let mut next = Vec::new();
            for (count, condition) in counts {
                next.push((count, self.formulas.and(condition, !formula)?));
                next.push((count + 1, self.formulas.and(condition, formula)?));
            }
            counts = self.merged(next)?;
        }
        Ok(counts)
    }
}
