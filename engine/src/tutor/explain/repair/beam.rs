//! Which of the drafts that are still wrong deserve another edit.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::{Draft, Search};
use crate::base::budget::Limited;
use crate::solve::sampling::Set;
use crate::tutor::explain::diff::nearest;

impl Search<'_, '_> {
    /// From 0 for the language itself to 2 for its complement. Members and non-members weigh the
    /// same, however few there are of either.
    fn wrongness(&self, set: Set) -> f32 {
        let wrong = (set ^ self.target).len() as f32;
        let outside = self.screen.samples.all - (set & self.target);
        wrong / (set | self.target).len().max(1) as f32 + wrong / outside.len().max(1) as f32
    }

    /// By turns those that come closest to the language, and to the shape of a solution.
    pub(super) fn promising(
        &self,
        mut drafts: Vec<Rc<Draft>>,
        width: usize,
    ) -> Limited<Vec<Rc<Draft>>> {
        let score = |draft: &Draft| {
            let one_sided = draft.set.is_subset(self.target) || self.target.is_subset(draft.set);
            self.wrongness(draft.set) * if one_sided { 0.6 } else { 1.0 }
                + 0.03 * draft.rarity as f32
        };
        drafts.sort_by_cached_key(|draft| (1e6 * score(draft)) as u64);
        let mut sets = FxHashSet::default();
        let by_language: Vec<_> = drafts.iter().filter(|draft| sets.insert(draft.set)).collect();
        let (solutions, mut by_shape) = (self.task.solutions, Vec::new());
        for draft in drafts.iter().take(400) {
            let Some((_, diff)) = nearest(&draft.expr, solutions) else { continue };
            self.budget.spend(60 * solutions.len() * diff.attempt.len() * diff.target.len())?;
            by_shape.push((diff.distance + draft.rarity, draft));
        }
        by_shape.sort_by_key(|(distance, _)| *distance);
        let mut beam: Vec<Rc<Draft>> = Vec::new();
        for place in 0..width {
            let pair =
                [by_language.get(place).copied(), by_shape.get(place).map(|(_, draft)| *draft)];
            for draft in pair.into_iter().flatten() {
                if beam.len() < width && !beam.iter().any(|taken| Rc::ptr_eq(taken, draft)) {
                    beam.push(draft.clone());
                }
            }
        }
        Ok(beam)
    }

    pub(super) fn best_improvement(
        &self,
        start: &Draft,
        drafts: &[Rc<Draft>],
    ) -> Option<Rc<Draft>> {
        let before = self.wrongness(start.set);
        let helps = |draft: &&Rc<Draft>| {
            draft.wrong.is_subset(start.wrong) && self.wrongness(draft.set) < 0.6 * before
        };
        let rank = |draft: &&Rc<Draft>| {
            (10.0 * self.wrongness(draft.set) / before) as u32 + 2 * draft.rarity
        };
        drafts.iter().filter(|draft| draft.rarity <= 3).filter(helps).min_by_key(rank).cloned()
    }
}
