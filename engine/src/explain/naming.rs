//! From the edits of a repair, or from mere evidence, to named mistakes.

use super::Task;
use super::diff::{Change, diff};
use super::mistakes::{CATALOGUE, Evidence, Finding, LAST_RESORT};
use super::repair::{Draft, Edit, places};
use crate::budget::Budget;
use crate::decide::Comparison;
use crate::describe::{Describer, Text};
use crate::edit::{operands, origin};
use crate::screen::Screen;
use crate::syntax::{Expr, Part};

pub struct Named {
    pub kind: &'static str,
    pub message: Text,
    /// The attempt's nodes to underline.
    pub nodes: Vec<usize>,
    /// Says no more than that the description is too wide or too narrow.
    pub is_vague: bool,
}

pub struct Namer<'a> {
    pub task: &'a Task<'a>,
    /// With its origins set.
    pub attempt: &'a Expr,
    pub outcome: &'a Comparison,
    /// The word that the first two hints show.
    pub word: &'a str,
    pub budget: &'a Budget,
}

impl Namer<'_> {
    /// One for each edit. An edit that sets the shown word right comes first.
    pub fn edits(&self, draft: &Draft, screen: &Screen) -> Vec<Named> {
        let history = draft.history();
        let wrong = history.first().map(|(first, _)| first.before.wrong).unwrap_or_default();
        let mut named: Vec<_> = (history.into_iter())
            .filter_map(|(edit, after)| {
                let mended = (edit.before.wrong - after.wrong) & wrong;
                let words: Vec<_> = mended.iter().map(|sample| screen.spell(sample)).collect();
                let shown = words.iter().any(|word| word == self.word);
                let is_wrong = |word: &&String| {
                    self.task.is_wrong_on(self.attempt, word, self.budget) == Some(true)
                };
                let word = if shown {
                    Some(self.word)
                } else {
                    words.iter().take(3).find(is_wrong).map(String::as_str)
                };
                Some((!shown, self.edit(edit, word)?))
            })
            .collect();
        named.sort_by_key(|(other_word, _)| *other_word);
        let mut named: Vec<_> = named.into_iter().map(|(_, named)| named).collect();
        named.dedup_by(|next, kept| next.message == kept.message);
        named
    }

    fn edit(&self, edit: &Edit, word: Option<&str>) -> Option<Named> {
        let (_, part, ancestors) =
            places(&edit.before.expr).into_iter().find(|(node, ..)| *node == edit.node)?;
        let nodes = underlined(part, &edit.new, ancestors.is_empty());
        let message = self.ask(edit.mistake.ask, part, ancestors, &edit.new, word);
        Some(Named { kind: edit.mistake.kind, message, nodes, is_vague: false })
    }

    /// The first mistake that shows without a repair.
    pub fn suspected(&self, screen: &mut Screen) -> Option<Named> {
        let (described, language) =
            (screen.set(self.attempt).ok()?, screen.set(&self.task.solutions[0]).ok()?);
        let (attempt, solutions, outcome) = (self.attempt, self.task.solutions, self.outcome);
        let evidence =
            Evidence { attempt, solutions, outcome, samples: &screen.samples, described, language };
        let mistake = CATALOGUE.iter().find(|mistake| (mistake.suspect)(&evidence))?;
        let message = self.ask(mistake.ask, attempt, vec![], attempt, Some(self.word));
        Some(Named {
            kind: mistake.kind,
            message,
            nodes: vec![],
            is_vague: mistake.rarity == LAST_RESORT,
        })
    }

    fn ask(
        &self,
        ask: fn(&Finding) -> Text,
        part: &Expr,
        ancestors: Vec<&Expr>,
        mended: &Expr,
        word: Option<&str>,
    ) -> Text {
        let Task { alphabet, lang, .. } = *self.task;
        let describer = &Describer::new(self.attempt, alphabet, lang);
        ask(&Finding {
            lang,
            describer,
            part,
            ancestors,
            mended,
            word: word.map(Text::word),
            outcome: self.outcome,
        })
        .untagged()
    }
}

/// The nodes that an edit changes. Where it only wraps or adds to a part, that part; but
/// nothing where it adds a clause to the whole description.
fn underlined(part: &Expr, new: &Expr, is_root: bool) -> Vec<usize> {
    let changes = diff(part, new).attempt;
    let changed = part.parts().zip(&changes).filter(|(_, change)| **change != Change::Same);
    let mut nodes: Vec<_> = changed.filter_map(|(part, _)| origin(part)).collect();
    let adds_clause = is_root && operands(new).is_some_and(|xs| xs.contains(part));
    if nodes.is_empty() && !adds_clause {
        nodes.extend(origin(Part::Expr(part)));
    }
    // A chain that merely loses an operand is no place to look.
    if let Some((dropped, _)) = crate::edit::drops(part).find(|(_, rest)| rest == new) {
        nodes = origin(Part::Expr(dropped)).into_iter().collect();
    }
    nodes
}
