//! Runs the examples in the manual.

use serde_json::{Value, json};

fn page(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../docs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn answer(request: &Value) -> Value {
    serde_json::from_str(&nile::api::answer(&request.to_string(), &mut |_| {})).unwrap()
}

/// The last cells of the rows in each table whose heading ends with these, without their backticks.
fn rows<const N: usize>(page: &str, heading: [&str; N]) -> Vec<[String; N]> {
    let last_cells = |line: &str| {
        let cells: Vec<&str> = line.trim_end_matches(" |").split(" | ").collect();
        cells
            .last_chunk::<N>()
            .map(|last| last.map(|cell| cell.replace('`', "").replace("\\|", "|")))
    };
    let tables = page.split("\n\n").map(|block| block.lines().map(last_cells).collect::<Vec<_>>());
    let own = tables.filter(|table| table[0].as_ref().is_some_and(|cells| *cells == heading));
    let rows: Vec<_> =
        own.flat_map(|table| table.into_iter().skip(2).map(Option::unwrap)).collect();
    assert!(rows.len() > 10, "{heading:?}");
    rows
}

#[test]
fn each_construct_matches_what_its_row_says() {
    for [nile, inside, outside] in rows(&page("nile.md"), ["Example", "In", "Out"]) {
        let alphabet = if inside.contains('1') { "01" } else { "ab" };
        for (word, accepted) in [(inside, true), (outside, false)] {
            let request = json!({ "op": "run", "alphabet": alphabet, "language": { "nile": nile }, "word": word });
            assert_eq!(answer(&request)["accepted"], accepted, "{request}");
        }
    }
}

#[test]
fn each_method_proves_its_example() {
    for [left, right] in rows(&page("proofs.md"), ["Example", "Equivalent to"]) {
        let request = json!({
            "op": "compare", "alphabet": "ab", "solution": { "nile": left }, "attempt": { "nile": right },
        });
        assert_eq!(answer(&request)["verdict"], "equivalent", "{request}");
    }
}

/// A response in the manual leaves out the fields that are not promised.
fn holds(actual: &Value, shown: &Value) -> bool {
    match (actual, shown) {
        (_, Value::Object(fields)) => {
            fields.iter().all(|(name, field)| holds(&actual[name], field))
        }
        (Value::Array(actual), Value::Array(shown)) => {
            actual.len() == shown.len() && actual.iter().zip(shown).all(|(a, s)| holds(a, s))
        }
        _ => actual == shown,
    }
}

#[test]
fn each_request_gets_the_response_below_it() {
    let page = page("protocol.md");
    let marked = |mark| page.lines().filter_map(move |line| line.strip_prefix(mark));
    let json = |line| serde_json::from_str::<Value>(line).unwrap();
    assert!(marked("→ ").count() > 5 && marked("→ ").count() == marked("← ").count());
    for (request, shown) in marked("→ ").zip(marked("← ")) {
        let actual = answer(&json(request));
        assert!(holds(&actual, &json(shown)), "{request}\n{actual}");
    }
}
