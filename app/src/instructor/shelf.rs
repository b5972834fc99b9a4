//! The courses that this browser keeps, each under a number.
//!
//! `e2e/instructor-stored-v1.json` is the frozen sample of all that this page stores.

use nile::tutor::course::Course;
use nile_app::services::storage;

const COURSES: &str = "instructor.course.";
const LAST_OPENED: &str = "instructor.open";
pub const TYPED: &str = "instructor.typed";
pub const SHEET: &str = "instructor.sheet";

pub fn load(number: u32) -> Option<Course> {
    storage::load(&format!("{COURSES}{number}"))
}

pub fn save(number: u32, course: &Course) {
    storage::save(&format!("{COURSES}{number}"), course);
    note_opened(number);
}

pub fn remove(number: u32) {
    for name in [format!("{COURSES}{number}"), rulings(Some(number)), address(number)] {
        storage::remove(&name);
    }
}

/// Oldest first.
pub fn courses() -> Vec<(u32, Course)> {
    let mut numbers: Vec<_> = numbers().collect();
    numbers.sort_unstable();
    numbers.into_iter().filter_map(|number| Some((number, load(number)?))).collect()
}

/// Past those that cannot be read too, so that none is overwritten.
pub fn free_number() -> u32 {
    numbers().max().unwrap_or(0) + 1
}

pub fn note_opened(number: u32) {
    storage::save(LAST_OPENED, &number);
}

pub fn last_opened() -> Option<(u32, Course)> {
    let named = storage::load(LAST_OPENED).and_then(|number| Some((number, load(number)?)));
    named.or_else(|| courses().pop())
}

/// Where the rulings on a course's answers are stored. `None` is the bundled course.
pub fn rulings(number: Option<u32>) -> String {
    format!("instructor.rulings.{}", number.map_or("bundled".into(), |number| number.to_string()))
}

/// Where the address of a course's exported site is stored.
pub fn address(number: u32) -> String {
    format!("instructor.address.{number}")
}

fn numbers() -> impl Iterator<Item = u32> {
    storage::names(COURSES).into_iter().filter_map(|name| name[COURSES.len()..].parse().ok())
}
