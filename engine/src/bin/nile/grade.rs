//! `nile grade`: the class report at the command line.

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use indicatif::ProgressBar;
use nile::api::{
    AskRequest, Asked, Bytes, GradeRequest, NamedUpload, Op, ReadClassRequest, ReadClassResponse,
    ReportFormat, Upload, WriteReportRequest,
};
use nile::base::locale::{Lang, Message};
use nile::say;
use nile::teaching::grading::{
    Alias, ClassTable, Column, Counts, Group, Outcome, Report, Supplied,
};
use nile::tutor::course::Course;

use crate::endpoint::{ModelOptions, ask};
use crate::harmless;

#[derive(Args)]
#[command(after_help = "Examples:
  nile grade answers.csv --course week3.toml --out feedback.xlsx
  nile grade quiz.xlsx --column 'Response 1=R3' --column 'Email=student'

With --model, the answers that the built-in translator declines are sent to it, without names.")]
pub struct Options {
    /// CSV, xlsx, "Copy my answers" texts, progress files, or a zip of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A course file, in place of the bundled course
    #[arg(long, value_name = "FILE")]
    course: Option<PathBuf>,
    /// What a column holds, in place of the guess: student, exercise, answer, objection, other, or
    /// the id of the exercise that it answers
    #[arg(long, value_name = "HEADING=ROLE", value_parser = pair)]
    column: Vec<(String, String)>,
    /// Which exercise a text in the exercise column stands for
    #[arg(long, value_name = "TEXT=ID", value_parser = pair)]
    alias: Vec<(String, String)>,
    /// Write the input's columns with each student's feedback, as .csv or .xlsx. A .jsonl file gets
    /// the answers whose reading the student confirmed, for `nile eval`
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Leave all columns but the answers out of that file
    #[arg(long, requires = "out")]
    hide_names: bool,
    /// How many groups to print for each exercise
    #[arg(long, default_value_t = 10, value_name = "COUNT")]
    groups: usize,
    /// The language of the report: en or de
    #[arg(short, long, default_value = "en", value_parser = crate::named::<Lang>)]
    lang: Lang,
    #[command(flatten)]
    model: ModelOptions,
}

type Fallible<T> = Result<T, Box<dyn Error>>;

fn pair(text: &str) -> Result<(String, String), &'static str> {
    text.rsplit_once('=')
        .map(|(left, right)| (left.trim().into(), right.trim().into()))
        .ok_or("it needs a =")
}

pub fn run(options: Options) -> crate::Outcome {
    let lang = options.lang;
    let format = options.out.as_ref().map(|_| format(&options)).transpose()?;
    let course = crate::read_course(options.course.as_deref(), lang)?;
    let ReadClassResponse { table, mut columns, problems, nameless_problems } =
        read(&options, &course)?;
    let problems = if options.hide_names { nameless_problems } else { problems };
    // The doubts about the guess are settled once columns are given.
    let doubts = nile::teaching::grading::messages(
        &nile::teaching::grading::guess_columns(&table, &course).1,
        lang,
    );
    let is_open = |problem: &&String| options.column.is_empty() || !doubts.contains(problem);
    problems.iter().filter(is_open).for_each(|problem| eprintln!("warning: {}", harmless(problem)));
    for (heading, role) in &options.column {
        set_column(&table, &mut columns, heading, role, &course)?;
    }
    let aliases = options
        .alias
        .iter()
        .map(|(label, id)| Alias { label: label.clone(), exercise: Some(id.clone()) });
    let mut request = GradeRequest {
        course: Some(course.clone()),
        lang,
        table,
        columns,
        aliases: aliases.collect(),
        ..GradeRequest::default()
    };
    let mut report = call(request.clone())?;
    if options.model.endpoint().is_some() && !report.declined.is_empty() {
        request.supplied = read_by_model(&report.declined, &course, &options);
        report = call(request.clone())?;
    }
    report.problems.iter().for_each(|problem| eprintln!("warning: {}", harmless(problem)));
    if report.exercises.is_empty() {
        let headings = harmless(&request.table.header.join(", "));
        return Err(say!(
            lang,
            "No answer was found. Use --course, --column or --alias. The columns are: {headings}",
            "Keine Antwort gefunden. Nutze --course, --column oder --alias. Die Spalten sind: {headings}"
        )
        .into());
    }
    if let Some((path, format)) = options.out.as_ref().zip(format) {
        let GradeRequest { table, columns, .. } = request;
        let written = call(WriteReportRequest {
            lang,
            table,
            columns,
            report: report.clone(),
            format,
            hide_names: options.hide_names,
        })?;
        std::fs::write(path, written.bytes.0)
            .map_err(|error| format!("{}: {error}", path.display()))?;
    }
    let report = if options.hide_names { report.without_names() } else { report };
    print(&report, &options, &mut io::stdout().lock())?;
    Ok(ExitCode::SUCCESS)
}

