//! `nile grammar`: Nile's grammar, for a reader or for a model's server.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Args;
use nile::base::alphabet::Alphabet;
use nile::base::locale::{Lang, Message};
use nile::language::definitions::Reader;
use nile::sentences::model::grammar::{EBNF, Reply, gbnf};

#[derive(Args)]
pub struct Options {
    /// Print GBNF for expressions over these symbols, in place of EBNF
    #[arg(long, value_name = "ALPHABET")]
    gbnf: Option<String>,
}

pub fn run(options: Options) -> crate::Outcome {
    let text = match options.gbnf {
        None => EBNF.into(),
        Some(symbols) => {
            let alphabet = Alphabet::typed(&symbols).map_err(|error| error.message(Lang::En))?;
            gbnf(&Reader::new(&alphabet), Reply::Expression)
        }
    };
    io::stdout().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
