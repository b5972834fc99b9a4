//! `nile lint`: checks course files, for an instructor's CI.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use nile::base::locale::{Lang, Message};
use nile::say;
use nile::tutor::course::{Course, LintFinding, Severity, lint};

#[derive(Args)]
#[command(after_help = "Exit code: 0 no error, 1 an error in a course, 2 a file cannot be opened")]
pub struct Options {
    /// Course files
    #[arg(required_unless_present = "schema", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Print the JSON Schema of a course file
    #[arg(long, conflicts_with = "files")]
    schema: bool,
    /// The language of the messages: en or de
    #[arg(short, long, default_value = "en", value_parser = crate::named::<Lang>)]
    lang: Lang,
}

pub fn run(options: Options) -> crate::Outcome {
    let mut out = io::stdout().lock();
    if options.schema {
        writeln!(out, "{}", schema())?;
    }
    let mildest = if options.strict { Severity::Warning } else { Severity::Error };
    let mut code = 0;
    for path in &options.files {
        match crate::read_file(path) {
            Ok(text) => {
                let worst = report(path, &text, options.lang, &mut out)?;
                code = code.max(u8::from(worst.is_some_and(|worst| worst <= mildest)));
            }
            Err(error) => {
                eprintln!("error: {error}");
                code = 2;
            }
        }
    }
    Ok(ExitCode::from(code))
}

/// Returns how severe the worst finding is.
fn report(
    path: &Path,
    text: &str,
    lang: Lang,
    out: &mut impl Write,
) -> io::Result<Option<Severity>> {
    let name = path.display();
    let course = match Course::read(text) {
        Ok(course) => course,
        Err(error) => {
            writeln!(out, "{name}: error: {}", crate::harmless(&error.message(lang)))?;
            return Ok(Some(Severity::Error));
        }
    };
    let findings = lint(&course, lang, &mut |_| {});
    let starts: Vec<usize> = (1..)
        .zip(text.lines())
        .filter(|it| it.1.trim() == "[[exercises]]")
        .map(|it| it.0)
        .collect();
    for LintFinding { exercise, field, severity, message } in &findings {
        let line = exercise
            .filter(|_| starts.len() == course.exercises.len())
            .map(|place| format!(":{}", starts[place]));
        let id = exercise.map(|place| format!("{}, ", course.exercises[place].id));
        let severity = format!("{severity:?}").to_lowercase();
        let finding = format!("{severity}: {}{field}: {message}", id.unwrap_or_default());
        writeln!(out, "{name}{}: {}", line.unwrap_or_default(), crate::harmless(&finding))?;
    }
    let count = |severity| findings.iter().filter(|finding| finding.severity == severity).count();
    let (exercises, errors, warnings) =
        (course.exercises.len(), count(Severity::Error), count(Severity::Warning));
    let summary = say!(
        lang,
        "exercises: {exercises}, errors: {errors}, warnings: {warnings}",
        "Aufgaben: {exercises}, Fehler: {errors}, Warnungen: {warnings}"
    );
    writeln!(out, "{name}: {summary}")?;
    Ok(findings.iter().map(|finding| finding.severity).min())
}

fn schema() -> String {
    let generator = schemars::generate::SchemaSettings::draft07().into_generator();
    format!("{:#}", generator.into_root_schema_for::<Course>().as_value())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_published_schema_is_that_of_the_format() {
        let read = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        let published = read(include_str!("../../../courses/schema.json"));
        assert_eq!(published, read(&super::schema()), "write it anew with `nile lint --schema`");
    }
}
