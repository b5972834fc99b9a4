//! Typed calls to the workers.

use leptos::prelude::*;
use nile::api::{ApiError, Op, Progress, Request};
use serde_wasm_bindgen::from_value;
use wasm_bindgen::JsValue;

use super::host::{Breakdown, Host, field};
use super::i18n::t;

thread_local! {
    static QUICK: &'static Host = Host::new("engine-worker.js");
    static SLOW: &'static Host = Host::new("engine-worker.js");
    static GRAPHVIZ: &'static Host = Host::new("graphviz-worker.js");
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

pub async fn ask<R: Op>(request: R) -> Fallible<R::Response> {
    let report = |progress| PROGRESS.with(|latest| latest.set(from_value(progress).ok()));
    let response = send(QUICK.with(|host| *host), request.into(), report).await?;
    from_value(response).map_err(|_| Failure::Worker(Breakdown::Crashed))
}

/// Asks the second worker, so that no verdict waits behind a slow job.
pub async fn ask_aside<R: Op>(request: R) -> Fallible<R::Response> {
    let response = send(SLOW.with(|host| *host), request.into(), drop).await?;
    from_value(response).map_err(|_| Failure::Worker(Breakdown::Crashed))
}

/// DOT to SVG. The first call downloads Graphviz.
pub async fn draw(dot: &str) -> Fallible<String> {
    let svg = GRAPHVIZ.with(|host| host.send(dot.into(), drop)).await.map_err(Failure::Worker)?;
    Ok(svg.as_string().unwrap_or_default())
}

/// How far the job that [`ask`] waits for has come, if it says.
pub fn progress() -> Option<Progress> {
    PROGRESS.with(Get::get)
}

async fn send(host: &'static Host, request: Request, report: fn(JsValue)) -> Fallible<JsValue> {
    report(JsValue::NULL);
    let response = host.send(super::to_js(&request), report).await.map_err(Failure::Worker)?;
    match field(&response, "error").and_then(|error| from_value(error).ok()) {
        Some(error) => Err(Failure::Refused(error)),
        None => Ok(response),
    }
}
