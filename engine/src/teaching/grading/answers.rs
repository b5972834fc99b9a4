//! Picks the answers out of a table: a row for each, a column for each exercise, "Copy my answers"
//! texts, or SCORM's interactions.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::columns::{self, is_given};
use super::copied::{self, CopiedAnswer, CopiedText, OBJECTION, STORY};
use super::{Alias, Answer, ClassProblem, ClassTable, Column};
use crate::base::locale::Lang;
use crate::base::text::html;
use crate::tutor::course::Course;
use crate::tutor::judge::{FirstTry, Story};

/// A SCORM interaction writes this for a line break.
const LINE_BREAK: char = '\u{2424}';
/// Past this many different labels, the column does not name exercises.
const MAX_LABELS: usize = 2_000;

#[derive(Default)]
pub(super) struct Picked {
    /// Each with its exercise's place in the course.
    pub answers: Vec<(usize, Answer)>,
    pub aliases: Vec<Alias>,
    pub problems: Vec<ClassProblem>,
}

struct Picker<'a> {
    course: &'a Course,
    corrections: &'a [Alias],
    places: FxHashMap<String, Option<usize>>,
    /// The latest answer of a student to an exercise, as a place in `answers`.
    latest: FxHashMap<(String, usize), usize>,
    /// Each answer's story as it is written, by its place in `answers`. It may come in parts.
    stories: BTreeMap<usize, String>,
    left_out: BTreeMap<String, usize>,
    /// By the title of the course that they were copied from.
    foreign: BTreeMap<String, usize>,
    /// Who wrote the row that is being read. Empty if it has no name.
    writer: String,
    earlier_rows: usize,
    picked: Picked,
}

pub(super) fn pick(
    table: &ClassTable,
    columns: &[Column],
    corrections: &[Alias],
    course: &Course,
) -> Picked {
    let (places, latest, stories, left_out, foreign, writer, earlier_rows, picked) =
        Default::default();
    let mut picker = Picker {
        course,
        corrections,
        places,
        latest,
        stories,
        left_out,
        foreign,
        writer,
        earlier_rows,
        picked,
    };
    let is_account = |place: &usize| {
        columns[*place] == Column::Other && columns::is_account(&table.header[*place])
    };
    let accounts = Vec::from_iter((0..columns.len()).filter(is_account));
    let is_exercise = |place: &usize| columns[*place] == Column::Exercise;
    let labelled_by = |own: usize| (0..own).rev().chain(own..columns.len()).find(is_exercise);
    let labelled_by: Vec<_> = (0..columns.len()).map(labelled_by).collect();
    for (row, cells) in table.rows.iter().enumerate() {
        let names = columns
            .iter()
            .zip(cells)
            .filter(|(column, cell)| **column == Column::Student && is_given(cell));
        let student = names.map(|(_, cell)| cell.trim()).collect::<Vec<_>>().join(" ");
        let account =
            accounts.iter().filter(|_| !student.is_empty()).filter_map(|&it| cells.get(it));
        picker.writer = account.fold(student.clone(), |own, cell| own + "\t" + cell);
        let mut last = None;
        for (place, (column, cell)) in columns.iter().zip(cells).enumerate() {
            let label = match column {
                Column::AnswerTo(id) => id.as_str(),
                Column::Answer => {
                    labelled_by[place].and_then(|it| cells.get(it)).map_or("", |it| it.trim())
                }
                Column::Objection if is_objection(cell) => {
                    last.into_iter().for_each(|last: usize| {
                        picker.picked.answers[last].1.objection = Some(cell.clone())
                    });
                    continue;
                }
                _ => continue,
            };
            let text = if html::is_html(cell) {
                html::plain(cell)
            } else {
                without_italics(&html::without_entities(cell)).replace(LINE_BREAK, "\n")
            };
            let answer = |text| Answer { row, student: student.clone(), text, ..Answer::default() };
            last = None;
            match copied::read(&text) {
                Err(other) => picker.picked.problems.push(ClassProblem::OtherVersion(other.0)),
                Ok(texts) if texts.is_empty() => {
                    last = picker.add(label, answer(text.trim().into()))
                }
                Ok(texts) => texts.into_iter().for_each(|own| picker.add_copied(own, &answer)),
            }
        }
    }
    let Picker { stories, left_out, foreign, earlier_rows, mut picked, .. } = picker;
    for (place, text) in stories {
        let answer = &mut picked.answers[place].1;
        // No story holds an `&` of its own, so each is a platform's.
        match serde_json::from_str(&html::without_entities(&text)) {
            Ok(story) => answer.story = Some(story),
            Err(_) => picked.problems.push(ClassProblem::DamagedStory(answer.row)),
        }
    }
    picked.problems.dedup();
    picked.problems.extend((earlier_rows > 0).then_some(ClassProblem::EarlierTries(earlier_rows)));
    picked
        .problems
        .extend(foreign.into_iter().map(|(title, count)| ClassProblem::OtherCourse(title, count)));
    picked.problems.extend(left_out.into_iter().map(|(label, count)| match label.is_empty() {
        true => ClassProblem::NoExerciseColumn,
        false => ClassProblem::UnknownExercise(label.chars().take(80).collect(), count),
    }));
    picked
}

/// Moodle writes italics as `_a_`. An index, as in `A_1`, has no mark before it.
fn without_italics(text: &str) -> String {
    let plain = |word: &str| {
        let opens = word.trim_start_matches(['(', '"', '“', '„']).starts_with('_');
        let is_paired =
            word.matches('_').count().is_multiple_of(2) && word.contains(char::is_alphanumeric);
        if opens && is_paired { word.replace('_', "") } else { word.into() }
    };
    text.split_inclusive(char::is_whitespace).map(plain).collect()
}

