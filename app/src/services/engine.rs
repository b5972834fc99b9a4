//! Typed calls to the workers.

use std::cell::Cell;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nile::api::{ApiError, Op, Progress, TranslateRequest};
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::JsValue;

use super::host::{Breakdown, Host, field};
use super::i18n::t;

thread_local! {
    static FIRST: &'static Host = Host::new("engine-worker.js", "first");
    /// The engine once more, for jobs that a verdict must not wait behind.
    static SECOND: &'static Host = Host::new("engine-worker.js", "second");
    static GRAPHVIZ: &'static Host = Host::new("graphviz-worker.js", "graphviz");
    static IS_PREPARED: Cell<bool> = const { Cell::new(false) };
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

/// The first call downloads the engine.
pub async fn ask<R: Op>(request: R) -> Fallible<R::Response> {
    read(ask_untyped::<R>(super::to_js(&request)).await?)
}

/// For data that the page only passes on, and so needs no code to read.
pub async fn ask_untyped<R: Op>(request: JsValue) -> Fallible<JsValue> {
    send(FIRST.with(|host| *host), R::NAME, request, report).await
}

/// Loads the engine and its grammar while the student is still thinking.
pub fn prepare() {
    let Some(page) = document().document_element().filter(|_| !IS_PREPARED.replace(true)) else {
        return;
    };
    // start.js downloads nothing else meanwhile.
    _ = page.set_attribute("data-preparing", "");
    // A plain sentence, since any other would hold up the next request until the weights are there.
    let text = "Words that contain aa".into();
    spawn_local(async move {
        _ = ask(TranslateRequest { alphabet: "ab".into(), text, ..Default::default() }).await;
        _ = page.remove_attribute("data-preparing");
    });
}

/// Keeps clear of the first worker, so that no verdict waits behind a slow job.
pub async fn ask_aside<R: Op>(request: R) -> Fallible<R::Response> {
    read(send(SECOND.with(|host| *host), R::NAME, super::to_js(&request), drop).await?)
}

/// DOT to SVG.
pub async fn draw(dot: &str) -> Fallible<String> {
    if let Some(svg) = super::bundled::diagram(dot).await.as_string() {
        return Ok(svg);
    }
    graphviz(dot, "svg_inline").await
}

/// `format` is one of Graphviz's.
pub async fn graphviz(dot: &str, format: &str) -> Fallible<String> {
    let request = super::object([("dot", dot.into()), ("format", format.into())]);
    let text = GRAPHVIZ.with(|host| host.send(request, drop)).await.map_err(Failure::Worker)?;
    Ok(text.as_string().unwrap_or_default())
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

async fn send(
    host: &'static Host,
    op: &str,
    request: JsValue,
    report: fn(JsValue),
) -> Fallible<JsValue> {
    _ = js_sys::Reflect::set(&request, &"op".into(), &op.into());
    report(JsValue::NULL);
    let response = host.send(request, report).await.map_err(Failure::Worker)?;
    match field(&response, "error").and_then(|error| from_value(error).ok()) {
        Some(error) => Err(Failure::Refused(error)),
        None => Ok(response),
    }
}
