//! Every exercise of the bundled course agrees with itself.

use std::collections::BTreeSet;

use serde_json::{Value, json};

fn ask(request: Value) -> Value {
    let response = crate::api::answer(&request.to_string(), &mut |_| {});
    serde_json::from_str(&response).unwrap()
}

fn exercises(lang: &str) -> Vec<Value> {
    let course = ask(json!({ "op": "course", "lang": lang }));
    assert_eq!(course["problems"], json!([]));
    course["exercises"].as_array().unwrap().clone()
}

fn is_proved(exercise: &Value, attempt: &Value) -> bool {
    let (alphabet, solution) = (&exercise["alphabet"], &exercise["solution"]);
    let request =
        json!({ "op": "compare", "alphabet": alphabet, "solution": solution, "attempt": attempt });
    ask(request)["verdict"] == "equivalent"
}

#[test]
fn the_course_has_all_six_notations_and_converse_exercises() {
    let exercises = exercises("en");
    assert!(exercises.len() >= 61);
    assert_eq!(exercises[0]["id"], "start");
    let notations = exercises.iter().flat_map(|own| own["language"].as_object().unwrap().keys());
    assert_eq!(BTreeSet::from_iter(notations).len(), 6);
    assert!(exercises.iter().filter(|own| own["converse"] == true).count() >= 5);
}

#[test]
fn each_shown_form_and_each_solution_is_the_same_language() {
    for exercise in exercises("en") {
        let Value::Array(solutions) = &exercise["solutions"] else { panic!("{exercise}") };
        for nile in solutions {
            assert!(is_proved(&exercise, &json!({ "nile": nile })), "{nile}");
        }
        let shown = &exercise["language"];
        if shown["pda"].is_null() && shown["grammar"].is_null() {
            assert!(is_proved(&exercise, shown), "{shown}");
            continue;
        }
        // Nothing proves a context-free form right, so its short words are listed.
        let alphabet = exercise["alphabet"].as_str().unwrap();
        let max_len = if alphabet.len() == 2 { 11 } else { 7 };
        let [shown, solution] = [shown, &exercise["solution"]].map(|language| {
            ask(json!({ "op": "members", "alphabet": alphabet, "language": language, "max_len": max_len }))
        });
        assert!(shown["words"][1].is_string(), "{}: {shown}", exercise["id"]);
        assert!(shown["words"] == solution["words"], "{}", exercise["id"]);
    }
}

#[test]
fn each_model_answer_translates_to_its_solution() {
    let mut misread = Vec::new();
    for lang in ["en", "de"] {
        for exercise in exercises(lang) {
            let (alphabet, text) = (&exercise["alphabet"], &exercise["answer"]);
            let translation =
                ask(json!({ "op": "translate", "alphabet": alphabet, "lang": lang, "text": text }));
            let nile = &translation["readings"][0]["nile"];
            if !is_proved(&exercise, &json!({ "nile": nile })) {
                misread.push(format!("{text} is read as {nile}"));
            }
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
}
