//! The line above each of the editor's screens: where one is, undo and redo.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use nile::tutor::course::Course;
use nile_app::services::i18n::t;
use nile_app::services::storage;
use nile_app::widgets::{group, live, span};
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::desk::Desk;
use crate::fields::{Tool, tool};

pub fn toolbar(desk: Desk, whereabouts: AnyView) -> AnyView {
    let listener = window_event_listener(ev::keydown, move |event| shortcut(desk, &event));
    on_cleanup(move || listener.remove());
    let is_blank = Memo::new(move |_| *desk.course.read() == Course::default());
    let saved = live(move || {
        let text = if desk.is_filed() { t!("autosaved") } else { t!("autosaved-only") };
        (!is_blank.get() && !storage::has_refused()).then(|| span("aside saved", &text))
    });
    let (can_undo, can_redo) =
        (Signal::derive(move || desk.can_undo()), Signal::derive(move || desk.can_redo()));
    let history = group!("row history-tools";
        saved,
        tool("undo", Tool::Undo, t!("undo"), can_undo, Box::new(move || desk.undo())),
        tool("redo", Tool::Redo, t!("redo"), can_redo, Box::new(move || desk.redo())),
    );
    group!("row apart toolbar"; whereabouts, history)
}

/// In a text field, the keys are left to the browser's own undo.
fn shortcut(desk: Desk, event: &KeyboardEvent) {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let in_text = target.is_some_and(|it| it.matches("textarea, [type=text]") == Ok(true));
    if in_text || !(event.ctrl_key() || event.meta_key()) {
        return;
    }
    match (event.key().to_lowercase().as_str(), event.shift_key()) {
        ("z", false) => desk.undo(),
        ("z", true) | ("y", false) => desk.redo(),
        _ => return,
    }
    event.prevent_default();
}
