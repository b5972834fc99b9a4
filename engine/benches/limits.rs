//! Time and peak memory on hostile requests, and on each job at ten times a size. The requests are
//! also written to a file, for `e2e/benchmark.js`.

#[path = "../tests/hostile/requests.rs"]
mod requests;

use std::path::Path;
use std::time::Instant;

use peak_alloc::PeakAlloc;
use serde_json::{Value, json};

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

type Job = (&'static str, usize, fn(usize) -> Value);

const JOBS: [Job; 6] = [
    ("states in a comparison", 40_000, |states| {
        let side = |second| {
            let modulus = states.isqrt();
            json!({ "nile": format!("COUNT(a)=0 MOD {modulus}&{second}=0 MOD {modulus}") })
        };
        json!({ "op": "compare", "alphabet": "ab", "solution": side("COUNT(b)"), "attempt": side("LEN") })
    }),
    ("words listed", 6_000, |words| {
        let language = json!({ "nile": "COUNT(a)>=COUNT(b)" });
        json!({ "op": "members", "alphabet": "ab", "language": language, "max_len": words.ilog2() })
    }),
    ("characters of Nile", 900, |chars| {
        let nile = "HAS(aba)|".repeat(chars / 9) + "b";
        json!({ "op": "members", "alphabet": "ab", "language": { "nile": nile }, "max_len": 4 })
    }),
    ("characters of a regex", 900, |chars| {
        let regex = "(a+ab)b*a".repeat(chars / 9);
        json!({ "op": "members", "alphabet": "ab", "language": { "regex": regex }, "max_len": 4 })
    }),
    ("characters of a sentence", 190, |chars| {
        let text = "It ends with ab. ".repeat(chars / 17);
        json!({ "op": "translate", "alphabet": "ab", "text": text })
    }),
    ("symbols in a derived word", 50, |symbols| {
        let word = "a".repeat(symbols / 2) + &"b".repeat(symbols / 2);
        json!({ "op": "run", "language": { "grammar": "S -> aSb | ε" }, "word": word })
    }),
];

fn main() {
    println!("| Request | Time | Peak memory |\n| --- | --- | --- |");
    let mut lines = String::new();
    for hostile in requests::quick().into_iter().chain(requests::slow()) {
        lines += &format!("{}\n", hostile.request);
        assert!(measure(hostile.name, &hostile.request).contains(hostile.expected));
    }
    for (unit, usual, request) in JOBS {
        for size in [usual, 10 * usual] {
            let response = measure(&format!("{size} {unit}"), &request(size));
            assert!(!response.starts_with(r#"{"error""#), "{response}");
        }
    }
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("hostile.jsonl");
    std::fs::write(&file, lines).unwrap();
    println!("\nThe hostile requests are in {}", file.display());
}

fn measure(name: &str, request: &Value) -> String {
    let request = request.to_string();
    MEMORY.reset_peak_usage();
    let (before, start) = (MEMORY.current_usage_as_mb(), Instant::now());
    let response = nile::api::answer(&request, &mut |_| {});
    let (time, peak) = (start.elapsed(), MEMORY.peak_usage_as_mb() - before);
    println!("| {name} | {time:.1?} | {peak:.1} MB |");
    response
}
