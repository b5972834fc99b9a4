//! Concatenation and repetition: from left to right, under which condition each cut is reached.

use super::{Evaluator, Factor, TIMES};
use crate::base::arithmetic::{Formula, Sum};
use crate::base::budget::{Limited, check_table};
use crate::language::semantics::Lengths;
use crate::language::semantics::core::Id;

impl Evaluator<'_> {
    pub(super) fn concat(&mut self, parts: &[Id], factor: Factor) -> Limited<Formula> {
        self.formulas.budget.spend(20 + 2 * parts.len())?;
        let mut after = vec![Lengths::exactly(0); parts.len()];
        for index in (1..parts.len()).rev() {
            after[index - 1] = after[index].then(self.store.lengths(parts[index]));
        }
        let mut reached = vec![(factor.start, Formula::TRUE)];
        for (&part, rest) in parts.iter().zip(after) {
            let (Some(&(first, _)), Some(&(last, _))) = (reached.first(), reached.last()) else {
                break;
            };
            let lengths = self.store.lengths(part);
            let room_for_rest = rest.ends(0, factor.len());
            let earliest =
                *lengths.ends(first, factor.end).start().max(&(factor.end - room_for_rest.end()));
            let latest = *lengths
                .ends(last, factor.end)
                .end()
                .min(&factor.end.saturating_sub(*room_for_rest.start()));
            let mut next = Vec::new();
            for end in earliest..=latest {
                let too_far = reached.partition_point(|&(start, _)| {
                    start < end && (end - start) as u64 > lengths.max
                });
                let starts = reached[too_far..]
                    .iter()
                    .take_while(|&&(start, _)| start <= end && (end - start) as u64 >= lengths.min);
                self.formulas.budget.spend(4)?;
                let condition = self.any_of(starts, |evaluator, &(start, so_far)| {
                    evaluator.and_holds(so_far, part, Factor { start, end })
                })?;
                if condition != Formula::FALSE {
                    next.push((end, condition));
                }
            }
            reached = next;
        }
        Ok(reached
            .iter()
            .find(|(end, _)| *end == factor.end)
            .map_or(Formula::FALSE, |&(_, condition)| condition))
    }

    pub(super) fn repeat(&mut self, times: Id, body: Id, factor: Factor) -> Limited<Formula> {
        let allowed = self.holds(times, factor)?;
        let splits = self.splits(body, factor, usize::from(allowed != Formula::TRUE))?;
        let may_be_empty = self.holds(body, Factor { start: factor.start, end: factor.start })?;
        self.any_of(splits, |evaluator, (pieces, condition)| {
            let formulas = &mut evaluator.formulas;
            let pieces = Sum::number(pieces as i64);
            let mut fits = formulas.substitute(allowed, TIMES, &pieces, 1)?;
            if may_be_empty != Formula::FALSE && fits != Formula::TRUE {
                let padded =
                    formulas.substitute(allowed, TIMES, &pieces.plus(&Sum::unknown(TIMES))?, 1)?;
                let padded = formulas.exists_natural(TIMES, padded)?;
                let padded = formulas.and(may_be_empty, padded)?;
                fits = formulas.or(fits, padded)?;
            }
            formulas.and(condition, fits)
        })
    }

    /// The ways to cut `factor` into non-empty words of `body`, each counting `weight`.
    fn splits(
        &mut self,
        body: Id,
        factor: Factor,
        weight: usize,
    ) -> Limited<Vec<(usize, Formula)>> {
        self.formulas.budget.spend(20 + factor.len())?;
        let mut arrivals = vec![Vec::new(); factor.len() + 1];
        arrivals[0].push((0, Formula::TRUE));
        let mut waiting = 1;
        for start in factor.start..factor.end {
            let here = std::mem::take(&mut arrivals[start - factor.start]);
            if here.is_empty() {
                continue;
            }
            waiting -= here.len();
            let here = self.merged(here)?;
            for end in self.store.lengths(body).ends(start, factor.end).filter(|&end| end > start) {
                let piece = self.holds(body, Factor { start, end })?;
                if piece == Formula::FALSE {
                    continue;
                }
                waiting += here.len();
                check_table::<[usize; 4]>(waiting)?;
                self.formulas.budget.spend(10 + 6 * here.len())?;
                for &(pieces, so_far) in &here {
                    arrivals[end - factor.start]
                        .push((pieces + weight, self.formulas.and(so_far, piece)?));
                }
            }
        }
        self.merged(arrivals.pop().unwrap_or_default())
    }

    /// Joins the conditions of equal values, and drops the values that can't occur.
    pub(super) fn merged(
        &mut self,
        mut cases: Vec<(usize, Formula)>,
    ) -> Limited<Vec<(usize, Formula)>> {
        cases.retain(|&(_, condition)| condition != Formula::FALSE);
        if cases.len() <= 1 {
            return Ok(cases);
        }
        cases.sort_unstable();
        let groups = cases.chunk_by(|left, right| left.0 == right.0);
        groups
            .map(|group| {
                Ok((group[0].0, self.formulas.any(group.iter().map(|&(_, condition)| condition))?))
            })
            .collect()
    }
}
