//! Rules for factors that are given by their cuts.

use super::{Normalizer, len};
use crate::base::arithmetic::Relation;
use crate::base::budget::Limited;
use crate::language::semantics::core::{Amount, Core, Id, Quantity, Variable};

const MAX_CASES_AT_THE_END: i64 = 8;

impl Normalizer<'_> {
    /// A factor at a fixed distance from an end of the word is an operand of a concatenation.
    pub(super) fn between(&mut self, [from, to]: &[Amount; 2], body: Id) -> Limited<Option<Id>> {
        let (width, after) = (to.minus(from)?, len().minus(to)?);
        let lengths = [from, &width, &after].map(Amount::as_number);
        if lengths.iter().flatten().any(|&length| length < 0) {
            return Ok(Some(Id::NOTHING));
        }
        if body == Id::ALL {
            let in_range = [from, &width, &after]
                .map(|length| self.store.test(length.clone(), Relation::NonNegative));
            return self.store.and(in_range.into_iter().collect::<Limited<Vec<_>>>()?).map(Some);
        }
        if lengths.iter().flatten().count() < 2 {
            return Ok(None);
        }
        let mut parts = Vec::new();
        for (length, content) in lengths.into_iter().zip([Id::ALL, body, Id::ALL]) {
            parts.push(match length {
                Some(0) if content == Id::ALL => Id::EPSILON,
                Some(length) if self.store.lengths(content).fixed() != Some(length) => {
                    let has_length = self.store.length_is(&Amount::number(length))?;
                    self.store.and([has_length, content])?
                }
                _ => content,
            });
        }
        self.store.concat(parts).map(Some)
    }

    /// The variable stands only in tests and cuts of the word at hand.
    pub(super) fn position(&mut self, variable: Variable, body: Id) -> Limited<Option<Id>> {
        let quantity = Quantity::Variable(variable);
        let mut cuts = Vec::new();
        for leaf in
            self.leaves(body)?.into_iter().filter(|&leaf| self.store.mentions(leaf, variable))
        {
            match self.store.get(leaf) {
                Core::Between(own, _) => {
                    cuts.extend(own.iter().filter(|cut| cut.factor(quantity) != 0).cloned())
                }
                Core::Test(_) => {}
                _ => return Ok(None),
            }
        }
        let Some(last) = cuts.iter().max_by_key(|cut| cut.constant) else { return Ok(None) };
        if cuts.iter().any(|cut| cut.terms() != last.terms()) {
            return Ok(None);
        }
        if last.terms() == [(quantity, 1)] {
            self.some_prefix(variable, body, last.constant)
        } else {
            self.cut_as_variable(variable, body, last)
        }
    }

    /// Where all cuts are `2i + c` or `LEN − i + c`, the last of them becomes the variable.
    fn cut_as_variable(
        &mut self,
        variable: Variable,
        body: Id,
        last: &Amount,
    ) -> Limited<Option<Id>> {
        let quantity = Quantity::Variable(variable);
        let is_negative = !self.store.test(last.clone(), Relation::NonNegative)?;
        let Some(before_the_word) = self.without_factors(variable, body, is_negative)? else {
            return Ok(None);
        };

        let cut = self.store.fresh(false);
        let (factor, new) = (last.factor(quantity), Amount::unknown(Quantity::Variable(cut)));
        let numerator = new.minus(&last.without(quantity))?.scaled(factor.signum())?;
        let moved = |old: &Amount| {
            if old.factor(quantity) == 0 { Ok(old.clone()) } else { old.minus(last)?.plus(&new) }
        };
        let body =
            self.map_leaves(body, &mut |normalizer, leaf| match normalizer.store.get(leaf) {
                Core::Between(cuts, inner) => {
                    normalizer.store.between(moved(&cuts[0])?, moved(&cuts[1])?, inner)
                }
                _ => Ok(leaf),
            })?;
        let parts = [
            self.with_fraction(body, quantity, &numerator, factor.abs())?,
            self.store.test(numerator.clone(), Relation::NonNegative)?,
            self.store.test(numerator, Relation::MultipleOf(factor.abs()))?,
        ];
        let inside = self.store.and(parts).and_then(|inside| self.store.exists(cut, inside))?;
        self.store.or([before_the_word, inside]).map(Some)
    }

    /// The cases under `condition`, in which every factor that the variable cuts is out of range.
    fn without_factors(
        &mut self,
        variable: Variable,
        body: Id,
        condition: Id,
    ) -> Limited<Option<Id>> {
        let tests = self.map_leaves(body, &mut |normalizer, leaf| {
            let is_cut = matches!(normalizer.store.get(leaf), Core::Between(..))
                && normalizer.store.mentions(leaf, variable);
            Ok(if is_cut { Id::NOTHING } else { leaf })
        })?;
        let case = self.store.and([tests, condition])?;
        self.eliminated(variable, case)
    }

    /// If everything is said about the prefix of length `variable + reach`, that is a concatenation.
    fn some_prefix(&mut self, variable: Variable, body: Id, reach: i64) -> Limited<Option<Id>> {
        let quantity = Quantity::Variable(variable);
        let (prefix, at_end) = (Amount::unknown(quantity).offset(reach)?, len().offset(-reach)?);
        let (mut fits, mut from_start, mut nearest) = (true, false, reach);
        let within = self.map_leaves(body, &mut |normalizer, leaf| {
            match normalizer.store.get(leaf) {
                Core::Between(cuts, _)
                    if cuts[1].factor(quantity) == 1
                        && (cuts[0].factor(quantity) == 1 || cuts[0].as_number().is_some()) =>
                {
                    from_start |= cuts[0].as_number().is_some();
                    nearest = nearest.min(cuts[1].constant);
                }
                // The prefix is no longer than the word.
                Core::Test(test)
                    if test.relation == Relation::NonNegative
                        && test
                            .sum
                            .minus(&prefix)?
                            .plus(&len())?
                            .as_number()
                            .is_some_and(|rest| rest < 0) =>
                {
                    return Ok(Id::NOTHING);
                }
                _ => fits &= !normalizer.store.facts(leaf).reads_word,
            }
            Ok(leaf)
        })?;
        if !fits || !from_start || reach.saturating_sub(nearest) > MAX_CASES_AT_THE_END {
            return Ok(None);
        }
        let outside = [
            !self.store.test(prefix, Relation::NonNegative)?,
            !self.store.at_most(&Amount::unknown(quantity).offset(nearest)?, &len())?,
        ];
        let outside = self.store.or(outside)?;
        let Some(outside) = self.without_factors(variable, body, outside)? else { return Ok(None) };
        let on_prefix = self.with_value(variable, at_end.clone(), within)?;
        let mut cases = vec![outside, self.store.concat([on_prefix, Id::ALL])?];
        for beyond in 1..=reach - nearest {
            cases.push(self.with_value(variable, at_end.offset(beyond)?, body)?);
        }
        self.store.or(cases).map(Some)
    }
}
