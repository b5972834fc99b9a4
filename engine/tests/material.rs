//! What instructors bring: each request of `data/material.jsonl` gives the words that stand beside it.

use serde_json::{Value, json};

fn ask(request: &Value) -> Value {
    serde_json::from_str(&nile::api::answer(&request.to_string(), &mut |_| {})).unwrap()
}

fn words_of_draft(draft: &Value, max_len: &Value) -> Value {
    let exercise = &draft["exercise"];
    let language = match &exercise["solutions"][0] {
        Value::Null => exercise["shown"].clone(),
        nile => json!({ "nile": nile }),
    };
    let alphabet = &exercise["alphabet"];
    ask(&json!({"op": "members", "alphabet": alphabet, "language": language, "max_len": max_len}))["words"].clone()
}

#[test]
fn every_case_is_read_rightly() {
    let mut failures = Vec::new();
    for line in include_str!("data/material.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let answer = ask(&case["request"]);
        let (found, expected) = match answer["drafts"].as_array() {
            Some(drafts) => {
                let ready = drafts.iter().filter(|draft| draft["ready"] == true);
                (
                    ready.map(|draft| words_of_draft(draft, &case["max_len"])).collect(),
                    &case["drafts"],
                )
            }
            None => (answer["words"].clone(), &case["words"]),
        };
        if found != *expected {
            failures.push(format!("{}\n  {answer}", case["request"]));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
