//! The keyboard. A clicker sends Page Down and Page Up, or the arrow keys.

use leptos::ev::{KeyboardEvent, keydown};
use leptos::prelude::*;

use crate::deck::{Deck, Slide};

pub fn listen(deck: Deck) {
    let listener = window_event_listener(keydown, move |event| {
        if !(event.ctrl_key() || event.meta_key() || event.alt_key()) && act(deck, &event) {
            event.prevent_default();
        }
    });
    on_cleanup(move || listener.remove());
}

/// Whether the key was one of ours.
fn act(deck: Deck, event: &KeyboardEvent) -> bool {
    let focused = document().active_element().map(|own| own.tag_name()).unwrap_or_default();
    let is_typing = ["INPUT", "TEXTAREA", "SELECT"].contains(&focused.as_str());
    let key = event.key().to_lowercase();
    match key.as_str() {
        "pagedown" | "pageup" | "escape" => {}
        _ if is_typing => return false,
        " " if ["BUTTON", "SUMMARY"].contains(&focused.as_str()) => return false,
        _ => {}
    }
    match key.as_str() {
        "q" => deck.toggle_code(),
        "pagedown" | "pageup" | "arrowright" | "arrowleft" | " " | "escape"
            if deck.shows_code.get_untracked() =>
        {
            deck.toggle_code();
        }
        "pagedown" | "arrowright" | " " => deck.forward(),
        "pageup" | "arrowleft" => deck.back(),
        "1" | "2" | "3" | "4" => deck.turn_to(Slide::ALL[usize::from(key.as_bytes()[0] - b'1')]),
        "f" => toggle_full_screen(),
        _ => return false,
    }
    true
}

pub fn toggle_full_screen() {
    match (document().fullscreen_element(), document().document_element()) {
        (None, Some(page)) => _ = page.request_fullscreen(),
        _ => document().exit_fullscreen(),
    }
}
