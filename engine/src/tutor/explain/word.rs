//! The first hint: a word that shows the difference.

use super::{Task, WordHint};
use crate::base::budget::Budget;
use crate::sentences::describe::{Text, text};
use crate::solve::decide::Comparison;

impl Task<'_> {
    /// The word that was asked for, else the shorter witness, and whether it is in the language.
    /// The outcome learns of a word that was asked for.
    pub(super) fn shown_word(
        &self,
        outcome: &mut Comparison,
        budget: &Budget,
    ) -> Option<(String, bool)> {
        if let Some(word) =
            self.word.filter(|word| self.is_wrong_on(self.attempt, word, budget) == Some(true))
        {
            let in_language = self.is_in_language(word, budget)?;
            if in_language { &mut outcome.missing } else { &mut outcome.extra }
                .get_or_insert(word.to_owned());
            return Some((word.to_owned(), in_language));
        }
        let witnesses = [(&outcome.extra, false), (&outcome.missing, true)].into_iter();
        witnesses
            .filter_map(|(word, in_language)| Some((word.clone()?, in_language)))
            .min_by_key(|(word, _)| word.chars().count())
    }

    pub(super) fn word_hint(
        &self,
        word: &str,
        in_language: bool,
        outcome: &Comparison,
    ) -> WordHint {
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