fn format(options: &Options) -> Fallible<ReportFormat> {
    let same = |path: &PathBuf| path.canonicalize().ok();
    let out = options.out.as_ref().and_then(same);
    if out.is_some() && options.files.iter().any(|path| same(path) == out) {
        return Err("--out would overwrite the answers. Choose another name.".into());
    }
    let extension = options.out.as_ref().and_then(|path| path.extension()?.to_str());
    Ok(crate::named(&extension.unwrap_or_default().to_lowercase())
        .map_err(|_| "--out must end in .csv, .xlsx or .jsonl.")?)
}

/// With a progress bar, if someone is watching.
fn call<T: Op>(request: T) -> Fallible<T::Response> {
    let bar = ProgressBar::no_length();
    let response = request.run(&mut |progress| {
        bar.set_length(progress.total.into());
        bar.set_position(progress.done.into());
    });
    bar.finish_and_clear();
    Ok(response.map_err(|error| harmless(&error.message))?)
}

fn read(options: &Options, course: &Course) -> Fallible<ReadClassResponse> {
    let mut files = Vec::new();
    for path in &options.files {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        match crate::read_bytes(path) {
            Ok(bytes) => files.push(NamedUpload { name, file: Upload::Bytes(Bytes(bytes)) }),
            Err(error) if options.files.len() == 1 => return Err(error.into()),
            Err(error) => eprintln!("warning: {error}"),
        }
    }
    call(ReadClassRequest { files, course: Some(course.clone()), lang: options.lang })
}

fn set_column(
    table: &ClassTable,
    columns: &mut [Column],
    heading: &str,
    role: &str,
    course: &Course,
) -> Fallible<()> {
    let place = table.header.iter().position(|own| own.eq_ignore_ascii_case(heading));
    let place = place.ok_or_else(|| {
        format!("There is no column “{heading}”, only: {}", harmless(&table.header.join(", ")))
    })?;
    let answers = course.exercise(role).map(|exercise| Column::AnswerTo(exercise.id.clone()));
    columns[place] = answers
        .or(crate::named(role).ok())
        .ok_or_else(|| format!("“{role}” is neither a role nor an exercise of the course."))?;
    Ok(())
}

/// A failure ends it, and keeps what was read until then.
fn read_by_model(declined: &[Supplied], course: &Course, options: &Options) -> Vec<Supplied> {
    let (bar, mut supplied) = (ProgressBar::new(declined.len() as u64), Vec::new());
    for answer in bar.wrap_iter(declined.iter()) {
        let Some((exercise, Ok(parsed))) =
            course.exercise(&answer.exercise).map(|it| (it, it.parse()))
        else {
            continue;
        };
        let request = AskRequest {
            alphabet: parsed.alphabet.symbols().iter().collect(),
            lang: options.lang,
            text: answer.text.clone(),
            endpoint: options.model.endpoint().unwrap_or_default(),
            steps: options.model.steps(),
            examples: exercise.examples.clone(),
            glossary: course.glossary.clone(),
            ..AskRequest::default()
        };
        match ask(request, &mut |_| {}) {
            Ok(Asked::Readings(readings)) => {
                supplied.push(Supplied {
                    readings: readings.into_iter().map(|it| it.nile).collect(),
                    ..answer.clone()
                });
            }
            Ok(_) => {}
            Err(error) => {
                eprintln!("warning: {}", harmless(&error.message));
                break;
            }
        }
    }
    bar.finish_and_clear();
    supplied
}

