//! Links and the browser's address bar.

use leptos::prelude::*;
use nile::api::ExerciseView;
use serde::Serialize;

use crate::link::{Link, Screen};
use crate::services::{self, packing};

impl Link {
    /// What the address bar holds now.
    pub fn current() -> Self {
        Self::parse(window().location().hash().unwrap_or_default().trim_start_matches('#'))
    }

    /// Follows the address bar.
    pub fn followed() -> Memo<Self> {
        let changed = Trigger::new();
        let listener = window_event_listener(leptos::ev::hashchange, move |_| changed.notify());
        on_cleanup(move || listener.remove());
        Memo::new(move |_| {
            changed.track();
            Self::current()
        })
    }

    /// Another screen of the open course. Language and theme are left to the user from here on.
    pub fn beside(screen: Screen) -> Self {
        let mut link = Self::current().without(&["lang", "theme", "level", "seed"]);
        link.screen = screen;
        link
    }

    pub fn to_exercise(exercise: &ExerciseView) -> Self {
        Self::beside(Screen::Exercise(Some(exercise.id.clone())))
    }

    /// Puts a whole course into the link.
    pub async fn holding(self, course: &impl Serialize) -> Self {
        self.with("course", &packing::pack(&services::storage::json(course)).await)
    }

    /// The whole address, on the student's page.
    pub fn url(&self) -> String {
        // Some hosts, such as Moodle, have no page for a folder.
        let in_folder = window().location().pathname().is_ok_and(|path| path.ends_with('/'));
        services::site_url(if in_folder { "./" } else { "index.html" }) + &self.href()
    }

    pub fn presenter_url(&self) -> String {
        services::site_url("presenter.html") + &self.href()
    }

    pub fn open(&self) {
        _ = window().location().set_hash(&self.href());
    }
}
