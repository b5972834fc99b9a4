//! The rules against the sentences in `tests/data/answers`.

use super::super::suggestions::{with_symbols, wordings};
use super::*;
use crate::sentences::arbiter::{self, Finding};
use crate::sentences::score::{Fit, LabelledAnswer, Outcome, fit, score};

fn data(name: &str) -> String {
    let path = format!("{}/tests/data/answers/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(&path).expect(&path)
}

/// By the rules alone. With a line that says what was read.
fn outcome(answer: &LabelledAnswer) -> (Outcome, String) {
    let (alphabet, labels) = answer.labels().unwrap();
    let first = translate(&answer.text, &alphabet, answer.lang, &[])
        .map(|mut own| own.readings.remove(0).expr);
    let outcome = score(first.as_ref().ok().map(|own| fit(own, &labels, &alphabet)), &labels);
    (outcome, first.map_or("-".into(), |own| own.to_string()))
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
            solution: None,
        });
        failures.extend((outcome != Outcome::Right).then(|| format!("{line}: {report}")));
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

/// One line a sentence, so that a fix cannot hide a regression. `cargo insta review` shows each change.
#[test]
fn each_labelled_answer_is_read_as_the_snapshot_says() {
    let mut lines = String::new();
    for name in ["answers", "four-voices", "once-misread", "misreadings"] {
        for line in data(&format!("{name}.jsonl")).lines() {
            let answer: LabelledAnswer = serde_json::from_str(line).unwrap();
            let (outcome, read) = outcome(&answer);
            lines += &format!("{outcome:?}\t{:?}\t{read}\n", answer.text);
        }
    }
    insta::assert_snapshot!("rules", lines);
}

/// Rules and network together, on sentences that the rules once got wrong.
#[test]
fn no_known_misreading_gets_a_verdict_on_a_wrong_reading() {
    for line in data("misreadings.jsonl").lines() {
        let answer: LabelledAnswer = serde_json::from_str(line).unwrap();
        let (alphabet, labels) = answer.labels().unwrap();
        let is_fair = |own: &Parse| fit(&own.expr, &labels, &alphabet) != Fit::Differs;
        match arbiter::weigh(&answer.text, &alphabet, answer.lang, &[], &Glossary::default()) {
            Finding::Sure { readings, .. } => {
                assert!(is_fair(&readings[0]), "{}: {}", answer.text, readings[0].expr)
            }
            Finding::Unsure { guesses, .. } => {
                assert!(labels.is_empty() || guesses.iter().any(is_fair), "{}", answer.text)
            }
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
fn a_text_that_is_cut_off_or_has_a_strange_word_gets_no_verdict() {
    for text in [
        "All strings over a and b in which the",
        "Words that end with b such that …",
        "Alle Wörter über a und b, in denen",
        "Words that start with a, and they zorp wildly, and the length is even.",
    ] {
        let finding = arbiter::weigh(text, &ab(), Lang::En, &[], &Glossary::default());
        assert!(finding.sure().is_err(), "{text}");
    }
}
