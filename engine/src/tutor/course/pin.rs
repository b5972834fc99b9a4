//! A set such as `{w | w contains aba}` needs the translator, and that changes between releases.
//! So a stored exercise holds the set's meaning beside its text.
//!
//! The meaning is Nile, after a fingerprint of the set and the alphabet: `9a1f03c7 HAS(aba)`. Who
//! edits the set by hand changes the fingerprint, and is never judged by the old meaning.

use super::{Course, Exercise, Fault, VERSION, nile};
use crate::base::alphabet::Alphabet;
use crate::base::text::fingerprint;
use crate::notation::{Kind, Notation, Source};

impl Course {
    /// Brings each exercise's `meaning` up to date.
    pub fn pin_meanings(&mut self) {
        for place in 0..self.exercises.len() {
            self.set_meaning(place, self.exercises[place].current_meaning());
        }
    }

    pub fn set_meaning(&mut self, place: usize, meaning: Option<String>) {
        if meaning.is_some() {
            self.version = VERSION;
        }
        self.exercises[place].meaning = meaning;
    }
}

impl Exercise {
    /// The meaning that is pinned, or else that which the translator finds now.
    pub fn current_meaning(&self) -> Option<String> {
        if self.pinned().is_some() {
            return self.meaning.clone();
        }
        let Some(Source::Set(text)) = &self.shown else { return None };
        let alphabet = Alphabet::typed(&self.alphabet).ok();
        let set = Notation::parse(Kind::Set, text, alphabet.as_ref()).ok()?;
        let expr = set.to_nile().filter(|_| set.has_prose())?;
        Some(format!("{} {expr}", self.set_fingerprint()?))
    }

    /// Whether it shows a set with a condition in words, read or not.
    pub fn has_prose(&self) -> bool {
        let Some(Source::Set(text)) = &self.shown else { return false };
        let alphabet = Alphabet::typed(&self.alphabet).ok();
        Notation::typeset_set(text, alphabet.as_ref()).is_ok_and(|set| set.has_prose())
    }

    /// Nile.
    fn pinned(&self) -> Option<&str> {
        let (fingerprint, nile) = self.meaning.as_ref()?.split_once(' ')?;
        (fingerprint == self.set_fingerprint()?).then_some(nile)
    }

    /// A link spells out the alphabet that a course leaves to the set, and has the same one.
    fn set_fingerprint(&self) -> Option<String> {
        let Some(Source::Set(text)) = &self.shown else { return None };
        let symbols = match Alphabet::typed(&self.alphabet) {
            Ok(alphabet) => alphabet.symbols().iter().copied().collect(),
            Err(_) => Notation::typeset_set(text, None).ok()?.symbols(),
        };
        Some(format!("{:08x}", fingerprint(&format!("{} {text}", String::from_iter(symbols)))))
    }

    /// A set means what is pinned, or else what it is read as, or else what its solution says.
    pub(super) fn read_shown(
        &self,
        shown: &Source,
        given: Option<&Alphabet>,
    ) -> Result<Notation, Box<Fault>> {
        let kind = shown.kind().ok_or(Fault::NotShowable)?;
        let error = match Notation::parse(kind, shown.text(), given) {
            Ok(notation) if self.pinned().is_none() => return Ok(notation),
            Ok(_) => None,
            Err(error) => Some(Fault::in_shown(error, shown.text())),
        };
        let typeset = (kind == Kind::Set).then(|| Notation::typeset_set(shown.text(), given).ok());
        let (Some(set), Some(text)) =
            (typeset.flatten(), self.pinned().or(self.solutions.first().map(String::as_str)))
        else {
            return Err(error.unwrap_or(Fault::NotShowable).into());
        };
        let named = || Alphabet::new(&String::from_iter(set.symbols()));
        let alphabet = given.cloned().map_or_else(named, Ok).map_err(Fault::Alphabet)?;
        let expr = nile(text, &alphabet).map_err(|error| Fault::Solution(text.into(), error))?;
        Ok(set.meaning(expr))
    }
}
