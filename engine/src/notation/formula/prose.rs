//! A condition in words, as in `{w | w contains aba}`, is left to the built-in translator.

use super::bind::Condition;
use super::reader::Reader;
use crate::base::alphabet::Alphabet;
use crate::base::locale::Lang;
use crate::language::syntax::ExprKind;
use crate::notation::error::Note;
use crate::notation::glyph;
use crate::notation::view::Role;
use crate::sentences::rules::{self, Parse};
use crate::sentences::{Glossary, arbiter::by_rules};

const MAX_PROSE_CONDITIONS: usize = 8;

impl Reader<'_> {
    /// Reads to the end of the set. That must speak of one word variable and of no number
    /// variable, and have one reading.
    pub(super) fn prose(&mut self) -> Option<Condition> {
        let mut depth = 0;
        let inside = self.ahead().iter().take_while(|glyph| {
            depth += i32::from(glyph.is('{')) - i32::from(glyph.is('}'));
            depth >= 0
        });
        let len = inside.count();
        let text = glyph::text(glyph::trim(&self.ahead()[..len]));
        let mentions = |name: &&String| {
            text.split(|char: char| !char.is_alphabetic()).any(|word| word == *name)
        };
        let words = &self.scopes.last()?.words;
        let named: Vec<&String> =
            words.iter().filter(|name| words.len() == 1 || mentions(name)).collect();
        let [subject] = named[..] else { return None };
        let earlier = self
            .notes
            .iter()
            .filter(|note| matches!(note, Note::Prose { .. } | Note::UnreadProse(_)))
            .count();
        if earlier >= MAX_PROSE_CONDITIONS
            || self.scopes.iter().flat_map(|scope| &scope.numbers).any(|name| mentions(&name))
        {
            return None;
        }
        let named_so_far = Alphabet::new(&String::from_iter(&self.symbols)).ok();
        let alphabet = self.alphabet.or(named_so_far.as_ref())?;
        let readings =
            by_rules(&text, alphabet, Lang::En, &Glossary::default()).map(|found| found.readings);
        let (expr, note) = match readings.as_deref() {
            Ok([Parse { expr, .. }]) => {
                (expr.clone(), Note::Prose { text: text.clone(), nile: expr.to_string() })
            }
            _ if self.skips_unread_prose && rules::screen(&text, alphabet).is_none() => {
                (ExprKind::True.into(), Note::UnreadProse(text.clone()))
            }
            _ => return None,
        };
        let condition = Condition::Matches(subject.clone(), expr);
        self.advance(len);
        self.show(&text, Role::Prose);
        self.notes.push(note);
        Some(condition)
    }
}
