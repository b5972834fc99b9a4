//! The exercise on the student's own page, and its links.

use leptos::ev;
use leptos::prelude::*;
use nile_app::link::{Link, Screen};
use nile_app::services::host::field;
use nile_app::services::i18n::{self, t};
use nile_app::services::job::Job;
use nile_app::widgets::share::share;
use nile_app::widgets::{group, live};

use super::Open;
use crate::desk::with_only;
use crate::fields::on_demand;

/// In pixels, until the page in the frame tells its own.
const FIRST_HEIGHT: f64 = 480.0;

pub fn view(open: Open) -> AnyView {
    let link = move || {
        Job::new().follow(move || {
            let exercise = open.exercise.get();
            let link = Link::to(Screen::Exercise(Some(exercise.id.clone())));
            let course = with_only(&open.desk.course.read(), exercise);
            async move { Some(link.holding(&course).await) }
        })
    };
    let links = move || {
        let link = link();
        live(move || Some(share(&link.get()?)))
    };
    group!("stack tight"; on_demand(t!("preview"), move || frame(link())), on_demand(t!("share-exercise"), links))
}

fn frame(link: RwSignal<Option<Link>>) -> AnyView {
    let height = RwSignal::new(FIRST_HEIGHT);
    let listener = window_event_listener(ev::message, move |event| {
        let is_own = Ok(event.origin()) == window().location().origin();
        let data = event.data();
        if is_own
            && data.is_object()
            && field(&data, "type").is_some_and(|kind| kind == "nile-size")
        {
            height.set(field(&data, "height").and_then(|own| own.as_f64()).unwrap_or(FIRST_HEIGHT));
        }
    });
    on_cleanup(move || listener.remove());
    // A new frame for each version, since a new address would add a step to the browser's history.
    live(move || {
        let link = link.get()?.with("embed", "").with("preview", "");
        let theme = document().document_element()?.get_attribute("data-theme").unwrap_or_default();
        let url = link.with("lang", i18n::code(i18n::lang())).with("theme", &theme).url();
        let height = move || format!("{}px", height.get());
        Some(
            view! { <iframe class="preview" title=t!("preview") src=url style:height=height /> }
                .into_any(),
        )
    })
}
