//! The command line, as an instructor runs it.
#![cfg(feature = "cli")]

use std::path::PathBuf;
use std::process::Command;

const COURSE: &str = include_str!("data/course-v1.toml");

/// Runs in a folder with these files. Returns the exit code, all output, and the folder.
fn nile(test: &str, files: &[(&str, &str)], arguments: &str) -> (i32, String, PathBuf) {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(test);
    std::fs::create_dir_all(&folder).unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.join(name), text).unwrap());
    let output = Command::new(env!("CARGO_BIN_EXE_nile"))
        .args(arguments.split(' '))
        .current_dir(&folder)
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        folder,
    )
}

#[test]
fn lint_names_the_place_and_fails_only_on_a_fault() {
    let (wrong, untitled) =
        (COURSE.replace("TRUE;1", "TRUE;11"), COURSE.replace("The other way round", ""));
    let files =
        [("good", COURSE), ("wrong", &wrong), ("untitled", &untitled), ("broken", "version = ")];
    for (arguments, code, expected) in [
        ("lint good", 0, "good: exercises: 2, errors: 0, warnings: 0"),
        ("lint wrong good", 1, "wrong:9: error: E1, solutions: TRUE;11: 1 is in the language"),
        ("lint untitled", 0, "warning: E2, title"),
        ("lint untitled --strict", 1, "warnings: 1"),
        ("lint broken", 1, "broken: error: Line 1"),
        ("lint missing good", 2, "good: exercises"),
        ("lint --schema", 0, "Nile course"),
    ] {
        let (found, output, _) = nile("lint", &files, arguments);
        assert!(found == code && output.contains(expected), "{arguments}: {found}\n{output}");
    }
}

#[test]
fn grade_prints_the_groups_and_writes_the_feedback() {
    let answers = "Who;First;E2\nAnn;Words that end with 1;0(0|1)*\nBo;Words that end with 0;0*\n";
    let files = [("course", COURSE), ("class.csv", answers)];
    let grade =
        |more: &str| nile("grade", &files, &format!("grade class.csv --course course {more}"));
    let (code, output, folder) = grade("--column first=E1 --out feedback.csv");
    assert!(code == 0 && output.matches("1 right, 1 wrong, 0 ambiguous").count() == 2, "{output}");
    let written = std::fs::read_to_string(folder.join("feedback.csv")).unwrap();
    assert!(written.contains(r#""Bo","Words that end with 0","0*","wrong""#), "{written}");
    for (more, expected) in [
        ("--out class.csv", "overwrite"),
        ("--out x.pdf", ".xlsx"),
        ("--column Last=E1", "only: Who, First, E2"),
    ] {
        let (code, output, _) = grade(more);
        assert!(code == 2 && output.contains(expected), "{output}");
    }
}

#[test]
fn the_course_in_the_manual_is_free_of_faults() {
    let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/courses.md"))
        .unwrap();
    let course = page.split("```").find_map(|block| block.strip_prefix("toml")).unwrap();
    let (code, output, _) = nile("manual", &[("course", course)], "lint course --strict");
    assert_eq!(code, 0, "{output}");
}
