//! The fewest edits that make an attempt equivalent to the solution.
//!
//! Every edit comes from the catalogue of mistakes, so it has a name. All single edits are tried;
//! a second and third are tried on the most promising results (a beam search). Candidates are
//! screened on samples, and accepted only with a proof. A refuted one adds its counterexample to
//! the samples, and the search starts again.

mod beam;
mod judge;
mod material;
mod site;

use std::rc::Rc;

use rustc_hash::FxHashSet;

pub use judge::needless;
pub use material::{Material, ties};
pub use site::{Site, places};

use super::Task;
use super::diff::Diff;
use super::mistakes::{CATALOGUE, Mistake};
use crate::base::budget::{Budget, Limited};
use crate::language::edit::{origin, replaced, size};
use crate::language::syntax::{Expr, Part};
use crate::solve::decide::Verdict;
use crate::solve::sampling::{Sampler, Set};

pub(super) const MAX_EDITS: usize = 3;
const MAX_ADDED_NODES: usize = 8;
/// An attempt of a larger [`size`] gets no repair.
pub(super) const MAX_MENDED_SIZE: usize = 150;
/// How many results of one edit get a second, and of two a third.
const BEAM: [usize; MAX_EDITS - 1] = [48, 24];
/// The search ends with the first batch of the beam that holds a repair.
const BATCH: usize = 6;
/// Edits that are rarer than this in sum would be right only by chance.
const MAX_RARITY: u32 = 9;
const MAX_PROOFS: usize = 8;
const STEPS_PER_PROOF: u64 = 20_000_000;

/// The attempt after some edits.
pub struct Draft {
    pub expr: Expr,
    set: Set,
    /// The samples that it gets wrong.
    pub wrong: Set,
    pub edit: Option<Edit>,
    /// The sum of its mistakes' rarities.
    rarity: u32,
}

pub struct Edit {
    pub mistake: &'static Mistake,
    pub before: Rc<Draft>,
    /// What was replaced in `before`, and by what.
    pub node: usize,
    pub new: Expr,
}

pub struct Repair {
    /// The last draft's tree, without what has become needless.
    pub expr: Expr,
    pub diff: Diff,
    pub draft: Rc<Draft>,
}

pub enum Outcome {
    Mended(Repair),
    /// Edits after which no word was found to differ. They name mistakes, but are no repair.
    Unproved(Rc<Draft>),
    /// No repair, but one edit that sets much right and nothing wrong.
    Improved(Rc<Draft>),
    TooFar,
}

/// `attempt` is the task's, with its origins set.
pub fn search(
    attempt: &Expr,
    task: &Task,
    screen: &mut Sampler,
    budget: &Budget,
    proofs: &Budget,
) -> Outcome {
    if size(attempt) > MAX_MENDED_SIZE {
        return Outcome::TooFar;
    }
    let (target, rejected, unproved, improved) = Default::default();
    let mut search =
        Search { attempt, task, screen, budget, proofs, target, rejected, unproved, improved };
    loop {
        match search.run() {
            Ok(Round::Found(repair)) => return Outcome::Mended(*repair),
            Ok(Round::Learned) => {}
            Ok(Round::Nothing | Round::GivenUp) | Err(_) => break,
        }
    }
    let unproved = search.unproved.map(Outcome::Unproved);
    unproved.or(search.improved.map(Outcome::Improved)).unwrap_or(Outcome::TooFar)
}

struct Search<'s, 'a> {
    attempt: &'s Expr,
    task: &'s Task<'s>,
    screen: &'s mut Sampler<'a>,
    budget: &'s Budget,
    proofs: &'s Budget,
    target: Set,
    /// Candidates that were refuted, or not proved.
    rejected: Vec<Expr>,
    unproved: Option<Rc<Draft>>,
    improved: Option<Rc<Draft>>,
}

enum Round {
    Found(Box<Repair>),
    /// The samples have grown.
    Learned,
    Nothing,
    /// No further candidate could be proved.
    GivenUp,
}

impl Draft {
    /// The drafts that the edits made, from the first to this one.
    pub fn history(&self) -> Vec<(&Edit, &Draft)> {
        let drafts = std::iter::successors(Some(self), |draft| Some(&draft.edit.as_ref()?.before));
        let mut history: Vec<_> =
            drafts.filter_map(|draft| Some((draft.edit.as_ref()?, draft))).collect();
        history.reverse();
        history
    }
}

