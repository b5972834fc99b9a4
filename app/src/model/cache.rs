//! A model's latest translations, so that the same sentence is paid for once.

use nile::api::{AskRequest, Asked};
use nile::sentences::model::Quirks;

use crate::services::storage;

const NAME: &str = "translations";
const MAX_CACHED_TRANSLATIONS: usize = 100;

/// Oldest first.
fn entries() -> Vec<(String, Asked)> {
    storage::load(NAME).unwrap_or_default()
}

/// All that shapes a translation.
fn question(request: &AskRequest) -> String {
    let mut request = request.clone();
    request.endpoint.quirks = Quirks::default();
    storage::json(&request)
}

pub fn find(request: &AskRequest) -> Option<Asked> {
    let question = question(request);
    entries().into_iter().find(|(own, _)| *own == question).map(|(_, asked)| asked)
}

/// A failure is not kept, so that trying again does try again.
pub fn keep(request: &AskRequest, asked: &Asked) {
    if matches!(asked, Asked::Readings(_)) {
        let mut entries = entries();
        entries.push((question(request), asked.clone()));
        entries.drain(..entries.len().saturating_sub(MAX_CACHED_TRANSLATIONS));
        storage::save(NAME, &entries);
    }
}

pub fn clear() {
    storage::remove(NAME);
}
