//! What there is to say beside the hints: a needless clause, and progress since the last try.

use super::Task;
use super::repair::{MAX_MENDED_SIZE, needless};
use super::report::Remark;
use crate::base::budget::Budget;
use crate::language::edit::{free_variables, origin, size};
use crate::language::syntax::{Expr, ExprKind, Part};
use crate::sentences::describe::{Case, Describer, Text, text};
use crate::solve::decide::{self, Comparison, Verdict};
use crate::solve::sampling::Sampler;

/// `attempt` is right, and has its origins set.
pub fn needless_clause(
    task: &Task,
    attempt: &Expr,
    screen: &mut Sampler,
    proofs: &Budget,
) -> Option<Remark> {
    let Task { alphabet, lang, .. } = *task;
    if size(attempt) > MAX_MENDED_SIZE {
        return None;
    }
    let mut candidates = needless(attempt, screen).ok()?;
    // A part with variables can't be quoted alone. Of the others, "or the empty word" comes first.
    candidates.retain(|found| free_variables(&found.operand).is_empty());
    candidates.sort_by_cached_key(|found| found.operand.kind != ExprKind::Eps);
    let found = (candidates.into_iter().take(3))
        .find(|found| decide::equivalent(attempt, &found.rest, alphabet, proofs) == Some(true))?;
    let describer = Describer::new(attempt, alphabet, lang);
    let is_clause = std::iter::successors(Some(attempt), |x| match &x.kind {
        ExprKind::Alph(_, inner) => Some(inner),
        _ => None,
    })
    .any(|x| *x == found.chain);
    let text = match found.chain.kind {
        ExprKind::And(_) if is_clause => text!(
            lang,
            "You don't need to ask for words {0}: that follows from the rest of your description.",
            "Wörter, {0}, musst du nicht eigens verlangen: Das folgt schon aus dem Rest deiner Beschreibung.",
            describer.relative(&found.operand)
        ),
        ExprKind::Or(_) if is_clause => text!(
            lang,
            "You don't need to mention {0}: the rest of your description covers that already.",
            "Du musst {0} nicht eigens nennen: Das deckt der Rest deiner Beschreibung schon ab.",
            match found.operand.kind {
                ExprKind::Eps | ExprKind::Word(_) => describer.name(&found.operand),
                _ => text!(lang, "words {0}", "Wörter, {0},", describer.relative(&found.operand)),
            }
        ),
        _ => text!(
            lang,
            "You could leave out the mention of {0}: your description means the same without it.",
            "Du könntest {0} weglassen: Deine Beschreibung bedeutet auch so dasselbe.",
            describer.noun(&found.operand, Case::Accusative).whole()
        ),
    };
    Some(Remark { node: origin(Part::Expr(&found.operand))?, text })
}

/// `attempt` is wrong, as `now` shows. Only what is proved or checked on a word is said.
pub fn progress(
    task: &Task,
    previous: &Expr,
    now: &Comparison,
    screen: &mut Sampler,
    proofs: &Budget,
) -> Option<Text> {
    let Task { alphabet, lang, attempt, .. } = *task;
    let before = proofs.lend(proofs.left() / 2, |share| task.compare(previous, share))?;
    if before.verdict != Verdict::Different {
        return None;
    }
    before.missing.iter().chain(&before.extra).for_each(|word| _ = screen.add(word));
    let language = task.samples_in_language(screen).ok()?;
    let was_wrong = screen.set(previous).ok()? ^ language;
    let is_wrong = screen.set(attempt).ok()? ^ language;
    if was_wrong == is_wrong
        && decide::equivalent(previous, attempt, alphabet, proofs) == Some(true)
    {
        return Some(text!(
            lang,
            "This describes the same words as your last try.",
            "Das beschreibt dieselben Wörter wie dein letzter Versuch."
        ));
    }
    let flipped = |samples: crate::solve::sampling::Set, wrong: &Expr, right: &Expr| {
        let checked = |word: &String| {
            task.is_wrong_on(wrong, word, proofs) == Some(true)
                && task.is_wrong_on(right, word, proofs) == Some(false)
        };
        samples
            .iter()
            .take(3)
            .map(|sample| screen.spell(sample))
            .find(checked)
            .map(|word| Text::example(&word))
    };
    let mended = flipped(was_wrong - is_wrong, previous, attempt)?;
    let gain = if before.missing.is_some() && now.no_missing {
        text!(
            lang,
            "Your description now takes in every word of the language.",
            "Deine Beschreibung erfasst jetzt jedes Wort der Sprache."
        )
    } else if before.extra.is_some() && now.no_extra {
        text!(
            lang,
            "Your description no longer lets in any wrong word.",
            "Deine Beschreibung lässt jetzt kein falsches Wort mehr zu."
        )
    } else {
        text!(
            lang,
            "Your description now gets {0} right.",
            "Bei {0} stimmt deine Beschreibung jetzt.",
            mended
        )
    };
    Some(match flipped(is_wrong - was_wrong, attempt, previous) {
        None => {
            text!(lang, "That is a step forward. {0}", "Das ist ein Schritt nach vorn. {0}", gain)
        }
        Some(lost) => text!(
            lang,
            "{0} But your last try was right about {1}, and this one isn't.",
            "{0} Dafür stimmte bei {1} dein letzter Versuch, dieser aber nicht.",
            gain,
            lost
        ),
    })
}
