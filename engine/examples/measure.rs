//! Measures `explain` and `describe` through the protocol. Each case goes to standard output as a
//! line of JSON, and the summary to standard error. `docs/explanations.md` has the commands.

use std::error::Error;
use std::time::{Duration, Instant};
use std::{env, fs};

use serde_json::{Value, json};

const MAX_SENTENCE_CHARS: usize = 160;

/// A request, how long it took, and which of the job's goals it reached.
struct Case {
    request: Value,
    response: Value,
    time: Duration,
    reached: [bool; 2],
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut lines = Vec::new();
    for path in env::args().skip(2) {
        for line in fs::read_to_string(path)?.lines().filter(|line| !line.trim().is_empty()) {
            lines.push(serde_json::from_str(line)?);
        }
    }
    let (goals, mut cases) = match env::args().nth(1).as_deref() {
        Some("explain") => (["a named mistake", "that and a repair"], explanations(&lines)),
        Some("describe") => (["a short sentence", "one that reads back"], descriptions(&lines)),
        _ => return Err("usage: measure explain|describe FILE…".into()),
    };
    for Case { request, response, time, reached } in &cases {
        let ms = time.as_millis();
        println!(
            "{}",
            json!({ "request": request, "response": response, "ms": ms, "reached": reached })
        );
    }
    for (place, goal) in goals.iter().enumerate() {
        let count = cases.iter().filter(|case| case.reached[place]).count();
        let share = 100.0 * count as f64 / cases.len() as f64;
        eprintln!("{count} of {} ({share:.1}%) get {goal}", cases.len());
    }
    cases.sort_by_key(|case| case.time);
    let worst = cases.last().ok_or("there are no cases")?.time;
    eprintln!("median {:.1?}, worst {worst:.1?}", cases[cases.len() / 2].time);
    Ok(())
}

fn ask(request: &Value) -> Value {
    let response = nile::api::answer(&request.to_string(), &mut |_| {});
    serde_json::from_str(&response).expect("the engine answers in JSON")
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn verdict(alphabet: &Value, solution: &Value, attempt: &Value) -> Value {
    let request = json!({
        "op": "compare", "alphabet": alphabet, "solution": solution, "attempt": attempt
    });
    ask(&request)["verdict"].take()
}

fn timed(request: Value, goals: impl Fn(&Value) -> [bool; 2]) -> Case {
    let start = Instant::now();
    let response = ask(&request);
    Case { time: start.elapsed(), reached: goals(&response), request, response }
}

/// Every wrong reading. A repair counts only if `compare` proves it anew.
fn explanations(answers: &[Value]) -> Vec<Case> {
    let course = ask(&json!({ "op": "course" }));
    let mut cases = Vec::new();
    for answer in answers {
        let is_answered = |exercise: &&Value| exercise["id"] == answer["exercise"];
        let solutions = match list(&course["exercises"]).iter().find(is_answered) {
            _ if answer["solution"].is_string() => std::slice::from_ref(&answer["solution"]),
            Some(exercise) => list(&exercise["solutions"]),
            None => continue,
        };
        let alphabet = &answer["alphabet"];
        let solution = json!({ "nile": solutions[0] });
        let verdict = |nile: &Value| verdict(alphabet, &solution, &json!({ "nile": nile }));
        for reading in list(&answer["readings"]).iter().filter(|own| verdict(own) == "different") {
            let request = json!({
                "op": "explain", "alphabet": alphabet, "lang": answer["lang"], "solution": solution,
                "alternatives": solutions[1..], "attempt": { "nile": reading }
            });
            cases.push(timed(request, |response| {
                let is_named = !list(&response["mistakes"]).is_empty();
                let repaired = &response["repaired"];
                assert!(repaired.is_null() || verdict(repaired) == "equivalent", "{repaired}");
                [is_named, is_named && !repaired.is_null()]
            }));
        }
    }
    cases
}

/// Each language in English and in German.
fn descriptions(languages: &[Value]) -> Vec<Case> {
    let describe = |line: &Value, lang| {
        let (alphabet, language) = (&line["alphabet"], &line["language"]);
        let request =
            json!({ "op": "describe", "alphabet": alphabet, "lang": lang, "language": language });
        timed(request, |response| {
            let text = response["text"].as_str().unwrap_or_default();
            let is_short = (1..=MAX_SENTENCE_CHARS).contains(&text.chars().count())
                && !text.contains(['*', '+', '|', '∘', '∪']);
            let translation = ask(
                &json!({ "op": "translate", "alphabet": alphabet, "lang": lang, "text": text }),
            );
            let reading = json!({ "nile": translation["readings"][0]["nile"] });
            [is_short, is_short && verdict(alphabet, language, &reading) == "equivalent"]
        })
    };
    languages.iter().flat_map(|line| ["en", "de"].map(|lang| describe(line, lang))).collect()
}