/// A form's tick box exports a word even where it is not ticked.
fn is_objection(cell: &str) -> bool {
    is_given(cell)
        && !["no", "nein", "false", "falsch", "0", "none", "n/a"]
            .contains(&cell.trim().to_lowercase().as_str())
}

impl Picker<'_> {
    /// Another course may use the same ids. So its answers count only where a person says so.
    fn add_copied(&mut self, copied: CopiedText, answer: &dyn Fn(String) -> Answer) {
        let letters = |title: &str| title.replace(|char: char| !char.is_alphanumeric(), "");
        let titles = [Lang::En, Lang::De].map(|lang| letters(self.course.title.get(lang)));
        let named = letters(&copied.course_title);
        let is_own = named.is_empty() || titles[0].is_empty() || titles.contains(&named);
        let title = String::from_iter(copied.course_title.chars().take(80));
        for CopiedAnswer { exercise, text, additions } in copied.answers {
            let id = if is_own {
                Some(exercise)
            } else {
                self.corrected(format!("{exercise} ({title})"))
            };
            let Some(id) = id else {
                *self.foreign.entry(title.clone()).or_default() += 1;
                continue;
            };
            let Some(place) = self.add(&id, answer(text)) else { continue };
            additions.into_iter().for_each(|(name, text)| self.extend(place, &name, text));
        }
    }

    /// The id that a person has given for this label. The report lists the label, so that they can.
    fn corrected(&mut self, label: String) -> Option<String> {
        let exercise = self
            .corrections
            .iter()
            .find(|own| own.label == label)
            .and_then(|own| own.exercise.clone());
        if self.places.len() <= MAX_LABELS && self.places.insert(label.clone(), None).is_none() {
            self.picked.aliases.push(Alias { label, exercise: exercise.clone() });
        }
        exercise
    }

    /// `R1:2` goes on with the answer to `R1`. `R1:objection` and `R1:story` add to it.
    fn add(&mut self, label: &str, answer: Answer) -> Option<usize> {
        let sequel = label.split_once(':').filter(|(id, part)| {
            let is_known = [OBJECTION, STORY].contains(&part.split(':').next().unwrap_or(part));
            (is_known || part.parse::<u8>().is_ok())
                && self.course.exercise(&columns::unescaped(id)).is_some()
        });
        if sequel.is_none() && !is_given(&answer.text) {
            return None;
        }
        let Some(exercise) = self.place(sequel.map_or(label, |it| it.0)) else {
            *self.left_out.entry(label.into()).or_default() += 1;
            return None;
        };
        let (answers, key) = (&mut self.picked.answers, (self.writer.clone(), exercise));
        match (sequel, self.latest.get(&key).copied()) {
            (Some((_, part)), Some(place)) => self.extend(place, part, answer.text),
            (Some(_), None) => {}
            // Of a student's tries, the last counts.
            (None, Some(place)) if answers[place].1.row == answer.row || !key.0.is_empty() => {
                self.earlier_rows += usize::from(answers[place].1.row != answer.row);
                let earlier = std::mem::replace(&mut answers[place].1, answer);
                answers[place].1.story = Some(one_more_try(earlier));
                self.stories.remove(&place);
            }
            (None, _) => {
                self.latest.insert(key.clone(), answers.len());
                answers.push((exercise, answer));
            }
        }
        self.latest.get(&key).copied()
    }

    fn extend(&mut self, place: usize, part: &str, text: String) {
        let answer = &mut self.picked.answers[place].1;
        match part {
            OBJECTION => answer.objection = Some(text),
            // It is told anew after each hint.
            STORY => _ = self.stories.insert(place, text),
            _ if part.starts_with(STORY) => *self.stories.entry(place).or_default() += &text,
            _ => answer.text += &text,
        }
    }

    fn place(&mut self, label: &str) -> Option<usize> {
        if let Some(&place) = self.places.get(label) {
            return place;
        }
        let course = self.course;
        let exercise =
            match (course.exercise(label), self.corrections.iter().find(|it| it.label == label)) {
                (Some(exercise), _) => Some(exercise),
                _ if self.places.len() > MAX_LABELS => return None,
                (None, Some(alias)) => alias.exercise.as_ref().and_then(|id| course.exercise(id)),
                (None, None) if label.is_empty() => {
                    course.exercises.first().filter(|_| course.exercises.len() == 1)
                }
                (None, None) => columns::named(label, course).or_else(|| {
                    let exercise = columns::numbered(label, course)
                        .filter(|_| !columns::is_bundled(course))?;
                    self.picked
                        .problems
                        .push(ClassProblem::ByNumber(label.into(), exercise.id.clone()));
                    Some(exercise)
                }),
            };
        if course.exercise(label).is_none() && !label.is_empty() {
            self.picked
                .aliases
                .push(Alias { label: label.into(), exercise: exercise.map(|it| it.id.clone()) });
        }
        let place =
            exercise.and_then(|own| course.exercises.iter().position(|it| std::ptr::eq(it, own)));
        self.places.insert(label.into(), place);
        place
    }
}

/// What a row of tries tells by itself, for a platform's record that has no stories.
fn one_more_try(earlier: Answer) -> Story {
    let story = earlier.story.unwrap_or(Story { tries: 1, ..Story::default() });
    let first = story.first.or(Some(FirstTry { text: earlier.text, reading: None }));
    Story { tries: story.tries + 1, first, ..story }
}
