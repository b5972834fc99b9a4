//! The tabs, and the screen that the address names.

use leptos::prelude::*;
use nile_app::frame;
use nile_app::services::i18n::t;
use nile_app::settings::{self, Preferences};
use nile_app::widgets::{focus, live};

use crate::course::{self, Inbox};
use crate::desk::Desk;
use crate::findings::Findings;
use crate::report::{self, Class, Grader};
use crate::route::{ReportPart, Route};
use crate::{exercise, glossary, intake, publish, sheet};

/// What outlives every screen.
#[derive(Clone, Copy)]
pub struct Work {
    desk: Desk,
    inbox: Inbox,
    class: Class,
}

impl Work {
    pub fn load() -> Self {
        Self { desk: Desk::load(), inbox: Inbox::default(), class: Class::load() }
    }
}

pub fn page(preferences: Preferences, Work { desk, inbox, class }: Work) -> AnyView {
    let route = Route::followed();
    // A new screen is announced by its heading.
    let arrive = |_: &(), _: Option<&()>, _: Option<()>| {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        focus("title");
    };
    Effect::watch(move || route.track(), arrive, false);
    intake::ignore_stray_drops();
    desk.follow_other_tabs();
    let (findings, grader) = (Findings::follow(desk), Grader::new(desk, class));
    let screen = live(move || {
        let route = route.get();
        desk.number.track();
        Some(untrack(|| match route {
            Route::Course => course::screen(desk, inbox, findings),
            Route::Exercise(place) => exercise::screen(desk, place, findings),
            Route::Glossary => glossary::screen(desk),
            Route::Sheet => sheet::screen(desk, inbox.sheets),
            Route::Publish => publish::screen(desk, findings),
            Route::Print => publish::print_screen(desk, findings),
            Route::Report(part) => report::screen(grader, part),
            Route::Settings => settings::screen(preferences),
        }))
    });
    let tab = |own: Route, label| {
        frame::tab(label, own.href(), Signal::derive(move || route.get().tab() == own))
    };
    let tabs = vec![
        tab(Route::Course, t!("tab-course")),
        tab(Route::Publish, t!("tab-publish")),
        tab(Route::Report(ReportPart::Overview), t!("tab-report")),
        tab(Route::Settings, t!("settings")),
    ];
    frame::around(preferences, tabs, screen)
}
