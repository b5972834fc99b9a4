//! The readings of a sentence that the student's choices leave.

use serde::{Deserialize, Serialize};

use super::Judge;
use crate::base::budget::Budget;
use crate::language::syntax;
use crate::sentences::{Correction, Decline, Reading, Translation, translate};
use crate::solve::decide;

/// For proving that a chosen reading is an offered one in other words.
const STEPS: u64 = 5_000_000;

/// What the student has said about how to read their text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// The ids of the assumptions that they turned round.
    pub flips: Vec<String>,
    /// The readings that they kept, as Nile. Without any, all are kept.
    pub kept: Vec<String>,
    /// Takes `kept` even if the translator does not offer it: a model's reading that the student
    /// has just approved, or Nile at the command line. Never so for what a student hands in.
    pub is_trusted: bool,
}

pub(super) struct Left {
    pub readings: Vec<Reading>,
    pub rejected: Vec<Reading>,
    pub corrections: Vec<Correction>,
    pub guesses: Vec<Reading>,
    pub decline: Option<Decline>,
    pub is_unoffered: bool,
}

impl Judge<'_> {
    pub(super) fn readings_left(&mut self, text: &str, choices: &Choices) -> Left {
        let offered = self.translate(text, &choices.flips);
        let Translation { readings, guesses, corrections, decline, .. } = offered.clone();
        let whole = Left {
            readings,
            rejected: Vec::new(),
            corrections,
            guesses,
            decline,
            is_unoffered: false,
        };
        if choices.kept.is_empty() {
            return whole;
        }
        // An assumption's id may have changed since the answer was stored.
        let assumptions =
            offered.readings.iter().chain(&offered.guesses).flat_map(|own| &own.assumptions);
        let flips = assumptions.map(|assumption| vec![assumption.id.clone()]);
        for flips in std::iter::once(choices.flips.clone()).chain(flips) {
            // To keep a guess is to confirm it.
            let Translation { readings, guesses, .. } = self.translate(text, &flips);
            let is_kept =
                |own: &Reading| choices.kept.iter().any(|kept| self.is_same(kept, &own.nile));
            let (readings, rejected): (Vec<_>, _) =
                readings.into_iter().chain(guesses).partition(is_kept);
            if !readings.is_empty() && (!choices.is_trusted || readings.len() == choices.kept.len())
            {
                return Left { readings, rejected, ..whole };
            }
        }
        let is_sound = |nile: &&String| syntax::parse(nile, &self.parsed.alphabet).is_ok();
        let trusted = choices.kept.iter().filter(|_| choices.is_trusted).filter(is_sound);
        match Vec::from_iter(trusted.cloned().map(Reading::bare)) {
            none if none.is_empty() => Left { is_unoffered: true, ..whole },
            readings => Left { readings, rejected: offered.readings, is_unoffered: true, ..whole },
        }
    }

    /// A class has many answers with one text, and the network takes its time.
    fn translate(&mut self, text: &str, flips: &[String]) -> Translation {
        self.translated.take_if(|last| last.0 != text || last.1 != flips);
        let (alphabet, lang, glossary) = (&self.parsed.alphabet, self.lang, &self.glossary);
        let read = || (text.into(), flips.into(), translate(text, alphabet, lang, flips, glossary));
        self.translated.get_or_insert_with(read).2.clone()
    }

    fn is_same(&self, one: &str, other: &str) -> bool {
        let alphabet = &self.parsed.alphabet;
        let proved = || {
            let [one, other] = [one, other].map(|nile| syntax::parse(nile, alphabet).ok());
            decide::equivalent(&one?, &other?, alphabet, &Budget::new(STEPS))
        };
        one == other || proved() == Some(true)
    }
}
