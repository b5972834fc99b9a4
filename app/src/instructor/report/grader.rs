//! A class's answers and their report. They are kept in memory only, since they name students.

use leptos::prelude::*;
use nile::api::{
    CourseRequest, CourseResponse, GradeRequest, NamedUpload, ReadClassRequest, ReportFormat,
    WriteReportRequest,
};
use nile::base::locale::Lang;
use nile::teaching::grading::{
    Alias, ClassTable, Column, GroupPlace, Names, Report, Ruling, Supplied,
};
use nile::tutor::course::Course;
use nile_app::services::engine::{self, Fallible};
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::services::{files, storage};

use super::rulings;
use crate::desk::Desk;
use crate::fields::file_stem;
use crate::route::{ReportPart, Route};
use crate::shelf;

#[derive(Clone, Copy, Default)]
pub struct Class {
    pub prefers_bundled: RwSignal<bool>,
    /// Answers that were pasted, and not yet read.
    pub pasted: RwSignal<String>,
    pub table: RwSignal<Option<ClassTable>>,
    names: RwSignal<Names>,
    problems: RwSignal<Vec<String>>,
    nameless_problems: RwSignal<Vec<String>>,
    pub columns: RwSignal<Vec<Column>>,
    pub aliases: RwSignal<Vec<Alias>>,
    /// A model's readings.
    pub supplied: RwSignal<Vec<Supplied>>,
    pub report: RwSignal<Option<Report>>,
    /// What the table was read for, or the report graded with.
    pub basis: RwSignal<Basis>,
    /// The exercises of that course.
    pub course: RwSignal<CourseResponse>,
    pub hides_names: RwSignal<bool>,
    /// Tells of a new table or report, but not of a ruling.
    pub edition: Trigger,
    /// The columns as they were when the report was made.
    graded_columns: RwSignal<Vec<Column>>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Basis {
    /// Its number on the shelf, and its content. `None` is the bundled course.
    own: Option<(u32, Course)>,
    lang: Lang,
}

impl Basis {
    fn course(&self) -> Option<Course> {
        self.own.as_ref().map(|(_, course)| course.clone())
    }

    fn rulings(&self) -> String {
        shelf::rulings(self.own.as_ref().map(|(number, _)| *number))
    }
}

/// Its job goes on while another screen is open.
#[derive(Clone, Copy)]
pub struct Grader {
    pub desk: Desk,
    pub class: Class,
    pub job: Job,
    pub activity: RwSignal<String>,
    pub failure: RwSignal<Option<String>>,
}

impl Grader {
    pub fn new(desk: Desk, class: Class) -> Self {
        let (activity, failure) = Default::default();
        let grader = Self { desk, class, job: Job::new(), activity, failure };
        let basis = class.basis.get_untracked();
        if class.report.read_untracked().is_some() && basis.lang != lang() {
            grader.run(t!("grading"), grader.grade_with(Basis { lang: lang(), ..basis }));
        }
        grader
    }

    /// What a report would be made with now.
    fn basis(self) -> Basis {
        let course = self.desk.course.get();
        let is_own = !course.exercises.is_empty() && !self.class.prefers_bundled.get();
        Basis { own: is_own.then(|| (self.desk.number.get(), course)), lang: lang() }
    }

    pub fn is_outdated(self) -> bool {
        self.basis().own != self.class.basis.read().own
    }

    pub fn run(self, activity: String, work: impl Future<Output = Fallible<()>> + 'static) {
        self.activity.set(activity);
        self.failure.set(None);
        self.job.start(async move {
            if let Err(failure) = work.await {
                self.failure.set(Some(failure.message()));
            }
        });
    }

