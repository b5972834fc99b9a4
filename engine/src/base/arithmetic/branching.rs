//! Derivations in a grammar whose rules add to counters, under a formula on the counters' totals.
//!
//! How often a derivation uses each rule solves one equation for each variable: it is replaced as
//! often as it appears. And each solution is a derivation if its rules hang together (Esparza, 1997;
//! Verma, Seidl and Schwentick, 2005). As in `flow`, that is added only for detached parts that turn up.

use super::formula::{Formula, Formulas, Sum, Var};
use super::linear::Relation;
use super::solve::Model;
use crate::base::budget::{Budget, Limited};

/// Variable 0 is the start. `Var(n)` is how often rule n is used.
pub struct Branching {
    pub variables: usize,
    /// The left side, and the variables on the right.
    pub rules: Vec<(usize, Vec<usize>)>,
}

impl Branching {
    /// How often each rule is used in a derivation that satisfies `goal`, with `objective` as low as
    /// the budget allows.
    pub fn uses(
        &self,
        goal: Formula,
        objective: &Sum,
        formulas: &mut Formulas,
    ) -> Limited<Option<Vec<i64>>> {
        let (mut balances, mut parts) = (vec![Vec::new(); self.variables], vec![goal]);
        for (rule, (left, right)) in (0..).map(Var).zip(&self.rules) {
            balances[*left].push((rule, -1));
            right.iter().for_each(|&own| balances[own].push((rule, 1)));
            parts.push(formulas.natural(rule)?);
        }
        for (variable, balance) in balances.into_iter().enumerate() {
            parts
                .push(formulas.atom(Sum::new(balance, i64::from(variable == 0))?, Relation::Zero)?);
        }
        let goal = formulas.all(parts)?;
        let solve = |formulas: &mut Formulas, bound| {
            let narrowed = formulas.and(goal, bound)?;
            formulas.solve_unless(narrowed, &mut |formulas, found| {
                self.connect(&found.numerators, formulas)
            })
        };
        let Some(first) = solve(formulas, Formula::TRUE)? else { return Ok(None) };
        Ok(Some(self.counts(&formulas.lowest(objective, first, solve))))
    }

    /// The rules of a leftmost derivation that uses each rule this often.
    pub fn derivation(&self, mut left: Vec<i64>, budget: &Budget) -> Limited<Vec<usize>> {
        let (mut order, mut waiting) = (Vec::new(), vec![0]);
        while let Some(variable) = waiting.pop() {
            for rule in (0..self.rules.len()).filter(|&it| self.rules[it].0 == variable) {
                budget.spend(10 * self.rules.len() + waiting.len())?;
                let roots =
                    Vec::from_iter(waiting.iter().chain(self.rules[rule].1.iter().rev()).copied());
                left[rule] -= 1;
                if left[rule] >= 0 && !self.detached(&left, &roots).contains(&true) {
                    order.push(rule);
                    waiting = roots;
                    break;
                }
                left[rule] += 1;
            }
        }
        Ok(order)
    }

    fn counts(&self, model: &Model) -> Vec<i64> {
        (0..self.rules.len() as u32).map(|rule| model.get(Var(rule))).collect()
    }

    /// By variable: whether a rule of it is used, although no used rules lead there from the roots.
    fn detached(&self, uses: &[i64], roots: &[usize]) -> Vec<bool> {
        let (mut is_detached, mut successors) =
            (vec![false; self.variables], vec![Vec::new(); self.variables]);
        for ((left, right), _) in self.rules.iter().zip(uses).filter(|(_, uses)| **uses > 0) {
            is_detached[*left] = true;
            successors[*left].extend(right);
        }
        let mut waiting = roots.to_vec();
        while let Some(variable) = waiting.pop() {
            is_detached[variable] = false;
            waiting.append(&mut successors[variable]);
        }
        is_detached
    }

    /// For a detached part: either a derivation stays out of it, or some rule leads into it.
    fn connect(&self, model: &Model, formulas: &mut Formulas) -> Limited<Option<Formula>> {
        formulas.budget.spend(30 * self.rules.len())?;
        let part = self.detached(&self.counts(model), &[0]);
        if !part.contains(&true) {
            return Ok(None);
        }
        let mut some = |counts: &dyn Fn(usize, &[usize]) -> bool| {
            let rules =
                (0..).map(Var).zip(&self.rules).filter(|(_, (left, right))| counts(*left, right));
            formulas.atom(Sum::new(rules.map(|(rule, _)| (rule, 1)), -1)?, Relation::NonNegative)
        };
        let inside = some(&|left, _| part[left])?;
        let entering = some(&|left, right| !part[left] && right.iter().any(|&own| part[own]))?;
        formulas.or(!inside, entering).map(Some)
    }
}
