//! The command line. Each subcommand is a file.

mod api;
mod check;
mod endpoint;
mod eval;
mod eval_repair;
mod grade;
mod grammar;
mod lint;
mod trace;

use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use nile::base::locale::{Lang, Message};
use nile::tutor::course::{Course, CourseError, MAX_FILE_BYTES};
use serde::de::DeserializeOwned;

/// Checks plain-language descriptions of formal languages, and explains the difference.
#[derive(Parser)]
#[command(name = "nile", version)]
enum Command {
    /// Answer JSON requests, one a line, from standard input
    Api,
    /// Check a sentence or Nile against an exercise
    Check(Box<check::Options>),
    /// Score the translator on labelled answers
    Eval(Box<eval::Options>),
    /// Inject errors into Nile, and score local repair
    EvalRepair(eval_repair::Options),
    /// Group a class's answers by meaning, and write each student's feedback
    Grade(Box<grade::Options>),
    /// Print Nile's grammar
    Grammar(grammar::Options),
    /// Check course files
    Lint(lint::Options),
    /// Show how the rules and the network read a sentence
    Trace(trace::Options),
}

/// An error is printed as it is, and the exit code is 2.
type Outcome = Result<ExitCode, Box<dyn Error>>;

fn main() -> ExitCode {
    run(Command::parse()).unwrap_or_else(|error| {
        let reader_left = error
            .downcast_ref()
            .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe);
        if !reader_left {
            eprintln!("error: {error}");
        }
        ExitCode::from(2)
    })
}

fn run(command: Command) -> Outcome {
    match command {
        Command::Api => {
            Ok(api::serve(io::stdin().lock(), io::stdout().lock()).map(|()| ExitCode::SUCCESS)?)
        }
        Command::Check(options) => check::run(*options),
        Command::Eval(options) => eval::run(*options),
        Command::EvalRepair(options) => eval_repair::run(options),
        Command::Grade(options) => grade::run(*options),
        Command::Grammar(options) => grammar::run(options),
        Command::Lint(options) => lint::run(options),
        Command::Trace(options) => trace::run(options),
    }
}

/// Reads an option by the name that the protocol has for it.
fn named<T: DeserializeOwned>(name: &str) -> Result<T, serde_json::Error> {
    serde_json::from_value(name.into())
}

/// It stops just past the limit for a file, which whoever reads the bytes then names.
fn read_bytes(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read = |file: File| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
    File::open(path).and_then(read).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(bytes)
}

fn read_file(path: &Path) -> Result<String, String> {
    match read_bytes(path)? {
        bytes if bytes.len() > MAX_FILE_BYTES => {
            Err(format!("{}: {}", path.display(), CourseError::TooLarge.message(Lang::En)))
        }
        bytes => Ok(nile::base::text::encoding::decode(&bytes)),
    }
}

/// The bundled course, unless there is a path.
fn read_course(path: Option<&Path>, lang: Lang) -> Result<Course, String> {
    let Some(path) = path else { return Ok(Course::bundled()) };
    Course::parse(&read_file(path)?)
        .map_err(|error| format!("{}: {}", path.display(), error.message(lang)))
}

/// A model's or a server's text must not steer the terminal.
fn harmless(text: &str) -> String {
    text.replace(char::is_control, " ")
}
