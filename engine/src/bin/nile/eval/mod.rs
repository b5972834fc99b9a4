//! `nile eval`: how many labelled answers a translator reads rightly, declines and misreads.

mod journal;
mod measures;
mod method;
mod paper;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;

use indicatif::ProgressBar;
use nile::base::alphabet::Alphabet;
use nile::base::locale::{Lang, Message};
use nile::language::syntax::Expr;
use nile::notation::{Given, plain};
use nile::sentences::model::{HttpReply, HttpRequest};
use nile::sentences::score::{Fit, LabelledAnswer, Outcome};
use nile::tutor::course::{Course, Exercise};
use rayon::prelude::*;

use crate::endpoint::{self, ModelOptions};
use crate::harmless;
use journal::Journal;
use measures::Fared;
use method::{Attempt, Method, Runner, Said};

#[derive(clap::Args)]
pub struct Options {
    /// Files with one JSON object a line: lang, alphabet, text, readings (a list of Nile), and
    /// optionally exercise (an id in the course) or solution (Nile)
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Print only the tables, not each failure
    #[arg(long)]
    quiet: bool,
    /// Run this method, and also print the paper's table
    #[arg(long, requires_ifs = [("m1", "model"), ("m2", "model"), ("m3", "model")])]
    method: Option<Method>,
    /// A course file, in place of the bundled course
    #[arg(long, value_name = "FILE")]
    course: Option<PathBuf>,
    /// Keep the model's replies in this file, and reuse those that it has
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// How many answers are worked on at once
    #[arg(long, default_value = "4")]
    jobs: NonZeroUsize,
    /// In how many nodes a reading may differ from its label, for RQ3
    #[arg(long, default_value_t = 2)]
    distance: usize,
    #[command(flatten)]
    model: ModelOptions,
}

/// An answer whose labels have been read.
struct Case<'a> {
    place: String,
    answer: LabelledAnswer,
    alphabet: Alphabet,
    labels: Vec<Expr>,
    /// With its solution.
    exercise: Option<(&'a Exercise, Given)>,
}

pub fn run(options: Options) -> crate::Outcome {
    let course = crate::read_course(options.course.as_deref(), Lang::En)?;
    let mut cases = Vec::new();
    for file in &options.files {
        cases.extend(read_cases(&file.display().to_string(), &crate::read_file(file)?, &course)?);
    }
    if cases.is_empty() {
        return Err("the files hold no answers".into());
    }
    evaluate(&options, &course, &cases, &endpoint::send, &mut io::stdout().lock())
}

fn read_cases<'a>(name: &str, text: &str, course: &'a Course) -> Result<Vec<Case<'a>>, String> {
    let read = |(number, line): (usize, &str)| {
        let place = format!("{name}:{number}");
        let answer: LabelledAnswer =
            serde_json::from_str(line).map_err(|error| format!("{place}: {error}"))?;
        let (alphabet, labels) = answer.labels().map_err(|error| format!("{place}: {error}"))?;
        let mut exercise = None;
        if let Some(own) = answer.exercise.as_ref().and_then(|id| course.exercise(id)) {
            let parsed = own.parse().map_err(|error| error.message(Lang::En))?;
            exercise = (parsed.alphabet == alphabet).then_some((own, parsed.solution));
        }
        Ok(Case { place, answer, alphabet, labels, exercise })
    };
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).map(read).collect()
}

