//! CSV, with whichever separator the spreadsheet chose.

use csv::{Reader, ReaderBuilder, StringRecord};

use super::Row;
use super::grid::MAX_LINES;
use crate::teaching::grading::{ClassProblem, MAX_COLUMNS};

const SEPARATORS: [u8; 4] = *b"|,;\t";
const SAMPLE_ROWS: usize = 50;

/// And the separator.
pub(super) fn rows(text: &str) -> Result<(Vec<Row>, char), ClassProblem> {
    let stated =
        text.trim_start_matches('"').strip_prefix("sep=").and_then(|rest| rest.bytes().next());
    let stated = stated.filter(u8::is_ascii);
    let (mut rest, mut line) = match stated {
        Some(_) => (text.split_once('\n').unwrap_or_default().1, 2),
        None => (text, 1),
    };
    let separator = stated.unwrap_or_else(|| separator(rest));
    let (mut rows, mut record) = (Vec::new(), StringRecord::new());
    let (mut reader, mut offset) = (self::reader(rest, separator), 0);
    while reader
        .read_record(&mut record)
        .map_err(|error| ClassProblem::Damaged(error.to_string()))?
    {
        let end = reader.position().byte() as usize;
        let raw = rest[offset..end].trim_start_matches('\n');
        line += end - offset - raw.len();
        if record.iter().all(|cell| !cell.contains('\n') || is_well_quoted(cell, raw)) {
            if record.len() > MAX_COLUMNS
                && record.iter().skip(MAX_COLUMNS).any(|cell| !cell.is_empty())
            {
                return Err(ClassProblem::TooManyCells);
            }
            if record.iter().any(|cell| !cell.trim().is_empty()) {
                rows.push((line, record.iter().take(MAX_COLUMNS).map(String::from).collect()));
            }
            (line, offset) = (line + raw.matches('\n').count(), end);
        } else {
            // A stray quote has swallowed the lines after it. Its own line is read as it stands.
            let own;
            (own, rest) = rest[end - raw.len()..].split_once('\n').unwrap_or_default();
            let cells = own.split(char::from(separator)).take(MAX_COLUMNS);
            rows.push((line, cells.map(|cell| cell.trim_matches('"').into()).collect()));
            (reader, offset, line) = (self::reader(rest, separator), 0, line + 1);
        }
        if rows.len() > MAX_LINES {
            return Err(ClassProblem::TooManyRows);
        }
    }
    Ok((rows, separator.into()))
}

fn reader(text: &str, separator: u8) -> Reader<&[u8]> {
    ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
}

fn is_well_quoted(cell: &str, raw: &str) -> bool {
    let quoted = |cell: &str| raw.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    quoted(cell.trim_end_matches(' ')) || quoted(cell)
}

/// The one that gives the most rows the same width. Sentences have commas, but not each as many.
fn separator(text: &str) -> u8 {
    let score = |&separator: &u8| {
        let records = reader(text, separator).into_records().take(SAMPLE_ROWS).flatten();
        let widths: Vec<usize> =
            records.map(|record| record.len()).filter(|&width| width > 1).collect();
        let votes = |width: &usize| (widths.iter().filter(|own| *own == width).count(), *width);
        widths.iter().map(votes).max()
    };
    SEPARATORS.into_iter().max_by_key(score).unwrap_or(b',')
}
