//! Evaluates an expression on many sample words at once, to sift thousands of candidates.
//!
//! Candidates share most of their subtrees, which are evaluated once. Variables range only over
//! small values, so a result can be wrong: it may cost a repair, but nothing is claimed from it.

mod number;
mod samples;
#[cfg(test)]
mod tests;

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHasher};

use number::Numbers;
pub use samples::{Samples, Set};

use crate::base::alphabet::{Alphabet, Letter};
use crate::base::budget::{Budget, Limited};
use crate::language::edit::finite_words;
use crate::language::edit::free_variables;
use crate::language::semantics;
use crate::language::syntax::{Counter, Expr, ExprKind, Portion, Pred, Quantifier, Term};

const MAX_REMEMBERED: usize = 100_000;

pub struct Sampler<'a> {
    pub samples: Samples,
    alphabet: &'a Alphabet,
    budget: &'a Budget,
    /// By the hash of a subtree and of the values of its free variables.
    sets: FxHashMap<u64, Set>,
    free: FxHashMap<u64, Rc<[String]>>,
    /// A word variable's value is the place of a sample.
    scope: Vec<(String, i64)>,
}

impl<'a> Sampler<'a> {
    pub fn new(alphabet: &'a Alphabet, budget: &'a Budget) -> Self {
        let (sets, free) = Default::default();
        Self { samples: Samples::new(alphabet), alphabet, budget, sets, free, scope: vec![] }
    }

    /// Tells whether the samples have grown. If so, earlier sets are out of date.
    pub fn add(&mut self, word: &str) -> bool {
        let added = self.alphabet.encode(word).is_ok_and(|word| self.samples.add(&word));
        self.sets.retain(|_, _| !added);
        added
    }

    pub fn spell(&self, sample: usize) -> String {
        self.alphabet.decode(self.samples.word(sample))
    }

    /// The samples that match x.
    pub fn set(&mut self, x: &Expr) -> Limited<Set> {
        self.budget.spend(40)?;
        let mut hasher = FxHasher::default();
        x.hash(&mut hasher);
        if !self.scope.is_empty() {
            let names =
                self.free.entry(hasher.finish()).or_insert_with(|| free_variables(x).into());
            names.clone().iter().for_each(|name| self.value(name).hash(&mut hasher));
        }
        if let Some(&set) = self.sets.get(&hasher.finish()) {
            return Ok(set);
        }
        let set = self.evaluate(x)?;
        if self.sets.len() >= MAX_REMEMBERED {
            (self.sets, self.free) = Default::default();
        }
        self.sets.insert(hasher.finish(), set);
        Ok(set)
    }

    /// The samples in a language that is not Nile.
    pub fn accepted(
        &self,
        mut accepts: impl FnMut(&[Letter], &Budget) -> Limited<bool>,
    ) -> Limited<Set> {
        let mut set = Set::default();
        for sample in 0..self.samples.len() {
            set.put(sample, accepts(self.samples.word(sample), self.budget)?);
        }
        Ok(set)
    }

    fn value(&self, name: &str) -> i64 {
        self.scope.iter().rev().find(|(own, _)| own == name).map_or(0, |(_, value)| *value)
    }

    /// Pays for some passes over the samples.
    fn pass(&self, times: usize) -> Limited<()> {
        self.budget.spend(times * self.samples.len())
    }

    fn concat(&self, left: Set, right: Set) -> Limited<Set> {
        if left.is_empty() || right.is_empty() {
            return Ok(Set::default());
        }
        self.pass(1 + left.len().ilog2() as usize / 2)?;
        Ok(self.samples.concat(left, right))
    }

    fn words(&self, test: impl Fn(&[Letter]) -> bool) -> Limited<Set> {
        self.pass(2)?;
        Ok(self.samples.those(|sample| test(self.samples.word(sample))))
    }

    fn only(&self, sample: Option<usize>) -> Set {
        let mut set = Set::default();
        sample.into_iter().for_each(|sample| set.put(sample, true));
        set
    }

