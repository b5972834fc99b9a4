//! Rules that remove a word variable. `u;u` and `u;REVERSE(u)` become copies and palindromes.

use super::{Normalizer, len};
use crate::base::alphabet::Letter;
use crate::base::budget::Limited;
use crate::language::semantics::Replacement;
use crate::language::semantics::core::{Amount, Core, Id, Quantity, Variable};
use crate::solve::decide::twins::{Side, agree};

const MAX_UNROLLED_WORDS: usize = 130;
const MAX_NAMED_CUTS: usize = 2;

/// An operand that is the variable or its reverse, under further conditions.
struct Use {
    reversed: bool,
    conditions: Id,
}

impl Normalizer<'_> {
    pub(super) fn without_word(&mut self, variable: Variable, body: Id) -> Limited<Option<Id>> {
        if self.is_matched_once(variable, body)? {
            return self.store.substitute(body, variable, &Replacement::Word(Id::ALL)).map(Some);
        }
        let plain = self.store.word_variable(variable)?;
        let both_ways = [plain, self.store.reverse(plain)?];
        if body == self.store.and(both_ways)? {
            return self.store.palindrome().map(Some);
        }
        if let Some(words) = self.few_words(self.longest_value(both_ways, body)?) {
            let mut with = |word: &Vec<Letter>| {
                self.budget.spend(1000)?;
                let word = self.store.word(word)?;
                self.store.substitute(body, variable, &Replacement::Word(word))
            };
            let cases = words.iter().map(&mut with).collect::<Limited<Vec<_>>>()?;
            return self.store.or(cases).map(Some);
        }
        let Core::Concat(parts) = self.store.get(body) else { return Ok(None) };
        for (index, &part) in parts.iter().enumerate() {
            let options = self.store.disjuncts(part);
            if options.len() > 1 && self.store.mentions(part, variable) {
                let with = |option| {
                    self.store.concat([&parts[..index], &[option], &parts[index + 1..]].concat())
                };
                let cases = options.into_iter().map(with).collect::<Limited<_>>()?;
                return self.exists_in_any(variable, cases).map(Some);
            }
        }
        match self.twins(variable, both_ways, &parts)? {
            None => self.by_positions(variable, both_ways, &parts),
            twins => Ok(twins),
        }
    }

    /// Whether a match compares the variable with at most one factor, and only asks that they are equal.
    fn is_matched_once(&self, variable: Variable, id: Id) -> Limited<bool> {
        self.budget.spend(20)?;
        let using = |parts: &mut dyn Iterator<Item = Id>| {
            parts.filter(|&part| self.store.mentions(part, variable)).collect::<Vec<_>>()
        };
        match self.store.get(id) {
            Core::WordVariable(_) => Ok(true),
            Core::Not(_) => {
                let options = using(&mut self.store.disjuncts(id).into_iter());
                options.iter().try_fold(true, |all, &option| {
                    Ok(all && option != id && self.is_matched_once(variable, option)?)
                })
            }
            Core::Between(cuts, _)
                if cuts.iter().flat_map(Amount::keys).any(|quantity| {
                    matches!(quantity, Quantity::Count(_) | Quantity::Blocks(..))
                }) =>
            {
                Ok(false)
            }
            node @ (Core::And(_)
            | Core::Concat(_)
            | Core::Between(..)
            | Core::Exists(..)
            | Core::Reverse(_)) => match using(&mut node.children())[..] {
                [only] => self.is_matched_once(variable, only),
                _ => Ok(false),
            },
            _ => Ok(false),
        }
    }

    /// A bound on the variable's length in every match of `id`.
    fn longest_value(&self, both_ways: [Id; 2], id: Id) -> Limited<u64> {
        self.budget.spend(20)?;
        let (Core::And(parts) | Core::Concat(parts)) = self.store.get(id) else {
            return Ok(u64::MAX);
        };
        let is_needed = parts.iter().any(|part| both_ways.contains(part));
        let own = if is_needed { self.store.lengths(id).max } else { u64::MAX };
        parts
            .iter()
            .try_fold(own, |bound, &part| Ok(bound.min(self.longest_value(both_ways, part)?)))
    }

    fn few_words(&self, max_len: u64) -> Option<Vec<Vec<Letter>>> {
        let mut words = vec![Vec::new()];
        let mut done = 0;
        while let Some(word) = words.get(done).filter(|word| (word.len() as u64) < max_len).cloned()
        {
            words.extend(
                (0..self.store.letters).map(|letter| [&word[..], &[letter as Letter]].concat()),
            );
            done += 1;
            if words.len() > MAX_UNROLLED_WORDS {
                return None;
            }
        }
        Some(words)
    }

    fn use_in(
        &mut self,
        variable: Variable,
        both_ways: [Id; 2],
        operand: Id,
    ) -> Limited<Option<Use>> {
        let (with, without): (Vec<Id>, Vec<Id>) = self
            .store
            .conjuncts(operand)
            .iter()
            .partition(|&&part| self.store.mentions(part, variable));
        let conditions = self.store.and(without)?;
        Ok(both_ways
            .iter()
            .position(|&way| with == [way])
            .map(|way| Use { reversed: way == 1, conditions }))
    }

    /// The variable at both ends, and nowhere between.
    fn twins(
        &mut self,
        variable: Variable,
        both_ways: [Id; 2],
        parts: &[Id],
    ) -> Limited<Option<Id>> {
        let [first, middle @ .., last] = parts else { return Ok(None) };
        let middle = self.store.concat(middle.iter().copied())?;
        let uses =
            (self.use_in(variable, both_ways, *first)?, self.use_in(variable, both_ways, *last)?);
        let ((Some(first), Some(last)), false) = (uses, self.store.mentions(middle, variable))
        else {
            return Ok(None);
        };
        // Around anything at all, the shortest allowed value does as well as a longer one.
        let conditions = self.store.and([first.conditions, last.conditions])?;
        let shortest =
            Amount::number(self.store.lengths(conditions).min.min(i64::MAX as u64) as i64);
        let long_enough = self.store.at_most(&shortest, &len())?;
        if middle == Id::ALL
            && first.reversed != last.reversed
            && [long_enough, !Id::EPSILON].contains(&conditions)
        {
            let value = self
                .store
                .length_is(&shortest)
                .and_then(|is_short| self.store.and([is_short, parts[0]]))?;
            let body = self.store.concat([value, Id::ALL, parts[parts.len() - 1]])?;
            if self.few_words(shortest.constant as u64).is_some() {
                return self.store.exists(variable, body).map(Some);
            }
        }
        let gap = self.store.lengths(middle);
        let whole = match gap.fixed().and_then(|gap| u32::try_from(gap).ok()) {
            Some(gap) if first.reversed == last.reversed => self.store.copy(gap)?,
            _ if first.reversed != last.reversed && self.has_only_palindromes(middle) => {
                self.store.palindrome()?
            }
            _ => return Ok(None),
        };
        let half = self.store.fresh(false);
        let is_half = self.store.length_is(&Amount::unknown(Quantity::Variable(half)))?;
        let shape = [
            self.store.and([is_half, first.conditions])?,
            middle,
            self.store.and([is_half, last.conditions])?,
        ];
        let shape = self.store.concat(shape).and_then(|shape| self.store.exists(half, shape))?;
        self.store.and([whole, shape]).map(Some)
    }

    /// Names the variable's length and the start of each operand, and says that the uses agree.
    fn by_positions(
        &mut self,
        variable: Variable,
        both_ways: [Id; 2],
        parts: &[Id],
    ) -> Limited<Option<Id>> {
        let mut numbers = vec![self.store.fresh(false)];
        let size = Amount::unknown(Quantity::Variable(numbers[0]));
        let (mut at, mut conditions, mut first) = (Amount::number(0), Vec::new(), None::<Side>);
        for (index, &part) in parts.iter().enumerate() {
            let own = self.use_in(variable, both_ways, part)?;
            let end = match (&own, self.store.lengths(part).fixed()) {
                (Some(_), _) => at.plus(&size)?,
                _ if self.store.mentions(part, variable) || numbers.len() > MAX_NAMED_CUTS => {
                    return Ok(None);
                }
                (_, Some(fixed)) => at.offset(fixed)?,
                _ if index + 1 == parts.len() => len(),
                _ => {
                    numbers.push(self.store.fresh(false));
                    Amount::unknown(Quantity::Variable(numbers[numbers.len() - 1]))
                }
            };
            conditions.push(self.store.between(
                at.clone(),
                end.clone(),
                own.as_ref().map_or(part, |own| own.conditions),
            )?);
            if let Some(Use { reversed, .. }) = own {
                let side = Side { from: at, reversed };
                match &first {
                    Some(first) => conditions.push(agree(self.store, [first, &side], &size)?),
                    None => first = Some(side),
                }
            }
            at = end;
        }
        conditions.push(self.store.length_is(&at)?);
        let body = self.store.and(conditions)?;
        numbers.into_iter().try_fold(body, |body, number| self.store.exists(number, body)).map(Some)
    }

    fn has_only_palindromes(&self, id: Id) -> bool {
        let is_one_letter =
            |id| matches!(self.store.get(id), Core::Symbol(symbols) if symbols.is_power_of_two());
        match self.store.get(id) {
            _ if self.store.lengths(id).max <= 1 => true,
            Core::Palindrome => true,
            Core::Word(word) => word.iter().eq(word.iter().rev()),
            Core::Repeat { body, .. } => is_one_letter(body),
            Core::And(parts) => {
                parts.iter().any(|&part| !part.is_negated() && self.has_only_palindromes(part))
            }
            _ => false,
        }
    }
}
