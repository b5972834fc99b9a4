//! Counts, and counts across splits.
//!
//! The goal becomes one formula about a word with a few marks in it: which automata accept the
//! stretch between two marks, and how the counts in those stretches compare (`translate`, `cuts`).
//! One automaton guesses the marks and runs all those automata (`machine`). Flow equations then say
//! which counts its runs can have.
//!
//! A cut that the goal denies ("no split has …") is exact if it is unique. Otherwise it is tried only
//! at some marks. That can only let more words through, so "no word" is still a proof, and a word
//! that is found is checked.
//!
//! Such automata with counters are known as Parikh automata (Klaedtke and Rueß, 2003). Whether one has
//! a word is NP-complete, and the machine can be exponential in the number of marks.

mod cuts;
mod fold;
mod graph;
mod machine;
mod translate;
mod unknowns;

use self::cuts::Guesses;
use self::unknowns::{Unknown, Unknowns};
use super::emptiness::{Finding, MAX_WITNESS_LEN};
use super::regular::{Attempt, Compiler, in_reading_order};
use super::verdict::Proof;
use crate::base::alphabet::Letter;
use crate::base::arithmetic::{Formula, Sum};
use crate::base::budget::Budget;
use crate::language::semantics::core::{Core, Id};

/// Each later round guesses more marks, and is slower.
pub fn examine(compiler: &mut Compiler, goal: Id, budget: &Budget) -> Attempt<Finding> {
    let mut outcome = Ok(Finding::Open);
    for guesses in [Guesses::None, Guesses::KnownMarks, Guesses::Crossings, Guesses::Extremes] {
        let mut has_guesses_left = true;
        let round = budget.lend(budget.left() / 2, |share| {
            let mut unknowns = Unknowns::new(compiler, goal, share)?;
            let formula = unknowns.formula(guesses)?;
            has_guesses_left = unknowns.is_rough;
            formula.map_or(Ok(Finding::Open), |formula| unknowns.solve(formula))
        });
        match round {
            Ok(Finding::Open) => {}
            Ok(found) => return Ok(found),
            failed => outcome = failed,
        }
        if !has_guesses_left {
            break;
        }
    }
    outcome
}

impl Unknowns<'_> {
    fn solve(&mut self, formula: Formula) -> Attempt<Finding> {
        let mut proof = if self.has_inner_marks() { Proof::Splits } else { Proof::Counts };
        let (mut best, mut is_sure) = (None::<Vec<Letter>>, true);
        let length = self.var(Unknown::Length);
        let (graph, endings) = self.machine(formula)?;
        for (target, condition) in endings {
            for (twins, condition) in self.twin_cases(condition)? {
                let shorter = best.as_ref().map_or(Ok(Formula::TRUE), |best| {
                    self.formulas
                        .at_most(&Sum::unknown(length), &Sum::number(best.len() as i64 - 1))
                })?;
                let condition = self.formulas.and(condition, shorter)?;
                if condition == Formula::FALSE {
                    continue;
                }
                let mut counters = self.formulas.variables(condition)?;
                counters.push(length);
                let mut own = graph.reduced(target, &counters, self.formulas.budget)?;
                if let Some(twins) = &twins {
                    own = own.folded(twins, self.formulas.budget)?;
                    proof = Proof::Halves;
                }
                let Some(labels) =
                    own.walk(condition, length, MAX_WITNESS_LEN, &mut self.formulas)?
                else {
                    continue;
                };
                let word =
                    in_reading_order(&fold::spelling(&labels, twins.as_ref()), self.direction);
                if self.compiler.store.matches(self.goal, &word, self.formulas.budget)? {
                    best = Some(word);
                } else {
                    is_sure = false;
                }
            }
            if !is_sure && best.is_none() {
                break;
            }
        }
        Ok(best.map_or(if is_sure { Finding::None(proof) } else { Finding::Open }, Finding::Word))
    }

    /// Splits off the case that the whole word is a palindrome or a copy, which folding decides.
    fn twin_cases(&mut self, condition: Formula) -> Attempt<Vec<(Option<Core>, Formula)>> {
        for var in self.formulas.variables(condition)? {
            if let Unknown::Truth(id, stretch, _) = self.meaning(var)
                && *stretch == unknowns::WHOLE
                && let twins @ (Core::Palindrome | Core::Copy(_)) = self.compiler.store.get(*id)
            {
                return Ok(vec![
                    (None, self.with_truth(condition, var, false)?),
                    (Some(twins), self.with_truth(condition, var, true)?),
                ]);
            }
        }
        Ok(vec![(None, condition)])
    }
}