    /// `unread` has the files that the browser could not read, each with the reason.
    pub async fn read(
        self,
        files: Vec<NamedUpload>,
        unread: Vec<(String, String)>,
    ) -> Fallible<()> {
        let mut problems =
            Vec::from_iter(unread.iter().map(|(name, why)| format!("{name}: {why}")));
        if files.is_empty() {
            self.failure.set(Some(problems.join(" ")));
            return Ok(());
        }
        let (class, basis) = (self.class, untrack(|| self.basis()));
        let course = exercises(&basis).await?;
        let read =
            engine::ask(ReadClassRequest { files, course: basis.course(), lang: lang() }).await?;
        problems.extend(read.problems);
        class.names.set(Names::in_table(&read.table, &read.columns));
        class.table.set(Some(read.table));
        class.columns.set(read.columns);
        class.problems.set(problems);
        class
            .nameless_problems
            .set(unread.into_iter().map(|own| own.1).chain(read.nameless_problems).collect());
        class.aliases.write().clear();
        class.supplied.write().clear();
        class.report.set(None);
        class.basis.set(basis);
        class.course.set(course);
        class.edition.notify();
        open_if_here(ReportPart::Columns);
        Ok(())
    }

    pub fn grade(self) {
        self.run(t!("grading"), async move {
            self.grade_with(untrack(|| self.basis())).await?;
            open_if_here(ReportPart::Overview);
            Ok(())
        });
    }

    async fn grade_with(self, basis: Basis) -> Fallible<()> {
        let class = self.class;
        let (course, columns) = (exercises(&basis).await?, class.columns.get_untracked());
        let request = GradeRequest {
            course: basis.course(),
            lang: basis.lang,
            table: class.table.get_untracked().unwrap_or_default(),
            columns: columns.clone(),
            aliases: class.aliases.get_untracked(),
            supplied: class.supplied.get_untracked(),
            rulings: rulings::load(&basis.rulings()),
        };
        let report = engine::ask(request).await?;
        class.names.set(
            class
                .table
                .read_untracked()
                .as_ref()
                .map(|table| Names::in_table(table, &columns))
                .unwrap_or_default(),
        );
        class.report.set(Some(report));
        class.graded_columns.set(columns);
        class.basis.set(basis);
        class.course.set(course);
        class.edition.notify();
        Ok(())
    }

    pub fn rule(self, place: GroupPlace, ruling: Option<Ruling>) {
        if let Some(report) = self.class.report.write().as_mut() {
            report.rule(place, ruling);
            rulings::keep(&self.class.basis.read_untracked().rulings(), report, place);
        }
    }

    pub async fn export(self, format: ReportFormat) -> Fallible<()> {
        let class = self.class;
        let request = WriteReportRequest {
            lang: lang(),
            table: class.table.get_untracked().unwrap_or_default(),
            columns: class.graded_columns.get_untracked(),
            report: class.report.get_untracked().unwrap_or_default(),
            format,
            hide_names: class.hides_names.get_untracked(),
        };
        let (ending, mime) = match format {
            ReportFormat::Jsonl => ("jsonl", "application/jsonl"),
            ReportFormat::Csv => ("csv", "text/csv"),
            ReportFormat::Xlsx => {
                ("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")
            }
        };
        let stem =
            file_stem(&format!("{} {}", class.course.read_untracked().title, t!("tab-report")));
        files::download(&format!("{stem}.{ending}"), mime, &engine::ask(request).await?.bytes.0);
        Ok(())
    }
}

impl Class {
    pub fn load() -> Self {
        Self {
            hides_names: storage::signal(shelf::HIDES_NAMES.into(), || false),
            ..Self::default()
        }
    }

    /// What was left out of the table.
    pub fn problems(self) -> Vec<String> {
        if self.hides_names.get() { self.nameless_problems.get() } else { self.problems.get() }
    }

    /// A student's text, without its signature while names are hidden.
    pub fn shown(self, text: &str) -> String {
        if self.hides_names.get() { self.names.read().hidden(text) } else { text.into() }
    }

    /// Reads the report, which is empty before there is one.
    pub fn with_report<T>(self, read: impl FnOnce(&Report) -> T) -> T {
        read(self.report.read().as_ref().unwrap_or(&Report::default()))
    }
}

async fn exercises(basis: &Basis) -> Fallible<CourseResponse> {
    engine::ask_aside(CourseRequest { lang: basis.lang, course: basis.course() }).await
}

/// Whoever has gone on to edit the course is left there.
fn open_if_here(part: ReportPart) {
    if matches!(Route::current(), Route::Report(_)) {
        Route::Report(part).open();
    }
}
