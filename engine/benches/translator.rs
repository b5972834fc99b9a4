//! How long the built-in translator takes: `cargo bench --bench translator`.

use std::time::{Duration, Instant};

use nile::api::{CompleteRequest, Op, TranslateRequest};

const LIMIT: usize = 2_000;

/// Each is repeated up to the limit on a description's length.
const HARD_TEXTS: [&str; 14] = [
    "contains a and ends with b or ",
    "a and b or ",
    "a and b or\n",
    "at least two a's or b's and ",
    "a, ",
    "a ",
    "the ",
    "(",
    "not ",
    "if it contains a then ",
    "one a, then two b's, then ",
    "The word contains aa. It does not end with b. ",
    "mindestens ein a oder kein b und ",
    "qwertzuiopasd misspeled wrods ",
];

fn time(request: impl Op) -> Duration {
    let start = Instant::now();
    assert!(std::hint::black_box(request.run(&mut |_| {})).is_ok());
    start.elapsed()
}

fn translate(text: &str) -> Duration {
    time(TranslateRequest { alphabet: "ab".into(), text: text.into(), ..Default::default() })
}

fn main() {
    println!("{:>10.1?}  the first sentence, with reading the rules", translate("contains aaa"));

    let answers = include_str!("../tests/data/answers/answers.jsonl").lines();
    let request = |line| serde_json::from_str::<TranslateRequest>(line).expect(line);
    let mut times: Vec<_> = answers.map(|line| time(request(line))).collect();
    times.sort();
    for (name, percent) in [("median", 50), ("99th percentile", 99), ("slowest", 100)] {
        let time = times[(times.len() - 1) * percent / 100];
        println!("{time:>10.1?}  {name} of {} answers", times.len());
    }

    for unit in HARD_TEXTS {
        // A middling length can be the worst, since a long text runs out of steps early.
        let lengths = (100..=LIMIT).step_by(100);
        let times = lengths.map(|len| (translate(&unit.repeat(len / unit.len())), len));
        let (worst, len) = times.max().unwrap_or_default();
        println!("{worst:>10.1?}  {unit:?}, at its worst length of {len}");
    }
    println!("{:>10.1?}  a megabyte", translate(&"a and b or ".repeat(100_000)));

    let text = "The word starts with a and has at least two b's and".into();
    let request = CompleteRequest { alphabet: "ab".into(), text, ..Default::default() };
    println!("{:>10.1?}  the phrases that may come next", time(request));
}
