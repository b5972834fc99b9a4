//! What each method makes of one answer.

use std::cell::Cell;
use std::sync::Mutex;

use clap::ValueEnum;
use nile::base::alphabet::Alphabet;
use nile::base::locale::{Lang, Message};
use nile::notation::{Given, Kind, Notation};
use nile::sentences::Glossary;
use nile::sentences::arbiter::{self, Finding};
use nile::sentences::model::{
    self, Endpoint, FailureKind, HttpReply, HttpRequest, Next, Outcome, Session, Steps, Stop, Task,
    Usage, baseline,
};
use nile::sentences::rules::{self, Parse};

use super::Case;
use super::journal::Journal;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Method {
    /// The built-in translator
    Builtin,
    /// The model compares the answer with the instructor's sentence (unverified)
    M1,
    /// The model writes a regex or a grammar
    M2,
    /// The model writes Nile
    M3,
}

pub enum Said {
    /// At least one.
    Readings(Vec<Given>),
    /// What the built-in translator would ask the student to confirm. At least one.
    Guesses(Vec<Given>),
    /// Whether the answer is right.
    Opinion(bool),
    /// With the reply that a student would get.
    Declined(String),
    /// The endpoint's fault.
    Failed(String),
}

pub struct Attempt {
    pub said: Said,
    pub usage: Usage,
    /// How many finished replies there were, and how many of them had a syntax error.
    pub replies: [u32; 2],
    pub warnings: Vec<String>,
}

pub struct Runner<'a> {
    pub method: Method,
    /// Shared, so that what the model refuses is learnt once.
    pub endpoint: Mutex<Endpoint>,
    pub steps: Steps,
    pub journal: Journal,
    pub send: &'a (dyn Fn(&HttpRequest) -> HttpReply + Sync),
}

impl Runner<'_> {
    /// An error is one that every further answer would meet too.
    pub fn attempt(&self, case: &Case) -> Result<Attempt, String> {
        let endpoint = self.endpoint.lock().map_err(|error| error.to_string())?.clone();
        let (mut replies, counts) = (Vec::new(), Cell::default());
        loop {
            let turn = model::turn(&endpoint, Lang::En, &replies, |session| {
                let said = self.job(session, case);
                counts.set(session.reply_counts());
                said
            });
            let said = match turn.next {
                Next::Send(request) => {
                    replies.push(
                        self.journal
                            .exchange(&request, self.send)
                            .map_err(|error| error.to_string())?,
                    );
                    continue;
                }
                Next::Done(said) => said,
                Next::Failed(failure) => match failure.kind {
                    FailureKind::CutOff
                    | FailureKind::TimedOut
                    | FailureKind::Busy
                    | FailureKind::Refused => Said::Failed(failure.message),
                    _ => return Err(failure.message),
                },
            };
            self.endpoint.lock().map_err(|error| error.to_string())?.quirks = turn.quirks;
            return Ok(Attempt {
                said,
                usage: turn.usage,
                replies: counts.get(),
                warnings: turn.warnings,
            });
        }
    }

    fn job(&self, session: &mut Session, case: &Case) -> Result<Said, Stop> {
        let (text, alphabet, lang) = (&case.answer.text, &case.alphabet, case.answer.lang);
        if let Some(refusal) = rules::screen(text, alphabet) {
            return Ok(Said::Declined(refusal.message(Lang::En)));
        }
        let unusable = || Said::Declined(Outcome::Unusable.decline(Lang::En));
        Ok(match self.method {
            Method::Builtin => {
                let given = |parses: Vec<Parse>| {
                    parses.into_iter().map(|own| Given::Nile(own.expr)).collect()
                };
                match arbiter::weigh(text, alphabet, lang, &[], &Glossary::default()) {
                    Finding::Sure { readings, .. } => Said::Readings(given(readings)),
                    Finding::Unsure { guesses, refusal } if guesses.is_empty() => {
                        Said::Declined(refusal.message(Lang::En))
                    }
                    Finding::Unsure { guesses, .. } => Said::Guesses(given(guesses)),
                }
            }
            Method::M1 => match &case.exercise {
                Some((exercise, _)) => {
                    let sentence =
                        exercise.parse().ok().and_then(|it| exercise.sentence(&it, lang));
                    baseline::judge(session, text, &sentence.unwrap_or_default(), alphabet)?
                        .map_or_else(unusable, Said::Opinion)
                }
                None => Said::Declined("It belongs to no exercise.".into()),
            },
            Method::M2 => classical(&baseline::classical(session, text, alphabet)?, alphabet)
                .map_or_else(unusable, |notation| {
                    Said::Readings(vec![Given::Notation(Box::new(notation))])
                }),
            Method::M3 => {
                let examples =
                    case.exercise.as_ref().map_or(&[][..], |(exercise, _)| &exercise.examples);
                match model::translate(
                    session,
                    &Task { examples, steps: self.steps, ..Task::new(text, alphabet) },
                )? {
                    Outcome::Readings(readings) => Said::Readings(
                        readings.into_iter().map(|reading| Given::Nile(reading.expr)).collect(),
                    ),
                    outcome => Said::Declined(outcome.decline(Lang::En)),
                }
            }
        })
    }
}

fn classical(reply: &str, alphabet: &Alphabet) -> Option<Notation> {
    let is_grammar = reply.contains("->") || reply.contains('→');
    let kind = if is_grammar { Kind::Grammar } else { Kind::Regex };
    Notation::parse(kind, reply, Some(alphabet)).ok()
}
