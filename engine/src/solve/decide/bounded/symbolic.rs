//! Matches a node against a word whose exponents are unknown. The answer is exact.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::base::alphabet::Letter;
use crate::base::arithmetic::{Formula, Formulas, Relation, Sum, Var, add};
use crate::base::budget::{Budget, Limited, check_table};
use crate::language::semantics::core::{Amount, Core, Id, Quantity};
use crate::solve::automata::{Direction, State};
use crate::solve::decide::regular::{Attempt, Compiler, Failure, in_reading_order};
use crate::solve::decide::twins::spelled_out;

/// The variables from here on are exponents. Those of quantifiers stay below.
const FIRST_EXPONENT: u32 = 1 << 24;
const MAX_DEPTH: usize = 60;

/// `word`, `times` times. The caller sees to it that this is not negative.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Run {
    pub word: Rc<[Letter]>,
    pub times: Sum,
}

pub struct Symbolic<'a> {
    compiler: &'a mut Compiler,
    pub formulas: Formulas<'a>,
    known: FxHashMap<(Id, Vec<Run>), Formula>,
    depth: usize,
}

pub fn unused_var(runs: &[Run]) -> Var {
    Var(runs
        .iter()
        .flat_map(|run| run.times.keys())
        .fold(FIRST_EXPONENT, |next, var| next.max(var.0 + 1)))
}

fn length(runs: &[Run]) -> Limited<Sum> {
    runs.iter()
        .try_fold(Sum::number(0), |sum, run| sum.plus_scaled(&run.times, run.word.len() as i64))
}

fn read(runs: &[Run], direction: Direction) -> Vec<Run> {
    let turned = |run: &Run| Run {
        word: in_reading_order(&run.word, direction).into(),
        times: run.times.clone(),
    };
    if direction == Direction::Forward {
        runs.to_vec()
    } else {
        runs.iter().rev().map(turned).collect()
    }
}

impl<'a> Symbolic<'a> {
    pub fn new(compiler: &'a mut Compiler, budget: &'a Budget) -> Self {
        Self { compiler, formulas: Formulas::new(budget), known: FxHashMap::default(), depth: 0 }
    }

    pub fn holds(&mut self, id: Id, runs: &[Run]) -> Attempt<Formula> {
        self.formulas.budget.spend(60 + 40 * runs.len())?;
        let key = (id.positive(), runs.to_vec());
        let formula = match self.known.get(&key) {
            Some(&known) => known,
            None if self.depth == MAX_DEPTH => return Err(Failure::Unsupported),
            None => {
                self.depth += 1;
                let formula = self.construct(id.positive(), runs)?;
                self.depth -= 1;
                check_table::<[u64; 16]>(self.known.len() * (1 + runs.len()))?;
                self.known.insert(key, formula);
                formula
            }
        };
        Ok(formula.negated_if(id.is_negated()))
    }

    fn construct(&mut self, id: Id, runs: &[Run]) -> Attempt<Formula> {
        let budget = self.formulas.budget;
        let small = self.compiler.small_dfa(id, Direction::Forward, budget);
        let dfa = match (small, self.compiler.store.get(id)) {
            (Some(dfa), _) => dfa,
            (_, Core::And(parts)) => {
                return Ok(
                    !self.any_of(parts.iter(), |symbolic, &part| symbolic.holds(!part, runs))?
                );
            }
            (_, Core::Concat(parts)) if !parts.is_empty() => {
                let tail = self.compiler.store.concat(parts[1..].iter().copied())?;
                return self.some_cut(runs, unused_var(runs), &mut |symbolic, left, right| {
                    let head = symbolic.holds(parts[0], left)?;
                    symbolic.and_then(head, |symbolic| symbolic.holds(tail, right))
                });
            }
            (_, Core::Test(test))
                if !test.sum.keys().any(|quantity| matches!(quantity, Quantity::Value(_))) =>
            {
                return self.with_value(&test.sum, runs, &mut |symbolic, sum| {
                    Ok(symbolic.formulas.atom(sum, test.relation)?)
                });
            }
            (_, Core::Between(cuts, body)) => {
                return self.with_value(&cuts[0], runs, &mut |symbolic, from| {
                    symbolic.with_value(&cuts[1], runs, &mut |symbolic, to| {
                        symbolic.between(&from, &to, body, runs)
                    })
                });
            }
            (_, Core::Exists(variable, body)) if !variable.is_word => {
                let body = self.holds(body, runs)?;
                return Ok(self.formulas.exists_natural(Var(variable.name), body)?);
            }
            (_, Core::Reverse(inner)) => {
                return self.holds(inner, &read(runs, Direction::Backward));
            }
            (_, twins @ (Core::Palindrome | Core::Copy(_))) => {
                let spelled = spelled_out(&mut self.compiler.store, &twins)?;
                return self.holds(spelled, runs);
            }
            _ => self.compiler.dfa(id, Direction::Forward, budget)?,
        };
        let cases = self.walk(runs, &|state, letter| (dfa.step(state, letter), 0))?;
        Ok(self.formulas.any(
            cases
                .into_iter()
                .filter(|(state, ..)| dfa.is_accepting(*state))
                .map(|(.., condition)| condition),
        )?)
    }

