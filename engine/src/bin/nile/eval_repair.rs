//! `nile eval-repair`: the error-injection benchmark for local repair.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use indicatif::ParallelProgressIterator;
use nile::base::alphabet::Alphabet;
use nile::base::locale::{Lang, Message};
use nile::sentences::model::repair::{Damage, Score, benchmark};
use nile::sentences::model::sample_expressions;
use rayon::prelude::*;
use serde::Deserialize;

#[derive(Args)]
pub struct Options {
    /// JSON lines with `alphabet` and `readings` [default: the prompt's examples]
    file: Option<PathBuf>,
    /// How often each expression is damaged in each way
    #[arg(long, default_value_t = 3)]
    rounds: u64,
}

#[derive(Deserialize)]
struct Line {
    alphabet: String,
    readings: Vec<String>,
}

pub fn run(options: Options) -> crate::Outcome {
    let mut texts: Vec<(String, String)> = Vec::new();
    match &options.file {
        None => {
            texts.extend(sample_expressions().map(|(symbols, nile)| (symbols.into(), nile.into())))
        }
        Some(path) => {
            for line in serde_json::Deserializer::from_str(&crate::read_file(path)?).into_iter() {
                let Line { alphabet, readings } =
                    line.map_err(|error| format!("{}: {error}", path.display()))?;
                texts.extend(readings.into_iter().map(|nile| (alphabet.clone(), nile)));
            }
        }
    }
    texts.sort();
    texts.dedup();
    let with_alphabet = |(symbols, nile): (String, String)| {
        Alphabet::new(&symbols).map(|alphabet| (alphabet, nile))
    };
    let expressions: Vec<_> = texts
        .into_iter()
        .map(with_alphabet)
        .collect::<Result<_, _>>()
        .map_err(|error| error.message(Lang::En))?;

    let mut out = io::stdout().lock();
    writeln!(out, "Local repair on {} different expressions\n", expressions.len())?;
    writeln!(out, "{:20} errors  still parse   finding P, R, F1    fixing P, R, F1", "")?;
    let mut row = |name: String, score: Score| {
        let rates = |hits| score.rates(hits).map(|rate| format!("{rate:.3}")).join(" ");
        writeln!(
            out,
            "{name:20}{:7}{:13}  {}  {}",
            score.injected,
            score.unseen,
            rates(score.found),
            rates(score.fixed)
        )
    };
    for (name, damages) in [("Spelling", &Damage::SPELLING[..]), ("Grammar", &Damage::GRAMMAR[..])]
    {
        let score =
            |&damage| (0..options.rounds).map(|seed| benchmark(&expressions, damage, seed)).sum();
        let scores: Vec<Score> = damages.par_iter().map(score).progress().collect();
        row(name.into(), scores.iter().copied().sum())?;
        damages
            .iter()
            .zip(scores)
            .try_for_each(|(damage, score)| row(format!("  {damage:?}"), score))?;
    }
    Ok(ExitCode::SUCCESS)
}
