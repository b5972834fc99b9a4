//! The user's language model. The engine says what to send, and this sends it.
//!
//! Only the settings screen changes the endpoint: nothing here reads a link, a course or a message.

mod cache;

use leptos::prelude::*;
use nile::api::{AskRequest, Asked, Mode, Op, ProbeRequest};
use nile::sentences::model::{self, Endpoint, HttpReply, Next, Page, Steps, Turn, Usage};
use serde::{Deserialize, Serialize};

use crate::services::engine::{self, Failure};
use crate::services::http::{self, Key};
use crate::services::i18n::{lang, t};
use crate::services::storage;
pub use cache::clear as clear_cache;

const KEPT_KEY: &str = "key";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ModelSettings {
    pub endpoint: Endpoint,
    pub mode: Mode,
    pub steps: Steps,
    /// The origin to which the user has agreed to send their texts.
    pub agreed: Option<String>,
}

/// What a translation cost.
#[derive(Clone, Default)]
pub struct ModelUse {
    pub name: String,
    /// `None` if no request was needed this time.
    pub usage: Option<Usage>,
    pub warnings: Vec<String>,
}

pub enum Halt {
    /// The user has not yet been told where their text goes.
    NeedsConsent,
    Endpoint(model::Failure),
    Engine(Failure),
}

impl Halt {
    pub fn message(&self) -> String {
        match self {
            Self::NeedsConsent => t!("consent-title"),
            Self::Endpoint(failure) => failure.message.clone(),
            Self::Engine(failure) => failure.message(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Connection {
    pub settings: RwSignal<ModelSettings>,
    pub key: RwSignal<Key>,
    pub keep_key: RwSignal<bool>,
    /// Since the page was loaded.
    pub usage: RwSignal<Usage>,
}

impl Connection {
    pub fn provide() {
        let kept: Option<Key> = storage::load(KEPT_KEY);
        let connection = Self {
            settings: storage::signal("model".into(), ModelSettings::default),
            keep_key: RwSignal::new(kept.is_some()),
            key: RwSignal::new(kept.unwrap_or_default()),
            usage: RwSignal::default(),
        };
        Effect::new(move || match connection.keep_key.get() {
            true => storage::save(KEPT_KEY, &*connection.key.read()),
            false => storage::remove(KEPT_KEY),
        });
        provide_context(connection);
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// `None` unless an endpoint is set and may be used.
    pub fn mode(self) -> Option<Mode> {
        let settings = self.settings.read();
        let is_set =
            !settings.endpoint.url.trim().is_empty() && !settings.endpoint.model.is_empty();
        Some(settings.mode).filter(|&mode| is_set && mode != Mode::BuiltinOnly)
    }

    pub fn host(self) -> String {
        self.settings.read().endpoint.host().unwrap_or_default().into()
    }

    pub fn agree(self) {
        self.settings.update(|settings| settings.agreed = http::origin(&settings.endpoint.url));
    }

    /// Fills in the request's endpoint and steps.
    pub async fn translate(
        self,
        request: AskRequest,
        activity: RwSignal<String>,
    ) -> Result<(Asked, ModelUse), Halt> {
        let ModelSettings { endpoint, steps, agreed, .. } = self.settings.get_untracked();
        let name = endpoint.model.clone();
        let may_send = agreed.is_some() && agreed == http::origin(&endpoint.url);
        let request = AskRequest { endpoint, steps, ..request };
        if let Some(asked) = cache::find(&request) {
            return Ok((asked, ModelUse { name, ..ModelUse::default() }));
        }
        let with_replies = |replies| AskRequest { replies, ..request.clone() };
        let (asked, usage, warnings) = self.converse(with_replies, may_send, activity).await?;
        if usage.requests > 0 {
            cache::keep(&request, &asked);
        }
        Ok((asked, ModelUse { name, usage: Some(usage), warnings }))
    }

    /// Sends nothing that a student wrote.
    pub async fn test(
        self,
        list_only: bool,
        activity: RwSignal<String>,
    ) -> Result<model::Connection, Halt> {
        let mut endpoint = self.settings.get_untracked().endpoint;
        if list_only {
            endpoint.model.clear();
        }
        let in_frame = crate::services::host_page().is_some();
        let page = Page { origin: window().location().origin().unwrap_or_default(), in_frame };
        let request = |replies| ProbeRequest {
            lang: lang(),
            endpoint: endpoint.clone(),
            page: page.clone(),
            replies,
        };
        Ok(self.converse(request, true, activity).await?.0)
    }

    /// Runs an op that talks to the model, until it has a result.
    pub async fn converse<T, R: Op<Response = Turn<T>>>(
        self,
        request: impl Fn(Vec<HttpReply>) -> R,
        may_send: bool,
        activity: RwSignal<String>,
    ) -> Result<(T, Usage, Vec<String>), Halt> {
        let (mut replies, mut counted) = (Vec::new(), Usage::default());
        loop {
            let turn = engine::ask(request(replies.clone())).await.map_err(Halt::Engine)?;
            self.usage.update(|total| {
                total.requests += turn.usage.requests - counted.requests;
                total.input_tokens = total
                    .input_tokens
                    .saturating_add(turn.usage.input_tokens - counted.input_tokens);
                total.output_tokens = total
                    .output_tokens
                    .saturating_add(turn.usage.output_tokens - counted.output_tokens);
            });
            counted = turn.usage;
            match turn.next {
                Next::Send(_) if !may_send => return Err(Halt::NeedsConsent),
                Next::Send(outgoing) => {
                    activity.set(turn.activity);
                    replies.push(http::send(&outgoing, &self.key.get_untracked()).await);
                }
                Next::Failed(failure) => return Err(Halt::Endpoint(failure)),
                Next::Done(result) => {
                    self.settings.update(|settings| settings.endpoint.quirks = turn.quirks);
                    return Ok((result, turn.usage, turn.warnings));
                }
            }
        }
    }
}
