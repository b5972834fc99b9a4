//! `nile check`: one description against one exercise, for a person at a terminal.

mod print;

use std::error::Error;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use nile::api::{ApiError, AskRequest, Asked, LanguageInput, Op, TranslateRequest};
use nile::lang::{Lang, Message};
use nile::say;
use nile::translate::builtin::DeclineKind;
use nile::translate::model::{Endpoint, grammar};

use crate::endpoint::{ModelOptions, ask};
use print::Printer;

#[derive(Args)]
#[command(after_help = "Examples:
  nile check                      list the exercises
  nile check -e R3                show one
  nile check -e R3 \"Strings with three a's\"
  nile check -a ab -s 'END(a)' '!END(b)'

Exit code: 0 correct, 1 wrong, 2 bad input, 3 no verdict (not understood, ambiguous or not proved)")]
pub struct Options {
    /// A sentence in English or German, or Nile. For a converse exercise, a notation
    description: Option<String>,
    /// The id of an exercise, such as R3
    #[arg(short, long, conflicts_with = "solution")]
    exercise: Option<String>,
    /// A course file, in place of the bundled course
    #[arg(long, value_name = "FILE", conflicts_with = "solution")]
    course: Option<PathBuf>,
    /// A solution in Nile, in place of an exercise
    #[arg(short, long, value_name = "NILE", requires = "alphabet", requires = "description")]
    solution: Option<String>,
    /// The symbols of the solution's alphabet, such as ab
    #[arg(short, long, value_name = "SYMBOLS", requires = "solution")]
    alphabet: Option<String>,
    /// The language of the replies: en or de
    #[arg(short, long, default_value = "en", value_parser = crate::named::<Lang>)]
    lang: Lang,
    #[command(flatten)]
    model: ModelOptions,
}

/// The exit code.
#[derive(Clone, Copy, PartialEq)]
enum Finding {
    Correct = 0,
    Wrong = 1,
    BadInput = 2,
    NoVerdict = 3,
}

struct Reading {
    nile: String,
    assumptions: Vec<String>,
}

pub fn run(options: Options) -> crate::Outcome {
    let mut printer = Printer { out: anstream::stdout(), lang: options.lang };
    let finding = match check(&options, &mut printer) {
        Err(Failure::Api(error)) => {
            let field = if error.field.as_deref() == Some("solution") {
                &options.solution
            } else {
                &options.description
            };
            print::underlined(field.as_deref().unwrap_or_default(), &error)?;
            Finding::BadInput
        }
        Err(Failure::Other(error)) => return Err(error),
        Ok(finding) => finding,
    };
    Ok(ExitCode::from(finding as u8))
}

enum Failure {
    Api(ApiError),
    Other(Box<dyn Error>),
}

impl<E: Into<Box<dyn Error>>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Other(error.into())
    }
}

fn call<T: Op>(request: T) -> Result<T::Response, Failure> {
    request.run_on_files(&mut |_| {}).map_err(Failure::Api)
}

fn check(options: &Options, printer: &mut Printer<impl Write>) -> Result<Finding, Failure> {
    let lang = options.lang;
    let course = crate::read_course(options.course.as_deref(), lang)?;
    let ids =
        course.exercises.iter().map(|exercise| exercise.id.as_str()).collect::<Vec<_>>().join(", ");
    let pick_one = || {
        say!(
            lang,
            "Pick an exercise with --exercise: {ids}.",
            "Wähle mit --exercise eine Aufgabe: {ids}."
        )
    };
    let exercise =
        options.exercise.as_ref().map(|id| course.exercise(id).ok_or_else(pick_one)).transpose()?;
    let Some(text) = options.description.clone() else {
        match exercise {
            Some(exercise) => printer.exercise(exercise)?,
            None => printer.course(&course)?,
        }
        return Ok(Finding::Correct);
    };
    let (alphabet, solutions, examples) = match (exercise, &options.alphabet, &options.solution) {
        (Some(exercise), ..) => {
            let alphabet = exercise.parse().map_err(|error| error.message(lang))?.alphabet;
            let solutions = match &exercise.solutions[..] {
                [] => Vec::from_iter(exercise.shown.clone()),
                own => own.iter().map(|solution| nile(solution)).collect(),
            };
            (alphabet.symbols().iter().collect::<String>(), solutions, exercise.examples.clone())
        }
        (_, Some(alphabet), Some(solution)) => (alphabet.clone(), vec![nile(solution)], Vec::new()),
        _ => return Err(pick_one().into()),
    };
    if exercise.is_some_and(|exercise| exercise.converse) {
        return printer.judge(&alphabet, &solutions, LanguageInput::File(text));
    }
    let request = AskRequest {
        alphabet: alphabet.clone(),
        lang,
        text,
        examples,
        glossary: course.glossary.clone(),
        steps: options.model.steps(),
        ..AskRequest::default()
    };
    let mut findings = Vec::new();
    for reading in readings(request, options.model.endpoint(), printer)? {
        if !findings.is_empty() {
            writeln!(printer.out)?;
        }
        findings.push(printer.verdict(&alphabet, &solutions, &reading)?);
    }
    Ok(match findings[..] {
        [first, ..] if findings.iter().all(|finding| *finding == first) => first,
        [] => Finding::NoVerdict,
        _ => {
            let remark = say!(
                lang,
                "The readings disagree, so say more exactly which you mean.",
                "Die Lesarten gehen auseinander. Sag genauer, welche du meinst."
            );
            writeln!(printer.out, "\n{remark}")?;
            Finding::NoVerdict
        }
    })
}

