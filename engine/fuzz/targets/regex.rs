#![no_main]

use nile_fuzz::ask;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    ask(json!({ "op": "show", "language": { "regex": text } }));
    ask(json!({ "op": "members", "language": { "regex": text }, "max_len": 1 }));
});
