use clap::Parser;
use serde_json::json;

use super::*;

const ANSWERS: &str = r#"
{"exercise":"R3","alphabet":"ab","text":"first text","readings":["HAS(REP(=3,a))"]}
{"exercise":"R3","alphabet":"ab","text":"second text","readings":["HAS(=3,a)"]}
{"exercise":"R3","alphabet":"ab","text":"third text","readings":["HAS(aaa)"]}
{"exercise":"R3","alphabet":"ab","text":"no idea","readings":[]}"#;

/// The mock gives the reply whose place is that of the answer in the request.
fn report(arguments: &[&str], status: u16, replies: [&str; 4]) -> Result<String, String> {
    let arguments =
        [&["nile", "eval", "-", "--model", "m", "--url", "http://mock"], arguments].concat();
    let crate::Command::Eval(options) = crate::Command::parse_from(arguments) else { panic!() };
    let send = |request: &HttpRequest| {
        let place = ["first text", "second text", "third text"]
            .iter()
            .position(|text| request.body.as_ref().unwrap().contains(text));
        let body =
            json!({ "choices": [{ "message": { "content": replies[place.unwrap_or(3)] } }] });
        HttpReply::Answer { status, body: body.to_string() }
    };
    let (course, mut out) = (Course::bundled(), Vec::new());
    evaluate(&options, &course, &read_cases("", ANSWERS, &course)?, &send, &mut out)
        .map_err(|error| error.to_string())?;
    Ok(String::from_utf8(out).unwrap())
}

/// The row of R3, without its intervals.
fn row(report: &str) -> String {
    let row = report.lines().find(|line| line.starts_with("R3")).unwrap();
    Vec::from_iter(row.split_whitespace().filter(|cell| !cell.starts_with('('))).join(" ")
}

#[test]
fn verdict_meaning_and_shape_are_scored_apart() {
    let replies = ["TRUE;a;a;a;TRUE", "HAS(>=3,a)", "HSA(aaa)", "ERR"];
    let report_with = |arguments| report(arguments, 200, replies).unwrap();
    assert_eq!(row(&report_with(&["--method", "m3"])), "R3 3 100.0 66.7 33.3 100.0 66.7");
    let bare = report_with(&["--no-local-repair", "--no-model-repair", "--no-refinement"]);
    assert!(row(&bare).starts_with("R3 3 66.7 33.3 0.0"), "{bare}");
    assert!(bare.contains("Finished replies: 4. Syntax errors in them: 1."), "{bare}");
}

#[test]
fn the_baselines_are_scored_as_in_the_paper() {
    let opinions = report(&["--method", "m1"], 200, ["True", "false.", "false", "false"]).unwrap();
    assert_eq!(row(&opinions), "R3 3 66.7 – – – –");
    let classical = report(
        &["--method", "m2"],
        200,
        ["(a|b)*aaa(a|b)*", "S -> aSb | ε", "S -> aS | bS | Sa | Sb | aaa", "ERR"],
    )
    .unwrap();
    assert!(row(&classical).starts_with("R3 3 100.0 66.7 0.0"), "{classical}");
}

#[test]
fn a_wrong_key_stops_the_run() {
    assert!(report(&[], 401, [""; 4]).unwrap_err().contains("does not accept the key"));
}
