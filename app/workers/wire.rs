//! What the three engine workers share. `public/engine-worker.js` hosts each.

use js_sys::Function;
use nile::api::{self, Wire};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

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

pub fn answer<const TIER: u8>(request: JsValue, report: &Function) -> JsValue {
    api::answer_up_to::<TIER, _>(&Posted(request), &mut |progress| {
        _ = report.call1(&JsValue::NULL, &Posted::write(&progress));
    })
}
