//! The rules against the sentences in `tests/data/answers`.

use super::super::grammar::Grammar;
use super::super::load::TOKEN_CATEGORIES;
use super::super::suggestions::{with_symbols, wordings};
use super::*;
use crate::sentences::score::{LabelledAnswer, Outcome};
use crate::solve::decide::equivalent;

/// Enough to find a short word that tells a reading from its label.
const STEPS: u64 = 300_000;

fn data(name: &str) -> String {
    let path = format!("{}/tests/data/answers/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(&path).expect(&path)
}

/// With a line that says what was read.
fn outcome(answer: &LabelledAnswer) -> (Outcome, String) {
    let (alphabet, labels) = answer.labels().unwrap();
    let text = &answer.text;
    match translate(text, &alphabet, answer.lang, &[]) {
        Err(_) if labels.is_empty() => (Outcome::Right, String::new()),
        Err(refusal) => (Outcome::Declined, format!("{text}: {refusal:?}")),
        Ok(Parses { readings, .. }) => {
            let first = &readings[0].expr;
            let agrees =
                |label| equivalent(first, label, &alphabet, &Budget::new(STEPS)) != Some(false);
            let is_right = labels.contains(first) || labels.iter().any(agrees);
            (if is_right { Outcome::Right } else { Outcome::Misread }, format!("{text}: {first}"))
        }
    }
}

/// A line `@ALPHABET NILE ~ NILE` gives the fair readings of the sentences below it. With `-` in
/// their place, the sentences must be declined.
fn failures(examples: &str) -> Vec<String> {
    let (mut head, mut failures) = (("", ""), Vec::new());
    for line in examples.lines().filter(|line| !line.is_empty() && !line.starts_with("//")) {
        if let Some(rest) = line.strip_prefix('@') {
            head = rest.split_once(' ').expect(line);
            continue;
        }
        let (outcome, report) = outcome(&LabelledAnswer {
            lang: Lang::En,
            alphabet: head.0.into(),
            text: line.into(),
            readings: head.1.split(" ~ ").filter(|it| *it != "-").map(String::from).collect(),
            exercise: None,
        });
        failures.extend((outcome != Outcome::Right).then_some(report));
    }
    failures
}

#[test]
fn the_examples_are_read_rightly() {
    let failures = failures(&data("examples.txt"));
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn what_cannot_be_read_is_declined() {
    let failures = failures(&data("declined.txt"));
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn no_more_labelled_answers_fail_than_are_known_to() {
    for line in data("known-failures.txt").lines().filter(|line| !line.starts_with("//")) {
        let [name, declined, misread] = Vec::from_iter(line.split_whitespace())[..] else {
            panic!("{line}");
        };
        let answers = data(name);
        let outcomes: Vec<_> =
            answers.lines().map(|line| outcome(&serde_json::from_str(line).unwrap())).collect();
        for (kind, known) in [(Outcome::Misread, misread), (Outcome::Declined, declined)] {
            let found = Vec::from_iter(outcomes.iter().filter(|it| it.0 == kind).map(|it| &it.1));
            assert!(
                found.len() <= known.parse().expect(line),
                "{name}: {} {kind:?}: {found:#?}",
                found.len()
            );
        }
    }
}

#[test]
fn every_suggested_wording_is_understood() {
    let alphabet = Alphabet::new("01").unwrap();
    for lang in [Lang::En, Lang::De] {
        for sentence in wordings(lang).map(|it| with_symbols(it, alphabet.symbols())) {
            assert!(translate(&sentence, &alphabet, lang, &[]).is_ok(), "{sentence}");
        }
    }
}

#[test]
fn every_category_that_a_rule_names_has_rules() {
    let grammar = Grammar::get();
    for (name, &symbol) in &grammar.categories {
        let has_rules = grammar.rules.iter().any(|rule| rule.category == symbol);
        assert!(has_rules || TOKEN_CATEGORIES.contains(name), "{name}");
    }
}