fn evaluate(
    options: &Options,
    course: &Course,
    cases: &[Case],
    send: &(dyn Fn(&HttpRequest) -> HttpReply + Sync),
    out: &mut impl Write,
) -> crate::Outcome {
    let endpoint = options.model.endpoint();
    let chosen = options.method.or(endpoint.is_some().then_some(Method::M3));
    let method = chosen.unwrap_or(Method::Builtin);
    let journal = match &options.resume {
        Some(path) => {
            Journal::open(path).map_err(|error| format!("{}: {error}", path.display()))?
        }
        None => Journal::default(),
    };
    let runner = Runner {
        method,
        endpoint: Mutex::new(endpoint.unwrap_or_default()),
        steps: options.model.steps(),
        journal,
        send,
    };
    let bar = ProgressBar::new(cases.len() as u64);
    let work = |case| {
        let attempt = runner.attempt(case)?;
        let marks = chosen
            .map(|_| paper::marks(case, &attempt.said, method != Method::M1, options.distance));
        bar.inc(1);
        Ok((Fared::of(case, &attempt.said), marks.unwrap_or_default(), attempt))
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(options.jobs.get()).build()?;
    let results: Result<Vec<_>, String> =
        pool.install(|| cases.par_iter().with_max_len(1).map(work).collect());
    bar.finish_and_clear();
    let (outcomes, marks, attempts): (Vec<_>, Vec<_>, Vec<_>) =
        results.map_err(|error| harmless(&error))?.into_iter().collect();

    if method == Method::M1 {
        writeln!(out, "M1 is the model's own opinion. Nothing verifies it.")?;
    } else {
        for ((case, outcome), attempt) in cases.iter().zip(&outcomes).zip(&attempts) {
            if outcome.outcome != Outcome::Right && !options.quiet {
                write_failure(out, case, &attempt.said, &outcome.fits)?;
            }
        }
        write_table(
            out,
            &Vec::from_iter(
                cases
                    .iter()
                    .map(|case| case.answer.lang)
                    .zip(outcomes.iter().map(|own| own.outcome)),
            ),
        )?;
        writeln!(out)?;
        measures::write(out, &outcomes)?;
    }
    if chosen.is_some() {
        let ids = cases
            .iter()
            .map(|case| case.exercise.as_ref().map(|(exercise, _)| exercise.id.as_str()));
        let order: Vec<&str> =
            course.exercises.iter().map(|exercise| exercise.id.as_str()).collect();
        writeln!(out)?;
        paper::write_table(out, &Vec::from_iter(ids.zip(marks)), &order)?;
    }
    if method != Method::Builtin {
        write_costs(out, &attempts, method)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn write_failure(out: &mut impl Write, case: &Case, said: &Said, fits: &[Fit]) -> io::Result<()> {
    writeln!(out, "{}: {}", case.place, harmless(&case.answer.text))?;
    let line = match said {
        Said::Readings(readings) => match &readings[0] {
            Given::Nile(expr) => format!("misread as {expr}"),
            Given::Notation(notation) => {
                format!(
                    "misread as {}",
                    Vec::from_iter(notation.show(Lang::En).lines.iter().map(|line| plain(line)))
                        .join("; ")
                )
            }
        },
        Said::Guesses(guesses) => {
            let marked = |(guess, fit): (&Given, &Fit)| {
                Some(format!(
                    "{} {}",
                    if *fit == Fit::Differs { "✗" } else { "✓" },
                    guess.to_nile()?
                ))
            };
            format!(
                "guessed: {}",
                Vec::from_iter(guesses.iter().zip(fits).filter_map(marked)).join("  ")
            )
        }
        Said::Opinion(opinion) => format!("judged {opinion}"),
        Said::Declined(reply) => format!("declined: {reply}"),
        Said::Failed(cause) => format!("failed: {cause}"),
    };
    writeln!(out, "  {}", harmless(&line))?;
    case.labels.iter().try_for_each(|label| writeln!(out, "  labelled {label}"))
}

fn write_costs(out: &mut impl Write, attempts: &[Attempt], method: Method) -> io::Result<()> {
    let sum = |count: fn(&Attempt) -> u32| {
        attempts.iter().map(|attempt| u64::from(count(attempt))).sum::<u64>()
    };
    let (requests, finished) = (sum(|it| it.usage.requests), sum(|it| it.replies[0]));
    let (input, output) = (sum(|it| it.usage.input_tokens), sum(|it| it.usage.output_tokens));
    writeln!(out, "\nRequests: {requests}. Tokens: {input} in, {output} out.")?;
    if method == Method::M3 {
        writeln!(
            out,
            "Finished replies: {finished}. Syntax errors in them: {}.",
            sum(|it| it.replies[1])
        )?;
    }
    let failures: Vec<&String> = attempts
        .iter()
        .filter_map(|it| if let Said::Failed(cause) = &it.said { Some(cause) } else { None })
        .collect();
    if let Some(first) = failures.first() {
        writeln!(
            out,
            "Answers lost to the endpoint, and counted as missed: {}. The first: {}",
            failures.len(),
            harmless(first)
        )?;
    }
    attempts
        .iter()
        .flat_map(|attempt| &attempt.warnings)
        .take(1)
        .try_for_each(|warning| writeln!(out, "{warning}"))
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