fn print(report: &Report, options: &Options, out: &mut impl Write) -> io::Result<()> {
    use Outcome::{Ambiguous, NotProved, NotUnderstood, Right, Wrong};
    let lang = options.lang;
    for (place, exercise) in report.exercises.iter().enumerate() {
        let Counts { right, wrong, ambiguous, not_proved, not_understood } = exercise.counts;
        let counts = [
            (right, Right),
            (wrong, Wrong),
            (ambiguous, Ambiguous),
            (not_proved, NotProved),
            (not_understood, NotUnderstood),
        ];
        let counts = counts.map(|(count, outcome)| format!("{count} {}", outcome.message(lang)));
        writeln!(
            out,
            "{}\n{}",
            harmless(&format!("{} {}", exercise.id, exercise.title)),
            counts.join(", ")
        )?;
        if let told @ 1.. = exercise.first_tries.total() {
            let (at_once, helped) = (exercise.first_tries.right, report.helped(place));
            let line = say!(
                lang,
                "Solved at the first try: {at_once} of {told}. Solved with help: {helped}.",
                "Im ersten Versuch gelöst: {at_once} von {told}. Mit Hilfe gelöst: {helped}."
            );
            writeln!(out, "{line}")?;
        }
        exercise
            .groups
            .iter()
            .take(options.groups)
            .try_for_each(|group| print_group(group, lang, out))?;
        if let more @ 1.. = exercise.groups.len().saturating_sub(options.groups) {
            writeln!(
                out,
                "       {}",
                say!(lang, "Smaller groups: {more}", "Kleinere Gruppen: {more}")
            )?;
        }
        writeln!(out)?;
    }
    writeln!(
        out,
        "{} {}",
        lang.pick("Groups that need a person:", "Gruppen, die jemand ansehen sollte:"),
        report.queue.len()
    )?;
    for &place in report.queue.iter().filter(|&&place| report.group(place).objected) {
        for answer in report.group(place).answers.iter().map(|&answer| &report.answers[answer]) {
            let (id, objection) = (
                &report.exercises[place.exercise].id,
                answer.objection.as_deref().unwrap_or_default(),
            );
            let line = say!(
                lang,
                "{id}, objection to “{}”: {objection}",
                "{id}, Einspruch zu „{}“: {objection}",
                answer.text
            );
            writeln!(out, "  {}", harmless(&line))?;
        }
    }
    Ok(())
}

fn print_group(group: &Group, lang: Lang, out: &mut impl Write) -> io::Result<()> {
    let sentence =
        group.meanings.first().map(|meaning| format!(": {}", harmless(&meaning.sentence)));
    let source = if group.by_model { lang.pick(" (by the model)", " (vom Modell)") } else { "" };
    writeln!(
        out,
        "{:5}  {}{source}{}",
        group.answers.len(),
        group.outcome.message(lang),
        sentence.unwrap_or_default()
    )?;
    if let Some(chosen) = &group.unoffered {
        let line = say!(
            lang,
            "Chosen, but not offered for this text: {chosen}",
            "Gewählt, aber für diesen Text nicht angeboten: {chosen}"
        );
        writeln!(out, "       {}", harmless(&line))?;
    }
    if group.outcome != Outcome::Right {
        writeln!(out, "       {}", harmless(&group.feedback))?;
    }
    group.quotations.iter().try_for_each(|text| writeln!(out, "       > {}", harmless(text)))
}