    fn any_of<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut case: impl FnMut(&mut Self, T) -> Attempt<Formula>,
    ) -> Attempt<Formula> {
        let mut cases = Vec::new();
        for item in items {
            cases.push(case(self, item)?);
            if cases.last() == Some(&Formula::TRUE) {
                break;
            }
        }
        Ok(self.formulas.any(cases)?)
    }

    fn and_then(
        &mut self,
        first: Formula,
        second: impl FnOnce(&mut Self) -> Attempt<Formula>,
    ) -> Attempt<Formula> {
        let second = if first == Formula::FALSE { first } else { second(self)? };
        Ok(self.formulas.and(first, second)?)
    }

    fn between(&mut self, from: &Sum, to: &Sum, body: Id, runs: &[Run]) -> Attempt<Formula> {
        let outer = unused_var(runs);
        self.some_cut(runs, outer, &mut |symbolic, upto, _| {
            let ends_there = symbolic.formulas.equal(&length(upto)?, to)?;
            symbolic.and_then(ends_there, |symbolic| {
                symbolic.some_cut(upto, Var(outer.0 + 1), &mut |symbolic, before, inside| {
                    let starts_there = symbolic.formulas.equal(&length(before)?, from)?;
                    symbolic.and_then(starts_there, |symbolic| symbolic.holds(body, inside))
                })
            })
        })
    }

    /// Whether `case` holds of the two sides of some cut. The unused `var` counts the repetitions before it.
    fn some_cut(&mut self, runs: &[Run], var: Var, case: &mut Case<'a, '_>) -> Attempt<Formula> {
        let at_end = case(self, runs, &[])?;
        let places = runs
            .iter()
            .enumerate()
            .flat_map(|(index, run)| (0..run.word.len()).map(move |offset| (index, run, offset)));
        let inside = self.any_of(places, |symbolic, (index, run, offset)| {
            let before =
                if run.times.as_number() == Some(1) { Sum::number(0) } else { Sum::unknown(var) };
            let after = run.times.minus(&before)?.offset(-1)?;
            let once = |word: &[Letter]| Run { word: word.into(), times: Sum::number(1) };
            let mut left = [
                &runs[..index],
                &[Run { times: before, ..run.clone() }, once(&run.word[..offset])],
            ]
            .concat();
            let rest = Run { times: after.offset((offset == 0).into())?, ..run.clone() };
            let mut right = [
                &[once(if offset == 0 { &[] } else { &run.word[offset..] }), rest],
                &runs[index + 1..],
            ]
            .concat();
            for side in [&mut left, &mut right] {
                side.retain(|run| !run.word.is_empty() && run.times.as_number() != Some(0));
            }
            let fits = symbolic.formulas.atom(after, Relation::NonNegative)?;
            let formula = symbolic.and_then(fits, |symbolic| case(symbolic, &left, &right))?;
            Ok(symbolic.formulas.exists_natural(var, formula)?)
        })?;
        Ok(self.formulas.or(at_end, inside)?)
    }

    fn with_value(
        &mut self,
        amount: &Amount,
        runs: &[Run],
        case: &mut dyn FnMut(&mut Self, Sum) -> Attempt<Formula>,
    ) -> Attempt<Formula> {
        let (variables, measures): (Vec<_>, Vec<_>) =
            amount.terms().iter().partition(|(quantity, _)| !quantity.is_measure());
        let var = |&(quantity, factor)| {
            if let Quantity::Variable(variable) = quantity {
                Some((Var(variable.name), factor))
            } else {
                None
            }
        };
        let rest = Sum::new(
            variables.iter().map(var).collect::<Option<Vec<_>>>().ok_or(Failure::Unsupported)?,
            amount.constant,
        )?;
        let direction = if amount.keys().all(|quantity| self.compiler.reads_forward(quantity)) {
            Direction::Forward
        } else {
            Direction::Backward
        };
        let tally =
            self.compiler.tally(&Amount::new(measures, 0)?, direction, self.formulas.budget)?;
        let cases =
            self.walk(&read(runs, direction), &|state, letter| tally.step(state, letter))?;
        self.any_of(cases, |symbolic, (state, total, condition)| {
            symbolic.and_then(condition, |symbolic| {
                case(symbolic, total.plus(&rest)?.offset(tally.closing(state))?)
            })
        })
    }

    /// Runs an automaton with gains. Each case is a last state, the total, and when that happens.
    fn walk(
        &mut self,
        runs: &[Run],
        step: &dyn Fn(State, usize) -> (State, i64),
    ) -> Attempt<Vec<(State, Sum, Formula)>> {
        let mut cases = vec![(0, Sum::number(0), Formula::TRUE)];
        for run in runs {
            let mut next: Vec<(State, Sum, Formula)> = Vec::new();
            for (state, total, condition) in cases {
                for (target, gain, own) in self.repetitions(state, run, step)? {
                    let (total, condition) =
                        (total.plus(&gain)?, self.formulas.and(condition, own)?);
                    self.formulas.budget.spend(20 + next.len())?;
                    match next.iter_mut().find(|known| known.0 == target && known.1 == total) {
                        _ if condition == Formula::FALSE => {}
                        Some(known) => known.2 = self.formulas.or(known.2, condition)?,
                        None => next.push((target, total, condition)),
                    }
                }
            }
            cases = next;
        }
        Ok(cases)
    }

    /// Reading one word again and again, an automaton soon runs in a circle.
    fn repetitions(
        &mut self,
        start: State,
        run: &Run,
        step: &dyn Fn(State, usize) -> (State, i64),
    ) -> Attempt<Vec<(State, Sum, Formula)>> {
        let (mut visits, mut at) = (Vec::<(State, i64)>::new(), (start, 0));
        let loop_start = loop {
            self.formulas.budget.spend(visits.len() + run.word.len())?;
            if run.times.as_number() == Some(visits.len() as i64) {
                return Ok(vec![(at.0, Sum::number(at.1), Formula::TRUE)]);
            }
            if let Some(index) = visits.iter().position(|&(state, _)| state == at.0) {
                break index;
            }
            visits.push(at);
            for &letter in run.word.iter() {
                let (next, gain) = step(at.0, letter.into());
                at = (next, add(at.1, gain)?);
            }
        };
        let (period, gain) =
            ((visits.len() - loop_start) as i64, add(at.1, -visits[loop_start].1)?);
        if gain % period != 0 {
            return Err(Failure::Unsupported);
        }
        let mut cases = Vec::new();
        for (index, (state, total)) in visits.into_iter().enumerate() {
            let further = run.times.offset(-(index as i64))?;
            cases.push(if index < loop_start {
                (state, Sum::number(total), self.formulas.atom(further, Relation::Zero)?)
            } else {
                let reached = if index == 0 {
                    Formula::TRUE
                } else {
                    self.formulas.atom(further.clone(), Relation::NonNegative)?
                };
                let in_phase = self.formulas.atom(further.clone(), Relation::MultipleOf(period))?;
                (
                    state,
                    further.scaled(gain / period)?.offset(total)?,
                    self.formulas.and(reached, in_phase)?,
                )
            });
        }
        Ok(cases)
    }
}

type Case<'a, 'f> = dyn FnMut(&mut Symbolic<'a>, &[Run], &[Run]) -> Attempt<Formula> + 'f;