impl Search<'_, '_> {
    fn run(&mut self) -> Limited<Round> {
        self.target = self.task.samples_in_language(self.screen)?;
        let material = Material::new(self.task, self.target, self.screen)?;
        let harmless = self.harmless()?;
        let set = self.screen.set(self.attempt)?;
        let start = Draft {
            expr: self.attempt.clone(),
            set,
            wrong: set ^ self.target,
            edit: None,
            rarity: 0,
        };
        let mut seen = FxHashSet::from_iter([self.attempt.clone()]);
        let mut beam = vec![Rc::new(start)];
        for edits in 1..=MAX_EDITS {
            let mut others = Vec::new();
            for batch in beam.chunks(BATCH) {
                let mut drafts = Vec::new();
                for draft in batch {
                    self.extend(draft, &material, &mut seen, &mut drafts, edits == MAX_EDITS)?;
                }
                if edits == 1 {
                    self.improved = self.best_improvement(&beam[0], &drafts);
                }
                let (hits, rest): (Vec<_>, Vec<_>) =
                    drafts.into_iter().partition(|draft| draft.set == self.target);
                match self.decide(hits, edits, &harmless)? {
                    Round::Nothing => others.extend(rest),
                    round => return Ok(round),
                }
            }
            beam =
                BEAM.get(edits - 1).map_or(Ok(vec![]), |&width| self.promising(others, width))?;
        }
        Ok(Round::Nothing)
    }

    /// Applies every edit that the catalogue proposes.
    fn extend(
        &mut self,
        draft: &Rc<Draft>,
        material: &Material,
        seen: &mut FxHashSet<Expr>,
        drafts: &mut Vec<Rc<Draft>>,
        only_hits: bool,
    ) -> Limited<()> {
        let (missing, extra) = (self.target - draft.set, draft.set - self.target);
        let is_first_edit = draft.edit.is_none();
        // What an edit has added stays as it is. Otherwise two edits could join the solution on.
        let is_own = |x: &Expr| x.parts().any(|part| origin(part).is_some());
        let sites: Vec<_> = (places(&draft.expr).into_iter())
            .filter(|(_, expr, _)| is_own(expr))
            .map(|(node, expr, ancestors)| Site {
                expr,
                node,
                ancestors,
                material,
                is_first_edit,
                missing,
                extra,
            })
            .collect();
        let size = size(&draft.expr);
        for mistake in CATALOGUE.iter().filter(|own| draft.rarity + own.rarity <= MAX_RARITY) {
            for site in &sites {
                self.budget.spend(50)?;
                for new in (mistake.mend)(site) {
                    self.budget.spend(150 * size)?;
                    let expr = replaced(&draft.expr, site.node, new.clone());
                    if seen.contains(&expr) {
                        continue;
                    }
                    let set = self.screen.set(&expr)?;
                    if set == self.target || !only_hits {
                        seen.insert(expr.clone());
                        let edit = Edit { mistake, before: draft.clone(), node: site.node, new };
                        // An edit of what an edit made mends nothing that the student said.
                        let is_made = origin(Part::Expr(site.expr)).is_none() && !site.is_whole();
                        let rarity = draft.rarity + mistake.rarity + 3 * u32::from(is_made);
                        drafts.push(Rc::new(Draft {
                            expr,
                            set,
                            wrong: set ^ self.target,
                            edit: Some(edit),
                            rarity,
                        }));
                    }
                }
            }
        }
        Ok(())
    }

    /// Tries to prove the hits, the likeliest first.
    fn decide(&mut self, hits: Vec<Rc<Draft>>, edits: usize, harmless: &[usize]) -> Limited<Round> {
        let mut repairs = Vec::new();
        for draft in hits {
            let (expr, dropped) = self.pruned(&draft.expr, harmless)?;
            if edits + dropped <= MAX_EDITS
                && let Some(diff) = self.admit(&expr, harmless)?
            {
                repairs.push((
                    3 * draft.rarity + 6 * dropped as u32 + diff.distance.min(4 * edits as u32),
                    Repair { expr, diff, draft },
                ));
            }
        }
        repairs.sort_by_cached_key(|(_, repair)| {
            u64::from(repair.diff.distance) << 16 | repair.diff.target.len() as u64
        });
        repairs.sort_by_key(|(rank, _)| *rank);
        for (_, repair) in repairs {
            if self.rejected.contains(&repair.expr) {
                continue;
            }
            let compare = |share: &Budget| self.task.compare(&repair.expr, share);
            let Some(comparison) = self.proofs.lend(STEPS_PER_PROOF, compare) else {
                return Ok(Round::GivenUp);
            };
            match comparison.verdict {
                Verdict::Equivalent(_) => return Ok(Round::Found(Box::new(repair))),
                Verdict::Undecided { .. } => _ = self.unproved.get_or_insert(repair.draft),
                Verdict::Different => {}
            }
            self.rejected.push(repair.expr);
            // Against a grammar or a PDA, words can only be tried.
            let is_hopeless = self.unproved.is_some() && self.task.solutions.is_empty();
            if is_hopeless || self.rejected.len() == MAX_PROOFS {
                return Ok(Round::GivenUp);
            }
            let words = comparison.missing.iter().chain(&comparison.extra);
            if words.filter(|word| self.screen.add(word)).count() > 0 {
                return Ok(Round::Learned);
            }
        }
        Ok(Round::Nothing)
    }
}
