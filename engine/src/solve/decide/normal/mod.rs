//! Rewrites a node, bottom-up, into an equivalent one that the procedures can handle more often.
//! Counts move out of repetitions into tests, fixed positions become concatenations, and
//! quantifiers shrink or vanish.

mod numbers;
mod positions;
mod sequences;
mod words;

use rustc_hash::FxHashMap;

use crate::base::arithmetic::{Constraint, Relation};
use crate::base::budget::{Budget, Exhausted, Limited};
use crate::language::semantics::core::{Amount, Core, Id, Quantity, Store, Symbols};

/// Rules call each other, and the stack of a browser is small.
const MAX_NESTING: usize = 150;

struct Normalizer<'a> {
    store: &'a mut Store,
    budget: &'a Budget,
    done: FxHashMap<Id, Id>,
    nesting: usize,
}

pub fn normal_form(store: &mut Store, id: Id, budget: &Budget) -> Limited<Id> {
    Normalizer {
        store,
        budget,
        done: FxHashMap::with_capacity_and_hasher(28, Default::default()),
        nesting: 0,
    }
    .normal(id)
}

fn len() -> Amount {
    Amount::unknown(Quantity::Len)
}

impl Normalizer<'_> {
    fn normal(&mut self, id: Id) -> Limited<Id> {
        if matches!(self.store.uncomplemented(id), Core::Symbol(_) | Core::Word(_))
            || id.positive() == Id::ALL
        {
            return Ok(id);
        }
        if let Some(known) = self.done.get(&id.positive()) {
            return Ok(known.negated_if(id.is_negated()));
        }
        let result = self.nested(|normalizer| normalizer.rewrite(id.positive()))?;
        self.done.insert(id.positive(), result);
        self.done.insert(result.positive(), result.positive());
        Ok(result.negated_if(id.is_negated()))
    }

    fn nested(&mut self, rule: impl FnOnce(&mut Self) -> Limited<Id>) -> Limited<Id> {
        self.budget.spend(200)?;
        if self.nesting == MAX_NESTING {
            return Err(Exhausted::Steps);
        }
        self.nesting += 1;
        let result = rule(self);
        self.nesting -= 1;
        result
    }

    fn rewrite(&mut self, id: Id) -> Limited<Id> {
        if let Core::Exists(bound, body) = self.store.get(id) {
            let (variable, body) = self.store.open(bound, body)?;
            let body = self.normal(body)?;
            return self.exists(variable, body);
        }
        let mut changed = false;
        for child in self.store.get(id).children() {
            changed |= self.normal(child)? != child;
        }
        if changed {
            let done = &self.done;
            let normal = |child: Id| {
                done.get(&child.positive())
                    .map_or(child, |known| known.negated_if(child.is_negated()))
            };
            let rebuilt =
                self.store.rebuild(id, &mut |_, child| Ok(normal(child)), &Amount::unknown)?;
            return self.normal(rebuilt);
        }
        let rewritten = match self.store.get(id) {
            Core::Test(test) => self.test(&test)?,
            Core::Concat(parts) => self.concat(&parts)?,
            Core::Repeat { times, body } => self.repeat(times, body)?,
            Core::Between(cuts, body) => self.between(&cuts, body)?,
            Core::Reverse(inner) => self.reverse(inner)?,
            _ => None,
        };
        rewritten.filter(|&new| new != id).map_or(Ok(id), |new| self.normal(new))
    }

    /// Writes `LEN` and counts of single symbols in one way, and "at least one" as a factor.
    fn test(&mut self, test: &Constraint<Quantity>) -> Limited<Option<Id>> {
        if let ([(Quantity::Count(pattern), 1)], -1, Relation::NonNegative) =
            (test.sum.terms(), test.sum.constant, test.relation)
        {
            return self.store.concat([Id::ALL, *pattern, Id::ALL]).map(Some);
        }
        if matches!(test.relation, Relation::MultipleOf(_))
            || test.sum.keys().all(|quantity| !matches!(quantity, Quantity::Count(_)))
        {
            return Ok(None);
        }
        let (weights, mut sum) = self.store.letter_weights(&test.sum)?;
        let letters_with = |weight: i64| {
            weights
                .iter()
                .rev()
                .fold(0 as Symbols, |set, &own| set << 1 | Symbols::from(own == weight))
        };
        let base = if weights.iter().all(|&weight| weight == weights[0]) { weights[0] } else { 0 };
        sum = sum.plus_scaled(&len(), base)?;
        for (letter, &weight) in weights.iter().enumerate() {
            if weight != base && letters_with(weight).trailing_zeros() as usize == letter {
                sum = sum.plus_scaled(
                    &Amount::unknown(Quantity::Count(self.store.symbol(letters_with(weight))?)),
                    weight,
                )?;
            }
        }
        self.store.test(sum, test.relation).map(Some)
    }

    /// Moves a reversal inward.
    fn reverse(&mut self, inner: Id) -> Limited<Option<Id>> {
        let store = &mut *self.store;
        let counts_alike = |store: &Store, quantity| match quantity {
            Quantity::Count(pattern) => store.lengths(pattern).fixed().is_some(),
            other => !matches!(other, Quantity::Value(_)),
        };
        let node = store.get(inner);
        if !node
            .amounts()
            .iter()
            .flat_map(Amount::keys)
            .all(|quantity| counts_alike(store, quantity))
        {
            return Ok(None);
        }
        let reversed = match node {
            Core::WordVariable(_) => return Ok(None),
            Core::Word(word) => store.word(&word.iter().rev().copied().collect::<Vec<_>>())?,
            _ => {
                let mirrored = store.rebuild(inner, &mut Store::reverse, &Amount::unknown)?;
                match (&node, store.get(mirrored)) {
                    (Core::Concat(parts), _) => {
                        let parts = parts
                            .iter()
                            .rev()
                            .map(|&part| store.reverse(part))
                            .collect::<Limited<Vec<_>>>()?;
                        store.concat(parts)?
                    }
                    (Core::Between(..), Core::Between(cuts, body)) => {
                        store.between(len().minus(&cuts[1])?, len().minus(&cuts[0])?, body)?
                    }
                    _ => mirrored,
                }
            }
        };
        Ok(Some(reversed))
    }

    /// Replaces the leaves of the Boolean structure at the top.
    fn map_leaves(
        &mut self,
        id: Id,
        leaf: &mut dyn FnMut(&mut Self, Id) -> Limited<Id>,
    ) -> Limited<Id> {
        self.budget.spend(50)?;
        let mapped = match self.store.get(id.positive()) {
            Core::And(parts) => {
                let parts = parts
                    .iter()
                    .map(|&part| self.map_leaves(part, leaf))
                    .collect::<Limited<Vec<_>>>()?;
                self.store.and(parts)?
            }
            _ => leaf(self, id.positive())?,
        };
        Ok(mapped.negated_if(id.is_negated()))
    }

    fn leaves(&self, id: Id) -> Limited<Vec<Id>> {
        self.store.leaves(&[id], self.budget)
    }
}
