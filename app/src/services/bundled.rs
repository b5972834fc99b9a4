//! What the build has prepared. Each gives `undefined` for what it lacks.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./bundled.js")]
extern "C" {
    pub async fn course(lang: &str) -> JsValue;
    pub async fn diagram(dot: &str) -> JsValue;
}
