#![no_main]

use nile_fuzz::ask;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    ask(json!({ "op": "show", "language": { "grammar": text } }));
    ask(json!({ "op": "members", "language": { "grammar": text }, "max_len": 1 }));
});
