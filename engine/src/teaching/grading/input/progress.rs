//! A student's progress file, as the answers that they would have copied.

use super::columns::BUNDLED;
use super::{ClassProblem, copied};
use crate::base::locale::Lang;
use crate::base::text::encoding;
use crate::tutor::course::{Course, Exercise};
use crate::tutor::judge::{HandedIn, PROGRESS_VERSION, ProgressFile, storage_key};

pub(super) fn is_progress_file(text: &str) -> bool {
    encoding::unfenced(text).trim_start().starts_with('{') && text.contains("\"nile_progress\"")
}

/// The file holds every course that the student has opened, so only this one's answers are taken.
pub(super) fn as_copied(
    text: &str,
    course: &Course,
    lang: Lang,
    problems: &mut Vec<ClassProblem>,
) -> Result<String, ClassProblem> {
    let damaged = |error: serde_json::Error| ClassProblem::Damaged(error.to_string());
    let json: serde_json::Value =
        serde_json::from_str(encoding::unfenced(text)).map_err(damaged)?;
    if let Some(version) =
        json["nile_progress"].as_u64().filter(|&own| own > PROGRESS_VERSION.into())
    {
        return Err(ClassProblem::OtherVersion(version.to_string()));
    }
    let file: ProgressFile = serde_json::from_value(json).map_err(damaged)?;
    let (mut answers, mut others) = (Vec::new(), 0);
    for entry in &file.exercises {
        let Some(handed_in) = HandedIn::of(&entry.answers, &entry.draft, lang) else { continue };
        let id = entry.key.rsplit_once('~').map_or(&*entry.key, |(id, _)| id);
        match course.exercise(id).filter(|exercise| is_stored_as(exercise, &entry.key)) {
            Some(exercise) => answers.push((exercise.id.clone(), handed_in)),
            None => others += 1,
        }
    }
    problems.extend((others > 0).then_some(ClassProblem::OtherCourses(others)));
    Ok(copied::write("", &answers))
}

fn is_stored_as(exercise: &Exercise, key: &str) -> bool {
    if !key.contains('~') {
        return BUNDLED.exercise(key).is_some_and(|bundled| {
            bundled.shown == exercise.shown && bundled.solutions == exercise.solutions
        });
    }
    let language = exercise.shown.clone().or_else(|| exercise.typed_solution());
    exercise.read().ok().zip(language).is_some_and(|(parsed, language)| {
        let alphabet = String::from_iter(parsed.alphabet.symbols());
        key == storage_key(&exercise.id, exercise.converse, &alphabet, language.text())
    })
}
