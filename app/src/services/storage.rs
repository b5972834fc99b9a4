//! Values that outlive a reload. Where the browser refuses to store them, they last for the visit.

use std::cell::RefCell;
use std::collections::BTreeMap;

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::Storage;

/// Holds the version of everything stored. `e2e/stored-v1.json` is its frozen sample.
const PREFIX: &str = "nile-tutor.v1.";

thread_local! {
    static UNSAVED: RefCell<BTreeMap<String, String>> = RefCell::default();
    static REFUSED: ArcRwSignal<bool> = ArcRwSignal::new(false);
}

/// gloo's storage would panic in an iframe where merely touching it throws.
fn local_storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn load<T: DeserializeOwned>(name: &str) -> Option<T> {
    let json = js_sys::JSON::parse(&load_text(name)?).ok()?;
    serde_wasm_bindgen::from_value(json).ok()
}

pub fn save(name: &str, value: &impl Serialize) {
    save_text(name, json(value));
}

pub fn json(value: &impl Serialize) -> String {
    js_sys::JSON::stringify(&super::to_js(value)).expect("plain data has no cycles").into()
}

pub fn remove(name: &str) {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.remove(name));
    if let Some(storage) = local_storage() {
        _ = storage.remove_item(&format!("{PREFIX}{name}"));
    }
}

/// Whether something could not be saved, because the storage is blocked or full.
pub fn has_refused() -> bool {
    REFUSED.with(Get::get)
}

fn load_text(name: &str) -> Option<String> {
    let unsaved = UNSAVED.with_borrow(|unsaved| unsaved.get(name).cloned());
    unsaved.or_else(|| local_storage()?.get_item(&format!("{PREFIX}{name}")).ok()?)
}

fn save_text(name: &str, text: String) {
    let key = format!("{PREFIX}{name}");
    if local_storage().is_some_and(|storage| storage.set_item(&key, &text).is_ok()) {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.remove(name));
    } else {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.insert(name.into(), text));
        REFUSED.with(|refused| refused.set(true));
    }
}

/// A signal that starts with the stored value, and saves every change.
pub fn signal<T>(name: String, default: impl FnOnce() -> T) -> RwSignal<T>
where
    T: Serialize + DeserializeOwned + Send + Sync + 'static,
{
    let signal = RwSignal::new(load(&name).unwrap_or_else(default));
    Effect::new(move |earlier: Option<()>| {
        let value = signal.read();
        if earlier.is_some() {
            save(&name, &*value);
        }
    });
    signal
}
