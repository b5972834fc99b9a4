//! What the views need from the browser. Nothing here draws.

pub mod engine;
mod host;
pub mod http;
pub mod i18n;
pub mod job;
pub mod storage;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("requests and settings are plain data")
}

pub fn random_below(bound: u32) -> u32 {
    getrandom::u32().unwrap_or_default() % bound
}
