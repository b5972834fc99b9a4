//! Constructors of core nodes. They apply only laws that are plain at sight, because the direct
//! evaluator, which checks every witness, works on their results.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::core::{Amount, Core, Id, Quantity, Store, Symbols, Variable};
use crate::base::alphabet::Letter;
use crate::base::arithmetic::{Constraint, Relation, Simplified};
use crate::base::budget::Limited;

/// What replaces a variable.
pub enum Replacement {
    Number(Amount),
    Word(Id),
}

impl Store {
    pub fn symbol(&mut self, symbols: Symbols) -> Limited<Id> {
        if symbols == 0 { Ok(Id::NOTHING) } else { self.intern(Core::Symbol(symbols)) }
    }

    pub fn word(&mut self, word: &[Letter]) -> Limited<Id> {
        match *word {
            [] => Ok(Id::EPSILON),
            [letter] => self.symbol(1 << letter),
            _ => self.intern(Core::Word(word.into())),
        }
    }

    pub fn and(&mut self, parts: impl IntoIterator<Item = Id>) -> Limited<Id> {
        let (mut flat, mut excluded) = (Vec::new(), 0);
        let mut add = |part: Id| match *self.uncomplemented(part) {
            Core::Symbol(symbols) if part.is_negated() => excluded |= symbols,
            _ => flat.push(part),
        };
        for part in parts {
            match self.uncomplemented(part) {
                _ if part == Id::NOTHING => return Ok(part),
                Core::And(inner) if !part.is_negated() => inner.iter().copied().for_each(&mut add),
                _ => add(part),
            }
        }
        if excluded != 0 {
            flat.push(!self.symbol(excluded)?);
        }
        flat.sort_unstable();
        flat.dedup();
        match flat[..] {
            [only] => Ok(only),
            _ if flat.windows(2).any(|pair| pair[0] == !pair[1]) => Ok(Id::NOTHING),
            _ => self.intern(Core::And(flat.into())),
        }
    }

    pub fn or(&mut self, parts: impl IntoIterator<Item = Id>) -> Limited<Id> {
        Ok(!self.and(parts.into_iter().map(|part| !part))?)
    }

    pub fn xor(&mut self, left: Id, right: Id) -> Limited<Id> {
        let cases = [self.and([left, !right])?, self.and([!left, right])?];
        self.or(cases)
    }

    pub fn concat(&mut self, parts: impl IntoIterator<Item = Id>) -> Limited<Id> {
        let mut flat = Vec::new();
        for part in parts {
            match self.get(part) {
                _ if part == Id::NOTHING => return Ok(part),
                Core::Concat(inner) => flat.extend_from_slice(&inner),
                _ => flat.push(part),
            }
        }
        flat.dedup_by(|next, last| *next == Id::ALL && *last == Id::ALL);
        if let [only] = flat[..] { Ok(only) } else { self.intern(Core::Concat(flat.into())) }
    }

    pub fn star(&mut self, body: Id) -> Limited<Id> {
        self.repeat(Id::ALL, body)
    }

    pub fn repeat(&mut self, times: Id, body: Id) -> Limited<Id> {
        match self.get(body) {
            _ if times == Id::NOTHING => Ok(Id::NOTHING),
            Core::Symbol(symbols) if times == Id::ALL && symbols == self.all_symbols() => {
                Ok(Id::ALL)
            }
            _ => self.intern(Core::Repeat { times, body }),
        }
    }

    pub fn test(&mut self, sum: Amount, relation: Relation) -> Limited<Id> {
        let (constraint, negated) = match (Constraint { sum, relation }).simplified()? {
            Simplified::Constant(value) => return Ok(value.into()),
            Simplified::Literal { constraint, negated } => (constraint, negated),
        };
        // Every quantity is a natural number.
        let never_falls = constraint.sum.terms().iter().all(|&(_, factor)| factor > 0);
        let test = match (constraint.relation, constraint.sum.constant) {
            (Relation::NonNegative, 0..) if never_falls => Id::ALL,
            (Relation::Zero, 1..) if never_falls => Id::NOTHING,
            (Relation::Zero, 0) if never_falls => {
                !self.test(constraint.sum.offset(-1)?, Relation::NonNegative)?
            }
            _ => self.intern(Core::Test(Rc::new(constraint)))?,
        };
        Ok(test.negated_if(negated))
    }

    pub fn equal(&mut self, left: &Amount, right: &Amount) -> Limited<Id> {
        self.test(left.minus(right)?, Relation::Zero)
    }

    pub fn at_most(&mut self, small: &Amount, large: &Amount) -> Limited<Id> {
        self.test(large.minus(small)?, Relation::NonNegative)
    }

    pub fn length_is(&mut self, len: &Amount) -> Limited<Id> {
        self.equal(&Amount::unknown(Quantity::Len), len)
    }

    pub fn between(&mut self, from: Amount, to: Amount, body: Id) -> Limited<Id> {
        if body == Id::NOTHING {
            Ok(body)
        } else {
            self.intern(Core::Between(Rc::new([from, to]), body))
        }
    }

    pub fn reverse(&mut self, inner: Id) -> Limited<Id> {
        let reversed = match *self.uncomplemented(inner) {
            Core::Reverse(twice) => twice,
            _ => self.intern(Core::Reverse(inner.positive()))?,
        };
        Ok(reversed.negated_if(inner.is_negated()))
    }

