//! `nile trace`: how the built-in translator comes to its readings of one sentence.

use std::io::{self, Write};
use std::process::ExitCode;

use nile::base::alphabet::Alphabet;
use nile::base::locale::{Lang, Message};
use nile::sentences::arbiter::{self, Finding};
use nile::sentences::rules::{self, Applied};
use nile::sentences::{Glossary, network};

use crate::harmless;

#[derive(clap::Args)]
pub struct Options {
    sentence: String,
    /// The symbols of the alphabet
    #[arg(short, long, default_value = "ab", value_name = "SYMBOLS")]
    alphabet: String,
}

pub fn run(Options { sentence, alphabet }: Options) -> crate::Outcome {
    let (lang, mut out) = (Lang::En, io::stdout().lock());
    let alphabet = Alphabet::typed(&alphabet).map_err(|error| error.message(lang))?;
    match rules::trace(&sentence, &alphabet, lang) {
        Ok((parses, applied)) => {
            for Applied { depth, span, line } in applied {
                let phrase = harmless(&sentence[span.start..span.end]);
                writeln!(out, "{:indent$}“{phrase}”  {line}", "", indent = 2 * depth)?;
            }
            parses.readings.iter().try_for_each(|own| writeln!(out, "rules: {}", own.expr))?;
            writeln!(out, "rules: {:?}", parses.effort)?;
        }
        Err(refusal) => writeln!(out, "rules: {}", harmless(&refusal.quoting(&sentence, lang)))?,
    }
    for (expr, probability) in
        network::read(&network::items(&sentence, &alphabet), &alphabet).readings
    {
        writeln!(out, "network: {probability:.3} {expr}")?;
    }
    let (name, parses) = match arbiter::weigh(&sentence, &alphabet, lang, &[], &Glossary::default())
    {
        Finding::Sure { readings, .. } => ("sure", readings),
        Finding::Unsure { guesses, .. } => ("guess", guesses),
    };
    parses.iter().try_for_each(|own| writeln!(out, "{name}: {}", own.expr))?;
    Ok(ExitCode::SUCCESS)
}
