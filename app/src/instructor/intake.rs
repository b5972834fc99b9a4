//! Files that are chosen, or dropped anywhere on the page.

use leptos::ev::{self, DragEvent};
use leptos::prelude::*;
use nile::api::{Bytes, Upload};
use nile::tutor::course::MAX_FILE_BYTES;
use nile_app::services::files;
use nile_app::services::i18n::t;
use web_sys::{File, FileList, HtmlInputElement};

/// Or the browser would leave the page for the file.
pub fn ignore_stray_drops() {
    let hold = |event: DragEvent| {
        if carries_files(&event) {
            event.prevent_default();
        }
    };
    let listeners =
        [window_event_listener(ev::dragover, hold), window_event_listener(ev::drop, hold)];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
}

/// A frame that lights up while files are dragged over the page, and takes them.
pub fn drop_zone(take: Callback<Vec<File>>, body: Vec<AnyView>) -> AnyView {
    let is_hovered = RwSignal::new(false);
    let listeners = [
        window_event_listener(ev::dragover, move |event| is_hovered.set(carries_files(&event))),
        window_event_listener(ev::dragleave, move |_| is_hovered.set(false)),
        window_event_listener(ev::drop, move |event| {
            is_hovered.set(false);
            pass_on(event.data_transfer().and_then(|data| data.files()), take);
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    view! { <div class="stack drop" class:hovered=move || is_hovered.get()>{body}</div> }.into_any()
}

pub fn chooser(label: String, take: Callback<Vec<File>>) -> AnyView {
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        pass_on(input.files(), take);
        // Or choosing the same file again would be no change.
        input.set_value("");
    };
    view! { <label class="button">{label}<input type="file" multiple class="unseen" on:change=chosen /></label> }
        .into_any()
}

/// Fails with a message.
pub async fn read(file: &File) -> Result<Upload, String> {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(t!("upload-too-large", megabytes = MAX_FILE_BYTES >> 20));
    }
    let bytes = files::read(file).await.ok_or_else(|| t!("upload-unreadable"))?;
    Ok(Upload::Bytes(Bytes(bytes)))
}

fn pass_on(list: Option<FileList>, take: Callback<Vec<File>>) {
    if let Some(list) = list.filter(|list| list.length() > 0) {
        take.run((0..list.length()).filter_map(|place| list.get(place)).collect());
    }
}

fn carries_files(event: &DragEvent) -> bool {
    let is_files = |kind: wasm_bindgen::JsValue| kind == "Files";
    event.data_transfer().is_some_and(|data| data.types().iter().any(is_files))
}
