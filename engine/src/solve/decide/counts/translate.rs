//! A node on a stretch, as a formula that errs only in a chosen direction. The caller sees to it that
//! the stretch's marks are in order.

use std::rc::Rc;

use super::cuts::Guesses;
use super::unknowns::{Scope, Stretch, Unknown, Unknowns, WHOLE};
use crate::base::arithmetic::{Formula, Sum};
use crate::base::budget::Limited;
use crate::language::semantics::core::{Amount, Core, Id, Quantity};
use crate::solve::automata::Dfa;
use crate::solve::decide::regular::Bound;
use crate::solve::decide::twins::spelled_out;

const MAX_WATCHED_STATES: usize = 3_000;
const STEPS_FOR_A_LARGE_PART: u64 = 2_000_000;

impl Unknowns<'_> {
    pub fn translate(
        &mut self,
        id: Id,
        bound: Bound,
        stretch: Stretch,
        scope: &Scope,
    ) -> Limited<Formula> {
        if id.is_negated() {
            return Ok(!self.translate(!id, bound.opposite(), stretch, scope)?);
        }
        self.formulas.budget.spend(100)?;
        let free = &self.compiler.store.facts(id).free;
        let key = (
            id,
            bound,
            stretch,
            scope.iter().copied().filter(|(variable, _)| free.contains(variable)).collect(),
        );
        if let Some(&known) = self.translated.get(&key) {
            return Ok(known);
        }
        let formula = match self.automaton(id) {
            Some(dfa) => self.accepts(dfa, stretch)?,
            None => self.by_parts(id, bound, stretch, &key.3)?,
        };
        self.translated.insert(key, formula);
        Ok(formula)
    }

    /// A large automaton is exact, but its parts are often cheaper, so the first round tries those.
    pub fn automaton(&mut self, id: Id) -> Option<Rc<Dfa>> {
        let budget = self.formulas.budget;
        let small = self.compiler.small_dfa(id, self.direction, budget);
        let has_parts = match self.compiler.store.uncomplemented(id) {
            Core::Test(test) => {
                !test.sum.keys().any(|quantity| matches!(quantity, Quantity::Value(_)))
            }
            Core::And(_) => true,
            Core::Concat(_) | Core::Exists(..) => self.guesses == Guesses::None,
            _ => false,
        };
        if small.is_some() || has_parts {
            return small;
        }
        let large = budget
            .lend(STEPS_FOR_A_LARGE_PART, |share| self.compiler.dfa(id, self.direction, share));
        large.ok().filter(|dfa| dfa.states() <= MAX_WATCHED_STATES)
    }

    fn by_parts(
        &mut self,
        id: Id,
        bound: Bound,
        stretch: Stretch,
        scope: &Scope,
    ) -> Limited<Formula> {
        let node = self.compiler.store.get(id);
        let is_rigid = scope.iter().all(|&(_, var)| self.is_rigid(var));
        let is_shared = is_rigid && self.shared.contains(&id);
        let is_twins = matches!(node, Core::Palindrome | Core::Copy(_));
        let known = match node {
            Core::And(parts) => {
                let parts = parts
                    .iter()
                    .map(|&part| self.translate(part, bound, stretch, scope))
                    .collect::<Limited<Vec<_>>>()?;
                return self.formulas.all(parts);
            }
            Core::Test(test) => match self.sum(&test.sum, stretch, scope)? {
                Some(sum) => return self.formulas.atom(sum, test.relation),
                None => None,
            },
            _ if is_twins && bound == Bound::Upper && stretch == WHOLE => None,
            _ if (is_shared || is_twins) && self.guesses == Guesses::None => {
                self.is_rough = true;
                None
            }
            Core::Concat(parts) => self.concat(id, &parts, bound, stretch, scope)?,
            Core::Between(cuts, body) => self.between(&cuts, body, bound, stretch, scope)?,
            Core::Exists(variable, body) if !variable.is_word => {
                let is_witness = is_rigid && bound == Bound::Upper;
                let var = self.var(if is_witness {
                    Unknown::Witness(id, stretch, scope.clone())
                } else {
                    Unknown::Bound(variable)
                });
                let body = self.translate(
                    body,
                    bound,
                    stretch,
                    &[&scope[..], &[(variable, var)]].concat(),
                )?;
                let natural = self.formulas.natural(var)?;
                Some(if is_witness {
                    self.formulas.and(natural, body)?
                } else {
                    self.formulas.exists_natural(var, body)?
                })
            }
            _ if is_twins => {
                let spelled = spelled_out(&mut self.compiler.store, &node)?;
                Some(self.translate(spelled, bound, stretch, scope)?)
            }
            _ => None,
        };
        let formula = match known {
            Some(formula) if !is_shared => return Ok(formula),
            Some(formula) => formula,
            None => self.outline(id, bound).and_then(|outline| self.accepts(outline, stretch))?,
        };
        if !is_rigid {
            return Ok(formula);
        }
        let truth = self.truth(Unknown::Truth(id, stretch, scope.clone()))?;
        if bound == Bound::Upper {
            self.formulas.and(truth, formula)
        } else {
            self.formulas.or(truth, formula)
        }
    }

    /// `None` if a measure depends on a variable.
    pub fn sum(
        &mut self,
        amount: &Amount,
        stretch: Stretch,
        scope: &Scope,
    ) -> Limited<Option<Sum>> {
        let (weights, rest) = self.compiler.store.letter_weights(amount)?;
        let mut sum = self.weighed(&weights, stretch)?.offset(rest.constant)?;
        for &(quantity, factor) in rest.terms() {
            let var = match quantity {
                Quantity::Variable(variable) => {
                    scope.iter().rfind(|(own, _)| *own == variable).map(|&(_, var)| var)
                }
                _ if quantity.children().any(|child| !self.compiler.store.is_closed(child)) => None,
                _ => {
                    let build = |share: &_| {
                        self.compiler.tally(&Amount::unknown(quantity), self.direction, share)
                    };
                    let tally = self.formulas.budget.lend(STEPS_FOR_A_LARGE_PART, build);
                    Some(self.var(tally.map_or(Unknown::Measure(quantity, stretch), |tally| {
                        Unknown::Total(Rc::new(tally), stretch)
                    })))
                }
            };
            let Some(var) = var else { return Ok(None) };
            sum = sum.plus_scaled(&Sum::unknown(var), factor)?;
        }
        Ok(Some(sum))
    }
}
