//! Linear terms over any kind of unknown, and constraints on them in lowest terms.

use std::cmp::Ordering;

use crate::base::budget::{Exhausted, Limited};

/// The unknowns are sorted and distinct, and no factor is 0. No number is `i64::MIN`, so negating
/// is always safe.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Linear<K> {
    terms: Vec<(K, i64)>,
    pub constant: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    NonNegative,
    Zero,
    MultipleOf(i64),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Constraint<K> {
    pub sum: Linear<K>,
    pub relation: Relation,
}

pub enum Simplified<K> {
    Constant(bool),
    /// The constraint's factors are coprime and its first is positive.
    Literal {
        constraint: Constraint<K>,
        negated: bool,
    },
}

pub fn add(left: i64, right: i64) -> Limited<i64> {
    left.checked_add(right).filter(|&sum| sum != i64::MIN).ok_or(Exhausted::Overflow)
}

pub fn multiply(left: i64, right: i64) -> Limited<i64> {
    left.checked_mul(right).filter(|&product| product != i64::MIN).ok_or(Exhausted::Overflow)
}

pub fn gcd(left: i64, right: i64) -> i64 {
    let (mut left, mut right) = (left.abs(), right.abs());
    while right != 0 {
        (left, right) = (right, left % right);
    }
    left
}

pub fn lcm(left: i64, right: i64) -> Limited<i64> {
    multiply(left / gcd(left, right), right)
}

impl<K: Copy + Ord> Linear<K> {
    pub fn number(constant: i64) -> Self {
        Self { terms: Vec::new(), constant }
    }

    pub fn unknown(key: K) -> Self {
        Self { terms: vec![(key, 1)], constant: 0 }
    }

    /// The terms may come in any order, and repeat an unknown.
    pub fn new(terms: impl IntoIterator<Item = (K, i64)>, constant: i64) -> Limited<Self> {
        let mut loose: Vec<_> = terms.into_iter().collect();
        loose.sort_unstable_by_key(|&(key, _)| key);
        let mut terms: Vec<(K, i64)> = Vec::with_capacity(loose.len());
        for (key, factor) in loose {
            match terms.last_mut() {
                Some((last, total)) if *last == key => *total = add(*total, factor)?,
                _ => terms.push((key, factor)),
            }
        }
        terms.retain(|&(_, factor)| factor != 0);
        Ok(Self { terms, constant })
    }

    pub fn terms(&self) -> &[(K, i64)] {
        &self.terms
    }

