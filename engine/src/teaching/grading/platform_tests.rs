//! Class files as learning platforms and forms write them.

use super::*;
use crate::base::locale::{Lang, Message};
use crate::tutor::course::Course;

fn course() -> Course {
    let text = r#"version = 1
        title = "Week 3"
        exercises = [
            { id = "E1", title = "Ends in a", shown.regex = "(a+b)*a" },
            { id = "E2", title = "Even", shown.regex = "(b*ab*a)*b*" },
            { id = "E3", converse = true, alphabet = "ab", solutions = ["BEGIN(a)"] },
        ]"#;
    Course::parse(text).unwrap()
}

struct Graded {
    /// Each as `student/exercise/text`.
    answers: Vec<String>,
    problems: String,
    export: Vec<Vec<String>>,
}

fn graded_with(course: &Course, files: &[(&str, &[u8])], aliases: &[Alias]) -> Graded {
    let (lang, (table, problems)) = (Lang::En, read(files, course, Lang::En).unwrap());
    let (table, (columns, doubts)) = (&table, &guess_columns(&table, course));
    let grading = Grading { course, lang, table, columns, aliases, supplied: &[], rulings: &[] };
    let report = grade(&grading, &mut |_, _| {});
    let spell = |(exercise, own): (usize, Answer)| {
        format!("{}/{}/{}", own.student, course.exercises[exercise].id, own.text)
    };
    Graded {
        answers: answers::pick(table, columns, aliases, course)
            .answers
            .into_iter()
            .map(spell)
            .collect(),
        export: feedback_sheet(table, columns, &report, false, lang).rows,
        problems: [messages(&problems, lang), messages(doubts, lang), report.problems]
            .concat()
            .join("\n"),
    }
}

fn graded(text: &str) -> Graded {
    graded_with(&course(), &[("class.csv", text.as_bytes())], &[])
}

#[test]
fn a_platforms_escapes_and_italics_are_undone() {
    let own = graded(
        "Name\tQuestion 0\tResponse 0\tQuestion 1\tResponse 1\n\
         Ann\tE2\tan even number of _a_&#039;s\tE3\tS -&gt; aT_1␤T_1 -&gt; ε",
    );
    assert_eq!(own.answers, ["Ann/E2/an even number of a's", "Ann/E3/S -> aT_1\nT_1 -> ε"]);
}

#[test]
fn a_scorm_report_without_ids_is_refused_with_the_box_to_tick() {
    let file = b"Name,Response 0,Response 1\nAnn,Words that end with a,Words of even length";
    let refusal = read(&[("a.csv", file)], &course(), Lang::En).unwrap_err().message(Lang::En);
    assert!(refusal.contains("Summary of question"), "{refusal}");
}

#[test]
fn a_number_names_an_exercise_only_in_a_course_of_ones_own() {
    let file = "Name,Response 2\nAnn,Words that end with a";
    let own = graded(file);
    assert_eq!(own.answers, ["Ann/E2/Words that end with a"]);
    assert!(own.problems.contains("by its number alone"));
    let bundled = graded_with(&Course::bundled(), &[("a.csv", file.as_bytes())], &[]);
    assert!(bundled.answers.is_empty() && bundled.problems.contains("names no exercise"));
}

#[test]
fn answers_from_another_course_count_only_where_a_person_says_so() {
    let files: [(&str, &[u8]); 1] =
        [("Ann.txt", b"[[nile-answers 1]] Week 2 [[E1]] one [[nile-end]]")];
    let own = graded_with(&course(), &files, &[]);
    assert!(own.answers.is_empty() && own.problems.contains("“Week 2” are left out: 1"));
    let alias = Alias { label: "E1 (Week 2)".into(), exercise: Some("E2".into()) };
    assert_eq!(graded_with(&course(), &files, &[alias]).answers, ["Ann/E2/one"]);
}

#[test]
fn ilias_has_points_on_one_sheet_and_each_students_answers_on_another() {
    let sheet = |name, rows: &[&str]| Sheet {
        name,
        rows: rows.iter().map(|row| row.split('|').map(String::from).collect()).collect(),
    };
    let header = "Title|Question Type|Answer|Reached Points";
    let workbook = xlsx(&[
        sheet("Test Results", &["Name|Login|E1|E2", "Li, Ann|ann|0|0.5", "Wu, Bo|bo|1|0"]),
        sheet(
            "Li, Ann",
            &["Results for Li, Ann", header, "Ends in a|Essay|one|0", "Even|Essay|two|0"],
        ),
        sheet("Wu, Bo", &["Results for Wu, Bo", header, "Ends in a|Essay|three|1"]),
    ]);
    let own = graded_with(&course(), &[("test.xlsx", &workbook)], &[]);
    assert_eq!(own.answers, ["Li, Ann/E1/one", "Li, Ann/E2/two", "Wu, Bo/E1/three"]);
}

#[test]
fn a_questions_text_may_hold_any_word_but_points_and_dates_are_no_answers() {
    let question = "E2: Which words does this right-linear grammar generate?";
    let own = graded(&format!(
        "Name,{question},{question} [Score],Feedback - {question},E1,Submission\n\
         Ann,one,1.00 / 1,Well done,0.5,4 January 2027 9:20"
    ));
    assert_eq!(own.answers, ["Ann/E2/one"]);
    assert!(own.problems.contains("“E1” holds only numbers"), "{}", own.problems);
}

#[test]
fn a_student_counts_once_and_namesakes_twice() {
    let own = graded("Name,Email,E1\nAnn,a@x,one\nAnn,a@x,two\nAnn,a@x,-\nAnn,b@x,three");
    assert_eq!(own.answers, ["Ann/E1/two", "Ann/E1/three"]);
    assert!(own.problems.contains("Earlier tries: 1."));

    let nameless: &[u8] = b"E1,E2\none,two\none,two";
    let twice = graded_with(&course(), &[("a.csv", nameless), ("a (1).csv", nameless)], &[]);
    assert!(twice.answers.len() == 4 && twice.problems.contains("counts once"));

    let copied = |text| format!("[[nile-answers 1]] Week 3 [[E1]] {text} [[nile-end]]");
    let texts = ["one", "two", "one"].map(copied);
    let files = texts.each_ref().map(|text| ("answers.txt", text.as_bytes()));
    assert_eq!(
        graded_with(&course(), &files, &[]).answers,
        ["answers/E1/one", "answers (2)/E1/two"]
    );
}

#[test]
fn no_row_is_lost_to_a_comma_or_a_missing_header() {
    assert_eq!(graded("Name,E1,Group\nAnn,one, two,7\nBo,x,8").answers[0], "Ann/E1/one, two");
    let unclear = graded("Name,E1,E2\nAnn,one, two,three\nBo,x,y\nCy,x,y");
    assert_eq!(unclear.export[1][..4], ["Ann", "", "", "one, two, three"]);
    assert!(unclear.problems.contains("Line 2 has more cells"));

    let bare = graded("Student One,Words that end with a\nStudent Two,Words that end with b");
    assert_eq!(bare.export[1][0], "Student One");
    assert!(graded("Ann,wibbles zorp often\nBo,so do they").problems.contains("for the header"));
}

#[test]
fn the_export_reads_back_each_students_own_answer() {
    let own = graded("Name,Exercise,Answer\nAnn,E3,a(a+b)*\nBo,E3,a(a+b)*\nCy,E3,a(a*b*)*");
    assert_eq!(own.export[3][3..5], ["right", "a(a*b*)*"]);
}
