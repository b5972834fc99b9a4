//! From the files that a class handed in to one table.

mod archive;
mod delimited;
mod grid;
mod progress;

use rustc_hash::{FxHashMap, FxHashSet};

use super::table::check_size;
use super::{ClassProblem, ClassTable, Column, columns, copied};
use crate::base::locale::Lang;
use crate::base::text::encoding;
use crate::base::text::html;
use crate::tutor::course::{Course, MAX_FILE_BYTES};

/// A row, with its line in the file.
type Row = (usize, Vec<String>);

const ZIP: &[u8] = b"PK\x03\x04";
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";

/// A file that cannot be read does not stop the others. Past a limit of the whole, all are refused.
pub fn read(
    files: &[(&str, &[u8])],
    course: &Course,
    lang: Lang,
) -> Result<(ClassTable, Vec<ClassProblem>), ClassProblem> {
    let (mut whole, mut problems) = (ClassTable::default(), Vec::new());
    let (mut seen, mut namesakes) =
        (FxHashSet::default(), FxHashMap::<&str, Vec<&[u8]>>::default());
    for &(name, bytes) in files {
        let contents = namesakes.entry(name).or_default();
        let number = contents.iter().position(|own| *own == bytes).unwrap_or(contents.len());
        contents.extend((number == contents.len()).then_some(bytes));
        let mut reader = Reader { course, lang, namesake: number, problems: Vec::new() };
        match reader.file(name, bytes) {
            Ok(tables) if !seen.insert(tables.clone()) => {
                reader.problems.push(ClassProblem::SameFile)
            }
            Ok(tables) => tables.into_iter().try_for_each(|table| append(&mut whole, table))?,
            Err(problem) => reader.problems.push(problem),
        }
        problems.extend(
            reader.problems.into_iter().map(|it| ClassProblem::In(name.into(), Box::new(it))),
        );
    }
    if whole.rows.is_empty() {
        return Err(problems.into_iter().next().unwrap_or(ClassProblem::Empty));
    }
    Ok((whole, problems))
}

struct Reader<'a> {
    course: &'a Course,
    lang: Lang,
    /// How many other files of this name came before. Every student's export has the same name.
    namesake: usize,
    problems: Vec<ClassProblem>,
}

