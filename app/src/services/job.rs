//! Asynchronous work that belongs to a view, and ends with it.

use futures::future::{AbortHandle, Abortable, FutureExt, LocalBoxFuture};
use gloo::timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;

/// How long to wait for the next key before reacting to typed text.
const TYPING_PAUSE_MS: u32 = 120;

/// Runs at most one future. Starting another cancels the first.
#[derive(Clone, Copy)]
pub struct Job(RwSignal<Option<AbortHandle>>);

impl Job {
    #[expect(clippy::new_without_default, reason = "it ties itself to the current view")]
    pub fn new() -> Self {
        let job = Self(RwSignal::new(None));
        on_cleanup(move || job.cancel());
        job
    }

    pub fn start(self, work: impl Future<Output = ()> + 'static) {
        self.start_boxed(work.boxed_local());
    }

    fn start_boxed(self, work: LocalBoxFuture<'static, ()>) {
        self.cancel();
        let (handle, registration) = AbortHandle::new_pair();
        self.0.set(Some(handle.clone()));
        spawn_local(async move {
            _ = Abortable::new(work, registration).await;
            if !handle.is_aborted() {
                self.0.set(None);
            }
        });
    }

    pub fn cancel(self) {
        if let Some(handle) = self.0.try_update(Option::take).flatten() {
            handle.abort();
        }
    }

    pub fn is_running(self) -> bool {
        self.0.read().is_some()
    }

    /// Runs `work` again whenever a signal that it reads before its future changes. The last
    /// result stays until the next is there, so that nothing flickers.
    pub fn follow<T: Send + Sync + 'static, F: Future<Output = Option<T>> + 'static>(
        self,
        work: impl Fn() -> F + 'static,
    ) -> RwSignal<Option<T>> {
        let result = RwSignal::new(None);
        Effect::new(move |earlier: Option<()>| {
            let work = work();
            self.start(async move {
                if earlier.is_some() {
                    TimeoutFuture::new(TYPING_PAUSE_MS).await;
                }
                result.set(work.await);
            });
        });
        result
    }
}
