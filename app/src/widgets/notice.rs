//! Verdicts, replies and signs of work.

use leptos::prelude::*;

use super::controls::button;
use super::{group, live, paragraph, span};
use crate::services::engine;
use crate::services::i18n::t;
use crate::services::job::Job;

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Right,
    Wrong,
    Doubt,
    Question,
    Plain,
}

/// Colour is never the only sign of a tone.
pub fn icon(tone: Tone) -> AnyView {
    let path = match tone {
        Tone::Right => "M4 13l5 5L20 6",
        Tone::Wrong => "M6 6l12 12M18 6L6 18",
        Tone::Doubt => "M4 9c3-4 5-1 8 0s5 3 8-1M4 16c3-4 5-1 8 0s5 3 8-1",
        Tone::Question => "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19.5v.1",
        Tone::Plain => "M12 3a9 9 0 1 0 .01 0M12 11v5.5M12 7.5v.1",
    };
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }
        .into_any()
}

pub fn notice(tone: Tone, title: impl IntoAny, body: Vec<AnyView>) -> AnyView {
    let class = match tone {
        Tone::Right => "notice right",
        Tone::Wrong => "notice wrong",
        Tone::Doubt => "notice doubt",
        Tone::Question | Tone::Plain => "notice",
    };
    group!(class; icon(tone), group!("stack"; paragraph("title", title), body))
}

pub fn fault(message: String) -> AnyView {
    paragraph("fault", message)
}

/// Shows while the job runs, with a way to end it.
pub fn busy(
    job: Job,
    activity: Option<RwSignal<String>>,
    on_cancel: impl Fn() + Copy + Send + Sync + 'static,
) -> AnyView {
    let running = Memo::new(move |_| job.is_running());
    let share = || {
        engine::progress()
            .map(|step| (100.0 * f64::from(step.done) / f64::from(step.total.max(1))) as u32)
    };
    live(move || {
        let cancel = move || {
            job.cancel();
            on_cancel();
        };
        running.get().then(|| {
            let bar = view! { <progress max="100" value=share aria-label=t!("working") /> };
            let doing = live(move || {
                let activity = activity.get().filter(|activity| !activity.is_empty());
                Some(span("aside", &activity.unwrap_or_else(|| t!("working"))))
            });
            group!("row busy"; bar, doing, button("quiet", t!("cancel"), cancel))
        })
    })
}

/// Screen readers say what appears in here.
pub fn announced(body: AnyView) -> AnyView {
    view! { <div class="stack status" role="status">{body}</div> }.into_any()
}

/// The same, for what may wait until they have finished.
pub fn politely(body: AnyView) -> AnyView {
    view! { <div class="status" aria-live="polite">{body}</div> }.into_any()
}
