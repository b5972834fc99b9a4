//! Solves a conjunction of linear equations and inequalities over the integers. Equations are solved
//! exactly, by Euclid's steps. Inequalities go to the simplex method, with branch and bound.
//! That method (Land and Doig, 1960) takes a solution with a fraction such as x = 2½, and tries x ≤ 2 and
//! x ≥ 3 apart. It is exponential at worst.

use super::formula::{Sum, Var};
use super::linear::{gcd, lcm, multiply};
use super::simplex::{Point, feasible_point};
use super::solve::{Fractions, Model};
use crate::base::budget::{Budget, Exhausted, Limited};

/// Branch and bound need not end on an unbounded system.
const MAX_BRANCH_DEPTH: usize = 40;

#[derive(Clone, Default)]
pub struct System {
    pub zero: Vec<Sum>,
    pub non_negative: Vec<Sum>,
    /// Changes of variable, oldest first. A value may hold the variable's own successor under the
    /// same name.
    definitions: Vec<(Var, Sum)>,
}

impl System {
    /// A rational solution. The system is left in a simpler, equivalent form, which later constraints
    /// can join through [`System::rewritten`].
    pub fn relaxed(&mut self, budget: &Budget) -> Limited<Option<Fractions>> {
        self.point(budget)?.map(|point| self.fractions(&point)).transpose()
    }

    pub fn solve(&mut self, budget: &Budget) -> Limited<Option<Model>> {
        self.branch(0, budget)
    }

    fn point(&mut self, budget: &Budget) -> Limited<Option<Point>> {
        if self.simplify(budget)? { feasible_point(&self.non_negative, budget) } else { Ok(None) }
    }

    /// `sum` in the variables that the system has by now.
    pub fn rewritten(&self, mut sum: Sum, budget: &Budget) -> Limited<Sum> {
        for (var, value) in &self.definitions {
            replace(&mut sum, *var, value, budget)?;
        }
        Ok(sum)
    }

    pub fn copy(&self, budget: &Budget) -> Limited<Self> {
        let sums = self.non_negative.iter().chain(self.definitions.iter().map(|(_, value)| value));
        budget.spend(sums.map(|sum| 12 + sum.terms().len()).sum())?;
        Ok(self.clone())
    }

    fn branch(&mut self, depth: usize, budget: &Budget) -> Limited<Option<Model>> {
        let Some(point) = self.point(budget)? else { return Ok(None) };
        let fractional =
            point.values.iter().filter(|(_, numerator, denominator)| numerator % denominator != 0);
        let Some(&(var, numerator, denominator)) = fractional.min() else {
            return Ok(Some(self.fractions(&point)?.numerators));
        };
        if depth == MAX_BRANCH_DEPTH {
            return Err(Exhausted::Steps);
        }
        // Branching on a variable can slide along a thin strip for ever. Branching on one of its
        // sides crosses it.
        let above = if depth % 2 == 1 {
            let sides = point.tight.iter().map(|&index| &self.non_negative[index]);
            let side = sides.cycle().nth(depth / 2).ok_or(Exhausted::Steps)?;
            side.offset(-1)?
        } else {
            Sum::unknown(var).offset(-numerator.div_euclid(denominator) - 1)?
        };
        let mut outcome = Ok(None);
        for half in [above.negated().offset(-1)?, above] {
            let mut narrowed = self.copy(budget)?;
            narrowed.non_negative.push(half);
            match narrowed.branch(depth + 1, budget) {
                Ok(None) => {}
                Ok(found) => return Ok(found),
                Err(cause) => outcome = Err(cause),
            }
        }
        outcome
    }

    /// Leaves no equation. Returns false if the system has no solution.
    fn simplify(&mut self, budget: &Budget) -> Limited<bool> {
        loop {
            while let Some(equation) = self.zero.pop() {
                if !self.eliminate(equation, budget)? {
                    return Ok(false);
                }
            }
            if !self.tighten(budget)? {
                return Ok(false);
            }
            if self.zero.is_empty() {
                return Ok(true);
            }
        }
    }

    fn eliminate(&mut self, equation: Sum, budget: &Budget) -> Limited<bool> {
        let divisor = equation.content();
        if divisor == 0 || equation.constant % divisor != 0 {
            return Ok(equation.constant == 0);
        }
        let equation = equation.divided(divisor);
        let Some(&(var, factor)) =
            equation.terms().iter().rev().min_by_key(|(_, factor)| factor.abs())
        else {
            return Ok(true);
        };
        let value = if factor.abs() == 1 {
            equation.without(var).scaled(-factor)?
        } else {
            // One of Euclid's steps: afterwards the other factors are remainders of this one.
            let quotients = equation
                .terms()
                .iter()
                .map(|&(own, other)| (own, if own == var { 1 } else { -(other / factor) }));
            let value = Sum::new(quotients, 0)?;
            self.zero.push(equation);
            value
        };
        for sum in self.zero.iter_mut().chain(&mut self.non_negative) {
            replace(sum, var, &value, budget)?;
        }
        self.definitions.push((var, value));
        Ok(true)
    }

    /// Rounds each inequality, drops weaker twins, and turns opposite pairs into equations.
    fn tighten(&mut self, budget: &Budget) -> Limited<bool> {
        let mut sums = Vec::with_capacity(self.non_negative.len());
        for sum in self.non_negative.drain(..) {
            budget.spend(30 + 4 * sum.terms().len())?;
            match sum.content() {
                0 if sum.constant < 0 => return Ok(false),
                0 => {}
                1 => sums.push(sum),
                divisor => sums.push(sum.divided(divisor)),
            }
        }
        sums.sort_unstable();
        sums.dedup_by(|weaker, kept| weaker.terms() == kept.terms());
        for sum in sums.iter().filter(|sum| sum.terms()[0].1 < 0) {
            let opposite = sum.negated();
            if sums.binary_search(&opposite).is_ok() {
                self.zero.push(opposite);
            }
        }
        self.non_negative = sums;
        Ok(true)
    }

    fn fractions(&self, point: &Point) -> Limited<Fractions> {
        let mut common = 1;
        for &(_, numerator, denominator) in &point.values {
            common = lcm(common, denominator / gcd(numerator, denominator))?;
        }
        let mut numerators = Model::default();
        for &(var, numerator, denominator) in &point.values {
            numerators.set(var, multiply(numerator, common)? / denominator);
        }
        for (var, value) in self.definitions.iter().rev() {
            numerators.set(
                *var,
                numerators.value(&value.with_constant(multiply(value.constant, common)?))?,
            );
        }
        Ok(Fractions { numerators, denominator: common })
    }
}

fn replace(sum: &mut Sum, var: Var, value: &Sum, budget: &Budget) -> Limited<()> {
    let factor = sum.factor(var);
    if factor != 0 {
        *sum = sum.without(var).plus_scaled(value, factor)?;
    }
    budget.spend(if factor == 0 { 2 } else { 24 + 2 * sum.terms().len() })
}
