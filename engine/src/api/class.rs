//! `read_class`, `grade` and `write_report`: from the files of a class's answers to its report.

use serde::{Deserialize, Serialize};

use super::{ApiError, Bytes, Op, Progress, Upload};
use crate::class::{Alias, ClassTable, Column, Report, Supplied};
use crate::course::Course;
use crate::lang::Lang;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReadClassRequest {
    /// CSV, xlsx, "Copy my answers" texts, or a zip of such texts. All become one table.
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
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WriteReportResponse {
    pub bytes: Bytes,
}

impl Op for ReadClassRequest {
    type Response = ReadClassResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<ReadClassResponse, ApiError> {
        Err(super::wire::refusal("this op is not built yet"))
    }
}

impl Op for GradeRequest {
    type Response = Report;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<Report, ApiError> {
        Err(super::wire::refusal("this op is not built yet"))
    }
}

impl Op for WriteReportRequest {
    type Response = WriteReportResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<WriteReportResponse, ApiError> {
        Err(super::wire::refusal("this op is not built yet"))
    }
}
