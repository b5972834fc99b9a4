#![no_main]

use nile_fuzz::ask;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    ask(json!({ "op": "show", "language": { "set": text } }));
    ask(json!({ "op": "members", "language": { "set": text }, "max_len": 1 }));
});
