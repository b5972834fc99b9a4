//! Typed calls to the workers.

use std::cell::Cell;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nile::api::{ApiError, CompareRequest, Listed, Op, Progress, Tier, TranslateRequest};
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::JsValue;

use super::host::{Breakdown, Host, field};
use super::i18n::t;

thread_local! {
    static VERDICT: &'static Host = Host::new("engine-worker.js", "verdict");
    /// The tutor's engine once more, for verdicts, which must not wait behind an explanation.
    static JUDGE: &'static Host = Host::new("engine-worker.js", "tutor");
    static TUTOR: &'static Host = Host::new("engine-worker.js", "tutor");
    static INSTRUCTOR: &'static Host = Host::new("engine-worker.js", "engine");
    static GRAPHVIZ: &'static Host = Host::new("graphviz-worker.js", "graphviz");
    static IS_PREPARED: Cell<bool> = const { Cell::new(false) };
    static HAS_TUTOR: Cell<bool> = const { Cell::new(false) };
    static PROGRESS: ArcRwSignal<Option<Progress>> = ArcRwSignal::new(None);
}

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Refused(ApiError),
    Worker(Breakdown),
}

pub type Fallible<T> = Result<T, Failure>;

impl Failure {
    pub fn message(&self) -> String {
        match self {
            Self::Refused(error) => error.message.clone(),
            Self::Worker(Breakdown::NotLoaded) => t!("worker-not-loaded"),
            Self::Worker(Breakdown::Crashed) => t!("worker-crashed"),
        }
    }
}

/// Asks the lightest engine that has the operation. The first call downloads it.
pub async fn ask<R: Op>(request: R) -> Fallible<R::Response> {
    // The first engine is built small, and the others fast.
    let is_heavy =
        request.tier() != R::TIER || (R::NAME == CompareRequest::NAME && HAS_TUTOR.get());
    let host = if is_heavy { JUDGE.with(|host| *host) } else { host(R::TIER) };
    read(send(host, R::NAME, super::to_js(&request), report).await?)
}

/// For data that the page only passes on, and so needs no code to read.
pub async fn ask_untyped<R: Op>(request: JsValue) -> Fallible<JsValue> {
    send(host(R::TIER), R::NAME, request, report).await
}

/// Loads the first engine and its grammar while the student is still thinking.
pub fn prepare() {
    let Some(page) = document().document_element().filter(|_| !IS_PREPARED.replace(true)) else {
        return;
    };
    // start.js downloads nothing else meanwhile.
    _ = page.set_attribute("data-preparing", "");
    let text = t!("description-placeholder");
    spawn_local(async move {
        _ = ask(TranslateRequest { alphabet: "ab".into(), text, ..Default::default() }).await;
        _ = page.remove_attribute("data-preparing");
    });
}

/// Keeps clear of the first worker, so that no verdict waits behind a slow job.
pub async fn ask_aside<R: Op>(request: R) -> Fallible<R::Response> {
    let tier = if R::TIER == Tier::Verdict { Tier::Tutor } else { R::TIER };
    read(send(host(tier), R::NAME, super::to_js(&request), drop).await?)
}

/// DOT to SVG.
pub async fn draw(dot: &str) -> Fallible<String> {
    let svg = GRAPHVIZ.with(|host| host.send(dot.into(), drop)).await.map_err(Failure::Worker)?;
    Ok(svg.as_string().unwrap_or_default())
}

/// How far the job that [`ask`] waits for has come, if it says.
pub fn progress() -> Option<Progress> {
    PROGRESS.with(Get::get)
}

pub fn read<T: DeserializeOwned>(response: JsValue) -> Fallible<T> {
    from_value(response).map_err(|_| Failure::Worker(Breakdown::Crashed))
}

fn report(progress: JsValue) {
    PROGRESS.with(|latest| latest.set(from_value(progress).ok()));
}

fn host(tier: Tier) -> &'static Host {
    let host = match tier {
        Tier::Verdict => &VERDICT,
        Tier::Tutor => &TUTOR,
        Tier::Instructor => &INSTRUCTOR,
    };
    host.with(|host| *host)
}

async fn send(
    host: &'static Host,
    op: &str,
    request: JsValue,
    report: fn(JsValue),
) -> Fallible<JsValue> {
    _ = js_sys::Reflect::set(&request, &"op".into(), &op.into());
    report(JsValue::NULL);
    let response = host.send(request, report).await.map_err(Failure::Worker)?;
    HAS_TUTOR.set(HAS_TUTOR.get() || host.name == "tutor");
    match field(&response, "error").and_then(|error| from_value(error).ok()) {
        Some(error) => Err(Failure::Refused(error)),
        None => Ok(response),
    }
}
