//! The instructor's page.

use nile_app::services::i18n::{self, t};
use nile_app::{frame, widgets};

fn main() {
    i18n::add_texts(
        include_str!("../../locales/instructor-en.ftl"),
        include_str!("../../locales/instructor-de.ftl"),
    );
    frame::mount(|preferences| {
        let title = widgets::title(t!("instructor-title"), &t!("instructor-title"));
        frame::around(preferences, Vec::new(), title)
    });
}