/// Empty once it has said why.
fn readings(
    mut request: AskRequest,
    endpoint: Option<Endpoint>,
    printer: &mut Printer<impl Write>,
) -> Result<Vec<Reading>, Failure> {
    let AskRequest { alphabet, lang, text, glossary, .. } = request.clone();
    let as_nile = vec![Reading { nile: text.clone(), assumptions: Vec::new() }];
    let symbols = nile::alphabet::Alphabet::new(&alphabet).map_err(|error| error.message(lang))?;
    let has_call = grammar::keywords().any(|keyword| text.contains(&format!("{keyword}(")));
    if has_call || text.contains(":=") || nile::draft::Reader::new(&symbols).read(&text).is_ok() {
        return Ok(as_nile);
    }
    if let Some(endpoint) = endpoint {
        request.endpoint = endpoint;
        match ask(request, &mut |remark| eprintln!("{}", crate::harmless(remark)))
            .map_err(Failure::Api)?
        {
            Asked::Builtin => {}
            Asked::Declined { message } => {
                return Ok(writeln!(printer.out, "{message}").map(|()| Vec::new())?);
            }
            Asked::Readings(readings) => {
                return Ok(readings
                    .into_iter()
                    .map(|reading| Reading { nile: reading.nile, assumptions: reading.assumptions })
                    .collect());
            }
        }
    }
    let translation = call(TranslateRequest {
        alphabet,
        lang,
        text: text.clone(),
        glossary,
        ..TranslateRequest::default()
    })?;
    match &translation.decline {
        Some(decline) if decline.kind == DeclineKind::Formula => {
            return Ok(as_nile);
        }
        Some(decline) => printer.decline(&text, decline)?,
        None => {}
    }
    let reading = |reading: nile::api::Reading| Reading {
        nile: reading.nile,
        assumptions: reading.assumptions.into_iter().map(|assumption| assumption.text).collect(),
    };
    Ok(translation.readings.into_iter().map(reading).collect())
}

fn nile(text: &str) -> LanguageInput {
    LanguageInput::Nile(text.into())
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    fn output(arguments: &[&str]) -> (u8, String) {
        let crate::Command::Check(options) =
            crate::Command::parse_from([&["nile", "check"], arguments].concat())
        else {
            panic!()
        };
        let mut printer =
            Printer { out: anstream::StripStream::new(Vec::new()), lang: options.lang };
        let finding = check(&options, &mut printer).unwrap_or(Finding::BadInput);
        (finding as u8, String::from_utf8(printer.out.into_inner()).unwrap())
    }

    #[test]
    fn a_wrong_sentence_gets_its_reading_a_word_and_a_marked_diff() {
        let (code, text) = output(&["-e", "R3", "Strings with three a's"]);
        assert_eq!(code, 1);
        for expected in ["I read this as", "aaba fits your description", "HAS(«REP(»=3,a«)»)"] {
            assert!(text.contains(expected), "{text}");
        }
    }

    #[test]
    fn the_exit_code_tells_a_verdict_from_none() {
        for (arguments, code) in [
            (&["-e", "r3", "-l", "de", "Wörter, die aaa enthalten"][..], 0),
            (&["-a", "ab", "-s", "END(a)|EPS", "!END(b)"], 0),
            (&["-e", "R3", "HAS(aaa"], 2),
            (&["-e", "R9", "HAS(aaa)"], 2),
            (&["-e", "R3", "a wibbly sort of string"], 3),
        ] {
            assert_eq!(output(arguments).0, code, "{arguments:?}");
        }
    }
}
