//! Rulings outlive a reload, and return when answers with the same meaning are graded.

use nile::teaching::grading::{GroupPlace, Report, StoredRuling};
use nile_app::services::storage;

/// Oldest first.
pub fn load(name: &str) -> Vec<StoredRuling> {
    storage::load(name).unwrap_or_default()
}

pub fn keep(name: &str, report: &Report, place: GroupPlace) {
    let (id, group) = (&report.exercises[place.exercise].id, report.group(place));
    let mut kept = load(name);
    kept.retain(|own| {
        own.exercise != *id || (own.group != group.key && !group.stored_keys.contains(&own.group))
    });
    kept.extend(group.ruling.clone().map(|ruling| StoredRuling {
        exercise: id.clone(),
        group: group.key.clone(),
        outcome: group.outcome,
        ruling,
    }));
    storage::save(name, &kept);
}
