//! Requests that try to exhaust the stack, the memory or the budget.

use serde_json::{Value, json};

pub struct Hostile {
    pub name: &'static str,
    pub request: Value,
    /// Part of the response.
    pub expected: &'static str,
}

const TOO_DEEP: &str = "at most 200 levels";
const DIFFERENT: &str = r#""verdict":"different""#;
const LIMIT: &str = r#""kind":"limit""#;

fn nested(open: &str, times: usize) -> String {
    open.repeat(times) + "a" + &")".repeat(times)
}

fn tower(height: usize, part: impl Fn(usize) -> String, between: &str) -> String {
    let binders = (0..height).map(|level| format!("{}(x{level}):", ["FORALL", "EX"][level % 2]));
    binders.collect::<String>() + &(0..height).map(part).collect::<Vec<_>>().join(between)
}

fn compared(name: &'static str, nile: &str, expected: &'static str) -> Hostile {
    let (solution, attempt) = (json!({ "nile": "HAS(aaa)" }), json!({ "nile": nile }));
    let request =
        json!({ "op": "compare", "alphabet": "ab", "solution": solution, "attempt": attempt });
    Hostile { name, request, expected }
}

fn listed(name: &'static str, language: Value, max_len: usize, expected: &'static str) -> Hostile {
    let request =
        json!({ "op": "members", "alphabet": "ab", "language": language, "max_len": max_len });
    Hostile { name, request, expected }
}

fn translated(name: &'static str, text: &str, expected: &'static str) -> Hostile {
    let request = json!({ "op": "translate", "alphabet": "ab", "text": text });
    Hostile { name, request, expected }
}

fn on_grammar(name: &'static str, op: &str, grammar: &str, expected: &'static str) -> Hostile {
    let (own, solution) = (json!({ "grammar": grammar }), json!({ "nile": "PALINDROME" }));
    let request = json!({ "op": op, "alphabet": "ab", "language": own, "attempt": own, "solution": solution });
    Hostile { name, request, expected }
}

pub fn quick() -> Vec<Hostile> {
    let numbers = tower(40, |level| format!("{}*x{level}", level + 2), "+") + "=LEN MOD 7";
    let pushing = json!({ "pda": "start: p\naccept: q\np -> p: ε, ε -> A\np -> q: a, A -> ε" });
    let doubling = String::from_iter((0..60).map(|n| format!("<v{n}> -> <v{0}><v{0}>\n", n + 1)))
        + "<v60> -> a | b";
    let many_rules =
        String::from_iter((0..900).map(|n| format!("{n:b}|"))).replace('0', "a").replace('1', "b");
    let many_rules = format!("S -> {many_rules}SaS");
    vec![
        compared("deep brackets", &nested("(", 4_000), TOO_DEEP),
        compared("deep negation", &("!".repeat(9_000) + "a"), TOO_DEEP),
        compared("deepest repetition", &nested("REP(", 190), DIFFERENT),
        compared("deepest complement", &nested("!(a;", 60), DIFFERENT),
        compared("chain of 4,000 ors", &("a|".repeat(4_000) + "b"), DIFFERENT),
        compared("chain of 4,000 thens", &("a;".repeat(4_000) + "b"), DIFFERENT),
        compared("chain of 3,000 ifs", &("a->".repeat(3_000) + "b"), TOO_DEEP),
        compared("40 digits", &format!("LEN={}", "1234567890".repeat(4)), LIMIT),
        compared("MOD 0", "LEN=0 MOD 0", "must be at least 1"),
        compared("two billion", "REP(=2000000000,a)", DIFFERENT),
        compared("2^60 states", "TRUE;a;LEN=60", DIFFERENT),
        compared("tower of numbers", &numbers, DIFFERENT),
        compared("a megabyte of Nile", &"a|".repeat(500_000), LIMIT),
        listed("all words up to 200", json!({ "nile": "TRUE" }), 200, LIMIT),
        listed("deep regex", json!({ "regex": nested("(", 4_000) }), 2, LIMIT),
        listed("an arrow before all else", json!({ "grammar": "->S-->" }), 2, "error"),
        listed("a PDA that pushes for ever", pushing, 8, r#""words":["a"]"#),
        on_grammar("doubling variables", "variables", &doubling, "words"),
        on_grammar("endless derivations", "ambiguity", "S -> S | SS | ε", r#""word":"""#),
        on_grammar("900 rules to mend", "mend", &many_rules, r#""mended":null"#),
        translated("120 ands and ors", &("has a and ab or ".repeat(60) + "b"), "readings"),
        translated("a megabyte of text", &"words with a ".repeat(80_000), "2000"),
    ]
}

/// These use up much of a request's budget.
pub fn slow() -> Vec<Hostile> {
    let words = tower(30, |level| format!("(x{level};x{};a)", (level + 1) % 30), "|");
    let both_ends = "(TRUE;a;LEN=60)&(LEN=60;b;TRUE)|HAS(a;LEN=60;b)";
    vec![
        compared("deepest count", &nested("HAS(=2,", 95), DIFFERENT),
        compared("deepest run", &nested("BEGIN(=2,", 90), DIFFERENT),
        compared("18 digits", "LEN=999999999999999999", DIFFERENT),
        compared("2^60 states both ways", both_ends, DIFFERENT),
        compared("tower of words", &words, "undecided"),
        listed("members of that tower", json!({ "nile": words }), 8, LIMIT),
    ]
}
