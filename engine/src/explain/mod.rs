//! Why an attempt is wrong: the smallest repair, the mistakes that it mends, and five steps of hints.

pub mod diff;
mod mistakes;
mod naming;
mod remark;
mod repair;
mod report;
#[cfg(test)]
mod tests;
mod why;

use crate::screen::{Screen, Set};
use diff::{MarkedTree, nearest};
use naming::Namer;
pub use repair::{MAX_ADDED_NODES, MAX_EDITS, MAX_MENDED_NODES};
pub use report::*;

use crate::alphabet::Alphabet;
use crate::budget::{Budget, Limited};
use crate::decide::{self, Comparison, Verdict};
use crate::describe::{self, Text, text};
use crate::lang::Lang;
use crate::semantics::Language;
use crate::syntax::Expr;

/// Each stage has steps of its own, so that one that runs out leaves the others whole.
const VERDICT_STEPS: u64 = 60_000_000;
const SEARCH_STEPS: u64 = 100_000_000;
const PROOF_STEPS: u64 = 50_000_000;
const WORD_STEPS: u64 = 10_000_000;

#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub alphabet: &'a Alphabet,
    pub lang: Lang,
    /// At least one, and all of the same language.
    pub solutions: &'a [Expr],
    pub attempt: &'a Expr,
    /// The student's last try.
    pub previous: Option<&'a Expr>,
    /// The word to explain. It is used only if the attempt is wrong about it.
    pub word: Option<&'a str>,
}

pub fn explain(task: &Task) -> Explanation {
    let Some((place, nearest_diff)) = nearest(task.attempt, task.solutions) else {
        return Explanation::default();
    };
    let mut outcome = decide::compare(
        &task.solutions[place],
        task.attempt,
        task.alphabet,
        &Budget::new(VERDICT_STEPS),
    );
    let attempt = &crate::edit::with_origins(task.attempt);
    let (screening, proofs, words) =
        (Budget::new(SEARCH_STEPS), Budget::new(PROOF_STEPS), Budget::new(WORD_STEPS));
    let mut screen = Screen::new(task.alphabet, &screening);
    if let Verdict::Equivalent(_) = outcome.verdict {
        return Explanation {
            remark: remark::needless_clause(task, attempt, &mut screen, &proofs),
            ..Explanation::default()
        };
    }
    let Some((word, in_language)) = task.shown_word(&mut outcome, &words) else {
        return Explanation::default();
    };
    [Some(&word), outcome.missing.as_ref(), outcome.extra.as_ref()]
        .into_iter()
        .flatten()
        .for_each(|word| _ = screen.add(word));
    let progress = task.previous.and_then(|previous| {
        remark::progress(task, previous, &outcome, &mut screen, &Budget::new(PROOF_STEPS / 2))
    });

    let namer = Namer { task, attempt, outcome: &outcome, word: &word, budget: &words };
    let suspected = namer.suspected(&mut screen);
    let found =
        repair::search(attempt, task.solutions, task.alphabet, &mut screen, &screening, &proofs);
    let (named, repair) = namer.mistakes(found, suspected, &screen);

    let (target, diff) = repair
        .as_ref()
        .map_or((&task.solutions[place], &nearest_diff), |repair| (&repair.expr, &repair.diff));
    let sentence = |expr| describe::sentence(expr, task.alphabet, task.lang);
    let changed =
        (0..diff.target.len()).filter(|&node| repair.is_some() && diff.target[node].is_marked());
    let hints = Hints {
        word: task.word_hint(&word, in_language, &outcome),
        why: WhyHint {
            text: match in_language {
                true => text!(
                    task.lang,
                    "Why your description leaves out {0}:",
                    "Warum deine Beschreibung {0} auslässt:",
                    Text::example(&word)
                ),
                false => text!(
                    task.lang,
                    "Why your description lets in {0}:",
                    "Warum deine Beschreibung {0} zulässt:",
                    Text::example(&word)
                ),
            },
            reasons: why::reasons(attempt, &word, !in_language, task.alphabet, task.lang, &words),
        },
        question: named.first().map(|first| QuestionHint {
            nodes: first.nodes.clone(),
            text: first.message.clone(),
            more: named.len() - 1,
        }),
        trees: TreesHint {
            attempt: MarkedTree::new(attempt, &diff.attempt),
            target: MarkedTree::new(target, &diff.target),
            target_is_repair: repair.is_some(),
        },
        answer: AnswerHint {
            mended: repair.as_ref().map(|repair| sentence(&repair.expr)),
            changed: changed.collect(),
            model: sentence(&task.solutions[0]),
        },
    };
    let mistakes = named
        .iter()
        .map(|named| NamedMistake { kind: named.kind.into(), message: named.message.to_string() });
    Explanation {
        mistakes: mistakes.collect(),
        repaired: repair.map(|repair| repair.expr.to_string()),
        hints: Some(hints),
        remark: None,
        progress,
    }
}

