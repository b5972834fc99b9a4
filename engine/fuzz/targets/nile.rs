#![no_main]

use nile::base::alphabet::Alphabet;
use nile::language::syntax::parse;
use nile_fuzz::ask;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let alphabet = Alphabet::new("ab0(").unwrap();
    if let Ok(expr) = parse(text, &alphabet) {
        // The printer's brackets can take an expression past the limits.
        if text.len() < 100 {
            assert_eq!(parse(&expr.to_string(), &alphabet).ok(), Some(expr));
        }
    }
    ask(json!({ "op": "draft", "alphabet": "ab", "nile": text }));
    ask(json!({ "op": "sentence", "alphabet": "ab", "nile": text }));
});
