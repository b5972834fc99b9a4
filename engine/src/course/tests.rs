use super::*;
use crate::lang::Message;

/// Version 1, frozen.
const SAMPLE: &str = include_str!("../../tests/data/course-v1.toml");

#[test]
fn version_one_is_read_and_written_as_it_stands() {
    let course = Course::parse(SAMPLE).unwrap();
    let exercise = course.exercise("e1").unwrap();
    assert_eq!((exercise.title.get(Lang::De), exercise.hints), ("Eins", 3));
    assert_eq!(course.to_toml(), SAMPLE);
    assert_eq!(Course::parse(&serde_json::to_string(&course).unwrap()), Ok(course));
}

#[test]
fn any_text_survives_the_file() {
    let mut course = Course::parse(SAMPLE).unwrap();
    course.title = "\"\"\" ''' \\ \u{7} <b>\r\n[[exercises]]".into();
    assert_eq!(Course::read(&course.to_toml()), Ok(course));
}

#[test]
fn the_schema_has_the_keys_of_the_format() {
    use serde_json::Value;
    let schema: Value = serde_json::from_str(include_str!("../../courses/schema.json")).unwrap();
    let mut course = Course::parse(SAMPLE).unwrap();
    course.exercises[0].converse = true;
    let course = serde_json::to_value(course).unwrap();
    let keys = |value: &Value| Vec::from_iter(value.as_object().unwrap().keys().cloned());
    let defined = |name: &str| keys(&schema["definitions"][name]["properties"]);
    assert_eq!(keys(&schema["properties"]), keys(&course));
    assert_eq!(defined("exercise"), keys(&course["exercises"][0]));
    assert_eq!(defined("example"), keys(&course["exercises"][0]["examples"][0]));
    assert_eq!(defined("term"), keys(&course["glossary"][0]));
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (text, message) in [
        (SAMPLE.replace("version = 1", "version = 2\nnew = 1"), "has version 2"),
        (SAMPLE.replace("solutions", "solution"), "Line 23: unknown field `solution`"),
        (SAMPLE.replace("END(1)", "END(2)"), "Exercise E1: END(2): “2” is not in the alphabet"),
        (SAMPLE.replace("(0+1)", "(0+1"), "Exercise E2: Expected “)”"),
        (SAMPLE.replace("END(0)", "TRUE;1"), "must never see the solution"),
        (SAMPLE.replace("E2", "e1"), "the same id"),
    ] {
        let found = Course::parse(&text).unwrap_err().message(Lang::En);
        assert!(found.contains(message), "{found}");
    }
}

#[test]
fn lint_finds_each_kind_of_fault_and_none_in_the_sample() {
    use Severity::{Error, Note, Warning};
    let findings = |text: &str| {
        let found = lint(&Course::read(text).unwrap(), Lang::En, &mut |_| {});
        Vec::from_iter(found.into_iter().map(|it| (it.exercise, it.field, it.severity)))
    };
    assert_eq!(findings(SAMPLE), []);
    let dyck = "shown.grammar = \"S -> 0S1 | ε\"\nsolutions = [\"EX(i):REP(=i,0);REP(=i,1)\"]";
    let converse = &SAMPLE[SAMPLE.find("converse").unwrap()..];
    for (old, new, exercise, field, severity) in [
        ("TRUE;1", "TRUE;11", Some(0), "solutions", Error),
        ("\"E2\"", "\"E 2\"", Some(1), "id", Error),
        ("hints = 3", "hints = 6", Some(0), "hints", Error),
        ("start with 0", "start with 1", Some(1), "answer", Warning),
        ("COUNT(0)=", "COUNT(a)=", None, "glossary", Warning),
        (converse, dyck, Some(1), "solutions", Note),
    ] {
        assert_eq!(findings(&SAMPLE.replace(old, new)), [(exercise, field.into(), severity)]);
    }
}
