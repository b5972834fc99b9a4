//! `ask`: what a sentence means, by a language model. Call it again after each reply.

use serde::{Deserialize, Serialize};

use super::language::read_alphabet;
use super::run::read_word;
use super::samples::samples;
use super::{ApiError, ErrorKind, Op, Progress};
use crate::base::alphabet::Alphabet;
use crate::base::locale::{Lang, Message};
use crate::language::definitions::Reader;
use crate::say;
use crate::sentences::arbiter;
use crate::sentences::describe;
use crate::sentences::model::{
    self, Endpoint, HttpReply, Objection, Outcome, Phrase, Session, Steps, Stop, Task, Turn,
};
use crate::sentences::rules::{self, DeclineKind};
use crate::sentences::{Glossary, GlossaryEntry};
use crate::tutor::course::Example;

pub const MAX_CORRECTIONS: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AskRequest {
    pub alphabet: String,
    pub lang: Lang,
    pub text: String,
    pub endpoint: Endpoint,
    pub mode: Mode,
    pub steps: Steps,
    /// The exercise's own.
    pub examples: Vec<Example>,
    /// The course's own terms.
    pub glossary: Vec<GlossaryEntry>,
    pub corrections: Vec<Objection>,
    pub replies: Vec<HttpReply>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    BuiltinOnly,
    #[default]
    BuiltinFirst,
    ModelFirst,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Asked {
    /// `translate` has the answer: a reading, or why the text is not for any translator.
    Builtin,
    Declined {
        message: String,
    },
    /// For the student to approve, before any verdict.
    Readings(Vec<ModelReading>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModelReading {
    pub nile: String,
    /// The engine's own words for `nile`, never the model's.
    pub sentence: String,
    pub assumptions: Vec<String>,
    pub members: Vec<String>,
    pub non_members: Vec<String>,
    pub parts: Vec<Phrase>,
}

impl Op for AskRequest {
    type Response = Turn<Asked>;

    fn run(mut self, _: &mut dyn FnMut(Progress)) -> Result<Turn<Asked>, ApiError> {
        let lang = self.lang;
        let alphabet = read_alphabet(&self.alphabet, lang)?;
        for claim in self.corrections.iter_mut().filter_map(|objection| objection.word.as_mut()) {
            let word = read_word(&claim.word, &alphabet, lang)
                .map_err(|error| error.in_field("corrections"))?;
            claim.word = alphabet.decode(&word);
        }
        if self.corrections.len() > MAX_CORRECTIONS {
            let message = say!(
                lang,
                "A description can be corrected {MAX_CORRECTIONS} times. Please write it afresh.",
                "Eine Beschreibung lässt sich {MAX_CORRECTIONS}-mal korrigieren. Bitte schreibe sie neu."
            );
            return Err(ApiError::new(ErrorKind::Limit, message).in_field("corrections"));
        }
        let Self { text, glossary, examples, corrections, steps, .. } = &self;
        let terms = Glossary::new(glossary, &alphabet);
        let glossary = &model::definitions(&terms);
        let reader = read_glossary(glossary, &alphabet, lang)?;
        let task = Task { text, reader, glossary, examples, corrections, steps: *steps };
        Ok(model::turn(&self.endpoint, lang, &self.replies, |session| {
            ask(session, &task, &terms, self.mode, lang)
        }))
    }
}

fn read_glossary<'a>(
    glossary: &'a str,
    alphabet: &'a Alphabet,
    lang: Lang,
) -> Result<Reader<'a>, ApiError> {
    Reader::new(alphabet)
        .with_glossary(glossary)
        .map_err(|errors| ApiError::draft(glossary, &errors, lang).in_field("glossary"))
}

fn ask(
    session: &mut Session,
    task: &Task,
    terms: &Glossary,
    mode: Mode,
    lang: Lang,
) -> Result<Asked, Stop> {
    let alphabet = task.reader.alphabet;
    // A formula or talk of states never goes to a model, or copying the exercise would solve it.
    if mode == Mode::BuiltinOnly || rules::screen(task.text, alphabet).is_some() {
        return Ok(Asked::Builtin);
    }
    let remarks = task.corrections.iter().filter_map(|objection| objection.text.as_deref());
    if let Some(refusal) = remarks
        .filter_map(|text| rules::screen(text, alphabet))
        .find(|refusal| refusal.kind() != DeclineKind::Empty)
    {
        return Ok(Asked::Declined { message: refusal.message(lang) });
    }
    let is_for_builtin = || {
        let translation = arbiter::weigh(task.text, alphabet, lang, &[], terms).sure();
        task.corrections.is_empty()
            && translation.err().is_none_or(|refusal| refusal.kind() == DeclineKind::ForeignSymbol)
    };
    if mode == Mode::BuiltinFirst && is_for_builtin() {
        return Ok(Asked::Builtin);
    }
    Ok(match model::translate(session, task)? {
        Outcome::Readings(readings) => Asked::Readings(
            readings.into_iter().map(|reading| present(reading, alphabet, lang)).collect(),
        ),
        _ if mode == Mode::ModelFirst && is_for_builtin() => Asked::Builtin,
        outcome => Asked::Declined { message: outcome.decline(lang) },
    })
}

fn present(
    model::Proposal { expr, assumptions, parts }: model::Proposal,
    alphabet: &Alphabet,
    lang: Lang,
) -> ModelReading {
    let [members, non_members] = [true, false].map(|inside| samples(&expr, inside, alphabet));
    let sentence = describe::sentence(&expr, alphabet, lang).to_string();
    ModelReading { nile: expr.to_string(), sentence, assumptions, members, non_members, parts }
}

#[cfg(test)]
mod tests;
