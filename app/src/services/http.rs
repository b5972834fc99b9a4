//! Fetches the site's own files, and sends the requests that the engine asks for.
//! Only this file puts a key on the wire.

use std::pin::pin;

use futures::future::{Either, select};
use gloo::net::http::{Method, RequestBuilder};
use gloo::timers::future::TimeoutFuture;
use nile::sentences::model::{HttpReply, HttpRequest, MAX_REPLY_BYTES};
use serde::{Deserialize, Serialize};
use web_sys::{
    AbortController, ReferrerPolicy, RequestCredentials, RequestMode, RequestRedirect, Url,
};

/// A shorter key is a placeholder for a local server, and may well occur in an honest reply.
const SHORTEST_SECRET: usize = 8;

/// An API key, and the only origin that may get it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Key {
    origin: String,
    secret: String,
}

impl Key {
    pub fn new(url: &str, secret: &str) -> Self {
        origin(url)
            .map_or_else(Self::default, |origin| Self { origin, secret: secret.trim().into() })
    }

    pub fn secret_for(&self, url: &str) -> Option<&str> {
        (origin(url)? == self.origin && !self.secret.is_empty()).then_some(&self.secret)
    }

    /// A header can hold nothing else.
    pub fn is_ascii(&self) -> bool {
        self.secret.chars().all(|char| char.is_ascii_graphic())
    }
}

pub fn origin(url: &str) -> Option<String> {
    Some(Url::new(url).ok()?.origin()).filter(|origin| origin.starts_with("http"))
}

pub async fn own_file(url: &str) -> Option<String> {
    let response = RequestBuilder::new(url).send().await.ok().filter(|response| response.ok())?;
    response.text().await.ok()
}

/// Dropping the future aborts the request.
pub async fn send(request: &HttpRequest, key: &Key) -> HttpReply {
    // A class that hits a rate limit together should not come back together.
    TimeoutFuture::new(request.delay_ms + super::random_below(request.delay_ms / 4 + 1)).await;
    let secret = key.secret_for(&request.url).filter(|_| key.is_ascii());
    let timeout = TimeoutFuture::new(request.timeout_seconds.saturating_mul(1000));
    match select(pin!(fetch(request, secret)), timeout).await {
        Either::Left((reply, _)) => reply.unwrap_or(HttpReply::Unreachable),
        Either::Right(_) => HttpReply::TimedOut,
    }
}

async fn fetch(request: &HttpRequest, secret: Option<&str>) -> Option<HttpReply> {
    let abort = AbortOnDrop(AbortController::new().ok()?);
    let mut builder = RequestBuilder::new(&request.url)
        .abort_signal(Some(&abort.0.signal()))
        .credentials(RequestCredentials::Omit)
        .referrer_policy(ReferrerPolicy::NoReferrer);
    for (name, value) in &request.headers {
        builder = builder.header(name, value);
    }
    builder = match &request.key_header {
        // A redirect would take the key elsewhere.
        Some(_) => builder.redirect(RequestRedirect::Error),
        None => builder.mode(RequestMode::NoCors),
    };
    if let (Some((name, prefix)), Some(secret)) = (&request.key_header, secret) {
        builder = builder.header(name, &format!("{prefix}{secret}"));
    }
    let built = match &request.body {
        Some(body) => builder.method(Method::POST).body(body.as_str()),
        None => builder.build(),
    };
    let response = built.ok()?.send().await.ok()?;
    let mut body = response.text().await.ok()?;
    body.truncate(body.floor_char_boundary(MAX_REPLY_BYTES));
    // Some servers quote a key that they refuse, and their words reach the screen.
    if let Some(secret) = secret.filter(|secret| secret.len() >= SHORTEST_SECRET) {
        body = body.replace(secret, "…");
    }
    Some(HttpReply::Answer { status: response.status(), body })
}

struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}
