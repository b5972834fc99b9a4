//! One job's requests: retries, what a model refuses, and the tokens used.

use super::wire::{self, Completion, ServerError};
use super::{Chat, Endpoint, Failure, FailureKind, HttpReply, HttpRequest, Next, Turn, Usage};
use crate::base::locale::Lang;
use crate::say;

/// A page cannot read `Retry-After`.
const BACK_OFF_MS: [u32; 3] = [1_000, 3_000, 9_000];
/// A caller need not read more of a reply than this.
pub const MAX_REPLY_BYTES: usize = 2 << 20;

pub struct Session<'a> {
    pub(in crate::sentences::model) endpoint: Endpoint,
    pub(in crate::sentences::model) lang: Lang,
    pub(in crate::sentences::model) activity: String,
    replies: std::slice::Iter<'a, HttpReply>,
    usage: Usage,
    finished_replies: u32,
    /// In replies as they came, before any repair.
    pub(in crate::sentences::model) syntax_errors: u32,
    warnings: Vec<String>,
}

/// Why a job is not done.
#[derive(Debug)]
pub enum Stop {
    Send(Box<HttpRequest>),
    Failed(Failure),
}

/// Runs `job` as far as the replies reach.
pub fn turn<T>(
    endpoint: &Endpoint,
    lang: Lang,
    replies: &[HttpReply],
    job: impl FnOnce(&mut Session) -> Result<T, Stop>,
) -> Turn<T> {
    let (activity, usage, finished_replies, syntax_errors, warnings) = Default::default();
    let mut session = Session {
        endpoint: endpoint.clone(),
        lang,
        activity,
        replies: replies.iter(),
        usage,
        finished_replies,
        syntax_errors,
        warnings,
    };
    let next = match job(&mut session) {
        Ok(result) => Next::Done(result),
        Err(Stop::Send(request)) => Next::Send(*request),
        Err(Stop::Failed(failure)) => Next::Failed(failure),
    };
    let Session { endpoint, activity, usage, warnings, .. } = session;
    Turn { next, activity, usage, quirks: endpoint.quirks, warnings }
}

impl<'a> Session<'a> {
    /// How many replies were finished, and how many syntax errors they had.
    pub fn reply_counts(&self) -> [u32; 2] {
        [self.finished_replies, self.syntax_errors]
    }

    /// The model's answer, without its reasoning.
    pub(in crate::sentences::model) fn chat(&mut self, chat: &Chat) -> Result<String, Stop> {
        let completion = self.complete(chat)?;
        self.finished_replies += u32::from(!completion.cut_off);
        if completion.cut_off {
            Err(self.fail(FailureKind::CutOff, ""))
        } else {
            Ok(completion.text)
        }
    }

    pub(super) fn complete(&mut self, chat: &Chat) -> Result<Completion, Stop> {
        let mut back_off = BACK_OFF_MS.into_iter();
        let (mut delay_ms, mut swapped) = (0, false);
        loop {
            let error = match self
                .exchange(|endpoint| HttpRequest { delay_ms, ..endpoint.chat_request(chat) })?
            {
                HttpReply::Unreachable => return Err(self.fail(FailureKind::Unreachable, "")),
                HttpReply::TimedOut => return Err(self.fail(FailureKind::TimedOut, "")),
                HttpReply::Answer { status, body } => match wire::open(*status, body) {
                    Err(error) => error,
                    Ok(json) => {
                        let completion = wire::completion(&json)
                            .ok_or_else(|| self.fail(FailureKind::WrongUrl, ""))?;
                        self.count(chat, &completion);
                        return Ok(completion);
                    }
                },
            };
            let refuses = |field| matches!(error.status, 400 | 422) && error.raw.contains(field);
            if refuses("temperature") && !self.endpoint.quirks.no_temperature {
                self.endpoint.quirks.no_temperature = true;
            } else if refuses(self.endpoint.limit_name()) && !swapped {
                self.endpoint.quirks.other_limit_name ^= true;
                swapped = true;
            } else if error.kind() == FailureKind::Busy
                && let Some(delay) = back_off.next()
            {
                delay_ms = delay;
            } else {
                // The name was not the trouble, so it is nothing to remember.
                self.endpoint.quirks.other_limit_name ^= swapped;
                return Err(self.refusal(&error));
            }
        }
    }

    pub(super) fn exchange(
        &mut self,
        request: impl FnOnce(&Endpoint) -> HttpRequest,
    ) -> Result<&'a HttpReply, Stop> {
        if self.endpoint.host().is_none() {
            return Err(self.fail(FailureKind::BadUrl, ""));
        }
        let reply =
            self.replies.next().ok_or_else(|| Stop::Send(Box::new(request(&self.endpoint))))?;
        self.usage.requests += 1;
        Ok(reply)
    }

    pub(super) fn fail(&self, kind: FailureKind, detail: &str) -> Stop {
        Stop::Failed(kind.with(detail, self.lang))
    }

    pub(super) fn refusal(&self, error: &ServerError) -> Stop {
        let said = format!("HTTP {}: {}", error.status, error.message);
        self.fail(error.kind(), &format!("({})", said.trim_end_matches([':', ' '])))
    }

    fn count(&mut self, chat: &Chat, completion: &Completion) {
        self.usage.input_tokens = self.usage.input_tokens.saturating_add(completion.input_tokens);
        self.usage.output_tokens =
            self.usage.output_tokens.saturating_add(completion.output_tokens);
        let sent: usize =
            chat.turns.iter().chain([&chat.system]).map(|text| fewest_tokens(text)).sum();
        let seen = completion.input_tokens as usize;
        let fills_a_context = [2048, 4096].iter().any(|size: &usize| size.abs_diff(seen) <= 1);
        if seen > 0 && (seen < sent || fills_a_context) && self.warnings.is_empty() {
            self.warnings.push(say!(
                self.lang,
                "The model saw only {seen} tokens, so the server seems to have cut the prompt. Choose the short prompt, or give the model a longer context.",
                "Das Modell hat nur {seen} Tokens gesehen, der Server scheint den Prompt also gekürzt zu haben. Wähle den kurzen Prompt oder gib dem Modell einen längeren Kontext."
            ));
        }
    }
}

/// No tokeniser joins two words.
fn fewest_tokens(text: &str) -> usize {
    text.split(|char: char| !char.is_alphanumeric()).filter(|word| !word.is_empty()).count()
}

impl ServerError {
    pub(super) fn kind(&self) -> FailureKind {
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| self.raw.contains(phrase));
        let lacks = says(&[
            "not found",
            "not_found",
            "not exist",
            "invalid model",
            "not a valid model",
            "unknown model",
        ]);
        match self.status {
            _ if says(&["insufficient_quota", "credit balance"]) => FailureKind::Quota,
            402 => FailureKind::Quota,
            401 | 403 => FailureKind::WrongKey,
            400 if says(&["api key", "api_key"]) => FailureKind::WrongKey,
            400 | 404
                if lacks
                    && self.message.to_lowercase().replace("/models", "").contains("model") =>
            {
                FailureKind::WrongModel
            }
            300..400 | 404 | 405 | 501 => FailureKind::WrongUrl,
            408 | 429 | 500.. => FailureKind::Busy,
            _ => FailureKind::Refused,
        }
    }
}
