#![no_main]

use nile_fuzz::ask;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let body = json!({ "choices": [{ "message": { "content": text }, "finish_reason": "stop" }] });
    let replies = [body.to_string().as_str(), text]
        .map(|body| json!({ "answer": { "status": 200, "body": body } }));
    let endpoint = json!({ "url": "http://model.invalid/v1", "model": "m" });
    let replies = [&replies[0], &replies[0], &replies[1]];
    ask(
        json!({ "op": "ask", "alphabet": "ab", "text": "words with an a", "mode": "model_first", "endpoint": endpoint, "replies": replies }),
    );
});
