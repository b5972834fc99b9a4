//! From a description to readings: method M3, with repair, and refinement where that fails.

use serde::{Deserialize, Serialize};

use super::endpoint::{Session, Stop};
use super::task::Task;
use super::{prompt, refine, repair, reply};
use crate::base::locale::Lang;
use crate::language::syntax::Expr;
use crate::say;

/// A description this long is refined from the start.
pub const LONG_DESCRIPTION_CHARS: usize = 300;

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// At least one. Likeliest first, no two proved equivalent.
    Readings(Vec<Proposal>),
    /// The model says so.
    NoDescription,
    /// No reply was sound Nile that fits what the student said.
    Unusable,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    pub expr: Expr,
    pub assumptions: Vec<String>,
    /// Empty unless it was refined.
    pub parts: Vec<Phrase>,
}

/// A part of a description, and what became of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Phrase {
    pub text: String,
    pub nile: String,
}

pub fn translate(session: &mut Session, task: &Task) -> Result<Outcome, Stop> {
    type Method = fn(&mut Session, &Task) -> Result<Outcome, Stop>;
    let [first, second]: [Method; 2] = match task.steps.refinement {
        false => return at_once(session, task),
        true if task.text.chars().count() >= LONG_DESCRIPTION_CHARS => [refine::refine, at_once],
        true => [at_once, refine::refine],
    };
    match first(session, task)? {
        Outcome::Unusable => second(session, task),
        outcome => Ok(outcome),
    }
}

fn at_once(session: &mut Session, task: &Task) -> Result<Outcome, Stop> {
    let mut chat = prompt::translation(session, task);
    for objection in task.corrections {
        chat.object(
            &objection.nile,
            format!("{} Translate the description again.", objection.remark()),
        );
    }
    for _ in 0..2 {
        session.activity = say!(
            session.lang,
            "The model is reading your description…",
            "Das Modell liest deine Beschreibung …"
        );
        let answer = session.chat(&chat)?;
        if reply::is_word(&answer, "ERR") {
            return Ok(Outcome::NoDescription);
        }
        let mut readings: Vec<Proposal> = Vec::new();
        let mut conflict = None;
        let lines = reply::lines(&answer);
        session.syntax_errors += u32::from(lines.is_empty());
        for line in lines {
            let Ok(sound) = repair::make_sound(session, task.steps, &task.reader, &line.nile)?
            else {
                continue;
            };
            if let Some(found) = task.conflict(&sound.draft) {
                conflict.get_or_insert(found);
            } else if !readings
                .iter()
                .any(|other| task.are_equivalent(&other.expr, &sound.draft.expr))
            {
                let assumptions =
                    line.comment.into_iter().chain(sound.notice(session.lang)).collect();
                readings.push(Proposal { expr: sound.draft.expr, assumptions, parts: Vec::new() });
            }
        }
        match conflict {
            _ if !readings.is_empty() => return Ok(Outcome::Readings(readings)),
            Some(conflict) => chat.object(&answer, format!("{conflict} Try again.")),
            None => break,
        }
    }
    Ok(Outcome::Unusable)
}

impl Outcome {
    /// For a student, when there is no reading.
    pub fn decline(&self, lang: Lang) -> String {
        match self {
            Self::NoDescription => say!(
                lang,
                "The model found no description of a language in this. Say exactly which words belong to it.",
                "Das Modell hat darin keine Beschreibung einer Sprache gefunden. Sag genau, welche Wörter dazugehören."
            ),
            _ => say!(
                lang,
                "The model gave no usable reading. That says nothing about your answer. Try other words, or shorter sentences.",
                "Das Modell hat keine brauchbare Lesart geliefert. Über deine Antwort sagt das nichts. Versuche andere Worte oder kürzere Sätze."
            ),
        }
    }
}
