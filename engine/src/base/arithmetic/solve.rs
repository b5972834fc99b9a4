//! Satisfiability of a formula. The search solves the atoms that it has committed to, and splits only
//! a disjunction that the solution found so far breaks.
//! It is the lazy approach of SMT solvers, and exponential in the disjunctions at worst.

use rustc_hash::FxHashMap;

use super::formula::{Formula, Formulas, Shape, Sum, Var};
use super::integer::System;
use super::linear::{Constraint, Relation};
use crate::base::budget::{Exhausted, Limited};

const MAX_SPLIT_DEPTH: usize = 150;
const SHORT_TRY: u64 = 100_000;

/// Values of variables. One that isn't listed is 0.
#[derive(Clone, Debug, Default)]
pub struct Model(FxHashMap<Var, i64>);

impl Model {
    pub fn get(&self, var: Var) -> i64 {
        self.0.get(&var).copied().unwrap_or(0)
    }

    pub fn value(&self, sum: &Sum) -> Limited<i64> {
        sum.value(|var| self.get(var))
    }

    pub(super) fn set(&mut self, var: Var, value: i64) {
        self.0.insert(var, value);
    }
}

pub struct Fractions {
    pub numerators: Model,
    pub denominator: i64,
}

/// Looks at a solution, and may answer with a disjunction that it breaks but every wanted model satisfies.
pub type Objection<'a, 'f> =
    dyn FnMut(&mut Formulas<'a>, &Fractions) -> Limited<Option<Formula>> + 'f;

enum Next {
    Done(Option<Model>),
    Split(Vec<Formula>),
}

#[derive(Clone, Default)]
struct Commitments {
    /// Everything assumed on this branch.
    assumed: Vec<Formula>,
    /// Disjunctions and disequations, not yet split.
    choices: Vec<Formula>,
    /// Each congruence takes a variable for its quotient, counted down from the top.
    quotients: u32,
}

impl<'a> Formulas<'a> {
    pub fn solve(&mut self, formula: Formula) -> Limited<Option<Model>> {
        self.solve_unless(formula, &mut |_, _| Ok(None))
    }

    pub(super) fn solve_unless(
        &mut self,
        formula: Formula,
        objection: &mut Objection<'a, '_>,
    ) -> Limited<Option<Model>> {
        self.search(formula, System::default(), Commitments::default(), objection, 0)
    }

    /// Lowers `objective` in `best` as far as the budget allows. `solve` finds a model of its argument.
    pub(super) fn lowest(
        &mut self,
        objective: &Sum,
        mut best: Model,
        mut solve: impl FnMut(&mut Self, Formula) -> Limited<Option<Model>>,
    ) -> Model {
        let mut too_low: i64 = -1;
        while let Ok(reached) = best.value(objective)
            && too_low + 1 < reached
        {
            // The first model is often the lowest, so that is checked before any halving.
            let goal =
                if too_low < 0 && reached < 16 { reached - 1 } else { too_low.midpoint(reached) };
            match self.at_most(objective, &Sum::number(goal)).and_then(|bound| solve(self, bound)) {
                Ok(Some(better)) => best = better,
                Ok(None) => too_low = goal,
                Err(_) => break,
            }
        }
        best
    }

    /// A model in which the natural number `objective` is lowest, as far as the budget allows.
    pub fn minimize(&mut self, formula: Formula, objective: &Sum) -> Limited<Option<Model>> {
        let Some(first) = self.solve(formula)? else { return Ok(None) };
        let bounded = |formulas: &mut Self, bound| {
            let narrowed = formulas.and(formula, bound)?;
            formulas.solve(narrowed)
        };
        Ok(Some(self.lowest(objective, first, bounded)))
    }

    fn search(
        &mut self,
        formula: Formula,
        mut system: System,
        mut state: Commitments,
        objection: &mut Objection<'a, '_>,
        depth: usize,
    ) -> Limited<Option<Model>> {
        if depth > MAX_SPLIT_DEPTH {
            return Err(Exhausted::Steps);
        }
        if !self.assume(formula, &mut system, &mut state)? {
            return Ok(None);
        }
        let options = match self.next(&mut system, &mut state, objection)? {
            Next::Done(model) => return Ok(model),
            Next::Split(options) => options,
        };
        let mut outcome = Ok(None);
        let mut earlier_failed = Formula::TRUE;
        for option in options {
            let case = self.and(option, earlier_failed)?;
            match self.search(case, system.copy(self.budget)?, state.clone(), objection, depth + 1)
            {
                Ok(None) => {}
                Ok(found) => return Ok(found),
                Err(cause) => outcome = Err(cause),
            }
            if matches!(self.shape(option), Shape::Atom(atom) if atom.relation == Relation::NonNegative)
            {
                earlier_failed = self.and(earlier_failed, !option)?;
            }
        }
        outcome
    }

    fn next(
        &mut self,
        system: &mut System,
        state: &mut Commitments,
        objection: &mut Objection<'a, '_>,
    ) -> Limited<Next> {
        let Some(mut solution) = system.relaxed(self.budget)? else { return Ok(Next::Done(None)) };
        if solution.denominator != 1 {
            if let Some(lemma) = objection(self, &solution)? {
                return self.options(lemma, state).map(Next::Split);
            }
            // Branch and bound may never end, so it gets only a short try while other splits remain.
            let steps = if state.choices.is_empty() { u64::MAX } else { SHORT_TRY };
            solution = match self.budget.lend(steps, |share| system.copy(share)?.solve(share)) {
                Ok(Some(numerators)) => Fractions { numerators, denominator: 1 },
                Ok(None) => return Ok(Next::Done(None)),
                Err(cause) => {
                    return self.options(state.choices.pop().ok_or(cause)?, state).map(Next::Split);
                }
            };
        }
        let (mut values, mut broken) = (FxHashMap::default(), Vec::new());
        for (index, &choice) in state.choices.iter().enumerate() {
            if !self.holds(choice, &solution.numerators, &mut values)? {
                broken.push((index, self.options(choice, state)?));
            }
        }
        if let Some((index, options)) = broken.into_iter().min_by_key(|(_, options)| options.len())
        {
            state.choices.remove(index);
            return Ok(Next::Split(options));
        }
        match objection(self, &solution)? {
            Some(lemma) => self.options(lemma, state).map(Next::Split),
            None => Ok(Next::Done(Some(solution.numerators))),
        }
    }

    /// Returns false if `formula` plainly contradicts what is assumed.
    fn assume(
        &mut self,
        formula: Formula,
        system: &mut System,
        state: &mut Commitments,
    ) -> Limited<bool> {
        for &part in self.conjuncts(formula).iter() {
            self.budget.spend(state.assumed.len() / 4)?;
            if part == Formula::FALSE || state.assumed.contains(&!part) {
                return Ok(false);
            }
            if state.assumed.contains(&part) {
                continue;
            }
            state.assumed.push(part);
            match self.shape(part) {
                Shape::Atom(atom) if !(part.is_negated() && atom.relation == Relation::Zero) => {
                    self.commit(&atom, part.is_negated(), system, state)?
                }
                _ => state.choices.push(part),
            }
        }
        Ok(true)
    }

    fn commit(
        &self,
        atom: &Constraint<Var>,
        negated: bool,
        system: &mut System,
        state: &mut Commitments,
    ) -> Limited<()> {
        let mut sum = system.rewritten(atom.sum.clone(), self.budget)?;
        if let Relation::MultipleOf(modulus) = atom.relation {
            sum = sum.plus_scaled(&Sum::unknown(Var(u32::MAX - state.quotients)), -modulus)?;
            state.quotients += 1;
        }
        match (atom.relation, negated) {
            (Relation::NonNegative, false) => system.non_negative.push(sum),
            (Relation::NonNegative, true) => system.non_negative.push(sum.negated().offset(-1)?),
            (Relation::MultipleOf(modulus), true) => {
                system.non_negative.extend([sum.offset(-1)?, sum.negated().offset(modulus - 1)?])
            }
            _ => system.zero.push(sum),
        }
        Ok(())
    }

    /// The ways to satisfy `choice` that don't plainly contradict what is assumed.
    fn options(&mut self, choice: Formula, state: &Commitments) -> Limited<Vec<Formula>> {
        let mut options = match self.shape(choice) {
            Shape::Atom(atom) if choice.is_negated() && atom.relation == Relation::Zero => {
                vec![
                    self.atom(atom.sum.offset(-1)?, Relation::NonNegative)?,
                    !self.atom(atom.sum.clone(), Relation::NonNegative)?,
                ]
            }
            _ => self.conjuncts(!choice).iter().map(|&part| !part).collect(),
        };
        self.budget.spend(options.len() * (4 + state.assumed.len() / 4))?;
        options.retain(|&option| {
            self.conjuncts(option).iter().all(|&part| !state.assumed.contains(&!part))
        });
        Ok(options)
    }

    fn holds(
        &self,
        formula: Formula,
        model: &Model,
        known: &mut FxHashMap<Formula, bool>,
    ) -> Limited<bool> {
        self.budget.spend(10)?;
        let value = match (known.get(&formula.positive()), self.shape(formula)) {
            (Some(&value), _) => value,
            (None, Shape::Atom(atom)) => atom.relation.holds(model.value(&atom.sum)?),
            (None, Shape::And(parts)) => parts
                .iter()
                .try_fold(true, |all, &part| Ok(all && self.holds(part, model, known)?))?,
        };
        known.insert(formula.positive(), value);
        Ok(value != formula.is_negated())
    }
}
