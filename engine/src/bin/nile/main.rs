//! The command line. Each subcommand is a file.

mod api;

use std::error::Error;
use std::io;
use std::process::ExitCode;

use clap::Parser;

/// Checks plain-language descriptions of formal languages, and explains the difference.
#[derive(Parser)]
#[command(name = "nile", version)]
enum Command {
    /// Answer JSON requests, one a line, from standard input
    Api,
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
    }
}
