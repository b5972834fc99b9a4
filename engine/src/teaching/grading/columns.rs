//! Guesses what each column holds, from its heading and its cells.

use std::sync::LazyLock;

use super::{ClassProblem, ClassTable, Column, copied};
use crate::base::locale::Lang;
use crate::tutor::course::{Course, Exercise};

const STUDENT: &str = "name surname firstname lastname fullname forename student students studentname participant \
    vorname nachname teilnehmer teilnehmerin studierende studierender vollständiger";
/// These name a student only where nothing better does.
const ACCOUNT: &str =
    "username user login benutzername email mail matrikelnummer matriculation learner id";
const EXERCISE: &str =
    "exercise question task problem item interaction aufgabe frage übung fragetitel";
const ANSWER: &str = "answer answers response responses description sentence text submission antwort antworten \
    beschreibung abgabe onlinetext";
const OBJECTION: &str = "objection einspruch";
/// “Right answer 1” is not the student's, and “Response time” is no answer.
const NOT_MEANT: &str = "right correct model richtige korrekte musterlösung time date zeit datum result ergebnis \
    points score grade punkte bewertung feedback rückmeldung type typ status count anzahl read gelesen \
    try tries versuch versuche hint hinweis chosen gewählt modified geändert";
const SAMPLE_ROWS: usize = 200;

pub(super) static BUNDLED: LazyLock<Course> = LazyLock::new(Course::bundled);

/// And the guesses that a person should check.
pub fn guess_columns(table: &ClassTable, course: &Course) -> (Vec<Column>, Vec<ClassProblem>) {
    let cells = |place: usize| {
        table.rows.iter().take(SAMPLE_ROWS).map(move |row| &row[place]).filter(|it| is_given(it))
    };
    let is_mostly = |place: usize, holds: &dyn Fn(&str) -> bool| {
        2 * cells(place).filter(|it| holds(it)).count() > cells(place).count()
    };
    let names_exercises = |place| {
        is_mostly(place, &|cell| {
            course.exercise(&unescaped(cell.split(':').next().unwrap_or(cell))).is_some()
        })
    };
    let holds_sentences =
        |place| is_mostly(place, &|cell| cell.split_whitespace().nth(2).is_some());
    let (mut columns, mut doubts) = (Vec::<Column>::new(), Vec::new());
    for (place, heading) in table.header.iter().enumerate() {
        let is_question_text = |place| is_mostly(place, &|cell| named(cell, course).is_some());
        let next_is_answer =
            table.header.get(place + 1).is_some_and(|it| by_heading(it, course) == Column::Answer);
        let by_number = numbered(heading, course).map(|exercise| exercise.id.clone());
        let column = match by_heading(heading, course) {
            _ if cells(place).any(|cell| copied::is_copied(cell)) => Column::Answer,
            Column::Answer | Column::AnswerTo(_) if holds_no_answers(table, place) => {
                doubts.push(ClassProblem::OnlyNumbers(heading.clone()));
                Column::Other
            }
            Column::Other if mentions(heading, "title titel") && is_question_text(place) => {
                Column::Exercise
            }
            Column::Other
                if names_exercises(place) && !is_mostly(place, &|it| it.parse::<u64>().is_ok()) =>
            {
                Column::Exercise
            }
            Column::AnswerTo(_) if next_is_answer && is_question_text(place) => Column::Exercise,
            // Moodle's “Question 1” holds the question's text, which may not tell the exercise.
            Column::Exercise
                if by_number.is_some() && !names_exercises(place) && !is_question_text(place) =>
            {
                if next_is_answer {
                    Column::Other
                } else {
                    Column::Answer
                }
            }
            column => column,
        };
        let is_copied = cells(place).any(|cell| copied::is_copied(cell));
        let follows_exercise = columns
            .iter()
            .rev()
            .take_while(|it| !matches!(it, Column::Answer | Column::AnswerTo(_)))
            .any(|it| *it == Column::Exercise);
        columns.push(match by_number {
            Some(id) if column == Column::Answer && !follows_exercise && !is_copied => {
                if is_bundled(course) {
                    doubts.push(ClassProblem::WhichExercise(heading.clone()));
                    Column::Other
                } else {
                    doubts.push(ClassProblem::ByNumber(heading.clone(), id.clone()));
                    Column::AnswerTo(id)
                }
            }
            _ => column,
        });
    }
    let has = |columns: &[Column], fits: fn(&Column) -> bool| columns.iter().any(fits);
    let unknown = |columns: &[Column]| {
        Vec::from_iter((0..columns.len()).filter(|&place| columns[place] == Column::Other))
    };
    if !has(&columns, |it| matches!(it, Column::Answer | Column::AnswerTo(_))) {
        match unknown(&columns)
            .into_iter()
            .filter(|&place| holds_sentences(place))
            .collect::<Vec<_>>()[..]
        {
            [only] if numbered(&table.header[only], course).is_none() => {
                columns[only] = Column::Answer
            }
            _ => doubts.push(ClassProblem::NoAnswerColumn),
        }
    }
    if !has(&columns, |it| *it == Column::Student) {
        let account = unknown(&columns).into_iter().find(|&place| is_account(&table.header[place]));
        account.into_iter().for_each(|place| columns[place] = Column::Student);
    }
    (columns, doubts)
}

/// It tells two students of one name apart.
pub(super) fn is_account(heading: &str) -> bool {
    mentions(heading, ACCOUNT)
}

/// Nobody's quiz follows the order of the bundled course, so there a number names no exercise.
pub(super) fn is_bundled(course: &Course) -> bool {
    course.title == BUNDLED.title && course.exercises.len() == BUNDLED.exercises.len()
}

