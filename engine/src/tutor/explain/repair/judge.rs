//! Whether a candidate that agrees with the solution on the samples is a repair of this attempt.

use super::{MAX_ADDED_NODES, Search};
use crate::base::budget::Limited;
use crate::language::edit::{drops, origin, replaced, subexpressions};
use crate::language::syntax::{self, Expr, ExprKind, Part};
use crate::solve::sampling::Sampler;
use crate::tutor::explain::diff::{Change, Diff, diff};

/// An operand of `&`, `|` or `;` that the samples don't need.
pub struct Needless {
    pub operand: Expr,
    /// The chain that it stands in.
    pub chain: Expr,
    /// The whole tree without it.
    pub rest: Expr,
}

/// The last come first, since an afterthought is likelier to be needless than the main clause.
pub fn needless(x: &Expr, screen: &mut Sampler) -> Limited<Vec<Needless>> {
    let (set, mut found) = (screen.set(x)?, Vec::new());
    for (node, chain) in subexpressions(x) {
        for (operand, shorter) in drops(chain) {
            let rest = replaced(x, node, shorter);
            if screen.set(&rest)? == set {
                found.push(Needless { operand: operand.clone(), chain: chain.clone(), rest });
            }
        }
    }
    found.reverse();
    Ok(found)
}

/// Whether at least half of the attempt stays, if in another place, or parts were only dropped.
fn keeps_enough(attempt: &Expr, candidate: &Expr, diff: &Diff) -> bool {
    let own: Vec<_> = attempt.parts().collect();
    let mut kept: Vec<_> = diff.attempt.iter().map(|change| *change == Change::Same).collect();
    for part in candidate.parts() {
        if let Some(node) = origin(part).filter(|&node| own.get(node) == Some(&part)) {
            kept[node] = true;
        }
    }
    2 * kept.iter().filter(|kept| **kept).count() >= kept.len()
        || !diff.target.iter().any(|change| change.is_marked())
}

impl Search<'_, '_> {
    /// The attempt's operands that made no difference before any edit. They may stay.
    pub(super) fn harmless(&mut self) -> Limited<Vec<usize>> {
        let (mut harmless, mut rest) = (Vec::new(), self.attempt.clone());
        while let Some(first) = needless(&rest, self.screen)?.into_iter().next() {
            harmless.extend(first.operand.parts().filter_map(origin));
            rest = first.rest;
        }
        Ok(harmless)
    }

    /// The candidate without the parts that the edits have made needless, and how many those were.
    pub(super) fn pruned(
        &mut self,
        candidate: &Expr,
        harmless: &[usize],
    ) -> Limited<(Expr, usize)> {
        let (mut pruned, mut dropped) = (candidate.clone(), 0);
        let stays = |found: &Needless| {
            found
                .operand
                .parts()
                .all(|part| origin(part).is_some_and(|node| harmless.contains(&node)))
        };
        while let Some(found) =
            needless(&pruned, self.screen)?.into_iter().find(|found| !stays(found))
        {
            (pruned, dropped) = (found.rest, dropped + 1);
        }
        Ok((pruned, dropped))
    }

    /// The diff to the candidate, if that is well-formed, small, and still the student's own.
    pub(super) fn admit(&mut self, candidate: &Expr, harmless: &[usize]) -> Limited<Option<Diff>> {
        let diff = diff(self.attempt, candidate);
        self.budget.spend(20 * diff.attempt.len() * diff.target.len())?;
        let added = diff.target.iter().filter(|change| **change == Change::Added).count();
        if added > MAX_ADDED_NODES
            || !keeps_enough(self.attempt, candidate, &diff)
            || !syntax::check(candidate, self.task.alphabet).is_empty()
        {
            return Ok(None);
        }
        for (node, x) in subexpressions(candidate).skip(1) {
            if origin(Part::Expr(x)).is_some_and(|node| !harmless.contains(&node))
                && !self.matters(candidate, node)?
            {
                return Ok(None);
            }
        }
        Ok(Some(diff))
    }

    fn matters(&mut self, candidate: &Expr, node: usize) -> Limited<bool> {
        for constant in [ExprKind::False, ExprKind::True] {
            if self.screen.set(&replaced(candidate, node, constant.into()))? != self.target {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
