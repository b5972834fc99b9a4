//! `nile check`: one description against one exercise, for a person at a terminal.

mod print;

use std::error::Error;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use nile::api::{ApiError, AskRequest, Asked, Op};
use nile::base::alphabet::Alphabet;
use nile::base::locale::{Lang, Message};
use nile::language::definitions::Reader;
use nile::language::syntax::Expr;
use nile::notation::Given;
use nile::say;
use nile::sentences::model::{Endpoint, grammar};
use nile::sentences::rules::{self, DeclineKind};
use nile::tutor::course::{Fault, Parsed};
use nile::tutor::judge::{self, Choices, Judge, Step};

use crate::endpoint::{ModelOptions, ask};
use print::Printer;

#[derive(Args)]
#[command(after_help = "Examples:
  nile check                      list the exercises
  nile check -e R3                show one
  nile check -e R3 \"Strings with three a's\"
  nile check -a ab -s 'END(a)' '!END(b)'

Exit code: 0 correct, 1 wrong, 2 bad input, 3 no verdict (not understood, only guessed, ambiguous or not proved)")]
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

/// A reading that does not come from the built-in translator.
struct Supplied {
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
    request.run(&mut |_| {}).map_err(Failure::Api)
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
    let parsed = match (exercise, &options.alphabet, &options.solution) {
        (Some(exercise), ..) => exercise.parse().map_err(|error| error.message(lang))?,
        (_, Some(alphabet), Some(solution)) => {
            let alphabet = Alphabet::typed(alphabet).map_err(|error| error.message(lang))?;
            let expr = read_nile(solution, &alphabet, "solution", lang)?;
            Parsed {
                alphabet,
                shown: None,
                solutions: vec![expr.clone()],
                solution: Given::Nile(expr),
            }
        }
        _ => return Err(pick_one().into()),
    };
    let is_converse = exercise.is_some_and(|exercise| exercise.converse);
    let request = AskRequest {
        alphabet: parsed.alphabet.symbols().iter().collect(),
        lang,
        text: text.clone(),
        examples: exercise.map(|exercise| exercise.examples.clone()).unwrap_or_default(),
        glossary: course.glossary.clone(),
        steps: options.model.steps(),
        ..AskRequest::default()
    };
    let supplied = match is_converse {
        true => Vec::new(),
        false => match supplied(request, &parsed.alphabet, options.model.endpoint())? {
            Ok(supplied) => supplied,
            Err(message) => {
                return Ok(writeln!(printer.out, "{message}").map(|()| Finding::NoVerdict)?);
            }
        },
    };
    let kept = supplied.iter().map(|own| own.nile.clone()).collect();
    let choices = Choices { kept, is_trusted: true, ..Choices::default() };
    let worded = |fault: Box<Fault>| fault.message(lang);
    let judge = Judge::new(&parsed, is_converse, &course.glossary, lang);
    let mut judge = if options.course.is_some() { judge.checked().map_err(worded)? } else { judge };
    let judgement = judge.judge(&text, &choices, 0).map_err(worded)?;
    if let Step::Declined(decline) = &judgement.step {
        if decline.kind == DeclineKind::Notation {
            return Err(Failure::Api(print::as_error(decline)));
        }
        printer.decline(&text, decline)?;
    }
    if let Step::Guesses { guesses, .. } = &judgement.step {
        printer.guesses(&parsed, guesses)?;
    }
    printer.judgement(&parsed, &judgement, &supplied)?;
    Ok(match judgement.outcome {
        judge::Outcome::Right => Finding::Correct,
        judge::Outcome::Wrong => Finding::Wrong,
        _ => Finding::NoVerdict,
    })
}

/// The text itself if it is Nile, or else a model's readings, or why the model has none. Empty
/// where the built-in translator is to read it.
fn supplied(
    request: AskRequest,
    alphabet: &Alphabet,
    endpoint: Option<Endpoint>,
) -> Result<Result<Vec<Supplied>, String>, Failure> {
    let (text, lang) = (request.text.clone(), request.lang);
    let is_nile = grammar::keywords().any(|keyword| text.contains(&format!("{keyword}(")))
        || text.contains(":=")
        || Reader::new(alphabet).read(&text).is_ok()
        || rules::screen(&text, alphabet).is_some_and(|own| own.kind() == DeclineKind::Formula);
    let plain = |nile: &str, assumptions| {
        Ok(Supplied {
            nile: read_nile(nile, alphabet, "description", lang)?.to_string(),
            assumptions,
        })
    };
    if is_nile {
        return Ok(Ok(vec![plain(&text, Vec::new())?]));
    }
    let Some(endpoint) = endpoint else { return Ok(Ok(Vec::new())) };
    let asked = ask(AskRequest { endpoint, ..request }, &mut |remark| {
        eprintln!("{}", crate::harmless(remark))
    });
    Ok(match asked.map_err(Failure::Api)? {
        Asked::Builtin => Ok(Vec::new()),
        Asked::Declined { message } => Err(message),
        Asked::Readings(readings) => {
            let readings = readings.into_iter().map(|own| plain(&own.nile, own.assumptions));
            Ok(readings.collect::<Result<_, Failure>>()?)
        }
    })
}

fn read_nile(text: &str, alphabet: &Alphabet, field: &str, lang: Lang) -> Result<Expr, Failure> {
    nile::api::read_nile(text, alphabet, lang).map_err(|error| Failure::Api(error.in_field(field)))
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
