//! What an answer earns. The student's page, the presenter, the command line, the class report and
//! SCORM all ask here, and only draw the result.

mod choice;
mod record;
mod standing;
#[cfg(test)]
pub(crate) mod tests;
mod verdict;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub use choice::Choices;
pub use record::{
    Chosen, FirstTry, HandedIn, How, Objection, ProgressEntry, ProgressFile, Story, Try,
};
pub use record::{PROGRESS_VERSION, storage_key};
pub use standing::{Earned, Mark, Outcome, Standing, hints_needed, is_help};
pub use verdict::{Meaning, Verdict, Witness};

use super::course::{Fault, GlossaryEntry, Parsed};
use crate::base::locale::{Lang, Message};
use crate::notation::import::{self, Conversion};
use crate::notation::{Kind, Shown, Source};
use crate::say;
use crate::sentences::rules::DeclineKind;
use crate::sentences::{Correction, Decline, Glossary, Question, Reading, Translation, question};

/// Judges the answers to one exercise, and compares no meaning twice.
pub struct Judge<'a> {
    parsed: &'a Parsed,
    is_converse: bool,
    glossary: Glossary,
    lang: Lang,
    /// By the text of their language.
    known: FxHashMap<String, Meaning>,
    /// The last text and flips, and what the translator made of them.
    translated: Option<(String, Vec<String>, Translation)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub step: Step,
    pub outcome: Outcome,
    /// With a verdict.
    pub earned: Option<Earned>,
    /// What the text may still mean, likeliest first. A student must not see their verdicts
    /// before answering the question.
    pub meanings: Vec<Meaning>,
    /// For a sentence: one for each meaning.
    pub readings: Vec<Reading>,
    /// The readings that the student has ruled out.
    pub rejected: Vec<Reading>,
    pub corrections: Vec<Correction>,
    /// For a notation: how it was read.
    pub shown: Option<Shown>,
    /// The student chose a reading that the translator does not offer for this text.
    pub is_unoffered: bool,
}

/// What the student gets next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Declined(Decline),
    /// What the text may mean, likeliest first. `decline` is for a student who confirms none.
    Guesses {
        guesses: Vec<Reading>,
        decline: Decline,
    },
    Question(Question),
    Verdict(Verdict),
}

impl<'a> Judge<'a> {
    pub fn new(
        parsed: &'a Parsed,
        is_converse: bool,
        glossary: &[GlossaryEntry],
        lang: Lang,
    ) -> Self {
        let glossary = Glossary::new(glossary, &parsed.alphabet);
        Self { parsed, is_converse, glossary, lang, known: FxHashMap::default(), translated: None }
    }

    /// Refuses an exercise whose solution is not what it shows, since either verdict could be wrong.
    pub fn checked(self) -> Result<Self, Box<Fault>> {
        match self.parsed.agreements().find_map(|agreement| agreement.word) {
            Some((word, _)) => Err(Fault::SolutionDiffers(word).into()),
            None => Ok(self),
        }
    }

    /// `hint` is the highest step that was opened before.
    pub fn judge(
        &mut self,
        text: &str,
        choices: &Choices,
        hint: u8,
    ) -> Result<Judgement, Box<Fault>> {
        let mut judgement = if self.is_converse {
            self.judge_notation(text)?
        } else {
            self.judge_sentence(text, choices)?
        };
        if let Step::Verdict(verdict) = &judgement.step {
            judgement.earned = Earned::of(verdict.mark(), hint);
        }
        Ok(judgement)
    }

    fn judge_sentence(&mut self, text: &str, choices: &Choices) -> Result<Judgement, Box<Fault>> {
        let choice::Left { mut readings, rejected, corrections, guesses, decline, is_unoffered } =
            self.readings_left(text, choices);
        if let Some(decline) = decline.filter(|_| readings.is_empty()) {
            let step = if guesses.is_empty() {
                Step::Declined(decline)
            } else {
                Step::Guesses { guesses, decline }
            };
            return Ok(Judgement { is_unoffered, ..Judgement::new(step, Vec::new()) });
        }
        let languages = readings.iter().map(|reading| Source::Nile(reading.nile.clone()));
        let mut meanings = languages.map(|own| self.meaning(own)).collect::<Result<Vec<_>, _>>()?;
        // Only a word that refutes every reading spares the question. Otherwise asking or not
        // asking would tell the student which reading is right.
        let step = if let Some(witness) = self.refutation(&meanings) {
            Step::Verdict(Verdict::Wrong(witness))
        } else if let Some(question) = question(&readings, text, &self.parsed.alphabet, self.lang) {
            Step::Question(question)
        } else {
            readings.truncate(1);
            meanings.truncate(1);
            Step::Verdict(meanings[0].verdict.clone())
        };
        Ok(Judgement {
            readings,
            rejected,
            corrections,
            is_unoffered,
            ..Judgement::new(step, meanings)
        })
    }

    fn judge_notation(&mut self, text: &str) -> Result<Judgement, Box<Fault>> {
        let conversion = match self.read_notation(text) {
            Ok(conversion) => conversion,
            Err(decline) => return Ok(Judgement::declined(*decline)),
        };
        let meaning = self.meaning(conversion.source.clone())?;
        let (step, shown) =
            (Step::Verdict(meaning.verdict.clone()), conversion.with_notes().show(self.lang));
        Ok(Judgement { shown: Some(shown), ..Judgement::new(step, vec![meaning]) })
    }

    fn read_notation(&self, text: &str) -> Result<Conversion, Box<Decline>> {
        let lang = self.lang;
        let refusal =
            |message| Box::new(Decline::plain(DeclineKind::Notation, message, Vec::new()));
        if text.trim().is_empty() {
            return Err(refusal(say!(
                lang,
                "Type a regex, a grammar or an automaton first.",
                "Tippe zuerst einen regulären Ausdruck, eine Grammatik oder einen Automaten."
            )));
        }
        match import::read(text, Some(&self.parsed.alphabet), None, lang) {
            // A set can hold a condition in words, so the task's own sentence would solve it.
            Ok(found) if found.readings[0].notation.kind == Kind::Set => Err(refusal(say!(
                lang,
                "This reads as a set or a sentence. Answer with a regex, a grammar or an automaton.",
                "Das liest sich wie eine Menge oder ein Satz. Antworte mit einem regulären Ausdruck, einer Grammatik oder einem Automaten."
            ))),
            Ok(mut found) => Ok(found.readings.remove(0)),
            Err(import::ImportError { fault: import::Fault::Typed(error), .. }) => {
                Err(Box::new(Decline {
                    spans: vec![error.span.in_chars(text)],
                    ..*refusal(error.message(lang))
                }))
            }
            Err(error) => Err(refusal(error.message(lang))),
        }
    }

    /// What a [`Meaning`] was made from, by its text alone.
    pub fn language_of(&self, text: &str) -> Option<Source> {
        match self.is_converse {
            true => Some(self.read_notation(text).ok()?.source),
            false => Some(Source::Nile(text.into())).filter(|own| self.given(own).is_some()),
        }
    }
}

impl Judgement {
    fn new(step: Step, meanings: Vec<Meaning>) -> Self {
        let outcome = Outcome::of(meanings.iter().map(|meaning| meaning.verdict.mark()));
        let (earned, readings, rejected, corrections, shown, is_unoffered) = Default::default();
        Self {
            step,
            outcome,
            earned,
            meanings,
            readings,
            rejected,
            corrections,
            shown,
            is_unoffered,
        }
    }

    fn declined(decline: Decline) -> Self {
        Self::new(Step::Declined(decline), Vec::new())
    }
}
