//! Cooper's method (1972) removes "there is an x": if any x fits, then one just above a lower bound
//! does, so those few are tried. It is done with fractions as test points so that no formula is
//! scaled as a whole. One step multiplies the size by the number of bounds times the period.

use std::rc::Rc;

use super::formula::{Formula, Formulas, Shape, Sum, Var};
use super::linear::{Constraint, Relation, gcd, lcm, multiply};
use crate::base::budget::Limited;

/// The values `(numerator + k·direction) / denominator` for `k` below `tries`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct TestPoints {
    numerator: Sum,
    denominator: i64,
    tries: i64,
}

impl Formulas<'_> {
    /// A formula without `var` that holds when some natural number `var` satisfies `formula`.
    pub fn exists_natural(&mut self, var: Var, formula: Formula) -> Limited<Formula> {
        if !self.may_mention(formula, var) {
            return Ok(formula);
        }
        let natural = self.natural(var)?;
        self.exists_within(var, formula, natural)
    }

    /// Eliminates `var` from `formula ∧ context`, case by case where the formula is a disjunction.
    fn exists_within(&mut self, var: Var, formula: Formula, context: Formula) -> Limited<Formula> {
        if let (Shape::And(negated_cases), true) = (self.shape(formula), formula.is_negated()) {
            return self.any_of(negated_cases.iter(), |formulas, &case| {
                formulas.exists_within(var, !case, context)
            });
        }
        let whole = self.and(formula, context)?;
        let (with, without): (Vec<_>, Vec<_>) =
            self.conjuncts(whole).iter().partition(|&&part| self.may_mention(part, var));
        let is_compound = |part: &&Formula| matches!(self.shape(**part), Shape::And(_));
        let compounds: Vec<Formula> = with.iter().filter(is_compound).copied().collect();
        let eliminated = match (self.best_equation(var, &with), &compounds[..]) {
            (Some(points), _) => {
                let with = self.all(with)?;
                self.try_point(with, var, &points.numerator, points.denominator)?
            }
            (None, &[cases]) => {
                let atoms = self.all(with.into_iter().filter(|&part| part != cases))?;
                self.exists_within(var, cases, atoms)?
            }
            _ => {
                let with = self.all(with)?;
                self.cooper(var, with)?
            }
        };
        self.all(without.into_iter().chain([eliminated]))
    }

    /// The disjunction of `case` over `items`. It stops at the first that is true.
    pub fn any_of<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut case: impl FnMut(&mut Self, T) -> Limited<Formula>,
    ) -> Limited<Formula> {
        let mut cases = Vec::new();
        for item in items {
            self.budget.spend(1)?;
            match case(self, item)? {
                Formula::TRUE => return Ok(Formula::TRUE),
                Formula::FALSE => {}
                open => cases.push(open),
            }
        }
        self.any(cases)
    }

    fn best_equation(&self, var: Var, parts: &[Formula]) -> Option<TestPoints> {
        let solved = |&part: &Formula| match self.shape(part) {
            Shape::Atom(atom)
                if !part.is_negated()
                    && atom.relation == Relation::Zero
                    && atom.sum.factor(var) != 0 =>
            {
                Some(root(&atom.sum, var))
            }
            _ => None,
        };
        parts
            .iter()
            .filter_map(solved)
            .min_by_key(|point| (point.denominator, point.numerator.terms().len()))
    }

    /// If there is a solution, then either there are ever smaller ones, or one lies within a period
    /// above a point where a literal becomes true. The same holds upward, and we take the cheaper.
    fn cooper(&mut self, var: Var, formula: Formula) -> Limited<Formula> {
        let mut literals = self.literals(formula)?;
        literals.retain(|(atom, _)| atom.sum.factor(var) != 0);
        let mut period = 1;
        for (atom, _) in &literals {
            if let Relation::MultipleOf(modulus) = atom.relation {
                let own = modulus / gcd(modulus, atom.sum.factor(var));
                period = lcm(period, own)?;
            }
        }
        let cost = |points: &[TestPoints]| {
            points.iter().fold(0i64, |total, own| total.saturating_add(own.tries))
        };
        let (from_below, from_above) =
            (test_points(&literals, var, period, 1)?, test_points(&literals, var, period, -1)?);
        let (points, direction) =
            if cost(&from_below) <= cost(&from_above) { (from_below, 1) } else { (from_above, -1) };

        let far_out =
            self.replace_atoms(formula, var, &mut |formulas, atom| match atom.relation {
                Relation::NonNegative => Ok((atom.sum.factor(var).signum() != direction).into()),
                Relation::Zero => Ok(Formula::FALSE),
                Relation::MultipleOf(_) => formulas.constraint(atom.clone()),
            })?;
        let residues = if far_out == Formula::FALSE { 0 } else { period };
        let unbounded = self.any_of(0..residues, |formulas, residue| {
            formulas.substitute(far_out, var, &Sum::number(residue), 1)
        })?;
        if unbounded == Formula::TRUE {
            return Ok(unbounded);
        }
        let bounded = self.any_of(&points, |formulas, points| {
            formulas.any_of(0..points.tries, |formulas, step| {
                formulas.try_point(
                    formula,
                    var,
                    &points.numerator.offset(step * direction)?,
                    points.denominator,
                )
            })
        })?;
        self.or(unbounded, bounded)
    }

    fn try_point(
        &mut self,
        formula: Formula,
        var: Var,
        numerator: &Sum,
        denominator: i64,
    ) -> Limited<Formula> {
        let is_integer = self.atom(numerator.clone(), Relation::MultipleOf(denominator))?;
        if is_integer == Formula::FALSE {
            return Ok(is_integer);
        }
        let substituted = self.substitute(formula, var, numerator, denominator)?;
        self.and(is_integer, substituted)
    }
}

/// Where `sum` is zero.
fn root(sum: &Sum, var: Var) -> TestPoints {
    let (factor, rest) = (sum.factor(var), sum.without(var));
    TestPoints {
        numerator: if factor > 0 { rest.negated() } else { rest },
        denominator: factor.abs(),
        tries: 1,
    }
}

/// Where each literal turns true as `var` moves in `direction`.
fn test_points(
    literals: &[(Rc<Constraint<Var>>, bool)],
    var: Var,
    period: i64,
    direction: i64,
) -> Limited<Vec<TestPoints>> {
    let mut all = Vec::new();
    for (atom, negated) in literals {
        let rises = atom.sum.factor(var).signum() == direction;
        let mut points = root(&atom.sum, var);
        match (atom.relation, *negated) {
            (Relation::Zero, false) => {}
            (Relation::Zero | Relation::NonNegative, _)
                if atom.relation == Relation::Zero || rises != *negated =>
            {
                points.tries = multiply(points.denominator, period)?;
                if *negated {
                    points.numerator = points.numerator.offset(direction)?;
                }
                if let Some(number) = points.numerator.as_number() {
                    let first = -direction * (-direction * number).div_euclid(points.denominator);
                    points =
                        TestPoints { numerator: Sum::number(first), denominator: 1, tries: period };
                }
            }
            _ => continue,
        }
        all.push(points);
    }
    all.sort_unstable();
    all.dedup();
    Ok(all)
}
