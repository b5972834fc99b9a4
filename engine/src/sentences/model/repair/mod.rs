//! Syntax repair: first without a request, then by the model.

mod benchmark;
mod edits;
mod guard;
mod oddness;
mod search;
#[cfg(test)]
mod tests;

pub use benchmark::{Damage, Score, benchmark};
pub(super) use search::best_fix;
pub use search::{Fix, fixes};

use super::endpoint::{Chat, Session, Stop};
use super::grammar::{self, Reply};
use super::reply;
use super::task::Steps;
use crate::base::locale::{Lang, Message};
use crate::language::definitions::{Draft, DraftError, Reader, Slip};
use crate::language::syntax::{Span, SyntaxErrorKind};
use crate::say;

pub const MAX_REPAIR_TRIES: usize = 4;

pub(super) struct Sound {
    pub text: String,
    pub draft: Draft,
    was_mended: bool,
}

impl Sound {
    /// Text that parses may have lost its meaning.
    pub fn notice(&self, lang: Lang) -> Option<String> {
        self.was_mended.then(|| say!(
            lang,
            "The model's reply had a slip that was mended, so read this with care.",
            "Die Antwort des Modells hatte einen Fehler, der behoben wurde. Lies deshalb besonders genau."
        ))
    }
}

/// The inner error is that of the text as it came.
pub(super) fn make_sound(
    session: &mut Session,
    steps: Steps,
    reader: &Reader,
    text: &str,
) -> Result<Result<Sound, Vec<DraftError>>, Stop> {
    let read = |text: &str| reader.read(text);
    let errors = match read(text) {
        Ok(draft) => return Ok(Ok(Sound { text: text.into(), draft, was_mended: false })),
        Err(errors) => errors,
    };
    session.syntax_errors += 1;
    if steps.local_repair
        && let Some(fix) = best_fix(text, &read)
    {
        return Ok(Ok(Sound { text: fix.text, draft: fix.draft, was_mended: true }));
    }
    if !steps.model_repair || errors[0].kind == Slip::Syntax(SyntaxErrorKind::TooLong) {
        return Ok(Err(errors));
    }
    session.activity = say!(
        session.lang,
        "The model is mending its reply…",
        "Das Modell bessert seine Antwort nach …"
    );
    let system =
        include_str!("../prompts/repair.txt").replace("{rules}", &grammar::numbered_rules());
    let request = format!("4. The task\n{text}\n{}", complaints(text, &errors));
    let mut chat = Chat::new(system, &request, reader.alphabet).constrained(
        session,
        reader,
        Reply::Expression,
    );
    for _ in 0..MAX_REPAIR_TRIES {
        let answer = session.chat(&chat)?;
        let mended =
            reply::lines(&answer).into_iter().next().map(|line| line.nile).unwrap_or_default();
        // Each try is held against the first text, so that damage cannot add up.
        let feedback = match read(&mended) {
            Ok(draft) if guard::keeps_sound_parts(text, &errors, &mended) => {
                return Ok(Ok(Sound { text: mended, draft, was_mended: true }));
            }
            Ok(_) => "That changes a part that was sound.".into(),
            Err(errors) => {
                session.syntax_errors += 1;
                complaints(&mended, &errors)
            }
        };
        chat.object(&answer, format!("{feedback}\nMend only the error in: {text}"));
    }
    Ok(Err(errors))
}

fn complaints(text: &str, errors: &[DraftError]) -> String {
    let complaint = |error: &DraftError| {
        let is_spelling = matches!(
            error.kind,
            Slip::Undefined(_) | Slip::Syntax(SyntaxErrorKind::UnknownKeyword { .. })
        );
        let kind = if is_spelling { "Spelling" } else { "Grammar" };
        format!(
            "{kind} error at character {}: {}",
            error.span.in_chars(text)[0] + 1,
            error.message(Lang::En)
        )
    };
    errors.iter().take(5).map(complaint).collect::<Vec<_>>().join("\n")
}

/// Errors of a text, as seen from the `len` bytes at `start`.
pub(super) fn shifted(mut errors: Vec<DraftError>, start: usize, len: usize) -> Vec<DraftError> {
    for error in &mut errors {
        let [start, end] =
            [error.span.start, error.span.end].map(|offset| offset.saturating_sub(start).min(len));
        error.span = Span::new(start, end);
    }
    errors
}
