//! Values that outlive a reload. Where the browser refuses to store them, they last for the visit.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Storage;

/// Holds the version of everything stored. `e2e/stored-v1.json` is its frozen sample, and
/// `e2e/samples/stored-v2.json` has the fields that release 2 adds.
const PREFIX: &str = "nile-tutor.v1.";

thread_local! {
    static UNSAVED: RefCell<BTreeMap<String, String>> = RefCell::default();
    static REFUSED: ArcRwSignal<bool> = ArcRwSignal::new(false);
    static KEEPS_NOTHING: Cell<bool> = const { Cell::new(false) };
    static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
    static CHANGED_ELSEWHERE: ArcTrigger = {
        let changed = ArcTrigger::new();
        let own = changed.clone();
        gloo::events::EventListener::new(&window(), "storage", move |_| own.notify()).forget();
        changed
    };
}

/// From now on, nothing is read from the browser's storage or written to it.
pub fn keep_nothing() {
    KEEPS_NOTHING.set(true);
}

/// Safari erases a site's storage after seven days without a visit, unless it grants this.
pub fn ask_to_persist() {
    let manager = || super::host::field(&window().navigator(), "storage");
    if !HAS_ASKED.replace(true)
        && !KEEPS_NOTHING.get()
        && super::host_page().is_none()
        && let Some(manager) = manager().filter(JsValue::is_object)
    {
        _ = manager.unchecked_into::<web_sys::StorageManager>().persist();
    }
}

/// Makes the running effect run again when another tab stores something.
pub fn track_other_tabs() {
    CHANGED_ELSEWHERE.with(Track::track);
}

/// gloo's storage would panic in an iframe where merely touching it throws.
fn local_storage() -> Option<Storage> {
    window().local_storage().ok()?.filter(|_| !KEEPS_NOTHING.get())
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

/// The names in use that start like this.
pub fn names(start: &str) -> BTreeSet<String> {
    let mut names: BTreeSet<String> = UNSAVED.with_borrow(|own| own.keys().cloned().collect());
    if let Some(storage) = local_storage() {
        let keys =
            (0..storage.length().unwrap_or(0)).filter_map(|place| storage.key(place).ok()?);
        names.extend(keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())));
    }
    names.retain(|name| name.starts_with(start));
    names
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
        if !KEEPS_NOTHING.get() && !untrack(has_refused) {
            REFUSED.with(|refused| refused.set(true));
        }
    }
}

/// A signal that starts with the stored value, saves every change, and follows other tabs.
pub fn signal<T>(name: String, default: impl FnOnce() -> T) -> RwSignal<T>
where
    T: Serialize + DeserializeOwned + Send + Sync + 'static,
{
    let signal = RwSignal::new(load(&name).unwrap_or_else(default));
    let adopt = {
        let name = name.clone();
        move || load(&name).into_iter().for_each(|value| signal.set(value))
    };
    keep_in_step(name, Box::new(move || json(&*signal.read())), Box::new(adopt));
    signal
}

fn keep_in_step(name: String, own_text: Box<dyn Fn() -> String>, adopt: Box<dyn Fn()>) {
    // A value from another tab is not saved again, or it could undo that tab's next key.
    let agreed = StoredValue::new(untrack(&own_text));
    let own_name = name.clone();
    Effect::new(move || {
        let text = own_text();
        if text != *agreed.read_value() {
            agreed.set_value(text.clone());
            save_text(&own_name, text);
        }
    });
    let follow = move |_: &(), _: Option<&()>, _: Option<()>| {
        if let Some(text) = load_text(&name).filter(|text| *text != *agreed.read_value()) {
            agreed.set_value(text);
            adopt();
        }
    };
    Effect::watch(track_other_tabs, follow, false);
}
