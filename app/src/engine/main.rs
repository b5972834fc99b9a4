//! The engine, for a Web Worker. `public/engine-worker.js` hosts it, and so does the npm package.

use js_sys::Function;
use nile::api::{self, Wire};
use nile::sentences::network;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

fn main() {
    console_error_panic_hook::set_once();
}

/// Gives `undefined` if the request needs the network's weights, and they are not installed.
#[wasm_bindgen]
pub fn answer(request: JsValue, report: &Function) -> JsValue {
    let response = api::answer_over(&Posted(request), &mut |progress| {
        _ = report.call1(&JsValue::NULL, &Posted::write(&progress));
    });
    if network::was_missed() { JsValue::UNDEFINED } else { response }
}

#[wasm_bindgen]
pub fn install_weights(file: Vec<u8>) -> Result<(), String> {
    network::install(file)
}

struct Posted(JsValue);

impl Wire for Posted {
    type Response = JsValue;

    fn read<T: DeserializeOwned>(&self) -> Result<T, String> {
        serde_wasm_bindgen::from_value(self.0.clone()).map_err(|error| error.to_string())
    }

    fn write(response: &impl Serialize) -> JsValue {
        response.serialize(&Serializer::json_compatible()).expect("a response is plain data")
    }
}
