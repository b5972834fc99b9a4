//! The least engine that gives a student a verdict.

mod wire;

use nile::api::Tier;
use wasm_bindgen::prelude::*;

fn main() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub fn answer(request: JsValue, report: &js_sys::Function) -> JsValue {
    wire::answer::<{ Tier::Verdict as u8 }>(request, report)
}
