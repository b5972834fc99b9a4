//! A Web Worker that does one job at a time, and is replaced when it dies or a job is abandoned.

use std::cell::Cell;
use std::pin::pin;

use futures::StreamExt;
use futures::channel::{mpsc, oneshot};
use futures::future::{Either, select};
use futures::lock::Mutex;
use gloo::events::EventListener;
use gloo::timers::future::TimeoutFuture;
use js_sys::Reflect;
use leptos::task::spawn_local;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

/// How long an abandoned job may go on. Most end sooner than a new worker would start.
const GRACE_MS: u32 = 250;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Breakdown {
    NotLoaded,
    Crashed,
}

pub struct Host {
    script: &'static str,
    /// For a browser's developer tools.
    name: &'static str,
    last_id: Cell<u32>,
    /// Waiting for this lock is the queue of jobs.
    idle: Mutex<Option<Running>>,
}

impl Host {
    /// The worker starts with its first job, and lives as long as the page.
    pub fn new(script: &'static str, name: &'static str) -> &'static Self {
        Box::leak(Box::new(Self { script, name, last_id: Cell::new(0), idle: Mutex::new(None) }))
    }

    /// Dropping the future abandons the job.
    pub async fn send(
        &'static self,
        request: JsValue,
        on_progress: fn(JsValue),
    ) -> Result<JsValue, Breakdown> {
        let (mut sender, receiver) = oneshot::channel();
        spawn_local(async move {
            let mut idle = self.idle.lock().await;
            if sender.is_canceled() {
                return;
            }
            let survivor = idle.take().and_then(Running::if_alive);
            let Some(mut running) = survivor.or_else(|| Running::start(self)) else {
                _ = sender.send(Err(Breakdown::NotLoaded));
                return;
            };
            self.last_id.update(|id| id + 1);
            let result = {
                let job = pin!(running.exchange(self.last_id.get(), request, on_progress));
                let abandoned = pin!(async {
                    sender.cancellation().await;
                    TimeoutFuture::new(GRACE_MS).await;
                });
                let Either::Left((result, _)) = select(job, abandoned).await else { return };
                result
            };
            *idle = result.is_ok().then_some(running);
            _ = sender.send(result);
        });
        receiver.await.unwrap_or(Err(Breakdown::Crashed))
    }
}

struct Running {
    worker: Worker,
    messages: mpsc::UnboundedReceiver<Result<JsValue, Breakdown>>,
    _listeners: [EventListener; 2],
}

impl Running {
    fn start(host: &Host) -> Option<Self> {
        let url = super::asset_url(host.script);
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(host.name);
        let worker = Worker::new_with_options(&url, &options).ok()?;

        let (sender, messages) = mpsc::unbounded();
        let error_sender = sender.clone();
        let on_message = EventListener::new(&worker, "message", move |event| {
            _ = sender.unbounded_send(Ok(event.unchecked_ref::<MessageEvent>().data()));
        });
        let on_error = EventListener::new(&worker, "error", move |event| {
            // A script that didn't load gives a bare event, without a message.
            let thrown = field(event, "message").is_some();
            let breakdown = if thrown { Breakdown::Crashed } else { Breakdown::NotLoaded };
            _ = error_sender.unbounded_send(Err(breakdown));
        });
        Some(Self { worker, messages, _listeners: [on_message, on_error] })
    }

    /// An idle worker has nothing to say but that it died.
    fn if_alive(mut self) -> Option<Self> {
        self.messages.try_recv().is_err().then_some(self)
    }

    async fn exchange(
        &mut self,
        id: u32,
        request: JsValue,
        on_progress: fn(JsValue),
    ) -> Result<JsValue, Breakdown> {
        let envelope = super::object([("id", id.into()), ("request", request)]);
        self.worker.post_message(&envelope).map_err(|_| Breakdown::Crashed)?;

        while let Some(message) = self.messages.next().await {
            let message = message?;
            if field(&message, "id") != Some(id.into()) {
                continue;
            }
            if let Some(progress) = field(&message, "progress") {
                on_progress(progress);
            } else if let Some(response) = field(&message, "response") {
                return Ok(response);
            } else if field(&message, "failure") == Some("load".into()) {
                return Err(Breakdown::NotLoaded);
            } else {
                break;
            }
        }
        Err(Breakdown::Crashed)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

pub fn field(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(|value| !value.is_undefined())
}
