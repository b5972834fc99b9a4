//! Why an attempt is wrong: the smallest repair, the mistakes that it mends, and five steps of hints.

pub mod diff;
mod mend;
mod mistakes;
mod naming;
mod remark;
mod repair;
mod report;
mod task;
#[cfg(test)]
mod tests;
mod why;
mod word;

use diff::{Diff, MarkedTree, nearest};
pub use mend::mended;
use naming::Namer;
use repair::Repair;
pub use report::*;
pub(crate) use task::Task;

use crate::base::budget::Budget;
use crate::language::syntax::Expr;
use crate::sentences::describe;
use crate::solve::decide::Verdict;
use crate::solve::sampling::Sampler;

/// Each stage has steps of its own, so that one that runs out leaves the others whole.
const VERDICT_STEPS: u64 = 60_000_000;
const SEARCH_STEPS: u64 = 70_000_000;
const PROOF_STEPS: u64 = 50_000_000;
const WORD_STEPS: u64 = 10_000_000;

pub(crate) fn explain(task: &Task) -> Explanation {
    explained(task, [SEARCH_STEPS, PROOF_STEPS].map(Budget::new).each_ref()).unwrap_or_default()
}

/// For many attempts in a row: the search for a repair takes its steps from `budget`.
pub(crate) fn first_mistake(task: &Task, budget: &Budget) -> Option<String> {
    let proofs = Budget::new(PROOF_STEPS.min(budget.left() / 3));
    let lent = proofs.left();
    let found = budget.lend(SEARCH_STEPS, |screening| explained(task, [screening, &proofs]));
    _ = budget.spend((lent - proofs.left()) as usize);
    Some(found?.mistakes.into_iter().next()?.message)
}

/// `None` if the attempt is not shown to be right or wrong.
fn explained(task: &Task, [screening, proofs]: [&Budget; 2]) -> Option<Explanation> {
    let mut outcome = task.compare(task.attempt, &Budget::new(VERDICT_STEPS))?;
    let attempt = &crate::language::edit::with_origins(task.attempt);
    let words = Budget::new(WORD_STEPS);
    let mut screen = Sampler::new(task.alphabet, screening);
    if let Verdict::Equivalent(_) = outcome.verdict {
        let remark = remark::needless_clause(task, attempt, &mut screen, proofs);
        return Some(Explanation { remark, ..Explanation::default() });
    }
    let (word, in_language) = task.shown_word(&mut outcome, &words)?;
    for word in [&word].into_iter().chain(&outcome.missing).chain(&outcome.extra) {
        screen.add(word);
    }
    let why = why::hint(attempt, &word, !in_language, task, &Budget::new(WORD_STEPS));
    let progress = task.previous.and_then(|previous| {
        remark::progress(task, previous, &outcome, &mut screen, &Budget::new(PROOF_STEPS / 2))
    });

    let namer = Namer { task, attempt, outcome: &outcome, word: &word, budget: &words };
    let suspected = namer.suspected(&mut screen);
    let found = repair::search(attempt, task, &mut screen, screening, proofs);
    let (named, repair) = namer.mistakes(found, suspected, &screen);

    let hints = Hints {
        word: task.word_hint(&word, in_language, &outcome),
        why,
        question: named.first().map(|first| QuestionHint {
            nodes: first.nodes.clone(),
            text: first.message.clone(),
            more: named.len() - 1,
        }),
        trees: trees(task, repair.as_ref()),
        answer: answer(task, repair.as_ref()),
    };
    let mistakes = named
        .iter()
        .map(|named| NamedMistake { kind: named.kind.into(), message: named.message.to_string() });
    Some(Explanation {
        mistakes: mistakes.collect(),
        repaired: repair.map(|repair| repair.expr.to_string()),
        hints: Some(hints),
        remark: None,
        progress,
    })
}

fn trees(task: &Task, repair: Option<&Repair>) -> Option<TreesHint> {
    let marked = |target: &Expr, diff: &Diff| TreesHint {
        attempt: MarkedTree::new(task.attempt, &diff.attempt),
        target: MarkedTree::new(target, &diff.target),
        target_is_repair: repair.is_some(),
    };
    match repair {
        Some(repair) => Some(marked(&repair.expr, &repair.diff)),
        None => nearest(task.attempt, task.solutions)
            .map(|(place, diff)| marked(&task.solutions[place], &diff)),
    }
}

fn answer(task: &Task, repair: Option<&Repair>) -> Option<AnswerHint> {
    let sentence = |expr: &Expr| describe::sentence(expr, task.alphabet, task.lang);
    let changes = repair.iter().flat_map(|repair| &repair.diff.target).enumerate();
    Some(AnswerHint {
        model: sentence(task.solutions.first().or(repair.map(|repair| &repair.expr))?),
        mended: repair.map(|repair| sentence(&repair.expr)),
        changed: changes.filter(|(_, change)| change.is_marked()).map(|(node, _)| node).collect(),
    })
}
