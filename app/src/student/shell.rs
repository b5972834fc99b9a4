//! Which screen the address names.

use std::mem::discriminant;

use leptos::prelude::*;
use nile_app::frame;
use nile_app::link::{Link, Screen};
use nile_app::services::i18n::t;
use nile_app::settings::{self, Preferences};
use nile_app::widgets::{focus, live};

use crate::{exercise, workbench};

pub fn page(preferences: Preferences) -> AnyView {
    let link = Link::followed();
    // A new screen is announced by its heading.
    Effect::watch(move || link.track(), |_, _, _| focus("title"), false);
    let course = exercise::load_course();
    let screen = live(move || {
        let screen = link.get().screen;
        Some(untrack(|| match screen {
            Screen::Exercise(id) => exercise::screen(course, id),
            Screen::Course | Screen::Practice => exercise::screen(course, None),
            Screen::Workbench => workbench::screen(),
            Screen::Settings => settings::screen(preferences),
        }))
    });
    let tab = |screen: Screen, label: String| {
        let href = Link::to(screen.clone()).href();
        let is_open = move || discriminant(&link.read().screen) == discriminant(&screen);
        frame::tab(label, href, Signal::derive(is_open))
    };
    let tabs = vec![
        tab(Screen::Exercise(None), t!("exercises")),
        tab(Screen::Workbench, t!("workbench")),
        tab(Screen::Settings, t!("settings")),
    ];
    frame::around(preferences, tabs, screen)
}
