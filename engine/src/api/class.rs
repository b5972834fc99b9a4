//! `read_class`, `grade` and `write_report`: from the files of a class's answers to its report.

use serde::{Deserialize, Serialize};

use super::course::read_course;
use super::{ApiError, Bytes, ErrorKind, Op, Progress, Upload};
use crate::base::locale::Lang;
use crate::teaching::grading::{
    self, Alias, ClassTable, Column, Grading, Report, StoredRuling, Supplied,
};
use crate::tutor::course::Course;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReadClassRequest {
    /// CSV, xlsx, "Copy my answers" texts, progress files, or a zip of the last two. All become one table.
    pub files: Vec<NamedUpload>,
    /// The bundled one, unless it is given.
    pub course: Option<Course>,
    #[serde(default)]
    pub lang: Lang,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NamedUpload {
    pub name: String,
    pub file: Upload,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReadClassResponse {
    pub table: ClassTable,
    /// A guess for each column.
    pub columns: Vec<Column>,
    /// Each file or row that was left out, and why.
    pub problems: Vec<String>,
    /// The same without the files' names, which may be students' names.
    #[serde(default)]
    pub nameless_problems: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GradeRequest {
    pub course: Option<Course>,
    #[serde(default)]
    pub lang: Lang,
    pub table: ClassTable,
    pub columns: Vec<Column>,
    /// Corrections to the report's `aliases`.
    #[serde(default)]
    pub aliases: Vec<Alias>,
    /// The report's `declined`, with what a model made of them.
    #[serde(default)]
    pub supplied: Vec<Supplied>,
    /// Oldest first.
    #[serde(default)]
    pub rulings: Vec<StoredRuling>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WriteReportRequest {
    #[serde(default)]
    pub lang: Lang,
    pub table: ClassTable,
    pub columns: Vec<Column>,
    /// With its rulings.
    pub report: Report,
    pub format: ReportFormat,
    /// Keeps only the columns of exercises and answers.
    #[serde(default)]
    pub hide_names: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReportFormat {
    #[default]
    Csv,
    Xlsx,
    /// Only the answers whose reading was confirmed, and no names.
    Jsonl,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WriteReportResponse {
    pub bytes: Bytes,
}

impl Op for ReadClassRequest {
    type Response = ReadClassResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<ReadClassResponse, ApiError> {
        let (course, lang) = (read_course(self.course, self.lang)?, self.lang);
        let files: Vec<_> =
            self.files.iter().map(|it| (it.name.as_str(), it.file.bytes())).collect();
        let (table, mut problems) = grading::read(&files, &course, lang).map_err(refusal(lang))?;
        let (columns, doubts) = grading::guess_columns(&table, &course);
        problems.extend(doubts);
        let nameless = Vec::from_iter(problems.iter().map(grading::ClassProblem::without_files));
        let [problems, nameless_problems] =
            [problems, nameless].map(|own| grading::messages(&own, lang));
        Ok(ReadClassResponse { table, columns, problems, nameless_problems })
    }
}

impl Op for GradeRequest {
    type Response = Report;

    fn run(self, progress: &mut dyn FnMut(Progress)) -> Result<Report, ApiError> {
        let Self { course, lang, table, columns, aliases, supplied, rulings } = self;
        table.check_limits().map_err(refusal(lang))?;
        let (course, table) = (&read_course(course, lang)?, &table);
        let columns = &columns[..columns.len().min(table.header.len())];
        let grading = Grading {
            course,
            lang,
            table,
            columns,
            aliases: &aliases,
            supplied: &supplied,
            rulings: &rulings,
        };
        let mut shown = 0;
        Ok(grading::grade(&grading, &mut |done, total| {
            // A message for each answer would keep the page busy.
            if done == total || done >= shown + total / 200 {
                shown = done;
                progress(Progress { done: done as u32, total: total as u32 });
            }
        }))
    }
}

impl Op for WriteReportRequest {
    type Response = WriteReportResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<WriteReportResponse, ApiError> {
        let Self { lang, table, columns, report, format, hide_names } = self;
        table.check_limits().map_err(refusal(lang))?;
        let feedback = grading::feedback_sheet(&table, &columns, &report, hide_names, lang);
        let bytes = match format {
            ReportFormat::Jsonl => grading::confirmed_answers(&report, lang),
            ReportFormat::Csv => grading::csv(&feedback, lang),
            ReportFormat::Xlsx => {
                let report = if hide_names { report.without_names() } else { report };
                grading::xlsx(&[feedback, grading::summary_sheet(&report, lang)])
            }
        };
        Ok(WriteReportResponse { bytes: Bytes(bytes) })
    }
}

fn refusal(lang: Lang) -> impl Fn(grading::ClassProblem) -> ApiError {
    move |problem| {
        let kind = if problem.is_limit() { ErrorKind::Limit } else { ErrorKind::Syntax };
        ApiError::of(kind, &problem, lang)
    }
}