    pub fn keys(&self) -> impl Iterator<Item = K> + '_ {
        self.terms.iter().map(|&(key, _)| key)
    }

    pub fn as_number(&self) -> Option<i64> {
        self.terms.is_empty().then_some(self.constant)
    }

    pub fn factor(&self, key: K) -> i64 {
        self.terms
            .binary_search_by_key(&key, |&(own, _)| own)
            .map_or(0, |index| self.terms[index].1)
    }

    pub fn without(&self, key: K) -> Self {
        Self {
            terms: self.terms.iter().copied().filter(|&(own, _)| own != key).collect(),
            constant: self.constant,
        }
    }

    pub fn with_constant(&self, constant: i64) -> Self {
        Self { terms: self.terms.clone(), constant }
    }

    pub fn offset(&self, by: i64) -> Limited<Self> {
        Ok(self.with_constant(add(self.constant, by)?))
    }

    pub fn negated(&self) -> Self {
        Self {
            terms: self.terms.iter().map(|&(key, factor)| (key, -factor)).collect(),
            constant: -self.constant,
        }
    }

    pub fn scaled(&self, by: i64) -> Limited<Self> {
        Self::number(0).plus_scaled(self, by)
    }

    pub fn plus(&self, other: &Self) -> Limited<Self> {
        self.plus_scaled(other, 1)
    }

    pub fn minus(&self, other: &Self) -> Limited<Self> {
        self.plus_scaled(other, -1)
    }

    pub fn plus_scaled(&self, other: &Self, by: i64) -> Limited<Self> {
        let mut terms = Vec::with_capacity(self.terms.len() + other.terms.len());
        let mut own = self.terms.iter().copied().peekable();
        for &(key, factor) in &other.terms {
            let mut total = multiply(factor, by)?;
            while let Some((own_key, own_factor)) = own.next_if(|&(own_key, _)| own_key <= key) {
                match own_key.cmp(&key) {
                    Ordering::Less => terms.push((own_key, own_factor)),
                    _ => total = add(total, own_factor)?,
                }
            }
            if total != 0 {
                terms.push((key, total));
            }
        }
        terms.extend(own);
        Ok(Self { terms, constant: add(self.constant, multiply(other.constant, by)?)? })
    }

    /// Replaces each unknown by a term.
    pub fn expand<L: Copy + Ord>(
        &self,
        mut value: impl FnMut(K) -> Limited<Linear<L>>,
    ) -> Limited<Linear<L>> {
        let constant = Linear::number(self.constant);
        self.terms
            .iter()
            .try_fold(constant, |sum, &(key, factor)| sum.plus_scaled(&value(key)?, factor))
    }

    pub fn value(&self, value: impl Fn(K) -> i64) -> Limited<i64> {
        self.terms
            .iter()
            .try_fold(self.constant, |sum, &(key, factor)| add(sum, multiply(value(key), factor)?))
    }

    /// The greatest common divisor of the factors.
    pub fn content(&self) -> i64 {
        self.terms.iter().fold(0, |divisor, &(_, factor)| gcd(divisor, factor))
    }

    /// Divides by a common divisor of the factors, and rounds the constant down.
    pub fn divided(mut self, divisor: i64) -> Self {
        self.terms.iter_mut().for_each(|(_, factor)| *factor /= divisor);
        self.constant = self.constant.div_euclid(divisor);
        self
    }

    fn modulo(mut self, modulus: i64) -> Self {
        for (_, factor) in &mut self.terms {
            *factor = factor.rem_euclid(modulus);
            // Small factors keep quantifier elimination cheap.
            if *factor > modulus / 2 {
                *factor -= modulus;
            }
        }
        self.terms.retain(|&(_, factor)| factor != 0);
        self.constant = self.constant.rem_euclid(modulus);
        self
    }
}

impl Relation {
    pub fn holds(self, value: impl Into<i128>) -> bool {
        let value = value.into();
        match self {
            Self::NonNegative => value >= 0,
            Self::Zero => value == 0,
            Self::MultipleOf(modulus) => value % i128::from(modulus) == 0,
        }
    }
}

impl<K: Copy + Ord> Constraint<K> {
    /// The same constraint with `key` set to `numerator / denominator`, which the caller knows to be
    /// an integer. The denominator is positive.
    pub fn substituted(&self, key: K, numerator: &Linear<K>, denominator: i64) -> Limited<Self> {
        let sum = self
            .sum
            .without(key)
            .scaled(denominator)?
            .plus_scaled(numerator, self.sum.factor(key))?;
        let relation = match self.relation {
            Relation::MultipleOf(modulus) => Relation::MultipleOf(multiply(modulus, denominator)?),
            other => other,
        };
        Ok(Self { sum, relation })
    }

    pub fn simplified(self) -> Limited<Simplified<K>> {
        let Self { mut sum, mut relation } = self;
        if let Relation::MultipleOf(modulus) = relation {
            sum = sum.modulo(modulus);
        }
        if let Some(value) = sum.as_number() {
            return Ok(Simplified::Constant(relation.holds(value)));
        }
        let mut divisor = sum.content();
        if let Relation::MultipleOf(modulus) = &mut relation {
            divisor = gcd(divisor, *modulus);
            *modulus /= divisor;
        }
        if relation != Relation::NonNegative && sum.constant % divisor != 0 {
            return Ok(Simplified::Constant(false));
        }
        sum = sum.divided(divisor);
        let mut negated = false;
        if sum.terms[0].1 < 0 {
            sum = sum.negated();
            match relation {
                Relation::NonNegative => (sum.constant, negated) = (add(sum.constant, -1)?, true),
                Relation::Zero => {}
                Relation::MultipleOf(modulus) => sum = sum.modulo(modulus),
            }
        }
        if relation == Relation::MultipleOf(2) && sum.constant == 1 {
            (sum.constant, negated) = (0, true);
        }
        Ok(Simplified::Literal { constraint: Self { sum, relation }, negated })
    }
}