impl Task<'_> {
    fn contains(&self, expr: &Expr, word: &str, budget: &Budget) -> Option<bool> {
        Language::new(expr, self.alphabet)
            .ok()?
            .contains(&self.alphabet.encode(word).ok()?, budget)
            .ok()
    }

    /// By the exact evaluator.
    fn is_wrong_on(&self, expr: &Expr, word: &str, budget: &Budget) -> Option<bool> {
        Some(
            self.contains(expr, word, budget)?
                != self.contains(&self.solutions[0], word, budget)?,
        )
    }

    fn wrong_samples(&self, expr: &Expr, screen: &mut Screen) -> Limited<Set> {
        Ok(screen.set(expr)? ^ screen.set(&self.solutions[0])?)
    }

    /// The word that was asked for, else the shorter witness, and whether it is in the language.
    /// The outcome learns of a word that was asked for.
    fn shown_word(&self, outcome: &mut Comparison, budget: &Budget) -> Option<(String, bool)> {
        if let Some(word) =
            self.word.filter(|word| self.is_wrong_on(self.attempt, word, budget) == Some(true))
        {
            let in_language = self.contains(&self.solutions[0], word, budget)?;
            if in_language { &mut outcome.missing } else { &mut outcome.extra }
                .get_or_insert(word.to_owned());
            return Some((word.to_owned(), in_language));
        }
        let witnesses = [(&outcome.extra, false), (&outcome.missing, true)].into_iter();
        witnesses
            .filter_map(|(word, in_language)| Some((word.clone()?, in_language)))
            .min_by_key(|(word, _)| word.chars().count())
    }

    fn word_hint(&self, word: &str, in_language: bool, outcome: &Comparison) -> WordHint {
        let lang = self.lang;
        let name = if word.is_empty() {
            text!(lang, "The empty word {0}", "Das leere Wort {0}", Text::word(""))
        } else {
            Text::example(word)
        };
        let text = match in_language {
            true => text!(
                lang,
                "{0} is in the language, but doesn't fit your description.",
                "{0} gehört zur Sprache, passt aber nicht zu deiner Beschreibung.",
                name
            ),
            false => text!(
                lang,
                "{0} fits your description, but is not in the language.",
                "{0} passt zu deiner Beschreibung, gehört aber nicht zur Sprache.",
                name
            ),
        };
        let (en, de) = match (&outcome.missing, &outcome.extra) {
            (Some(_), Some(_)) => (
                "Your description is both too narrow and too wide: it leaves out words of the language, and lets others in.",
                "Deine Beschreibung ist zugleich zu eng und zu weit: Sie lässt Wörter der Sprache aus und andere zu.",
            ),
            _ if outcome.no_missing => (
                "Your description is too wide: it fits every word of the language, and others too.",
                "Deine Beschreibung ist zu weit: Sie passt auf jedes Wort der Sprache, aber auch auf andere.",
            ),
            _ if outcome.no_extra => (
                "Your description is too narrow: every word that it fits is in the language, but some are missing.",
                "Deine Beschreibung ist zu eng: Jedes Wort, auf das sie passt, gehört zur Sprache, aber es fehlen welche.",
            ),
            (None, _) => (
                "Your description is too wide: it lets in words that don't belong.",
                "Deine Beschreibung ist zu weit: Sie lässt Wörter zu, die nicht dazugehören.",
            ),
            (_, None) => (
                "Your description is too narrow: it leaves out words that belong.",
                "Deine Beschreibung ist zu eng: Sie lässt Wörter aus, die dazugehören.",
            ),
        };
        WordHint { word: word.to_owned(), in_language, text, breadth: lang.pick(en, de).into() }
    }
}
