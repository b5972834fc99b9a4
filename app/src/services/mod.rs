//! What the views need from the browser. Nothing here draws.

pub mod bundled;
pub mod engine;
pub mod files;
pub mod host;
pub mod http;
pub mod i18n;
pub mod job;
pub mod packing;
pub mod storage;

use leptos::prelude::{document, window};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("requests and settings are plain data")
}

pub fn object<const N: usize>(fields: [(&str, JsValue); N]) -> JsValue {
    let object = js_sys::Object::new();
    for (name, value) in fields {
        _ = js_sys::Reflect::set(&object, &name.into(), &value);
    }
    object.into()
}

pub fn random_below(bound: u32) -> u32 {
    getrandom::u32().unwrap_or_default() % bound
}

/// The whole address of a file that stands beside the page.
pub fn site_url(file: &str) -> String {
    let page = window().location().href().unwrap_or_default();
    web_sys::Url::new_with_base(file, &page).map_or(page, |url| url.href())
}

/// A file in the folder of this page's build.
pub fn asset_url(file: &str) -> String {
    let folder = document().query_selector("meta[name=assets]").ok().flatten();
    folder.and_then(|folder| folder.get_attribute("content")).unwrap_or_default() + file
}

/// The page that frames this one.
pub fn host_page() -> Option<web_sys::Window> {
    window().parent().ok()?.filter(|parent| *parent != window())
}
