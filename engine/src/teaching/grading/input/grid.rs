//! Finds the table in a sheet's rows: below a title, beside empty columns, with or without a header.

use super::Row;
use crate::base::alphabet::Alphabet;
use crate::base::locale::Lang;
use crate::say;
use crate::sentences::{Glossary, arbiter};
use crate::teaching::grading::{ClassProblem, ClassTable, Column, MAX_CELLS, MAX_ROWS, columns};
use crate::tutor::course::Course;

/// A header is looked for this far down.
const MAX_TITLE_ROWS: usize = 30;
/// Only so many cells of a header are checked for being a student's answer.
const HEADINGS_READ: usize = 20;
pub(super) const MAX_LINES: usize = MAX_ROWS + MAX_TITLE_ROWS;

/// Where a file has a `separator`, cells beyond the header come from one within a text.
pub(super) fn table(
    mut rows: Vec<Row>,
    separator: Option<char>,
    course: &Course,
    lang: Lang,
    problems: &mut Vec<ClassProblem>,
) -> Result<ClassTable, ClassProblem> {
    for cell in rows.iter_mut().flat_map(|row| &mut row.1) {
        *cell = tidy(cell);
    }
    rows.retain(|row| filled(row) > 0);
    let (start, has_header) = start(&rows, course).ok_or(ClassProblem::Empty)?;
    let has_header = has_header
        && !rows[start].1.iter().take(HEADINGS_READ).any(|cell| is_description(cell, course));
    let first_width = rows[start].1.len();
    let mut body = rows.split_off(start + usize::from(has_header));
    let mut header = rows.pop().filter(|_| has_header).map(|row| row.1).unwrap_or_default();
    body.retain(|row| row.1 != header);
    let roles = Vec::from_iter(header.iter().map(|own| columns::by_heading(own, course)));
    if has_header && roles.iter().all(|role| *role == Column::Other) {
        problems.push(ClassProblem::DoubtfulHeader(header.join(", ").chars().take(80).collect()));
    }
    let holds_answers =
        |place: &usize| matches!(roles[*place], Column::Answer | Column::AnswerTo(_));
    let mut answers = Vec::from_iter((0..roles.len()).filter(holds_answers));
    if !has_header {
        answers.push(first_width - 1);
    }
    let overflows = |row: &&mut Row| row.1.iter().skip(first_width).any(|cell| !cell.is_empty());
    for (line, cells) in body.iter_mut().filter(overflows) {
        let Some(separator) = separator else { break };
        if !mend(cells, first_width, &answers, separator) {
            problems.push(ClassProblem::ExtraCells(*line));
            header.resize(first_width + 1, lang.pick("Unread", "Ungelesen").into());
        }
    }
    let width =
        body.iter().map(|row| row.1.len()).max().ok_or(ClassProblem::Empty)?.max(header.len());
    if width * body.len() > 2 * MAX_CELLS {
        return Err(ClassProblem::TooManyCells);
    }
    let cell =
        |cells: &[String], place: usize| cells.get(place).filter(|cell| !cell.is_empty()).cloned();
    let is_used = |&place: &usize| {
        cell(&header, place).is_some() || body.iter().any(|row| cell(&row.1, place).is_some())
    };
    let used: Vec<usize> = (0..width).filter(is_used).collect();
    let heading = |&place: &usize| {
        cell(&header, place).unwrap_or_else(|| say!(lang, "Column {}", "Spalte {}", place + 1))
    };
    let row =
        |row: &Row| used.iter().map(|&place| cell(&row.1, place).unwrap_or_default()).collect();
    Ok(ClassTable {
        header: used.iter().map(heading).collect(),
        rows: body.iter().map(row).collect(),
    })
}

/// Puts a text together again that a separator has cut. If it is not clear which of the `answers`
/// that was, they all move to one further column, and this gives `false`.
fn mend(cells: &mut Vec<String>, width: usize, answers: &[usize], separator: char) -> bool {
    let (glue, extra) = (format!("{separator} "), cells.len() - width);
    if let [only] = *answers {
        let whole = cells[only..=only + extra].join(&glue);
        cells.splice(only..=only + extra, [whole]);
        return true;
    }
    let unread = cells.split_off(answers.first().copied().unwrap_or(1)).join(&glue);
    cells.resize(width, String::new());
    cells.push(unread);
    false
}

/// No heading is. So the row is a student's.
fn is_description(cell: &str, course: &Course) -> bool {
    let reads = |symbols| {
        Alphabet::new(symbols)
            .is_ok_and(|own| arbiter::by_rules(cell, &own, Lang::En, &Glossary::default()).is_ok())
    };
    // “Right answer 1” would pass for the word 1.
    let is_sentence = cell.len() < 300 && cell.split_whitespace().nth(3).is_some();
    is_sentence && columns::named(cell, course).is_none() && ["abc", "01"].into_iter().any(reads)
}

fn filled(row: &Row) -> usize {
    row.1.iter().filter(|cell| !cell.is_empty()).count()
}

/// The table's first row, and whether that is a header.
fn start(rows: &[Row], course: &Course) -> Option<(usize, bool)> {
    let top = &rows[..rows.len().min(MAX_TITLE_ROWS)];
    let widest = top.iter().map(filled).max()?;
    let is_id = |cell: &String| course.exercise(cell).is_some();
    // An id heads a column of sentences. Above other ids, it is data.
    let is_data = |place: usize| {
        let below = |column: usize| rows.get(place + 1).and_then(|next| next.1.get(column));
        let mut cells = rows[place].1.iter().enumerate();
        cells.any(|(column, cell)| is_id(cell) && below(column).is_some_and(is_id))
    };
    let known = |place: &usize| {
        let is_known =
            |cell: &&String| cell.len() < 60 && columns::by_heading(cell, course) != Column::Other;
        rows[*place].1.iter().filter(is_known).count()
    };
    let first_data = (0..top.len()).find(|&place| is_data(place));
    let wide =
        (0..first_data.unwrap_or(top.len())).filter(|&place| 2 * filled(&rows[place]) > widest);
    let named = wide.clone().rev().max_by_key(known).filter(|place| known(place) > 0);
    let fullest = wide.rev().max_by_key(|&place| filled(&rows[place]));
    let sparse = (0..top.len()).find(|place| known(place) > 1);
    match named.or(fullest.filter(|_| sparse.is_none())).or(sparse.filter(|_| first_data.is_none()))
    {
        Some(place) => Some((place, true)),
        None => Some((first_data.unwrap_or(0), false)),
    }
}

/// Without the blanks around it, and without what a spreadsheet adds to keep it text.
fn tidy(cell: &str) -> String {
    let is_padding = |char: char| char.is_whitespace() || "\u{200b}\u{feff}".contains(char);
    let cell = cell.trim_matches(is_padding);
    let guarded = cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@']));
    let formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    guarded.or(formula).unwrap_or(cell).replace("\r\n", "\n")
}
