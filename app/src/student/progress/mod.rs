//! What a student has done, as the browser stores it. Nothing here draws.

mod answers;
pub mod backup;
pub mod handing_in;

pub use answers::{History, standing};
use nile_app::services::storage;

const MISTAKES: &str = "mistakes";
const DRAFT: &str = "draft.";
/// Practice favours this many of the latest mistakes, so that one that is overcome fades.
const REMEMBERED_MISTAKES: usize = 20;

pub fn draft_name(key: &str) -> String {
    format!("{DRAFT}{key}")
}

fn draft(key: &str) -> String {
    storage::load(&draft_name(key)).unwrap_or_default()
}

/// Their kinds, oldest first.
pub fn mistakes() -> Vec<String> {
    storage::load(MISTAKES).unwrap_or_default()
}

fn keep_mistakes(kinds: &[String]) {
    storage::save(MISTAKES, &&kinds[kinds.len().saturating_sub(REMEMBERED_MISTAKES)..]);
}
