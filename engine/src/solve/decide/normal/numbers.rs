//! Rules that shrink the scope of a quantifier, and those that remove a number variable.

use super::Normalizer;
use crate::base::arithmetic::{Formula, Formulas, Relation, Shape, Sum, Var};
use crate::base::budget::{Exhausted, Limited};
use crate::language::semantics::Replacement;
use crate::language::semantics::core::{Amount, Core, Id, Quantity, Variable};

const MAX_UNROLLED_VALUES: u64 = 12;
const STEPS_FOR_ELIMINATION: u64 = 200_000;

/// What a variable of the solver stands for.
#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Number(Quantity),
    Truth(Id),
}

impl Normalizer<'_> {
    /// The normal form of "there is a `variable` with `body`". The body is normal.
    pub(super) fn exists(&mut self, variable: Variable, body: Id) -> Limited<Id> {
        if !self.store.mentions(body, variable) {
            return Ok(body);
        }
        self.nested(|normalizer| {
            let cases = normalizer.store.disjuncts(body);
            if cases.len() > 1 {
                return normalizer.exists_in_any(variable, cases);
            }
            let parts = normalizer.store.conjuncts(body);
            let (with, without): (Vec<Id>, Vec<Id>) =
                parts.iter().partition(|&&part| normalizer.store.mentions(part, variable));
            let inner = normalizer.store.and(with)?;
            let rewritten = match normalizer.pushed_inward(variable, inner)? {
                Some(pushed) => Some(pushed),
                None if variable.is_word => normalizer.without_word(variable, inner)?,
                None => normalizer.without_number(variable, inner)?,
            };
            let inner = match rewritten {
                Some(rewritten) => normalizer.normal(rewritten)?,
                None => normalizer.store.exists(variable, inner)?,
            };
            normalizer.store.and(without.into_iter().chain([inner]))
        })
    }

    pub(super) fn exists_in_any(&mut self, variable: Variable, cases: Vec<Id>) -> Limited<Id> {
        let each = |case| self.normal(case).and_then(|case| self.exists(variable, case));
        let cases = cases.into_iter().map(each).collect::<Limited<Vec<_>>>()?;
        self.store.or(cases)
    }

    /// Moves the quantifier, with the conditions that don't look at the word, to the stretch of a
    /// concatenation, or the count of a repetition, that uses the variable.
    fn pushed_inward(&mut self, variable: Variable, body: Id) -> Limited<Option<Id>> {
        let (reading, mut conditions): (Vec<Id>, Vec<Id>) =
            self.store.conjuncts(body).iter().partition(|&&part| self.store.facts(part).reads_word);
        let [only] = reading[..] else { return Ok(None) };
        let uses = |part: &Id| self.store.mentions(*part, variable);
        match self.store.get(only) {
            Core::Concat(parts) => {
                let (Some(first), Some(last)) =
                    (parts.iter().position(uses), parts.iter().rposition(uses))
                else {
                    return Ok(None);
                };
                if last - first + 1 == parts.len() {
                    return Ok(None);
                }
                conditions.push(self.store.concat(parts[first..=last].iter().copied())?);
                let inner = self
                    .store
                    .and(conditions)
                    .and_then(|inner| self.store.exists(variable, inner))?;
                self.store
                    .concat([&parts[..first], &[inner], &parts[last + 1..]].concat())
                    .map(Some)
            }
            Core::Repeat { times, body } if !uses(&body) && !variable.is_word => {
                conditions.push(times);
                let times = self.store.and(conditions)?;
                let Some(times) = self.eliminated(variable, times)? else { return Ok(None) };
                self.store.repeat(times, body).map(Some)
            }
            _ => Ok(None),
        }
    }

    fn without_number(&mut self, variable: Variable, body: Id) -> Limited<Option<Id>> {
        if let Some(eliminated) = self.eliminated(variable, body)? {
            return Ok(Some(eliminated));
        }
        let quantity = Quantity::Variable(variable);
        let on_one_word = self.is_on_this_word(variable, body)?;
        for &part in self.store.conjuncts(body).iter() {
            if let Core::Test(test) = self.store.get(part)
                && test.relation == Relation::Zero
                && test.sum.factor(quantity).abs() == 1
                && (on_one_word || !self.store.facts(part).reads_word)
            {
                let value = test.sum.without(quantity).scaled(-test.sum.factor(quantity))?;
                return self.with_value(variable, value, body).map(Some);
            }
        }
        let range = self.store.range_of(quantity, body);
        if range.max < range.min.saturating_add(MAX_UNROLLED_VALUES) {
            let cases = (range.min..=range.max)
                .map(|value| self.with_value(variable, Amount::number(value as i64), body))
                .collect::<Limited<Vec<_>>>()?;
            return self.store.or(cases).map(Some);
        }
        if on_one_word { self.position(variable, body) } else { Ok(None) }
    }

    /// `body` with this value, which must be a natural number.
    pub(super) fn with_value(
        &mut self,
        variable: Variable,
        value: Amount,
        body: Id,
    ) -> Limited<Id> {
        self.budget.spend(500)?;
        let parts = [
            self.store.test(value.clone(), Relation::NonNegative)?,
            self.store.substitute(body, variable, &Replacement::Number(value))?,
        ];
        self.store.and(parts)
    }

    /// Whether the variable stands only in tests and cuts of the word at hand, never inside a part.
    fn is_on_this_word(&self, variable: Variable, id: Id) -> Limited<bool> {
        for leaf in self.leaves(id)?.into_iter().filter(|&leaf| self.store.mentions(leaf, variable))
        {
            let fits = match self.store.get(leaf) {
                Core::Exists(_, body) => self.is_on_this_word(variable, body)?,
                node @ (Core::Test(_) | Core::Between(..)) => {
                    node.children().all(|child| !self.store.mentions(child, variable))
                }
                _ => false,
            };
            if !fits {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Quantifier elimination, if the variable stands only in tests. Other leaves pass through.
    pub(super) fn eliminated(&mut self, variable: Variable, body: Id) -> Limited<Option<Id>> {
        let only_in_sum = |leaf: Id| {
            let node = self.store.get(leaf);
            matches!(node, Core::Test(_))
                && node.children().all(|child| !self.store.mentions(child, variable))
        };
        if !self
            .leaves(body)?
            .into_iter()
            .all(|leaf| !self.store.mentions(leaf, variable) || only_in_sum(leaf))
        {
            return Ok(None);
        }
        let result = self.budget.lend(STEPS_FOR_ELIMINATION, |share| {
            let (mut formulas, mut meanings) =
                (Formulas::new(share), vec![Meaning::Number(Quantity::Variable(variable))]);
            let formula = self.formula_of(body, &mut formulas, &mut meanings)?;
            let formula = formulas.exists_natural(Var(0), formula)?;
            self.node_of(formula, &formulas, &meanings)
        });
        Ok(result.ok())
    }

    fn formula_of(
        &self,
        id: Id,
        formulas: &mut Formulas,
        meanings: &mut Vec<Meaning>,
    ) -> Limited<Formula> {
        let mut var = |meaning| {
            if !meanings.contains(&meaning) {
                meanings.push(meaning);
            }
            meanings
                .iter()
                .position(|&own| own == meaning)
                .map(|index| Sum::unknown(Var(index as u32)))
                .ok_or(Exhausted::Memory)
        };
        let formula = match self.store.get(id.positive()) {
            Core::And(parts) => {
                let parts = parts
                    .iter()
                    .map(|&part| self.formula_of(part, formulas, meanings))
                    .collect::<Limited<Vec<_>>>()?;
                formulas.all(parts)?
            }
            Core::Test(test) => formulas
                .atom(test.sum.expand(|quantity| var(Meaning::Number(quantity)))?, test.relation)?,
            _ => formulas.atom(var(Meaning::Truth(id.positive()))?, Relation::NonNegative)?,
        };
        Ok(formula.negated_if(id.is_negated()))
    }

    fn node_of(
        &mut self,
        formula: Formula,
        formulas: &Formulas,
        meanings: &[Meaning],
    ) -> Limited<Id> {
        formulas.budget.spend(200)?;
        let id = match formulas.shape(formula) {
            Shape::And(parts) => {
                let parts = parts
                    .iter()
                    .map(|&part| self.node_of(part, formulas, meanings))
                    .collect::<Limited<Vec<_>>>()?;
                self.store.and(parts)?
            }
            Shape::Atom(atom) => {
                let mut terms = Vec::new();
                for &(var, factor) in atom.sum.terms() {
                    match meanings[var.0 as usize] {
                        Meaning::Truth(id) => return Ok(id.negated_if(formula.is_negated())),
                        Meaning::Number(quantity) => terms.push((quantity, factor)),
                    }
                }
                self.store.test(Amount::new(terms, atom.sum.constant)?, atom.relation)?
            }
        };
        Ok(id.negated_if(formula.is_negated()))
    }
}