    fn evaluate(&mut self, x: &Expr) -> Limited<Set> {
        let all = self.samples.all;
        Ok(match &x.kind {
            ExprKind::Word(word) => self
                .only(self.alphabet.encode(word).ok().and_then(|word| self.samples.place(&word))),
            ExprKind::WordVariable(name) => self.only(Some(self.value(name) as usize)),
            ExprKind::Eps => Set::EMPTY_WORD,
            ExprKind::True => all,
            ExprKind::False => Set::default(),
            ExprKind::Any => self.words(|word| word.len() == 1)?,
            ExprKind::Palindrome => self.words(|word| word.iter().eq(word.iter().rev()))?,
            ExprKind::Balanced(pairs) => {
                let pairs = self.alphabet.encode_pairs(pairs);
                self.words(|word| semantics::is_nested(word, &pairs))?
            }
            ExprKind::Not(x) => all - self.set(x)?,
            ExprKind::And(xs) => xs.iter().try_fold(all, |set, x| {
                Ok(if set.is_empty() { set } else { set & self.set(x)? })
            })?,
            ExprKind::Or(xs) => {
                xs.iter().try_fold(Set::default(), |set, x| Ok(set | self.set(x)?))?
            }
            ExprKind::Concat(xs) => {
                let mut set = self.set(&xs[0])?;
                for x in xs[1..].iter() {
                    let next = if set.is_empty() { set } else { self.set(x)? };
                    set = self.concat(set, next)?;
                }
                set
            }
            ExprKind::Implies(x, y) => all - (self.set(x)? - self.set(y)?),
            ExprKind::Iff(x, y) => all - (self.set(x)? ^ self.set(y)?),
            ExprKind::Xor(x, y) => self.set(x)? ^ self.set(y)?,
            ExprKind::Counted(counter, pred, x) => {
                let set = self.set(x)?;
                self.counted(*counter, pred.as_ref(), set)?
            }
            ExprKind::Alternate(x, y) => {
                let (x, y) = (self.set(x)?, self.set(y)?);
                let middle = self.star(self.concat(y, x)?)?;
                self.concat(self.concat(x | Set::EMPTY_WORD, middle)?, y | Set::EMPTY_WORD)?
            }
            ExprKind::Cons(items) => {
                let (mut pieces, mut counts) = (Set::default(), all);
                for (pred, x) in items {
                    let set = self.set(x)?;
                    pieces = pieces | set;
                    if pred.is_some() {
                        counts = counts & self.counted(Counter::Has, pred.as_ref(), set)?;
                    }
                }
                self.star(pieces)? & counts
            }
            ExprKind::Alph(symbols, x) => {
                let letters: Vec<_> =
                    symbols.iter().filter_map(|&s| self.alphabet.letter(s)).collect();
                self.set(x)?
                    & self.words(|word| word.iter().all(|letter| letters.contains(letter)))?
            }
            ExprKind::Range(from, to, x) => self.range(from, Some(to), x)?,
            ExprKind::At(place, x) if finite_words(x).is_some_and(|words| !words.contains(&"")) => {
                self.range(place, None, x)?
            }
            ExprKind::At(place, x) => self.range(place, Some(place), x)?,
            ExprKind::Test(term, pred) => {
                let numbers = self.numbers(term)?;
                self.satisfying(pred, &numbers)?
            }
            ExprKind::Quantified(quantifier, name, pred, body) => {
                self.quantified(*quantifier, name, pred.as_ref(), body)?
            }
            ExprKind::Reverse(x) => {
                let set = self.set(x)?;
                self.budget.spend(20 * set.len() as usize)?;
                let mirror =
                    |sample| self.samples.word(sample).iter().rev().copied().collect::<Vec<_>>();
                let mirrors =
                    set.iter().map(|sample| self.only(self.samples.place(&mirror(sample))));
                mirrors.fold(Set::default(), |set, mirror| set | mirror)
            }
            ExprKind::Subsequence(x) => {
                let patterns = self.set(x)?;
                self.pass(4 * patterns.len() as usize)?;
                self.words(|word| {
                    patterns.iter().any(|pattern| {
                        let mut rest = word.iter();
                        self.samples
                            .word(pattern)
                            .iter()
                            .all(|letter| rest.any(|own| own == letter))
                    })
                })?
            }
            ExprKind::Every(portion, x) => {
                let counter = match portion {
                    Portion::Prefix => Counter::Begin,
                    Portion::Suffix => Counter::End,
                    Portion::Factor => Counter::Has,
                };
                let breaking = all - self.set(x)?;
                all - self.counted(counter, None, breaking)?
            }
            ExprKind::EveryBlock(x, y) => {
                let breaking = all - self.set(y)?;
                let counts = self.blocks(x, breaking)?;
                self.samples.those(|sample| counts[sample] == 0)
            }
        })
    }

