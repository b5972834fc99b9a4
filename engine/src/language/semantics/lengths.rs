//! Bounds on the lengths of a node's words. They let the evaluator skip most cuts.

use std::ops::RangeInclusive;

use super::core::{Core, Id, Quantity, Store};
use crate::base::arithmetic::Relation;

/// No word lies outside. `u64::MAX` stands for "no bound", and `min > max` for "no word".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lengths {
    pub min: u64,
    pub max: u64,
}

impl Lengths {
    pub const ANY: Self = Self { min: 0, max: u64::MAX };
    const NONE: Self = Self { min: u64::MAX, max: 0 };

    pub fn exactly(len: u64) -> Self {
        Self { min: len, max: len }
    }

    fn between(min: i64, max: Option<i64>) -> Self {
        match max {
            Some(..0) => Self::NONE,
            _ => Self { min: min.max(0) as u64, max: max.map_or(u64::MAX, |max| max as u64) },
        }
    }

    pub fn fixed(self) -> Option<i64> {
        self.min.try_into().ok().filter(|_| self.min == self.max)
    }

    pub fn allows(self, len: usize) -> bool {
        (self.min..=self.max).contains(&(len as u64))
    }

    /// Where a word that starts at `start` can end, up to `limit`.
    pub fn ends(self, start: usize, limit: usize) -> RangeInclusive<usize> {
        let room = (limit - start) as u64;
        start + self.min.min(room + 1) as usize..=start + self.max.min(room) as usize
    }

    pub fn then(self, next: Self) -> Self {
        Self { min: self.min.saturating_add(next.min), max: self.max.saturating_add(next.max) }
    }

    fn meet(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    fn hull(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }
}

impl Store {
    pub(super) fn derive_lengths(&self, node: &Core) -> [Lengths; 2] {
        let own = match *node {
            Core::And(_) | Core::Test(_) => {
                return [false, true].map(|negated| {
                    self.bounds(node, negated, Quantity::Len, &|id| self.lengths(id))
                });
            }
            Core::Reverse(inner) => return self.facts(inner).lengths,
            Core::Concat(ref parts) if parts.is_empty() => {
                return [Lengths::exactly(0), Lengths::between(1, None)];
            }
            Core::Concat(ref parts) => {
                parts.iter().fold(Lengths::exactly(0), |all, &part| all.then(self.lengths(part)))
            }
            Core::Symbol(_) => Lengths::exactly(1),
            Core::Word(ref word) => Lengths::exactly(word.len() as u64),
            Core::Repeat { times, body } => {
                let (times, body) = (self.range_of(Quantity::Times, times), self.lengths(body));
                Lengths {
                    min: times.min.saturating_mul(body.min),
                    max: times.max.saturating_mul(body.max),
                }
            }
            Core::Exists(_, body) => self.lengths(body),
            Core::Not(_)
            | Core::Between(..)
            | Core::WordVariable(_)
            | Core::Palindrome
            | Core::Copy(_)
            | Core::Nested(_) => Lengths::ANY,
        };
        [own, Lengths::ANY]
    }

    /// Bounds on the natural number `quantity` wherever `id` holds.
    pub fn range_of(&self, quantity: Quantity, id: Id) -> Lengths {
        self.range_within(quantity, id, 4)
    }

    fn range_within(&self, quantity: Quantity, id: Id, depth: usize) -> Lengths {
        let inner = |part| {
            if depth == 0 { Lengths::ANY } else { self.range_within(quantity, part, depth - 1) }
        };
        self.bounds(self.uncomplemented(id), id.is_negated(), quantity, &inner)
    }

    fn bounds(
        &self,
        node: &Core,
        negated: bool,
        quantity: Quantity,
        inner: &dyn Fn(Id) -> Lengths,
    ) -> Lengths {
        match node {
            Core::And(parts) if negated => {
                parts.iter().fold(Lengths::NONE, |all, &part| all.hull(inner(!part)))
            }
            Core::And(parts) => parts.iter().fold(Lengths::ANY, |all, &part| all.meet(inner(part))),
            Core::Test(test) if test.sum.terms() == [(quantity, 1)] => {
                match (test.relation, negated, -test.sum.constant) {
                    (Relation::NonNegative, false, bound) => Lengths::between(bound, None),
                    (Relation::NonNegative, true, bound) => Lengths::between(0, Some(bound - 1)),
                    (Relation::Zero, false, value) => Lengths::between(value, Some(value)),
                    _ => Lengths::ANY,
                }
            }
            _ => Lengths::ANY,
        }
    }
}