/// Points or dates, under a heading that could be an answer's.
pub(super) fn holds_no_answers(table: &ClassTable, place: usize) -> bool {
    let is_number = |cell: &str| cell.replace(',', ".").parse::<f64>().is_ok_and(f64::is_finite);
    let is_date = |cell: &str| {
        let numbers = Vec::from_iter(cell.split(|char: char| !char.is_ascii_digit()));
        let is_year = |own: &&str| own.parse().is_ok_and(|year: u32| (2002..2100).contains(&year));
        numbers.iter().any(is_year) && numbers.iter().filter(|own| !own.is_empty()).count() > 2
    };
    let mut cells = table.rows.iter().map(|row| &row[place]).filter(|it| is_given(it)).peekable();
    cells.peek().is_some() && cells.all(|cell| is_number(cell) || cell.len() < 50 && is_date(cell))
}

/// Moodle's SCORM report counts each student's own tries from 0. Unless told to, it names no exercise.
pub(super) fn lacks_exercise_ids(table: &ClassTable, course: &Course) -> bool {
    let has = |column| {
        table.header.iter().any(|own| own.ends_with(" 0") && by_heading(own, course) == column)
    };
    has(Column::Answer) && !has(Column::Exercise)
}

pub(super) fn by_heading(heading: &str, course: &Course) -> Column {
    let is_short = words(heading).len() <= 4;
    // A form puts “Points - ” before a question's text, or “[Score]” after it. The text itself may
    // hold any word.
    let before = heading.split_once(" - ").map_or("", |own| own.0);
    let after = heading.strip_suffix(']').and_then(|own| own.rsplit('[').next());
    let remarks = if is_short { [heading, ""] } else { [before, after.unwrap_or_default()] };
    let is_meant = !remarks.iter().any(|own| mentions(own, NOT_MEANT));
    match course.exercise(heading).or_else(|| named(heading, course).filter(|_| is_meant)) {
        _ if is_short && mentions(heading, OBJECTION) => Column::Objection,
        Some(exercise) => Column::AnswerTo(exercise.id.clone()),
        None if !is_short || mentions(heading, NOT_MEANT) => Column::Other,
        None if mentions(heading, EXERCISE) && !mentions(heading, "answer response antwort") => {
            Column::Exercise
        }
        None if mentions(heading, ANSWER) => Column::Answer,
        None if mentions(heading, STUDENT)
            && !mentions(heading, "id number nummer user quiz test course") =>
        {
            Column::Student
        }
        None => Column::Other,
    }
}

/// The one exercise that a text names, by its id or its title.
pub(super) fn named<'a>(text: &str, course: &'a Course) -> Option<&'a Exercise> {
    let (lower, words) = (text.trim().to_lowercase(), words(text));
    let only = |fits: &dyn Fn(&Exercise) -> bool| {
        let mut found = course.exercises.iter().filter(|exercise| fits(exercise));
        found.next().filter(|_| found.next().is_none())
    };
    let titles = |exercise: &Exercise| {
        [Lang::En, Lang::De].map(|lang| exercise.title.get(lang).trim().to_lowercase())
    };
    // Within a sentence, an id that is an ordinary word or a bare number names nothing.
    let is_marked =
        |id: &str| id.contains(char::is_alphabetic) && !id.chars().all(char::is_alphabetic);
    let opening = lower.split([':', '(', '–']).next().unwrap_or_default().trim();
    (course.exercise(&unescaped(text.trim())).or(course.exercise(opening)))
        .or_else(|| only(&|it| is_marked(&it.id) && words.contains(&it.id.to_lowercase())))
        .or_else(|| {
            only(&|it| {
                !lower.is_empty()
                    && titles(it)
                        .iter()
                        .any(|title| *title == lower || lower.ends_with(&format!(": {title}")))
            })
        })
}

/// “Response 3” may be the third.
pub(super) fn numbered<'a>(text: &str, course: &'a Course) -> Option<&'a Exercise> {
    let lower = text.trim().to_lowercase();
    let stem = lower.trim_end_matches(|char: char| char.is_ascii_digit());
    let is_label = stem.is_empty()
        || (words(stem).len() == 1 && (mentions(stem, EXERCISE) || mentions(stem, ANSWER)));
    course
        .exercises
        .get(lower[stem.len()..].parse::<usize>().ok().filter(|_| is_label)?.checked_sub(1)?)
}

/// Moodle writes a dash for no answer.
pub(super) fn is_given(cell: &str) -> bool {
    !["", "-", "–"].contains(&cell.trim())
}

/// SCORM has only ASCII for an id, so others are percent-encoded.
pub(super) fn unescaped(id: &str) -> String {
    let mut parts = id.split('%');
    let mut bytes = parts.next().unwrap_or_default().as_bytes().to_vec();
    for part in parts {
        match part
            .split_at_checked(2)
            .and_then(|(hex, rest)| Some((u8::from_str_radix(hex, 16).ok()?, rest)))
        {
            Some((byte, rest)) => bytes.extend([byte].into_iter().chain(rest.bytes())),
            None => return id.into(),
        }
    }
    String::from_utf8(bytes).unwrap_or_else(|_| id.into())
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|char: char| !char.is_alphanumeric() && !"-_.".contains(char));
    words
        .map(|word| word.trim_matches('.').to_lowercase())
        .filter(|word| !word.is_empty())
        .take(200)
        .collect()
}

fn mentions(heading: &str, list: &str) -> bool {
    let lower = heading.to_lowercase();
    lower
        .split(|char: char| !char.is_alphabetic())
        .any(|word| list.split(' ').any(|own| own == word && !own.is_empty()))
}
