//! Vocabulary first: induces the definitions that several descriptions share, a few descriptions
//! at a time, and then translates each within them.

use serde::{Deserialize, Serialize};

use super::endpoint::{Chat, Session, Stop};
use super::prompt::{self, quote};
use super::task::{Steps, Task};
use super::{repair, reply, terms};
use crate::base::alphabet::Alphabet;
use crate::base::locale::{Lang, Message};
use crate::language::definitions::Reader;
use crate::say;
use crate::sentences::{GlossaryEntry, rules};

pub const MAX_DESCRIPTIONS: usize = 60;
const DESCRIPTIONS_PER_STEP: usize = 5;
const RETRIES: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vocabulary {
    /// Definitions, one a line, each with its everyday term in a comment.
    pub glossary: String,
    /// The new definitions as the descriptions use them, for a course's glossary.
    pub terms: Vec<GlossaryEntry>,
    /// One for each description.
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// `nile` uses the glossary, and `expanded` does not.
    Translated { nile: String, expanded: String },
    /// For a person to look at.
    Flagged { reason: String },
}

/// `known` must be a glossary that reads without errors.
pub fn vocabulary(
    session: &mut Session,
    known: &str,
    descriptions: &[(Alphabet, &str)],
    steps: Steps,
) -> Result<Vocabulary, Stop> {
    let mut glossary = known.trim().to_owned();
    let admitted: Vec<_> = descriptions
        .iter()
        .filter(|(alphabet, text)| rules::screen(text, alphabet).is_none())
        .collect();
    for batch in admitted.chunks(DESCRIPTIONS_PER_STEP) {
        glossary = extend(session, glossary, batch)?;
    }
    let proposed = &glossary[known.trim().len()..];
    let (mut entries, mut terms) = (Vec::new(), Vec::new());
    for (number, (alphabet, text)) in (1..).zip(descriptions) {
        let total = descriptions.len();
        session.activity = say!(
            session.lang,
            "Translating description {number} of {total}…",
            "Beschreibung {number} von {total} wird übersetzt …"
        );
        let reader = Reader::new(alphabet)
            .with_glossary(&glossary)
            .unwrap_or_else(|_| Reader::new(alphabet));
        let task = Task { reader, glossary: &glossary, steps, ..Task::new(text, alphabet) };
        let entry = translate(session, &task)?;
        if let Entry::Translated { nile, .. } = &entry {
            terms::collect(proposed, nile, &task.reader, &mut terms);
        }
        entries.push(entry);
    }
    Ok(Vocabulary { glossary, terms, entries })
}

/// A step whose replies stay unsound adds nothing.
fn extend(
    session: &mut Session,
    glossary: String,
    batch: &[&(Alphabet, &str)],
) -> Result<String, Stop> {
    session.activity =
        say!(session.lang, "Looking for shared terms…", "Gemeinsame Begriffe werden gesucht …");
    let symbols: String = batch.iter().flat_map(|(alphabet, _)| alphabet.symbols()).collect();
    let alphabet = Alphabet::new(&symbols).unwrap_or_else(|_| batch[0].0.clone());
    let texts: Vec<String> = batch.iter().map(|(_, text)| quote(text)).collect();
    let request = format!("Vocabulary so far:\n{glossary}\nDescriptions: {}", texts.join(", "));
    let mut chat = Chat::new(
        prompt::with_reference(include_str!("prompts/vocabulary.txt")),
        &request,
        &alphabet,
    );
    for _ in 0..=RETRIES {
        let answer = session.chat(&chat)?;
        if reply::is_word(&answer, "NONE") {
            break;
        }
        let is_new =
            |line: &&str| line.contains(":=") && !glossary.lines().any(|known| known == *line);
        let new: Vec<&str> = reply::code(&answer).lines().map(str::trim).filter(is_new).collect();
        let longer = format!("{glossary}\n{}", new.join("\n")).trim().to_owned();
        // The earlier definitions may name symbols of other alphabets.
        let errors = match Reader::new(&alphabet).with_glossary(&longer) {
            Ok(reader) => reader
                .signatures()
                .into_iter()
                .rev()
                .take(new.join(" ").matches(":=").count())
                .find_map(Result::err),
            Err(errors) => Some(errors),
        };
        match errors {
            None => return Ok(longer),
            Some(errors) => chat.object(
                &answer,
                format!(
                    "That is not sound: {} Write the new definitions again.",
                    errors[0].message(Lang::En)
                ),
            ),
        }
    }
    Ok(glossary)
}

fn translate(session: &mut Session, task: &Task) -> Result<Entry, Stop> {
    let lang = session.lang;
    if let Some(refusal) = rules::screen(task.text, task.reader.alphabet) {
        return Ok(Entry::Flagged { reason: refusal.message(lang) });
    }
    let mut chat = prompt::translation(session, task);
    let mut reason = String::new();
    for _ in 0..=RETRIES {
        let answer = session.chat(&chat)?;
        if reply::is_word(&answer, "ERR") {
            return Ok(Entry::Flagged { reason: super::Outcome::NoDescription.decline(lang) });
        }
        let nile =
            reply::lines(&answer).into_iter().next().map(|line| line.nile).unwrap_or_default();
        match repair::make_sound(
            session,
            Steps { model_repair: false, ..task.steps },
            &task.reader,
            &nile,
        )? {
            Ok(sound) => {
                return Ok(Entry::Translated {
                    nile: sound.text,
                    expanded: sound.draft.expr.to_string(),
                });
            }
            Err(errors) => {
                reason = format!("{nile}: {}", errors[0].message(lang));
                chat.object(
                    &answer,
                    format!("That is not sound Nile: {} Try again.", errors[0].message(Lang::En)),
                );
            }
        }
    }
    Ok(Entry::Flagged { reason })
}
