//! Quantifier-free formulas over integer variables, shared in one store.

use std::ops::Not;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::linear::{Constraint, Linear, Relation, Simplified};
use crate::base::budget::{Budget, Limited, check_table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Var(pub u32);

pub type Sum = Linear<Var>;

/// A place in a [`Formulas`] store. The lowest bit negates, so `!` is free and "or" needs no node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Formula(u32);

/// What a formula says, or denies if it [`Formula::is_negated`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Atom(Rc<Constraint<Var>>),
    And(Rc<[Formula]>),
}

pub struct Formulas<'a> {
    pub budget: &'a Budget,
    /// Each shape with one bit for each of its variables, modulo 64. Place 0 is the constant.
    nodes: Vec<(Shape, u64)>,
    known: FxHashMap<Shape, Formula>,
    /// Roughly the bytes held, in units of 8.
    size: usize,
}

impl Formula {
    pub const TRUE: Self = Self(0);
    pub const FALSE: Self = Self(1);

    pub fn is_negated(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn positive(self) -> Self {
        Self(self.0 & !1)
    }

    pub fn negated_if(self, negate: bool) -> Self {
        Self(self.0 ^ u32::from(negate))
    }
}

impl Not for Formula {
    type Output = Self;

    fn not(self) -> Self {
        self.negated_if(true)
    }
}

impl From<bool> for Formula {
    fn from(value: bool) -> Self {
        Self::FALSE.negated_if(value)
    }
}

impl<'a> Formulas<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self {
            budget,
            nodes: vec![(Shape::And(Rc::default()), 0)],
            known: FxHashMap::default(),
            size: 0,
        }
    }

    pub fn shape(&self, formula: Formula) -> Shape {
        self.node(formula).0.clone()
    }

    fn node(&self, formula: Formula) -> &(Shape, u64) {
        &self.nodes[formula.0 as usize / 2]
    }

    /// False means that it surely doesn't.
    pub fn may_mention(&self, formula: Formula, var: Var) -> bool {
        self.node(formula).1 & bit(var) != 0
    }

    pub fn atom(&mut self, sum: Sum, relation: Relation) -> Limited<Formula> {
        self.constraint(Constraint { sum, relation })
    }

    pub fn constraint(&mut self, constraint: Constraint<Var>) -> Limited<Formula> {
        self.budget.spend(8 + 4 * constraint.sum.terms().len())?;
        Ok(match constraint.simplified()? {
            Simplified::Constant(value) => value.into(),
            Simplified::Literal { constraint, negated } => {
                self.intern(Shape::Atom(Rc::new(constraint)))?.negated_if(negated)
            }
        })
    }

    pub fn equal(&mut self, left: &Sum, right: &Sum) -> Limited<Formula> {
        self.atom(left.minus(right)?, Relation::Zero)
    }

    pub fn at_most(&mut self, small: &Sum, large: &Sum) -> Limited<Formula> {
        self.atom(large.minus(small)?, Relation::NonNegative)
    }

    /// `var ≥ 0`.
    pub fn natural(&mut self, var: Var) -> Limited<Formula> {
        self.atom(Sum::unknown(var), Relation::NonNegative)
    }

    #[inline]
    pub fn and(&mut self, left: Formula, right: Formula) -> Limited<Formula> {
        match (left, right) {
            (Formula::FALSE, _) | (_, Formula::FALSE) => Ok(Formula::FALSE),
            (Formula::TRUE, other) | (other, Formula::TRUE) => Ok(other),
            _ => self.all([left, right]),
        }
    }

    #[inline]
    pub fn or(&mut self, left: Formula, right: Formula) -> Limited<Formula> {
        Ok(!self.and(!left, !right)?)
    }

    pub fn any(&mut self, options: impl IntoIterator<Item = Formula>) -> Limited<Formula> {
        Ok(!self.all(options.into_iter().map(Not::not))?)
    }

    pub fn all(&mut self, parts: impl IntoIterator<Item = Formula>) -> Limited<Formula> {
        let mut flat = Vec::new();
        for part in parts {
            match &self.node(part).0 {
                _ if part == Formula::FALSE => return Ok(part),
                Shape::And(inner) if !part.is_negated() => flat.extend_from_slice(inner),
                _ => flat.push(part),
            }
        }
        if flat.len() > 1 {
            self.budget.spend(16 * flat.len())?;
            flat.sort_unstable();
            flat.dedup();
            if flat.windows(2).any(|pair| pair[0] == !pair[1])
                || !self.drop_implied_atoms(&mut flat)
            {
                return Ok(Formula::FALSE);
            }
        }
        match flat[..] {
            [] => Ok(Formula::TRUE),
            [only] => Ok(only),
            _ => self.intern(Shape::And(flat.into())),
        }
    }

    /// Of the comparisons on one linear form, keeps the tightest. Returns false if they contradict.
    fn drop_implied_atoms(&self, parts: &mut Vec<Formula>) -> bool {
        let comparison = |part: &Formula| match &self.node(*part).0 {
            Shape::Atom(atom) if !matches!(atom.relation, Relation::MultipleOf(_)) => {
                Some((*part, &**atom))
            }
            _ => None,
        };
        let mut atoms: Vec<_> = parts.iter().filter_map(comparison).collect();
        atoms.sort_unstable_by(|left, right| left.1.sum.terms().cmp(right.1.sum.terms()));
        let mut implied = Vec::new();
        for group in atoms.chunk_by(|left, right| left.1.sum.terms() == right.1.sum.terms()) {
            let range = |(part, atom): (Formula, &Constraint<Var>)| match (
                atom.relation,
                part.is_negated(),
                -atom.sum.constant,
            ) {
                (Relation::Zero, false, value) => (value, value),
                (Relation::Zero, true, _) => (i64::MIN, i64::MAX),
                (_, false, value) => (value, i64::MAX),
                (_, true, value) => (i64::MIN, value - 1),
            };
            let (low, high) = group
                .iter()
                .map(|&atom| range(atom))
                .fold((i64::MIN, i64::MAX), |all, own| (all.0.max(own.0), all.1.min(own.1)));
            let is_fixed = group
                .iter()
                .any(|(part, atom)| atom.relation == Relation::Zero && !part.is_negated());
            if low > high {
                return false;
            }
            for &(part, atom) in group {
                let value = -atom.sum.constant;
                let needed = match (atom.relation, part.is_negated()) {
                    (Relation::Zero, false) => true,
                    (Relation::Zero, true) => (low..=high).contains(&value),
                    (_, false) => !is_fixed && value == low,
                    (_, true) => !is_fixed && value - 1 == high,
                };
                if !needed {
                    implied.push(part);
                }
            }
        }
        implied.sort_unstable();
        parts.retain(|part| implied.binary_search(part).is_err());
        true
    }

    fn intern(&mut self, shape: Shape) -> Limited<Formula> {
        if let Some(&known) = self.known.get(&shape) {
            return Ok(known);
        }
        let (variables, len) = match &shape {
            Shape::Atom(atom) => (
                atom.sum.keys().fold(0, |bits, var| bits | bit(var)),
                8 + 2 * atom.sum.terms().len(),
            ),
            Shape::And(parts) => {
                (parts.iter().fold(0, |bits, &part| bits | self.node(part).1), 2 + parts.len() / 2)
            }
        };
        self.size += 12 + len;
        check_table::<u64>(self.size)?;
        self.budget.spend(30)?;
        let formula = Formula(2 * self.nodes.len() as u32);
        self.nodes.push((shape.clone(), variables));
        self.known.insert(shape, formula);
        Ok(formula)
    }

    /// The parts of a conjunction, or the formula itself.
    pub fn conjuncts(&self, formula: Formula) -> Rc<[Formula]> {
        match self.shape(formula) {
            Shape::And(parts) if !formula.is_negated() => parts,
            _ => Rc::new([formula]),
        }
    }

    /// Each atom in the formula, with the sign that it has once all negations are pushed inward.
    pub fn literals(&self, formula: Formula) -> Limited<Vec<(Rc<Constraint<Var>>, bool)>> {
        let (mut literals, mut seen, mut stack) = (Vec::new(), FxHashSet::default(), vec![formula]);
        while let Some(next) = stack.pop() {
            self.budget.spend(6)?;
            match &self.node(next).0 {
                _ if !seen.insert(next) => {}
                Shape::Atom(atom) => literals.push((atom.clone(), next.is_negated())),
                Shape::And(parts) => {
                    stack.extend(parts.iter().map(|part| part.negated_if(next.is_negated())))
                }
            }
        }
        Ok(literals)
    }

    /// Sorted, each once.
    pub fn variables(&self, formula: Formula) -> Limited<Vec<Var>> {
        let mut variables: Vec<Var> =
            self.literals(formula)?.iter().flat_map(|(atom, _)| atom.sum.keys()).collect();
        variables.sort_unstable();
        variables.dedup();
        Ok(variables)
    }

    /// Sets `var` to `numerator / denominator`, which the caller knows to be an integer.
    pub fn substitute(
        &mut self,
        formula: Formula,
        var: Var,
        numerator: &Sum,
        denominator: i64,
    ) -> Limited<Formula> {
        self.replace_atoms(formula, var, &mut |formulas, atom| {
            formulas.constraint(atom.substituted(var, numerator, denominator)?)
        })
    }

    /// Replaces each atom that mentions `var`.
    pub(super) fn replace_atoms(
        &mut self,
        formula: Formula,
        var: Var,
        replace: &mut Replace<'a, '_>,
    ) -> Limited<Formula> {
        self.replace_below(formula, var, replace, &mut FxHashMap::default())
    }

    fn replace_below(
        &mut self,
        formula: Formula,
        var: Var,
        replace: &mut Replace<'a, '_>,
        done: &mut FxHashMap<Formula, Formula>,
    ) -> Limited<Formula> {
        self.budget.spend(2)?;
        if !self.may_mention(formula, var) {
            return Ok(formula);
        }
        let result = match (done.get(&formula.positive()), self.shape(formula)) {
            (Some(&known), _) => known,
            (_, Shape::Atom(atom)) if atom.sum.factor(var) == 0 => formula.positive(),
            (_, Shape::Atom(atom)) => replace(self, &atom)?,
            (_, Shape::And(parts)) => {
                let mut replaced = Vec::with_capacity(parts.len());
                for &part in parts.iter() {
                    replaced.push(self.replace_below(part, var, replace, done)?);
                    if replaced.last() == Some(&Formula::FALSE) {
                        break;
                    }
                }
                self.all(replaced)?
            }
        };
        done.insert(formula.positive(), result);
        Ok(result.negated_if(formula.is_negated()))
    }
}

type Replace<'a, 'f> = dyn FnMut(&mut Formulas<'a>, &Constraint<Var>) -> Limited<Formula> + 'f;

fn bit(var: Var) -> u64 {
    1 << (var.0 % 64)
}
