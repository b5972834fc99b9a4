//! Whether a node that is not regular has a word. The procedures take turns, cheapest first.

use super::regular::{Attempt, Bound, Compiler};
use super::verdict::Proof;
use super::{bounded, counts, instances, prefixes};
use crate::base::alphabet::Letter;
use crate::base::budget::Budget;
use crate::language::semantics::core::Id;

/// The longest word that the evaluator is asked to confirm.
pub const MAX_WITNESS_LEN: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Open,
    None(Proof),
    Word(Vec<Letter>),
}

pub type Procedure = fn(&mut Compiler, Id, &Budget) -> Attempt<Finding>;

pub const PROCEDURES: [Procedure; 5] =
    [outline, counts::examine, bounded::examine, prefixes::examine, instances::examine];

pub fn examine(compiler: &mut Compiler, goal: Id, budget: &Budget) -> Finding {
    for (index, procedure) in PROCEDURES.into_iter().enumerate() {
        let steps =
            if index + 1 == PROCEDURES.len() { budget.left() } else { budget.left() / 3 * 2 };
        match budget.lend(steps, |share| procedure(compiler, goal, share)) {
            Ok(Finding::Open) | Err(_) => {}
            Ok(finding) => return finding,
        }
    }
    Finding::Open
}

/// The regular parts alone may leave no word.
fn outline(compiler: &mut Compiler, goal: Id, budget: &Budget) -> Attempt<Finding> {
    let proof = if goal == Id::NOTHING { Proof::Rewriting } else { Proof::Automata };
    Ok(if compiler.outline(goal, Bound::Upper, budget)?.is_empty() {
        Finding::None(proof)
    } else {
        Finding::Open
    })
}
