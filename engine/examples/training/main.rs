//! The Rust half of training the network. `docs/network.md` says how it is run.

mod arbiter;
mod lessons;
mod usage;
mod variations;
mod words;

use std::error::Error;
use std::path::PathBuf;

use clap::Parser;
use nile::sentences::score::LabelledAnswer;

#[derive(Parser)]
enum Command {
    /// Print the sizes of the network's tables, and then varied examples without end, one a line
    Lessons {
        files: Vec<PathBuf>,
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// Each sentence once, as it is written
        #[arg(long)]
        plain: bool,
        /// The share of the files' sentences to use
        #[arg(long, default_value_t = 1.0)]
        share: f64,
    },
    /// Fit the arbiter on held-out sentences, and print its weights
    Arbiter {
        files: Vec<PathBuf>,
        /// The network's, in place of those built in
        #[arg(long)]
        weights: Option<PathBuf>,
    },
    /// Print the words that these sentences teach
    Words { files: Vec<PathBuf> },
    /// For each rule, print in how many right and wrong first readings it has a part
    Usage { files: Vec<PathBuf> },
}

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    match Command::parse() {
        Command::Lessons { files, seed, plain, share } => {
            lessons::print(read(&files)?, seed, plain, share)
        }
        Command::Arbiter { files, weights } => {
            if let Some(path) = weights {
                nile::sentences::network::install(std::fs::read(path)?)?;
            }
            arbiter::print(&read(&files)?)
        }
        Command::Words { files } => words::print(&read(&files)?),
        Command::Usage { files } => usage::print(&read(&files)?),
    }
}

fn read(files: &[PathBuf]) -> Fallible<Vec<LabelledAnswer>> {
    let mut answers = Vec::new();
    for file in files {
        for line in std::fs::read_to_string(file)?.lines().filter(|line| !line.trim().is_empty()) {
            answers.push(
                serde_json::from_str(line)
                    .map_err(|error| format!("{}: {error}", file.display()))?,
            );
        }
    }
    Ok(answers)
}
