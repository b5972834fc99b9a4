use super::*;
use crate::base::locale::Message;

/// Version 1, frozen.
const SAMPLE: &str = include_str!("../../../tests/data/course-v1.toml");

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
fn a_fault_is_named_with_its_place() {
    for (text, message) in [
        (SAMPLE.replace("version = 1", "version = 3\nnew = 1"), "has version 3"),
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
    let unproved = r#"shown.grammar = "S -> XSX | XT1; T -> XT | ε; X -> 0 | 1"
        solutions = ["EX(n):REP(=n,ANY);(LEN<=n&HAS(1))"]"#;
    let converse = &SAMPLE[SAMPLE.find("converse").unwrap()..];
    for (old, new, exercise, field, severity) in [
        ("TRUE;1", "TRUE;11", Some(0), "solutions", Error),
        ("\"E2\"", "\"E 2\"", Some(1), "id", Error),
        ("hints = 3", "hints = 6", Some(0), "hints", Error),
        ("start with 0", "start with 1", Some(1), "answer", Warning),
        ("COUNT(0)=", "COUNT(a)=", None, "glossary", Warning),
        (converse, unproved, Some(1), "solutions", Note),
    ] {
        assert_eq!(findings(&SAMPLE.replace(old, new)), [(exercise, field.into(), severity)]);
    }
}

fn words(exercise: &Exercise) -> String {
    let Parsed { alphabet, solution, .. } = exercise.parse().unwrap();
    let mut acceptor = solution.acceptor(&alphabet).unwrap();
    let members =
        alphabet.words().filter(|word| acceptor.accepts(word, &Budget::default()).unwrap());
    Vec::from_iter(members.take(3).map(|word| alphabet.decode(&word))).join(" ")
}

#[test]
fn a_saved_set_keeps_its_meaning_until_it_is_edited() {
    /// Version 2, frozen. No translator reads the second set.
    const PINNED: &str = include_str!("../../../tests/data/course-v2.toml");
    let course = Course::parse(PINNED).unwrap();
    assert_eq!(course.to_toml(), PINNED);
    assert_eq!(Vec::from_iter(course.exercises.iter().map(words)), ["aba aaba abaa", "bb abb bba"]);
    assert_eq!(lint(&course, Lang::En, &mut |_| {}), []);

    let mut edited = Course::read(&PINNED.replacen("contains aba", "contains bab", 1)).unwrap();
    assert_eq!(words(&edited.exercises[0]), "bab abab baba");
    edited.pin_meanings();
    assert!(edited.exercises[0].meaning.as_ref().unwrap().contains("HAS(bab)"));
    assert_eq!(edited.exercises[1], course.exercises[1]);
}

#[test]
fn the_solution_stands_for_a_set_that_no_longer_reads() {
    let text = r#"version = 1
        exercises = [{ id = "A", title = "A", shown.set = "{w ∈ {a,b}* | w zorps twice}", solutions = ["HAS(bb)"] }]"#;
    let course = Course::parse(text).unwrap();
    assert_eq!(words(&course.exercises[0]), "bb abb bba");
    let findings = lint(&course, Lang::En, &mut |_| {});
    assert!(matches!(&findings[..], [LintFinding { severity: Severity::Warning, .. }]));
    assert!(Course::parse(&text.replace("w zorps twice}", "|w| >")).is_err());
}

/// Release 1 stored such sets without their meaning, so the rules must go on reading them.
#[test]
fn the_conditions_that_release_one_read_keep_their_meaning() {
    let pinned = include_str!("../../../tests/data/conditions-v1.jsonl");
    assert!(pinned.lines().count() >= 150);
    for line in pinned.lines() {
        let [alphabet, set, meaning]: [String; 3] = serde_json::from_str(line).unwrap();
        let shown = Some(Source::Set(set.clone()));
        let exercise = Exercise { alphabet, shown, ..Exercise::default() };
        let Parsed { alphabet, solution, .. } = exercise.parse().expect(&set);
        let (read, meant) = (solution.to_nile().unwrap(), nile(&meaning, &alphabet).unwrap());
        let same = crate::solve::decide::equivalent(&read, &meant, &alphabet, &Budget::default());
        assert_eq!(same, Some(true), "{set}: {read}");
    }
}
