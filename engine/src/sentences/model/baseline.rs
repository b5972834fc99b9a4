//! The paper's two baselines. Only `nile eval` uses them.

use super::endpoint::{Chat, Session, Stop};
use super::prompt::quote;
use super::reply;
use crate::base::alphabet::Alphabet;

/// Method M1: the model's own opinion, which nothing verifies. It alone sees an instructor's
/// answer, and it is no translator.
pub fn judge(
    session: &mut Session,
    text: &str,
    answer: &str,
    alphabet: &Alphabet,
) -> Result<Option<bool>, Stop> {
    let request = format!("Instructor: {}\nStudent: {}", quote(answer), quote(text));
    let opinion =
        session.chat(&Chat::new(include_str!("prompts/judge.txt").into(), &request, alphabet))?;
    Ok([true, false].into_iter().find(|verdict| reply::is_word(&opinion, &verdict.to_string())))
}

/// Method M2: the text of a regex or a grammar.
pub fn classical(session: &mut Session, text: &str, alphabet: &Alphabet) -> Result<String, Stop> {
    let request = format!("Description: {}", quote(text));
    let chat = Chat::new(include_str!("prompts/classical.txt").into(), &request, alphabet);
    Ok(reply::code(&session.chat(&chat)?).into())
}
