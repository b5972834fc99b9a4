//! Text made short enough for a link, by the browser's own compression.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./packing.js")]
extern "C" {
    #[wasm_bindgen(js_name = pack)]
    async fn deflate(text: &str) -> JsValue;
    #[wasm_bindgen(js_name = unpack, catch)]
    async fn inflate(packed: &str, most_bytes: usize) -> Result<JsValue, JsValue>;
}

pub enum Unreadable {
    Damaged,
    TooLarge,
}

pub async fn pack(text: &str) -> String {
    deflate(text).await.as_string().unwrap_or_default()
}

pub async fn unpack(packed: &str, most_bytes: usize) -> Result<String, Unreadable> {
    let text = inflate(packed, most_bytes).await.map_err(|_| Unreadable::Damaged)?;
    text.as_string().ok_or(Unreadable::TooLarge)
}
