//! `nile eval`: how many labelled answers the translator reads rightly, declines and misreads.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use nile::alphabet::Alphabet;
use nile::lang::{Lang, Message};
use nile::syntax::Expr;
use nile::translate::builtin;
use nile::translate::score::{LabelledAnswer, Outcome, score};

#[derive(clap::Args)]
pub struct Options {
    /// Files with one JSON object a line: lang, alphabet, text, and readings (a list of Nile)
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Print only the table, not each failure
    #[arg(long)]
    quiet: bool,
}

/// An answer whose labels have been read.
struct Case {
    place: String,
    answer: LabelledAnswer,
    alphabet: Alphabet,
    labels: Vec<Expr>,
}

pub fn run(options: Options) -> crate::Outcome {
    let mut out = io::stdout().lock();
    let mut outcomes = Vec::new();
    for case in read_cases(&options.files)? {
        let first = first_reading(&case);
        let outcome = score(first.as_ref().ok(), &case.labels, &case.alphabet);
        outcomes.push((case.answer.lang, outcome));
        if outcome != Outcome::Right && !options.quiet {
            writeln!(out, "{}: {}", case.place, case.answer.text.replace('\n', " "))?;
            match first {
                Ok(expr) => writeln!(out, "  misread as {expr}")?,
                Err(reply) => writeln!(out, "  declined: {reply}")?,
            }
            for label in &case.labels {
                writeln!(out, "  labelled {label}")?;
            }
        }
    }
    write_table(&mut out, &outcomes)?;
    Ok(ExitCode::SUCCESS)
}

/// Or the reply that the student would get instead.
fn first_reading(case: &Case) -> Result<Expr, String> {
    builtin::translate(&case.answer.text, &case.alphabet, case.answer.lang, &[])
        .map(|mut translation| translation.readings.swap_remove(0).expr)
        .map_err(|refusal| refusal.message(Lang::En))
}

fn read_cases(files: &[PathBuf]) -> Result<Vec<Case>, String> {
    let mut cases = Vec::new();
    for file in files {
        let text =
            fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()) {
            let place = format!("{}:{number}", file.display());
            let answer: LabelledAnswer =
                serde_json::from_str(line).map_err(|error| format!("{place}: {error}"))?;
            let (alphabet, labels) =
                answer.labels().map_err(|error| format!("{place}: {error}"))?;
            cases.push(Case { place, answer, alphabet, labels });
        }
    }
    if cases.is_empty() { Err("the files hold no answers".into()) } else { Ok(cases) }
}

fn write_table(out: &mut impl Write, outcomes: &[(Lang, Outcome)]) -> io::Result<()> {
    writeln!(
        out,
        "{:8}{:>8}{:>16}{:>16}{:>16}",
        "", "answers", "read rightly", "declined", "misread"
    )?;
    for (name, lang) in [("English", Some(Lang::En)), ("German", Some(Lang::De)), ("all", None)] {
        let own: Vec<_> =
            outcomes.iter().filter(|it| lang.is_none_or(|lang| lang == it.0)).collect();
        if own.is_empty() {
            continue;
        }
        write!(out, "{name:8}{:8}", own.len())?;
        for outcome in [Outcome::Right, Outcome::Declined, Outcome::Misread] {
            let count = own.iter().filter(|it| it.1 == outcome).count();
            write!(out, "{count:8} {:6.1}%", 100.0 * count as f64 / own.len() as f64)?;
        }
        writeln!(out)?;
    }
    Ok(())
}
