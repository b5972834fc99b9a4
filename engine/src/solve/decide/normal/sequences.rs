//! Rules for concatenation and repetition.

use super::{Normalizer, len};
use crate::base::arithmetic::{Relation, multiply};
use crate::base::budget::Limited;
use crate::language::semantics::core::{Amount, Core, Id, Quantity, Symbols};

/// From this count on, a repetition is cheaper as arithmetic than as an automaton.
const LARGE_COUNT: i64 = 32;
const MAX_UNROLLED_COPIES: i64 = 4;

impl Normalizer<'_> {
    pub(super) fn repeat(&mut self, times: Id, body: Id) -> Limited<Option<Id>> {
        if times == Id::ALL {
            return Ok(None);
        }
        let mut is_plain = self.store.is_closed(times) && !self.store.facts(times).reads_word;
        for leaf in self.leaves(times)? {
            let Core::Test(test) = self.store.get(leaf) else { return Ok(None) };
            is_plain &= test.sum.constant.abs() < LARGE_COUNT
                && !matches!(test.relation, Relation::MultipleOf(LARGE_COUNT..));
        }
        if is_plain
            && let Some(count @ ..=MAX_UNROLLED_COPIES) =
                self.store.range_of(Quantity::Times, times).fixed()
        {
            let is_allowed = self.store.allows(times, &|_| Some(count)) == Some(true);
            return self
                .store
                .concat((0..count).map(|_| body).chain((!is_allowed).then_some(Id::NOTHING)))
                .map(Some);
        }
        if is_plain {
            return Ok(None);
        }
        // If each word of the body has the same number of some letters, those count the repetitions.
        let mut sets = [self.store.all_symbols()]
            .into_iter()
            .chain((0..self.store.letters).map(|letter| 1 << letter));
        let Some((symbols, each)) = sets.find_map(|symbols| {
            Some((symbols, self.fixed_count(body, symbols, 0).filter(|&each| each > 0)?))
        }) else {
            return Ok(None);
        };
        let total = Amount::unknown(if symbols == self.store.all_symbols() {
            Quantity::Len
        } else {
            Quantity::Count(self.store.symbol(symbols)?)
        });
        let parts =
            [self.store.star(body)?, self.with_fraction(times, Quantity::Times, &total, each)?];
        self.store.and(parts).map(Some)
    }

    /// Sets `quantity` to `numerator / denominator` in the tests of a Boolean mix.
    pub(super) fn with_fraction(
        &mut self,
        id: Id,
        quantity: Quantity,
        numerator: &Amount,
        denominator: i64,
    ) -> Limited<Id> {
        self.map_leaves(id, &mut |normalizer, leaf| match normalizer.store.get(leaf) {
            Core::Test(test) => {
                let test = test.substituted(quantity, numerator, denominator)?;
                normalizer.store.test(test.sum, test.relation)
            }
            _ => Ok(leaf),
        })
    }

    /// How many letters from `symbols` each word of the node has, if that is plainly always the same.
    fn fixed_count(&self, id: Id, symbols: Symbols, depth: usize) -> Option<i64> {
        let inner = |part: Id| self.fixed_count(part, symbols, depth + 1);
        match self.store.get(id) {
            _ if symbols == self.store.all_symbols() => self.store.lengths(id).fixed(),
            _ if depth > 5 => None,
            Core::Symbol(own) => [(0, 0), (own, 1)]
                .into_iter()
                .find(|&(common, _)| own & symbols == common)
                .map(|(_, count)| count),
            Core::Word(word) => {
                Some(word.iter().filter(|&letter| symbols >> letter & 1 == 1).count() as i64)
            }
            Core::Concat(parts) => parts.iter().map(|&part| inner(part)).sum(),
            Core::And(parts) => parts.iter().find_map(|&part| inner(part)),
            Core::Repeat { body, .. } => inner(body).filter(|&count| count == 0),
            Core::Not(_) => {
                let mut counts = self
                    .store
                    .disjuncts(id)
                    .into_iter()
                    .map(|option| if option == id { None } else { inner(option) });
                counts.next()?.filter(|&first| counts.all(|count| count == Some(first)))
            }
            _ => None,
        }
    }

    pub(super) fn concat(&mut self, parts: &[Id]) -> Limited<Option<Id>> {
        if parts.iter().any(|&part| !self.store.is_closed(part))
            && let Some(lengths) = self.lengths_only(parts)?
        {
            return Ok(Some(lengths));
        }
        for index in 1..parts.len() {
            for (fixed, counted) in [(index - 1, index), (index, index - 1)] {
                if let Some((rest, tests)) = self.counts_including(parts[counted], parts[fixed])? {
                    let pair = self.store.concat(if fixed < counted {
                        [parts[fixed], rest]
                    } else {
                        [rest, parts[fixed]]
                    })?;
                    let merged = self.store.and([pair, tests])?;
                    return self
                        .store
                        .concat([&parts[..index - 1], &[merged], &parts[index + 1..]].concat())
                        .map(Some);
                }
            }
        }
        Ok(None)
    }

    /// A concatenation of statements about lengths is a statement about their sum.
    fn lengths_only(&mut self, parts: &[Id]) -> Limited<Option<Id>> {
        let any_symbol = Core::Symbol(self.store.all_symbols());
        let is_about_length = |leaf: Id| match self.store.get(leaf) {
            Core::Test(test) => test
                .sum
                .keys()
                .all(|quantity| matches!(quantity, Quantity::Len | Quantity::Variable(_))),
            other => leaf == Id::EPSILON || other == any_symbol,
        };
        if parts.len() > 6
            || !self.store.leaves(parts, self.budget)?.into_iter().all(is_about_length)
        {
            return Ok(None);
        }
        let (mut variables, mut conditions, mut total) =
            (Vec::new(), Vec::new(), Amount::number(0));
        for &part in parts {
            variables.push(self.store.fresh(false));
            let own = Amount::unknown(Quantity::Variable(variables[variables.len() - 1]));
            let tests =
                self.map_leaves(part, &mut |normalizer, leaf| match normalizer.store.get(leaf) {
                    Core::Test(_) => Ok(leaf),
                    _ => normalizer.store.length_is(&Amount::number((leaf != Id::EPSILON).into())),
                })?;
            conditions.push(self.with_fraction(tests, Quantity::Len, &own, 1)?);
            total = total.plus(&own)?;
        }
        conditions.push(self.store.equal(&len(), &total)?);
        let body = self.store.and(conditions)?;
        variables
            .into_iter()
            .try_fold(body, |body, variable| self.store.exists(variable, body))
            .map(Some)
    }

    /// Splits `counted` into its other conditions and its tests on letters, and restates those for the
    /// word together with its neighbour `fixed`. That saves a cut: `b;COUNT(a)=COUNT(b)` needs none.
    fn counts_including(&mut self, counted: Id, fixed: Id) -> Limited<Option<(Id, Id)>> {
        if self.store.lengths(fixed).fixed().is_none() || !self.store.is_closed(fixed) {
            return Ok(None);
        }
        let (mut others, mut tests, mut is_worth_it) = (Vec::new(), Vec::new(), false);
        for &part in self.store.conjuncts(counted).iter() {
            let Core::Test(test) = self.store.get(part.positive()) else {
                others.push(part);
                continue;
            };
            let mut sum = test.sum.clone();
            for &(quantity, factor) in
                test.sum.terms().iter().filter(|(quantity, _)| quantity.is_measure())
            {
                let count = self
                    .store
                    .counted_symbols(quantity)
                    .and_then(|symbols| self.fixed_count(fixed, symbols, 0));
                let Some(count) = count else { return Ok(None) };
                sum = sum.offset(-multiply(count, factor)?)?;
            }
            is_worth_it |= test.sum.terms().len() > 1;
            tests.push(self.store.test(sum, test.relation)?.negated_if(part.is_negated()));
        }
        if !is_worth_it {
            return Ok(None);
        }
        Ok(Some((self.store.and(others)?, self.store.and(tests)?)))
    }
}
