//! All progress as one file, for another device.

use nile::tutor::course::MAX_FILE_BYTES;
use nile::tutor::judge::{PROGRESS_VERSION, ProgressEntry, ProgressFile};
use nile_app::services::i18n::t;
use nile_app::services::{host, storage};

use super::answers::{self, ANSWERS};
use super::{DRAFT, draft, draft_name, keep_mistakes, mistakes};

pub fn write() -> String {
    let mut exercises: Vec<ProgressEntry> = Vec::new();
    for name in storage::names("") {
        let key = name.strip_prefix(ANSWERS).or_else(|| name.strip_prefix(DRAFT));
        if let Some(key) = key.filter(|key| exercises.iter().all(|entry| entry.key != *key)) {
            exercises.push(stored(key));
        }
    }
    storage::json(&ProgressFile {
        nile_progress: PROGRESS_VERSION,
        exercises,
        mistakes: mistakes(),
    })
}

/// Adds to what is there, and overwrites nothing. Returns the number of exercises in the file.
pub fn merge(file: &[u8]) -> Result<usize, String> {
    let ProgressFile { exercises, mistakes: theirs, .. } = read(file)?;
    let count = exercises.len();
    for entry in exercises {
        let ProgressEntry { key, draft, answers } = stored(&entry.key).merged(entry);
        storage::save(&draft_name(&key), &draft);
        answers::save(&key, &answers);
    }
    let own = mistakes();
    let added = theirs.into_iter().filter(|kind| !own.contains(kind));
    keep_mistakes(&Vec::from_iter(added.chain(own.iter().cloned())));
    Ok(count)
}

fn stored(key: &str) -> ProgressEntry {
    ProgressEntry { key: key.into(), draft: draft(key), answers: answers::load(key) }
}

fn read(file: &[u8]) -> Result<ProgressFile, String> {
    if file.len() > MAX_FILE_BYTES {
        return Err(t!("import-too-large", megabytes = MAX_FILE_BYTES >> 20));
    }
    let text = String::from_utf8_lossy(file);
    let json = js_sys::JSON::parse(text.trim_start_matches('\u{feff}')).unwrap_or_default();
    match host::field(&json, "nile_progress").and_then(|version| version.as_f64()) {
        Some(version) if version > f64::from(PROGRESS_VERSION) => Err(t!("import-too-new")),
        _ => serde_wasm_bindgen::from_value(json).map_err(|_| t!("import-foreign")),
    }
}
