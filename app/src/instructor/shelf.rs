//! The courses that this browser keeps, each under a number that no other course ever gets.
//!
//! `e2e/instructor-stored-v1.json` is the frozen sample of all that this page stores, and
//! `e2e/samples/instructor-stored-v2.json` has what release 2 adds.

use std::collections::BTreeSet;

use nile::base::text::fingerprint;
use nile::tutor::course::Course;
use nile_app::services::storage;

const COURSES: &str = "instructor.course.";
const DELETED: &str = "instructor.deleted.";
const LAST_OPENED: &str = "instructor.open";
const LAST_NUMBER: &str = "instructor.last-number";
pub const TYPED: &str = "instructor.typed";
pub const SHEET: &str = "instructor.sheet";
pub const HIDES_NAMES: &str = "instructor.hides-names";

pub fn load(number: u32) -> Option<Course> {
    storage::load(&format!("{COURSES}{number}")).map(Course::upgraded)
}

/// This restores a course that another tab has deleted.
pub fn save(number: u32, course: &Course) {
    storage::ask_to_persist();
    let mut ids = used_ids(number);
    let earlier = load(number).into_iter().flat_map(|course| course.exercises);
    ids.extend(earlier.map(|exercise| exercise.id.to_lowercase()));
    storage::save(&about("ids", number), &ids);
    storage::save(&format!("{COURSES}{number}"), course);
    storage::remove(&format!("{DELETED}{number}"));
    note_opened(number);
}

/// It can be restored, with its rulings.
pub fn delete(number: u32) {
    let course = load(number).filter(|course| *course != Course::default());
    storage::remove(&format!("{COURSES}{number}"));
    course.iter().for_each(|course| storage::save(&format!("{DELETED}{number}"), course));
    storage::save(LAST_NUMBER, &last_number().max(number));
}

/// For good.
pub fn erase(number: u32) {
    let own = ["ids", "filed", "title", "address", "rulings"].map(|name| about(name, number));
    own.into_iter().chain([format!("{DELETED}{number}")]).for_each(|name| storage::remove(&name));
}

/// Oldest first.
pub fn courses() -> Vec<(u32, Course)> {
    all(COURSES)
}

pub fn deleted() -> Vec<(u32, Course)> {
    all(DELETED)
}

pub fn claim_number() -> u32 {
    let number = last_number() + 1;
    storage::save(LAST_NUMBER, &number);
    number
}

pub fn note_opened(number: u32) {
    storage::save(LAST_OPENED, &number);
}

pub fn last_opened() -> Option<(u32, Course)> {
    let named = storage::load(LAST_OPENED).and_then(|number| Some((number, load(number)?)));
    named.or_else(|| courses().pop())
}

/// In lower case. Links, answers and rulings may still name an exercise that was removed.
pub fn used_ids(number: u32) -> BTreeSet<String> {
    storage::load(&about("ids", number)).unwrap_or_default()
}

/// It was just saved as a file, or opened from one.
pub fn note_filed(number: u32, course: &Course) {
    storage::save(&about("filed", number), &content(course));
}

pub fn is_filed(number: u32, course: &Course) -> bool {
    storage::load(&about("filed", number)) == Some(content(course))
}

/// Where the rulings on a course's answers are stored. `None` is the bundled course.
pub fn rulings(number: Option<u32>) -> String {
    number.map_or("instructor.rulings.bundled".into(), |number| about("rulings", number))
}

/// Where the address of a course's exported site is stored.
pub fn address(number: u32) -> String {
    about("address", number)
}

/// Where a title in two languages waits while the course has only one.
pub fn parked_title(number: u32) -> String {
    about("title", number)
}

fn about(name: &str, number: u32) -> String {
    format!("instructor.{name}.{number}")
}

/// Without the meanings that the editor pins by itself.
fn content(course: &Course) -> String {
    let mut course = Course { version: 1, ..course.clone() };
    course.exercises.iter_mut().for_each(|exercise| exercise.meaning = None);
    fingerprint(&storage::json(&course)).to_string()
}

/// Past those that cannot be read too, so that none is overwritten.
fn last_number() -> u32 {
    numbers(COURSES).into_iter().chain(storage::load(LAST_NUMBER)).max().unwrap_or(0)
}

fn all(kind: &str) -> Vec<(u32, Course)> {
    let course = |number| storage::load(&format!("{kind}{number}")).map(Course::upgraded);
    numbers(kind).into_iter().filter_map(|number| Some((number, course(number)?))).collect()
}

fn numbers(kind: &str) -> BTreeSet<u32> {
    storage::names(kind).into_iter().filter_map(|name| name[kind.len()..].parse().ok()).collect()
}
