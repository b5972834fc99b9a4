use super::*;
use crate::lang::Message;
use crate::notation::{Acceptor, Kind};

/// Version 1, frozen.
const SAMPLE: &str = r#"
version = 1
title = { en = "Sample", de = "Probe" }

[[exercises]]
id = "E1"
title = { en = "One", de = "Eins" }
alphabet = "01"
shown.regex = "(0+1)*1"
solutions = ["END(1)"]
answer = { en = "Words that end with 1.", de = "Wörter, die auf 1 enden." }
examples = [{ text = "even numbers", nile = "END(0)" }]
"#;

#[test]
fn each_shown_form_agrees_with_each_of_its_solutions() {
    for exercise in Course::bundled().exercises {
        let Parsed { alphabet, shown, solutions } = exercise.parse().unwrap();
        let budget = Budget::new(u64::MAX);
        let mut acceptor = shown.acceptor(&alphabet).unwrap();
        for solution in &solutions {
            let mut expected = Acceptor::of_nile(solution, &alphabet).unwrap();
            for word in alphabet.words().take(4096) {
                let (found, wanted) =
                    (acceptor.accepts(&word, &budget), expected.accepts(&word, &budget));
                assert_eq!(
                    found.unwrap(),
                    wanted.unwrap(),
                    "{} on {}",
                    exercise.id,
                    alphabet.decode(&word)
                );
            }
        }
    }
}

#[test]
fn the_exercises_have_the_papers_notations() {
    use Kind::*;
    let kinds: Vec<_> =
        Course::bundled().exercises.iter().filter_map(|exercise| exercise.shown.kind()).collect();
    assert_eq!(kinds, [Set, Regex, Nfa, Set, Dfa, Nfa, Grammar, Pda, Grammar, Grammar, Pda]);
}

#[test]
fn the_bundled_course_passes_the_checks_of_any_other() {
    assert_eq!(Course::parse(include_str!("../../courses/paper.toml")), Ok(Course::bundled()));
}

#[test]
fn version_one_stays_readable() {
    let course = Course::parse(SAMPLE).unwrap();
    let exercise = course.exercise("e1").unwrap();
    assert_eq!(
        (exercise.title.get(Lang::De), exercise.examples[0].nile.as_str()),
        ("Eins", "END(0)")
    );
}

#[test]
fn a_fault_is_named_with_its_place() {
    let twice = format!("{SAMPLE}{}", &SAMPLE[SAMPLE.find("[[").unwrap()..]);
    for (text, message) in [
        (SAMPLE.replace("version = 1", "version = 2\nnew = 1"), "has version 2"),
        (SAMPLE.replace("solutions", "solution"), "Line 10: unknown field `solution`"),
        (SAMPLE.replace("[\"END(1)\"]", "[]"), "Exercise E1: It needs at least one solution"),
        (SAMPLE.replace("END(1)", "END(2)"), "Exercise E1: END(2): “2” is not in the alphabet"),
        (SAMPLE.replace("(0+1)", "(0+1"), "Exercise E1: Expected “)”"),
        (SAMPLE.replace("END(0)", "TRUE;1"), "must never see the solution"),
        (twice, "the same id"),
    ] {
        let found = Course::parse(&text).unwrap_err().message(Lang::En);
        assert!(found.contains(message), "{found}");
    }
}
