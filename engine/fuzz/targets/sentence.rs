#![no_main]

use nile_fuzz::ask;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for (alphabet, lang) in [("ab", "en"), ("01", "de")] {
        ask(json!({ "op": "translate", "alphabet": alphabet, "lang": lang, "text": text }));
    }
});
