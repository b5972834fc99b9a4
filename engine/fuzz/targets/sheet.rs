#![no_main]

use nile_fuzz::ask;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    ask(json!({ "op": "read_sheet", "file": { "text": text } }));
});
