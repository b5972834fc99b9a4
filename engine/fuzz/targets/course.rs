#![no_main]

use nile_fuzz::ask;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let course = ask(json!({ "op": "read_course", "file": { "text": text } }));
    ask(json!({ "op": "course", "course": course }));
});
