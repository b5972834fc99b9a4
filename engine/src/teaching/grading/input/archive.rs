//! Zip files: a workbook, or the files that a learning platform packed.

use std::io::{Cursor, Read};

use calamine::{DataRef, Reader, Xlsx};
use zip::ZipArchive;

use super::Row;
use super::grid::MAX_LINES;
use crate::teaching::grading::{
    ClassProblem, MAX_CELLS, MAX_COLUMNS, MAX_INFLATED_BYTES, MAX_ROWS,
};

pub(super) enum Content {
    /// Each with the name on its tab.
    Sheets(Vec<(String, Vec<Row>)>),
    Files(Vec<(String, Vec<u8>)>),
}

pub(super) fn open(bytes: &[u8]) -> Result<Content, ClassProblem> {
    let mut files = unpack(bytes)?;
    let has = |part: &str| files.iter().any(|(name, _)| name.eq_ignore_ascii_case(part));
    if has("content.xml") || has("xl/workbook.bin") {
        return Err(ClassProblem::OtherSpreadsheet);
    }
    if !has("[Content_Types].xml") && !has("xl/workbook.xml") {
        files.retain(|(name, _)| {
            !name.ends_with('/') && !name.contains("__MACOSX") && !name.ends_with(".DS_Store")
        });
        return Ok(Content::Files(files));
    }
    if files.iter().any(|(_, content)| claims_too_many_texts(content)) {
        return Err(ClassProblem::TooManyCells);
    }
    drop(files);
    sheets(bytes).map(Content::Sheets)
}

/// It counts what comes out, since the sizes that a zip states can be false.
fn unpack(bytes: &[u8]) -> Result<Vec<(String, Vec<u8>)>, ClassProblem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > 2 * MAX_ROWS {
        return Err(ClassProblem::TooManyRows);
    }
    let (mut files, mut left) = (Vec::new(), MAX_INFLATED_BYTES);
    for place in 0..archive.len() {
        let (file, mut content) = (archive.by_index(place).map_err(damaged)?, Vec::new());
        let name = file.name().to_owned();
        file.take(left as u64 + 1).read_to_end(&mut content).map_err(damaged)?;
        left = left.checked_sub(content.len()).ok_or(ClassProblem::Inflates)?;
        files.push((name, content));
    }
    Ok(files)
}

/// The workbook's reader reserves memory for as many texts as the file claims to have.
fn claims_too_many_texts(xml: &[u8]) -> bool {
    let digits = |claim: &str| {
        claim
            .trim_start_matches(|it: char| !it.is_ascii_digit())
            .bytes()
            .take_while(u8::is_ascii_digit)
            .count()
    };
    String::from_utf8_lossy(xml)
        .split("uniqueCount")
        .skip(1)
        .any(|claim| digits(claim) > MAX_CELLS.ilog10() as usize + 1)
}

/// Cell by cell, since a single far-off cell would make a sheet's whole range huge.
fn sheets(bytes: &[u8]) -> Result<Vec<(String, Vec<Row>)>, ClassProblem> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut cells, mut size, mut visited) = (Vec::new(), 0, 0, 0);
    for name in workbook.sheet_names().into_iter().take(MAX_COLUMNS) {
        // A chart is a sheet without cells.
        let Ok(mut reader) = workbook.worksheet_cells_reader(&name) else { continue };
        let mut rows: Vec<Row> = Vec::new();
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (line, column) = cell.get_position();
            let (line, column, text) =
                ((line as usize).saturating_add(1), column as usize, text(cell.get_value()));
            visited += 1;
            if visited > 4 * MAX_CELLS || (column >= MAX_COLUMNS && !text.is_empty()) {
                return Err(ClassProblem::TooManyCells);
            }
            if text.is_empty() {
                continue;
            }
            if rows.last().is_none_or(|row| row.0 != line) {
                rows.push((line, Vec::new()));
            }
            let height = rows.len();
            let row = &mut rows[height - 1].1;
            cells += (column + 1).saturating_sub(row.len());
            size += text.len();
            row.resize(row.len().max(column + 1), String::new());
            row[column] = text;
            match () {
                () if height > MAX_LINES => return Err(ClassProblem::TooManyRows),
                () if cells > 2 * MAX_CELLS => return Err(ClassProblem::TooManyCells),
                () if size > MAX_INFLATED_BYTES => return Err(ClassProblem::Inflates),
                () => {}
            }
        }
        sheets.push((name, rows));
    }
    Ok(sheets)
}

fn text(cell: &DataRef) -> String {
    match cell {
        DataRef::Empty => String::new(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(value) => value.to_string().to_uppercase(),
        DataRef::SharedString(text) => text.to_string(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::Error(error) => error.to_string(),
        DataRef::DateTime(time) if time.is_duration() || !(1.0..3e6).contains(&time.as_f64()) => {
            let seconds = (time.as_f64() * 86_400.0).round() as u64;
            format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
        }
        DataRef::DateTime(time) => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
                .replace(" 00:00:00", "")
        }
    }
}

fn damaged(cause: impl ToString) -> ClassProblem {
    ClassProblem::Damaged(cause.to_string())
}