    fn star(&self, x: Set) -> Limited<Set> {
        let (mut set, mut new) = (Set::EMPTY_WORD, Set::EMPTY_WORD);
        while !new.is_empty() {
            new = self.concat(new, x)? - set;
            set = set | new;
        }
        Ok(set)
    }

    fn counted(&mut self, counter: Counter, pred: Option<&Pred>, x: Set) -> Limited<Set> {
        self.pass(2)?;
        let all = self.samples.all;
        let Some(pred) = pred else {
            return Ok(match counter {
                Counter::Rep => self.star(x)?,
                Counter::Has => self.samples.ending_in(self.samples.starting_in(x)),
                Counter::Begin => self.samples.starting_in(x),
                Counter::End => self.samples.ending_in(x),
            });
        };
        let (before, after) = match counter {
            Counter::Rep => (Set::EMPTY_WORD, None),
            Counter::Has => return self.satisfying(pred, &self.occurrences(x)),
            Counter::Begin => {
                (Set::EMPTY_WORD, Some((all - self.samples.starting_in(x)) | Set::EMPTY_WORD))
            }
            Counter::End => ((all - self.samples.ending_in(x)) | Set::EMPTY_WORD, None),
        };
        let (mut set, mut run) = (Set::default(), before);
        for times in 0..self.samples.max_len as i64 + 3 {
            let allowed = self.satisfying(pred, &Numbers::Same(times))?;
            if !allowed.is_empty() {
                set = set | (allowed & after.map_or(Ok(run), |after| self.concat(run, after))?);
            }
            run = self.concat(run, x)?;
        }
        Ok(set)
    }

    /// With no `to`, a match of x only has to start at `from`.
    fn range(&mut self, from: &Term, to: Option<&Term>, x: &Expr) -> Limited<Set> {
        let (set, from) = (self.set(x)?, self.numbers(from)?);
        let (set, to) = match to {
            Some(to) => (set, self.numbers(to)?),
            None => (self.samples.starting_in(set), self.lengths()),
        };
        self.pass(4)?;
        Ok(self.samples.those(|sample| {
            let (start, end) = (from.of(sample).saturating_sub(1), to.of(sample));
            (0..=end).contains(&start)
                && end <= self.samples.word(sample).len() as i64
                && set.has(self.samples.factor(sample, start as usize, end as usize))
        }))
    }

    fn quantified(
        &mut self,
        quantifier: Quantifier,
        name: &str,
        pred: Option<&Pred>,
        body: &Expr,
    ) -> Limited<Set> {
        let all = self.samples.all;
        self.pass(1)?;
        let values =
            if body.uses_as_word(name) { self.samples.len() } else { self.samples.max_len + 2 };
        // For `FORALL`, these are the samples with a counterexample.
        let mut found = Set::default();
        let slot = self.scope.len();
        for value in 0..values as i64 {
            let allowed =
                pred.map_or(Ok(all), |pred| self.satisfying(pred, &Numbers::Same(value)))?;
            if allowed.is_empty() {
                continue;
            }
            self.scope.push((name.to_owned(), value));
            let set = self.set(body);
            self.scope.truncate(slot);
            found = found
                | if quantifier == Quantifier::Exists { allowed & set? } else { allowed - set? };
        }
        Ok(if quantifier == Quantifier::Exists { found } else { all - found })
    }
}