impl Reader<'_> {
    fn file(&mut self, name: &str, bytes: &[u8]) -> Result<Vec<ClassTable>, ClassProblem> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(ClassProblem::FileTooLarge);
        }
        if !bytes.starts_with(ZIP) {
            return Ok(vec![self.text(name, bytes)?]);
        }
        let mut tables = Vec::new();
        match archive::open(bytes)? {
            archive::Content::Sheets(sheets) => tables = self.sheets(sheets),
            archive::Content::Files(files) => {
                for (name, bytes) in files {
                    match self.text(&name, &bytes) {
                        Ok(table) => tables.push(table),
                        Err(problem) => {
                            self.problems.push(ClassProblem::In(name, Box::new(problem)))
                        }
                    }
                }
            }
        }
        if tables.iter().any(|table| columns::lacks_exercise_ids(table, self.course)) {
            return Err(ClassProblem::NoExerciseIds);
        }
        if tables.is_empty() { Err(ClassProblem::Empty) } else { Ok(tables) }
    }

    /// A workbook often has a sheet of points or of instructions too.
    fn sheets(&self, sheets: Vec<(String, Vec<Row>)>) -> Vec<ClassTable> {
        let table = |(tab, rows)| {
            Some((tab, grid::table(rows, None, self.course, self.lang, &mut Vec::new()).ok()?))
        };
        let mut tables = Vec::from_iter(sheets.into_iter().filter_map(table));
        let has_answers = |(_, table): &(String, ClassTable)| {
            table.header.iter().enumerate().any(|(place, heading)| {
                matches!(
                    columns::by_heading(heading, self.course),
                    Column::Answer | Column::AnswerTo(_)
                ) && !columns::holds_no_answers(table, place)
            })
        };
        let is_only_sheet = tables.len() == 1;
        if tables.iter().any(has_answers) {
            tables.retain(has_answers)
        } else {
            tables.truncate(1)
        }
        // ILIAS gives each student a sheet, with a row for each question's title.
        let named = |(tab, mut table): (String, ClassTable)| {
            if !is_only_sheet
                && ["Title", "Titel"].contains(&table.header[0].as_str())
                && !columns::guess_columns(&table, self.course).0.contains(&Column::Student)
            {
                table.header.insert(0, "Name".into());
                table.rows.iter_mut().for_each(|row| row.insert(0, tab.clone()));
            }
            table
        };
        tables.into_iter().map(named).collect()
    }

    fn text(&mut self, name: &str, bytes: &[u8]) -> Result<ClassTable, ClassProblem> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(ClassProblem::FileTooLarge);
        }
        if bytes.starts_with(OLD_OFFICE) {
            return Err(ClassProblem::OtherSpreadsheet);
        }
        let text = encoding::decode(bytes);
        if text.contains('\0') || text.starts_with("%PDF") {
            return Err(ClassProblem::NoText);
        }
        if progress::is_progress_file(&text) {
            let answers = progress::as_copied(&text, self.course, self.lang, &mut self.problems)?;
            return self.copied(name, &answers);
        }
        let is_table = [".csv", ".tsv"].iter().any(|it| name.to_lowercase().ends_with(it));
        if copied::is_copied(&text) && !is_table {
            return self
                .copied(name, &if html::is_html(&text) { html::plain(&text) } else { text });
        }
        let (rows, separator) = delimited::rows(encoding::unfenced(&text))?;
        let table = grid::table(rows, Some(separator), self.course, self.lang, &mut self.problems)?;
        match columns::lacks_exercise_ids(&table, self.course) {
            true => Err(ClassProblem::NoExerciseIds),
            false => Ok(table),
        }
    }

    /// A row for each student, who is known only by the file's name.
    fn copied(&self, path: &str, text: &str) -> Result<ClassTable, ClassProblem> {
        let students = copied::read(text).map_err(|it| ClassProblem::OtherVersion(it.0))?;
        // Moodle packs `Name_123_assignsubmission_onlinetext/onlinetext.html`.
        let name = path.split("_assignsubmission").next().unwrap_or(path);
        let name = if name == path { name.rsplit_once('.').map_or(name, |it| it.0) } else { name };
        let name = match self.namesake {
            0 => name.to_owned(),
            before => format!("{name} ({})", before + 1),
        };
        let row = |(number, own): (usize, &copied::CopiedText)| {
            let name = if students.len() == 1 {
                name.clone()
            } else {
                format!("{name} {number}").trim().into()
            };
            vec![name, copied::rewrite(&own.course_title, &own.answers)]
        };
        let header =
            self.lang.pick(["Name", "Answers"], ["Name", "Antworten"]).map(String::from).into();
        Ok(ClassTable { header, rows: (1..).zip(&students).map(row).collect() })
    }
}

/// Columns with the same heading become one.
fn append(whole: &mut ClassTable, table: ClassTable) -> Result<(), ClassProblem> {
    let mut places: Vec<usize> = Vec::new();
    let known = whole.header.len();
    for heading in table.header {
        let same =
            (0..known).find(|place| whole.header[*place] == heading && !places.contains(place));
        places.push(same.unwrap_or_else(|| {
            whole.header.push(heading);
            whole.header.len() - 1
        }));
    }
    let width = whole.header.len();
    check_size(width, whole.rows.len() + table.rows.len())?;
    if width > known {
        whole.rows.iter_mut().for_each(|row| row.resize(width, String::new()));
    }
    for cells in table.rows {
        let mut row = vec![String::new(); width];
        places.iter().zip(cells).for_each(|(&place, cell)| row[place] = cell);
        whole.rows.push(row);
    }
    Ok(())
}
