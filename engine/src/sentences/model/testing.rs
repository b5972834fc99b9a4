//! Scripted replies for the tests.

use serde_json::{Value, json};

use super::{Endpoint, HttpReply};

pub fn endpoint() -> Endpoint {
    Endpoint { url: "http://mock/v1".into(), model: "m".into(), ..Endpoint::default() }
}

pub fn answer(status: u16, body: Value) -> HttpReply {
    HttpReply::Answer { status, body: body.to_string() }
}

pub fn says(text: &str) -> HttpReply {
    answer(200, json!({ "choices": [{ "message": { "content": text }, "finish_reason": "stop" }] }))
}
