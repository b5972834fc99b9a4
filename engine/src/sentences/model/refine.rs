//! Top-down refinement: the model splits a description into informal parts, and a worklist fills
//! one hole at a time. Each draft is checked, and what fails goes back to the model.

use super::endpoint::{Chat, Session, Stop};
use super::grammar::Reply;
use super::pipeline::{Outcome, Phrase, Proposal};
use super::prompt::{self, quote};
use super::task::Task;
use super::{repair, reply};
use crate::base::locale::{Lang, Message};
use crate::language::definitions::lexeme::{binders, lexemes};
use crate::language::definitions::{Draft, DraftError, Hole, Reader};
use crate::say;
use crate::sentences::{Glossary, arbiter::by_rules};

pub const MAX_PARTS: usize = 12;
const TRIES: usize = 3;

struct Refinement<'a> {
    task: &'a Task<'a>,
    reader: Reader<'a>,
    /// The description, and what the student has added to it.
    context: String,
}

/// A draft that has passed the checks, and the part of its text that is new.
struct Checked {
    text: String,
    draft: Draft,
    new: String,
}

pub(super) fn refine(session: &mut Session, task: &Task) -> Result<Outcome, Stop> {
    let remarks = task.corrections.iter().map(|objection| {
        format!("\nAn earlier reading was {}. {}", objection.nile, objection.remark())
    });
    let context = format!("Description: {}{}", quote(task.text), String::from_iter(remarks));
    let refinement = Refinement { task, reader: task.reader.with_holes(), context };
    let mut current = match refinement.split(session)? {
        Ok(checked) => checked,
        Err(outcome) => return Ok(outcome),
    };
    let mut parts = Vec::new();
    while let Some(hole) = current.draft.holes.first() {
        let filled = match refinement.fill_alone(&current.text, hole, session.lang) {
            _ if parts.len() + current.draft.holes.len() > MAX_PARTS => None,
            None => refinement.fill(session, &current.text, hole)?,
            filled => filled,
        };
        let Some(filled) = filled else { return Ok(Outcome::Unusable) };
        parts.push(Phrase { text: hole.text.clone(), nile: filled.new.clone() });
        current = filled;
    }
    parts.retain(|part| !part.nile.contains("?\""));
    Ok(Outcome::Readings(vec![Proposal {
        expr: current.draft.expr,
        assumptions: Vec::new(),
        parts,
    }]))
}

impl Refinement<'_> {
    fn split(&self, session: &mut Session) -> Result<Result<Checked, Outcome>, Stop> {
        session.activity = say!(
            session.lang,
            "The model is splitting your description into parts…",
            "Das Modell zerlegt deine Beschreibung in Teile …"
        );
        self.ask(session, include_str!("prompts/split.txt"), &self.context, ("", ""))
    }

    fn fill(
        &self,
        session: &mut Session,
        text: &str,
        hole: &Hole,
    ) -> Result<Option<Checked>, Stop> {
        session.activity = say!(
            session.lang,
            "The model is working on “{}”…",
            "Das Modell bearbeitet „{}“ …",
            hole.text
        );
        let request = format!("{}\nDraft: {text}\nHole: {}", self.context, quote(&hole.text));
        let (before, after) = around(text, hole);
        Ok(self.ask(session, include_str!("prompts/refine.txt"), &request, (&before, &after))?.ok())
    }

    /// A part that the built-in translator understands in one way needs no request. It would
    /// take a variable of the draft for a new one, so a part that names one is not for it.
    fn fill_alone(&self, text: &str, hole: &Hole, lang: Lang) -> Option<Checked> {
        let lexemes = lexemes(text);
        let heads = lexemes
            .split(|lexeme| lexeme.text == ".")
            .filter_map(|part| Some(&part[..part.iter().position(|lexeme| lexeme.text == ":=")?]));
        let variables: Vec<&str> =
            heads.flatten().chain(&binders(&lexemes)).map(|lexeme| lexeme.text).collect();
        let mut words = hole.text.split(|char: char| !char.is_alphanumeric());
        if words.any(|word| {
            variables.contains(&word.trim_start_matches(|char: char| char.is_ascii_digit()))
        }) {
            return None;
        }
        let translation =
            by_rules(&hole.text, self.reader.alphabet, lang, &Glossary::default()).ok()?;
        let [reading] = translation.readings.as_slice() else { return None };
        let (before, after) = around(text, hole);
        self.check(reading.expr.to_string(), (&before, &after)).ok()
    }

    /// Asks for the text that goes between the two halves of a draft.
    fn ask(
        &self,
        session: &mut Session,
        system: &str,
        request: &str,
        halves: (&str, &str),
    ) -> Result<Result<Checked, Outcome>, Stop> {
        let system = prompt::with_reference(system) + &prompt::glossary(self.task);
        let mut chat = Chat::new(system, request, self.reader.alphabet).constrained(
            session,
            &self.reader,
            Reply::Expression,
        );
        for _ in 0..TRIES {
            let answer = session.chat(&chat)?;
            if reply::is_word(&answer, "ERR") {
                return Ok(Err(Outcome::NoDescription));
            }
            let new =
                reply::lines(&answer).into_iter().next().map(|line| line.nile).unwrap_or_default();
            session.syntax_errors +=
                u32::from(self.reader.read(&[halves.0, &new, halves.1].concat()).is_err());
            match self.check(new, halves) {
                Ok(checked) => return Ok(Ok(checked)),
                Err(feedback) => chat.object(&answer, format!("{feedback} Try again.")),
            }
        }
        Ok(Err(Outcome::Unusable))
    }

    fn check(&self, mut new: String, (before, after): (&str, &str)) -> Result<Checked, String> {
        // With its brackets unmatched, a part could reach beyond its hole.
        let read = |new: &str| -> Result<Draft, Vec<DraftError>> {
            crate::language::definitions::check_brackets(new)?;
            self.reader
                .read(&format!("{before}{new}{after}"))
                .map_err(|errors| repair::shifted(errors, before.len(), new.len()))
        };
        let draft = match read(&new) {
            Ok(draft) => draft,
            Err(errors) => {
                let fix =
                    self.task.steps.local_repair.then(|| repair::best_fix(&new, &read)).flatten();
                let fix = fix.ok_or_else(|| {
                    format!("That is not sound Nile: {}", errors[0].message(Lang::En))
                })?;
                new = fix.text;
                fix.draft
            }
        };
        if matches!(lexemes(&new)[..], [only] if only.text.starts_with('?')) {
            return Err("That is still one hole.".into());
        }
        if self.task.is_empty(&draft) {
            return Err(
                "With that, no word at all is in the language, however the other holes are filled."
                    .into(),
            );
        }
        self.task.conflict(&draft).map_or(Ok(()), Err)?;
        Ok(Checked { text: format!("{before}{new}{after}"), draft, new })
    }
}

fn around(text: &str, hole: &Hole) -> (String, String) {
    (format!("{}(", &text[..hole.span.start]), format!("){}", &text[hole.span.end..]))
}
