//! Rulings outlive a reload, and return when the same answers are graded again. They hold no name.

use nile::class::{GroupPlace, Outcome, Report, Ruling};
use nile_app::services::storage;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Kept {
    /// An id.
    exercise: String,
    /// Its key.
    group: String,
    /// The engine's at the time. A ruling lapses when a mended exercise changes that.
    outcome: Outcome,
    ruling: Ruling,
}

pub fn keep(name: &str, report: &Report, place: GroupPlace) {
    let (id, group) = (&report.exercises[place.exercise].id, report.group(place));
    let mut kept: Vec<Kept> = storage::load(name).unwrap_or_default();
    kept.retain(|own| own.exercise != *id || own.group != group.key);
    kept.extend(group.ruling.clone().map(|ruling| Kept {
        exercise: id.clone(),
        group: group.key.clone(),
        outcome: group.outcome,
        ruling,
    }));
    storage::save(name, &kept);
}

pub fn restore(name: &str, report: &mut Report) {
    for kept in storage::load::<Vec<Kept>>(name).unwrap_or_default() {
        if let Some(place) = find(report, &kept) {
            report.rule(place, Some(kept.ruling));
        }
    }
}

fn find(report: &Report, kept: &Kept) -> Option<GroupPlace> {
    let exercise = report.exercises.iter().position(|own| own.id == kept.exercise)?;
    let mut groups = report.exercises[exercise].groups.iter();
    let group = groups.position(|own| own.key == kept.group && own.outcome == kept.outcome)?;
    Some(GroupPlace { exercise, group })
}
