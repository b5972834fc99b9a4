//! The command line. Each subcommand is a file.

mod api;
mod check;
mod endpoint;
mod eval;
mod eval_repair;
mod grammar;

use std::error::Error;
use std::io;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use nile::course::Course;
use nile::lang::{Lang, Message};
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
    /// Print Nile's grammar
    Grammar(grammar::Options),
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
        Command::Grammar(options) => grammar::run(options),
    }
}

/// Reads an option by the name that the protocol has for it.
fn named<T: DeserializeOwned>(name: &str) -> Result<T, serde_json::Error> {
    serde_json::from_value(name.into())
}

fn read_file(path: &Path) -> Result<String, String> {
    let text =
        std::fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').into())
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