    /// One pair needs only counting, which more methods can decide.
    pub fn balanced(&mut self, pairs: &[[Letter; 2]]) -> Limited<Id> {
        let &[[open, close]] = pairs else {
            let mut sorted = pairs.to_vec();
            sorted.sort_unstable();
            return self.intern(Core::Nested(sorted.into()));
        };
        let opened = Amount::unknown(Quantity::Count(self.word(&[open])?));
        let closed = Amount::unknown(Quantity::Count(self.word(&[close])?));
        let overdrawn = !self.at_most(&closed, &opened)?;
        let parts = [self.equal(&opened, &closed)?, !self.concat([overdrawn, Id::ALL])?];
        self.and(parts)
    }

    pub fn palindrome(&mut self) -> Limited<Id> {
        self.intern(Core::Palindrome)
    }

    pub fn copy(&mut self, gap: u32) -> Limited<Id> {
        self.intern(Core::Copy(gap))
    }

    pub fn word_variable(&mut self, variable: Variable) -> Limited<Id> {
        self.intern(Core::WordVariable(variable))
    }

    /// Binds `variable`, which must come from [`Store::fresh`].
    pub fn exists(&mut self, variable: Variable, body: Id) -> Limited<Id> {
        if !self.mentions(body, variable) {
            return Ok(body);
        }
        let bound = Variable { name: self.facts(body).height, ..variable };
        let body = self.rename(body, variable, bound)?;
        self.intern(Core::Exists(bound, body))
    }

    /// The body of a quantifier with a fresh name for its variable, so that it can be rewritten.
    pub fn open(&mut self, bound: Variable, body: Id) -> Limited<(Variable, Id)> {
        let fresh = self.fresh(bound.is_word);
        Ok((fresh, self.rename(body, bound, fresh)?))
    }

    fn rename(&mut self, id: Id, old: Variable, new: Variable) -> Limited<Id> {
        let replacement = if new.is_word {
            Replacement::Word(self.word_variable(new)?)
        } else {
            Replacement::Number(Amount::unknown(Quantity::Variable(new)))
        };
        self.substitute(id, old, &replacement)
    }

    /// A measure in the replacement is read wherever it lands.
    pub fn substitute(
        &mut self,
        id: Id,
        variable: Variable,
        replacement: &Replacement,
    ) -> Limited<Id> {
        self.substitute_below(id, variable, replacement, &mut FxHashMap::default())
    }

    fn substitute_below(
        &mut self,
        id: Id,
        variable: Variable,
        replacement: &Replacement,
        done: &mut FxHashMap<Id, Id>,
    ) -> Limited<Id> {
        if !self.mentions(id, variable) {
            return Ok(id);
        }
        if let Some(&known) = done.get(&id) {
            return Ok(known);
        }
        let result = match (self.get(id), replacement) {
            (Core::WordVariable(_), Replacement::Word(word)) => *word,
            (Core::Exists(bound, body), _) => {
                let body = self.substitute_below(body, variable, replacement, done)?;
                if self.mentions(body, bound) {
                    self.intern(Core::Exists(bound, body))?
                } else {
                    body
                }
            }
            _ => self.rebuild(
                id,
                &mut |store, child| store.substitute_below(child, variable, replacement, done),
                &|quantity| match replacement {
                    Replacement::Number(amount) if quantity == Quantity::Variable(variable) => {
                        amount.clone()
                    }
                    _ => Amount::unknown(quantity),
                },
            )?,
        };
        done.insert(id, result);
        Ok(result)
    }

    /// The same construct with each child and each quantity replaced.
    pub fn rebuild(
        &mut self,
        id: Id,
        child: &mut dyn FnMut(&mut Self, Id) -> Limited<Id>,
        quantity: &dyn Fn(Quantity) -> Amount,
    ) -> Limited<Id> {
        let mut amount = |store: &mut Self, amount: &Amount| {
            amount.expand(|old| {
                Ok(quantity(match old {
                    Quantity::Count(pattern) => Quantity::Count(child(store, pattern)?),
                    Quantity::Blocks(symbol, block) => {
                        Quantity::Blocks(child(store, symbol)?, child(store, block)?)
                    }
                    other => other,
                }))
            })
        };
        match self.get(id) {
            Core::Test(test) => {
                let sum = amount(self, &test.sum)?;
                self.test(sum, test.relation)
            }
            Core::Between(cuts, body) => {
                let (from, to) = (amount(self, &cuts[0])?, amount(self, &cuts[1])?);
                let body = child(self, body)?;
                self.between(from, to, body)
            }
            Core::Not(inner) => Ok(!child(self, inner)?),
            ref node @ (Core::And(ref parts) | Core::Concat(ref parts)) => {
                let parts =
                    parts.iter().map(|&part| child(self, part)).collect::<Limited<Vec<_>>>()?;
                if matches!(node, Core::And(_)) { self.and(parts) } else { self.concat(parts) }
            }
            Core::Repeat { times, body } => {
                let (times, body) = (child(self, times)?, child(self, body)?);
                self.repeat(times, body)
            }
            Core::Exists(bound, body) => {
                let (variable, body) = self.open(bound, body)?;
                let body = child(self, body)?;
                self.exists(variable, body)
            }
            Core::Reverse(inner) => {
                let inner = child(self, inner)?;
                self.reverse(inner)
            }
            Core::Symbol(_)
            | Core::Word(_)
            | Core::WordVariable(_)
            | Core::Palindrome
            | Core::Copy(_)
            | Core::Nested(_) => Ok(id),
        }
    }
}
