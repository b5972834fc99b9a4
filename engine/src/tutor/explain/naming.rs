//! From the edits of a repair, or from mere evidence, to named mistakes.

use super::Task;
use super::diff::{Change, diff};
use super::mistakes::{CATALOGUE, Evidence, Finding, LAST_RESORT};
use super::repair::{Draft, Edit, Outcome, Repair, places};
use crate::base::budget::Budget;
use crate::language::edit::{drops, origin};
use crate::language::syntax::{Expr, ExprKind, Part};
use crate::sentences::describe::{Describer, Text};
use crate::solve::decide::Comparison;
use crate::solve::sampling::{Sampler, Set};

pub struct Named {
    pub kind: &'static str,
    pub message: Text,
    /// The attempt's nodes to underline.
    pub nodes: Vec<usize>,
    pub rarity: u32,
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
    /// What to call the outcome of the search. A classic mistake that shows in the attempt as a
    /// whole is a better name than any edit, and any edit is better than a last resort.
    pub fn mistakes(
        &self,
        found: Outcome,
        suspected: Option<Named>,
        screen: &Sampler,
    ) -> (Vec<Named>, Option<Repair>) {
        let rarity = suspected.as_ref().map_or(LAST_RESORT, |named| named.rarity);
        match found {
            Outcome::Mended(repair) if rarity == 0 => (Vec::from_iter(suspected), Some(repair)),
            Outcome::Mended(repair) => (self.edits(&repair.draft, screen), Some(repair)),
            Outcome::Unproved(draft) if rarity > 0 => (self.edits(&draft, screen), None),
            Outcome::Improved(draft) if rarity == LAST_RESORT => {
                let named = self.edits(&draft, screen);
                // A further clause that only helps says no more than the last resort does.
                let has_place = named.iter().any(|named| !named.nodes.is_empty());
                (if has_place { named } else { Vec::from_iter(suspected) }, None)
            }
            _ => (Vec::from_iter(suspected), None),
        }
    }

    /// One for each edit. An edit that sets the shown word right comes first.
    fn edits(&self, draft: &Draft, screen: &Sampler) -> Vec<Named> {
        let history = draft.history();
        let wrong = history.first().map(|(first, _)| first.before.wrong).unwrap_or_default();
        let named = history.into_iter().filter_map(|(edit, after)| {
            let mended = (edit.before.wrong - after.wrong) & wrong;
            let mends_shown = mended.iter().any(|sample| screen.spell(sample) == self.word);
            let (named, is_untouched) = self.edit(edit, self.example(mended, screen).as_deref())?;
            Some((if is_untouched { u64::from(!mends_shown) } else { 2 }, named))
        });
        let mut named: Vec<_> = named.collect();
        named.sort_by_cached_key(|(rank, _)| *rank);
        let mut named: Vec<_> = named.into_iter().map(|(_, named)| named).collect();
        named.dedup_by(|next, kept| next.message == kept.message);
        named
    }

    /// One of these samples that the attempt really gets wrong, at best the one already shown.
    fn example(&self, samples: Set, screen: &Sampler) -> Option<String> {
        let mut words: Vec<_> = samples.iter().map(|sample| screen.spell(sample)).collect();
        // There is little to count or to compare in the empty word.
        words.sort_by_cached_key(
            |word| if word.is_empty() { 2 } else { u64::from(word != self.word) },
        );
        let is_wrong = |word: &String| self.task.is_wrong_on(self.attempt, word, self.budget);
        words.into_iter().take(3).find(|word| is_wrong(word) == Some(true))
    }

    /// Also tells whether earlier edits have left the part alone. The message always quotes the
    /// student's own part, so an edit of what an earlier edit made gets none.
    fn edit(&self, edit: &Edit, word: Option<&str>) -> Option<(Named, bool)> {
        let (_, edited, above) =
            places(&edit.before.expr).into_iter().find(|(node, ..)| *node == edit.node)?;
        let is_whole = above.iter().all(|x| matches!(x.kind, ExprKind::Alph(..)));
        let adds_clause = is_whole
            && matches!(&edit.new.kind, ExprKind::And(xs) | ExprKind::Or(xs) if xs.contains(edited));
        let own = origin(Part::Expr(edited)).or(adds_clause.then_some(0))?;
        let (_, part, ancestors) =
            places(self.attempt).into_iter().find(|(node, ..)| *node == own)?;
        let nodes = if adds_clause { vec![] } else { underlined(edited, &edit.new) };
        let message = self.ask(edit.mistake.ask, part, ancestors, &edit.new, word);
        Some((
            Named { kind: edit.mistake.kind, message, nodes, rarity: edit.mistake.rarity },
            part == edited,
        ))
    }

    /// The first mistake that shows without a repair.
    pub fn suspected(&self, screen: &mut Sampler) -> Option<Named> {
        let (described, language) =
            (screen.set(self.attempt).ok()?, self.task.samples_in_language(screen).ok()?);
        let (attempt, solutions, outcome) = (self.attempt, self.task.solutions, self.outcome);
        let evidence =
            Evidence { attempt, solutions, outcome, samples: &screen.samples, described, language };
        let (mistake, showing) =
            CATALOGUE.iter().find_map(|mistake| Some((mistake, (mistake.suspect)(&evidence)?)))?;
        let word = self.example(showing, screen);
        let message = self.ask(mistake.ask, attempt, vec![], attempt, word.as_deref());
        Some(Named { kind: mistake.kind, message, nodes: vec![], rarity: mistake.rarity })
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
            word: word.map(Text::example),
            outcome: self.outcome,
        })
        .untagged()
    }
}

/// The nodes that an edit changes or drops. Where it only wraps or adds to a part, that part.
fn underlined(part: &Expr, new: &Expr) -> Vec<usize> {
    if let Some((dropped, _)) = drops(part).find(|(_, rest)| rest == new) {
        return origin(Part::Expr(dropped)).into_iter().collect();
    }
    let changes = diff(part, new).attempt;
    let changed = part.parts().zip(changes).filter(|(_, change)| *change != Change::Same);
    let nodes: Vec<_> = changed.filter_map(|(part, _)| origin(part)).collect();
    if nodes.is_empty() { origin(Part::Expr(part)).into_iter().collect() } else { nodes }
}
