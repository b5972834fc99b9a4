//! Which screen the address names, and how much frame stands around it.

use leptos::prelude::*;
use nile_app::course::Source;
use nile_app::frame;
use nile_app::link::{Link, Screen};
use nile_app::services::i18n::t;
use nile_app::services::{self, engine};
use nile_app::settings::{self, Preferences};
use nile_app::widgets::controls::{link, new_tab};
use nile_app::widgets::{focus, group, live};

use crate::{overview, practice, station, workbench};

pub fn page(preferences: Preferences) -> AnyView {
    let link = Link::followed();
    // A new screen is announced by its heading. A frame must not take the focus from its host.
    let announce = |_: &(), _: Option<&()>, _: Option<()>| {
        if document().has_focus() == Ok(true) {
            focus("title");
        }
    };
    Effect::watch(move || link.track(), announce, false);
    let source = Source::follow(link);
    let is_embedded = Memo::new(move |_| link.read().has("embed"));
    live(move || {
        let draw = if is_embedded.get() { embedded } else { whole };
        let screen = live(move || {
            let link = link.get();
            Some(untrack(|| screen(link, source, preferences)))
        });
        Some(untrack(|| draw(screen, link, source, preferences)))
    })
}

fn screen(link: Link, source: Source, preferences: Preferences) -> AnyView {
    let is_alone = link.get("embed") == Some("");
    let exercise = |id: Option<String>| {
        source.show(Box::new(move |course| station::screen(&course, id.as_deref(), is_alone)))
    };
    match link.screen.clone() {
        Screen::Course => source.show(Box::new(overview::screen)),
        Screen::Exercise(id) => exercise(id),
        Screen::Practice => practice::screen(&link),
        Screen::Workbench => workbench::screen(),
        // Another site could lure a click onto settings that it frames.
        Screen::Settings if link.has("embed") => exercise(None),
        Screen::Settings => settings::screen(preferences),
    }
}

fn whole(screen: AnyView, own: Memo<Link>, source: Source, preferences: Preferences) -> AnyView {
    engine::prepare();
    let tabs = live(move || {
        let open = own.get().screen;
        let tab = |screen: Screen, label, is_open: bool| {
            frame::tab(label, Link::beside(screen).href(), Signal::stored(is_open))
        };
        let plain = |screen: Screen, label| tab(screen.clone(), label, open == screen);
        // The first tab leads back to the exercise, and from there to the list.
        let in_course = matches!(open, Screen::Exercise(_) | Screen::Course);
        let first = if in_course { Screen::Course } else { Screen::Exercise(None) };
        let tabs = vec![
            tab(first, t!("exercises"), in_course),
            plain(Screen::Practice, t!("practice")),
            plain(Screen::Workbench, t!("workbench")),
            plain(Screen::Settings, t!("settings")),
        ];
        Some(tabs.into_any())
    });
    // An exported site has no page for instructors.
    let teach = live(move || {
        let is_offered = source.is_bundled() && services::host_page().is_none();
        is_offered.then(|| link("", t!("for-instructors"), "instructor.html".into()))
    });
    frame::with_footer(preferences, vec![tabs], screen, teach)
}

fn embedded(screen: AnyView, own: Memo<Link>, _: Source, preferences: Preferences) -> AnyView {
    let way_out =
        live(move || Some(new_tab("aside", t!("own-tab"), own.get().without(&["embed"]).url())));
    let footer = group!("row apart"; way_out, frame::language_switch(preferences));
    view! { <main class="stack embedded" aria-label=t!("exercise")>{vec![frame::unsaved(), screen, footer]}</main> }
        .into_any()
}
