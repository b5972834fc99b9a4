//! Grades a class: picks out the answers, and has each exercise's put into groups.

use std::cmp::Reverse;

use super::answers::{self, Picked};
use super::groups::Grouper;
use super::{
    Alias, ClassProblem, ClassTable, Column, ExerciseReport, Group, GroupPlace, Outcome, Report,
    StoredRuling, Supplied,
};
use crate::base::locale::{Lang, Message};
use crate::say;
use crate::tutor::course::{Course, CourseError};

const MAX_PROBLEMS: usize = 50;

pub struct Grading<'a> {
    pub course: &'a Course,
    pub lang: Lang,
    pub table: &'a ClassTable,
    pub columns: &'a [Column],
    pub aliases: &'a [Alias],
    pub supplied: &'a [Supplied],
    pub rulings: &'a [StoredRuling],
}

/// `progress` hears how much is done, and of how much. Each answer counts twice: read, and explained.
pub fn grade(grading: &Grading, progress: &mut dyn FnMut(usize, usize)) -> Report {
    let &Grading { course, lang, .. } = grading;
    let Picked { answers, aliases, mut problems } =
        answers::pick(grading.table, grading.columns, grading.aliases, course);
    let mut places = vec![Vec::new(); course.exercises.len()];
    answers.iter().enumerate().for_each(|(place, (exercise, _))| places[*exercise].push(place));
    let mut report = Report {
        answers: answers.into_iter().map(|it| it.1).collect(),
        aliases,
        ..Report::default()
    };
    let (mut done, total) = (0, 2 * report.answers.len());
    let mut advance = |count| {
        done += count;
        progress(done, total);
    };
    for (exercise, places) in course.exercises.iter().zip(places).filter(|it| !it.1.is_empty()) {
        let grouped = exercise.read().and_then(|parsed| {
            let grouped = Grouper::new(grading, exercise, &parsed)?.group(
                &mut report.answers,
                &places,
                &mut advance,
            )?;
            Ok((grouped, String::from_iter(parsed.alphabet.symbols())))
        });
        let (id, title) = (exercise.id.clone(), exercise.title.get(lang).into());
        match grouped {
            Ok(((groups, declined), alphabet)) => {
                report.stored_rulings += groups.iter().filter(|own| own.ruling.is_some()).count();
                let mut own =
                    ExerciseReport { id, title, alphabet, groups, ..ExerciseReport::default() };
                own.count(&report.answers);
                report.exercises.push(own);
                report.declined.extend(declined);
            }
            // First, so that no list of lesser problems hides it.
            Err(fault) => {
                let error = CourseError::Exercise { id, fault };
                problems.insert(0, ClassProblem::FaultyExercise(error, places.len()));
            }
        }
    }
    report.queue = queue(&report);
    report.problems = messages(&problems, lang);
    report
}

/// The first few, and how many more there are.
pub fn messages(problems: &[ClassProblem], lang: Lang) -> Vec<String> {
    let more = problems.len().saturating_sub(MAX_PROBLEMS);
    let rest = (more > 0).then(|| say!(lang, "And {more} more.", "Und {more} weitere."));
    problems.iter().take(MAX_PROBLEMS).map(|problem| problem.message(lang)).chain(rest).collect()
}

fn queue(report: &Report) -> Vec<GroupPlace> {
    let urgency = |group: &Group| match group.outcome {
        _ if group.objected || group.unoffered.is_some() => Some(0),
        Outcome::Ambiguous => Some(1),
        Outcome::NotProved => Some(2),
        Outcome::NotUnderstood => Some(3),
        Outcome::Right | Outcome::Wrong => group.by_model.then_some(4),
    };
    let places = report.exercises.iter().enumerate().flat_map(|(exercise, own)| {
        (0..own.groups.len()).map(move |group| GroupPlace { exercise, group })
    });
    let mut queue: Vec<_> =
        places.filter(|&place| urgency(report.group(place)).is_some()).collect();
    queue.sort_by_key(|&place| {
        (urgency(report.group(place)), Reverse(report.group(place).answers.len()))
    });
    queue
}
