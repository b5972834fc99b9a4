//! What the views need from the browser. Nothing here draws.

pub mod engine;
pub mod files;
pub mod host;
pub mod http;
pub mod i18n;
pub mod job;
pub mod packing;
pub mod storage;

use leptos::prelude::window;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("requests and settings are plain data")
}

pub fn random_below(bound: u32) -> u32 {
    getrandom::u32().unwrap_or_default() % bound
}

/// The whole address of a file that stands beside the page.
pub fn site_url(file: &str) -> String {
    let page = window().location().href().unwrap_or_default();
    web_sys::Url::new_with_base(file, &page).map_or(page, |url| url.href())
}

/// The page that frames this one.
pub fn host_page() -> Option<web_sys::Window> {
    window().parent().ok()?.filter(|parent| *parent != window())
}
