//! The engine, as `public/engine-worker.js` hosts it.

use js_sys::Function;
use nile::api::{self, ApiError, ErrorKind, Response};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

fn main() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub fn answer(request: JsValue, report: &Function) -> JsValue {
    let response = match serde_wasm_bindgen::from_value(request) {
        Ok(request) => api::handle(request, &mut |progress| {
            _ = report.call1(&JsValue::NULL, &to_js(&progress));
        }),
        Err(error) => {
            Response::Error { error: ApiError::new(ErrorKind::Request, error.to_string()) }
        }
    };
    to_js(&response)
}

fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("a response is plain data")
}
