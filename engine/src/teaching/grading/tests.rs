use super::*;
use crate::base::locale::{Lang, Message};
use crate::tutor::course::Course;

fn course() -> Course {
    let text = r#"version = 1
        exercises = [
            { id = "R3", title = "Three", shown.regex = "(a+b)*aaa(a+b)*", solutions = ["HAS(aaa)"] },
            { id = "Ü2", title = "Pairs", shown.grammar = "S -> T | A; T -> aTb | ε; A -> BBBBBBBB; B -> CCCCCCCC; C -> DDDDDDDD; D -> EEEEEEEE; E -> FFFFFFFF; F -> aaaaaaaa" },
            { id = "K", converse = true, alphabet = "ab", solutions = ["END(a)"] },
        ]"#;
    Course::parse(text).unwrap()
}

fn table(name: &str, bytes: &[u8]) -> Result<(ClassTable, Vec<String>), String> {
    let (table, problems) =
        read(&[(name, bytes)], &course(), Lang::En).map_err(|it| it.message(Lang::En))?;
    Ok((table, messages(&problems, Lang::En)))
}

fn graded(
    table: &ClassTable,
    supplied: &[Supplied],
    rulings: &[StoredRuling],
) -> (Vec<Column>, Report) {
    let (course, columns) = (&course(), guess_columns(table, &course()).0);
    let report = grade(
        &Grading {
            course,
            lang: Lang::En,
            table,
            columns: &columns,
            aliases: &[],
            supplied,
            rulings,
        },
        &mut |_, _| {},
    );
    (columns, report)
}

/// Each as `student/exercise/text`, with `!` if it is objected to.
fn answers(name: &str, text: &str) -> Vec<String> {
    let table = table(name, text.as_bytes()).unwrap().0;
    let course = course();
    let picked = answers::pick(&table, &guess_columns(&table, &course).0, &[], &course);
    let spell = |(exercise, it): (usize, Answer)| {
        format!(
            "{}/{}/{}{}",
            it.student,
            course.exercises[exercise].id,
            it.text,
            it.objection.map_or("", |_| "!")
        )
    };
    picked.answers.into_iter().map(spell).collect()
}

fn zipped(files: &[(String, String)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name.as_str(), zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn sheet(rows: &[&[&str]]) -> Sheet {
    Sheet {
        name: "Sheet",
        rows: rows.iter().map(|row| row.iter().map(|cell| cell.to_string()).collect()).collect(),
    }
}

#[test]
fn a_table_is_the_same_however_it_is_saved() {
    let clean = "Name,Exercise,Answer\nJörg,R3,\"Wörter, die aaa\nenthalten\"\nBo,R3,=a\n";
    let semicolons =
        "Name;Exercise;Answer\r\nJörg;R3;\"Wörter, die aaa\r\nenthalten\"\r\nBo;R3;=a\r\n";
    let utf16 = format!("\u{feff}{}", semicolons.replace(';', "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let workbook = xlsx(&[
        Sheet { name: "Cover", ..sheet(&[&["Read me"], &["Nothing here"]]) },
        sheet(&[
            &["Week 3"],
            &[],
            &["", "Name", "Exercise", "Answer"],
            &["", "Jörg", "R3", "Wörter, die aaa\nenthalten"],
            &["", "Bo", "R3", "=a"],
        ]),
    ]);
    let expected = table("", clean.as_bytes()).unwrap();
    assert_eq!(expected.0.rows, [["Jörg", "R3", "Wörter, die aaa\nenthalten"], ["Bo", "R3", "=a"]]);
    let variants: [Vec<u8>; 7] = [
        format!("```csv\n{clean}```").replace('\n', "\r").replace(' ', "\u{a0}").into(),
        format!("\u{feff}sep=;\n{semicolons}").into(),
        format!("Answers, week 3;;\nCourse;Automata;\n;;\n{semicolons};;\n\n").into(),
        semicolons.chars().map(|char| char as u8).collect(),
        format!("{clean}Name,Exercise,Answer\n")
            .replace("Bo,", " Bo ,")
            .replace("=a", "'=a")
            .into(),
        utf16,
        workbook,
    ];
    for bytes in variants {
        assert_eq!(
            table("", &bytes).as_ref(),
            Ok(&expected),
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn each_layout_gives_its_answers() {
    let copied = "[[nile-answers 1]] [[R3]] one [[R3 objection]] [[K]] a* [[nile-end]]";
    for (name, text, expected) in [
        ("", "Ann,R3,one two three\nBo,K,a + b".into(), "/R3/one two three, /K/a + b"),
        ("", "Time,Email,R3: Describe it,Objection,K\n1,a@b,one,yes,-\n2,c@d,two,no,a*".into(), "a@b/R3/one!, c@d/R3/two, c@d/K/a*"),
        ("", "Surname,First name,Question 1,Response 1,Right answer 1\nLi,Ann,Describe the NFA,<p>a &amp; b</p>,x".into(), "Li Ann/R3/a & b"),
        ("", "Name;Frage;Antwort\nAnn;Pairs;one\nAnn;Aufgabe 3;a*\nAnn;Z9;lost".into(), "Ann/Ü2/one, Ann/K/a*"),
        (
            "",
            "Name,Question 0,Response 0,Question 1,Response 1,Question 2,Response 2,Question 3,Response 3\n\
             Ann,%C3%9C2,old,%C3%9C2,on,%C3%9C2:2,e␤two,%C3%9C2:objection,right".into(),
            "Ann/Ü2/one\ntwo!",
        ),
        ("", "student,id,student_response\nAnn,R3,on\nAnn,R3:2,e\nBo,R3,two".into(), "Ann/R3/one, Bo/R3/two"),
        ("all.csv", format!("Name,Online text\nAnn,{copied}"), "Ann/R3/one!, Ann/K/a*"),
        ("Ann.txt", format!("Hello,\n{copied}"), "Ann/R3/one!, Ann/K/a*"),
    ] {
        let text: String = text;
        assert_eq!(answers(name, &text).join(", "), expected, "{text}");
    }
}

#[test]
fn a_bad_row_or_file_does_not_stop_the_others() {
    let rows = b"Name,R3\nAnn,\"one\nBo,two, three\nCy,four\n";
    let packed = zipped(&[(
        "Di_7_assignsubmission_x/a.html".into(),
        "<p>[[nile-answers 1]]</p><p>[[R3]] a</p>".into(),
    )]);
    let files: [(&str, &[u8]); 3] =
        [("a.csv", rows), ("b.xls", b"\xd0\xcf\x11\xe0"), ("c.zip", &packed)];
    let (table, problems) = read(&files, &course(), Lang::En).unwrap();
    let kept = Vec::from_iter(table.rows.iter().map(|row| row[..2].join("/")));
    assert_eq!(kept, ["Ann/one", "Bo/two, three", "Cy/four", "Di_7/"]);
    let found = messages(&problems, Lang::En);
    assert!(found.len() == 1 && found[0].starts_with("b.xls: This is an xls"), "{found:?}");
}

#[test]
fn each_limit_is_named() {
    let rows = |count| format!("Name,R3\n{}", "Ann,one\n".repeat(count));
    assert_eq!(table("", rows(MAX_ROWS).as_bytes()).unwrap().0.rows.len(), MAX_ROWS);
    let claiming =
        [("xl/workbook.xml".to_owned(), "<sst uniqueCount=\"99999999999\"/>".to_owned())];
    let mut inflating = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let fast = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    inflating.start_file("0", fast).unwrap();
    std::io::Write::write_all(&mut inflating, &vec![0; 1 << 20]).unwrap();
    (1..=MAX_INFLATED_BYTES >> 20)
        .for_each(|copy| inflating.deep_copy_file("0", &copy.to_string()).unwrap());
    for (bytes, message) in [
        (rows(MAX_ROWS + 1).into_bytes(), "at most 20000 rows"),
        (vec![b'a'; (5 << 20) + 1], "limit of 5 MB"),
        ("a,".repeat(MAX_COLUMNS + 1).into_bytes(), "at most 1000 columns"),
        (inflating.finish().unwrap().into_inner(), "Unpacked, it is larger"),
        (zipped(&claiming), "cells"),
        (b"PK\x03\x04 and no more".into(), "damaged"),
        (b"Name,R3\n".into(), "no rows"),
    ] {
        let found = table("", &bytes).unwrap_err();
        assert!(found.contains(message), "{found}");
    }
}

const CLASS: &str = "Name,Exercise,Answer,Objection
Ann,R3,Words that contain aaa,
Bo,R3,Strings with three consecutive a's,
Cy,R3,Words with at least three a's,
Di,R3,Words with more than two a's,
Ed,R3,Words with at least three a's,
Flo,R3,Words with at least three a's,I am right
Gus,R3,=wibble(),
Hal,R3,wobbly words,
Ida,Ü2,n a's followed by n b's,
Jo,K,(a+b)*a,
Kim,K,\"S -> aS | bS | a\",
Lu,K,a*,
";

#[test]
fn answers_are_grouped_by_meaning_and_one_ruling_covers_a_group() {
    let table = table("", CLASS.as_bytes()).unwrap().0;
    let (_, mut report) = graded(&table, &[], &[]);
    let groups = |report: &Report, exercise: usize| {
        Vec::from_iter(
            report.exercises[exercise].groups.iter().map(|it| (it.outcome, it.answers.clone())),
        )
    };
    use Outcome::{NotProved, NotUnderstood, Right, Wrong};
    let expected = [
        (Wrong, vec![2, 3, 4]),
        (Right, vec![0, 1]),
        (Wrong, vec![5]),
        (NotUnderstood, vec![6]),
        (NotUnderstood, vec![7]),
    ];
    assert_eq!(groups(&report, 0), expected);
    assert_eq!(
        (groups(&report, 1), groups(&report, 2)),
        (vec![(NotProved, vec![8])], vec![(Right, vec![9, 10]), (Wrong, vec![11])])
    );
    let largest = &report.exercises[0].groups[0];
    assert_eq!(
        largest.quotations,
        ["Words with at least three a's", "Words with more than two a's"]
    );
    assert!(
        largest.meanings[0].mistake.is_some() && largest.feedback.starts_with("aaba fits"),
        "{largest:?}"
    );
    assert_eq!(
        Vec::from_iter(report.queue.iter().map(|&place| report.group(place).answers[0])),
        [5, 8, 6, 7]
    );

    report.rule(
        GroupPlace { exercise: 0, group: 0 },
        Some(Ruling { right: true, ..Ruling::default() }),
    );
    let read = Supplied {
        readings: vec!["HAS(aaa)".into(), "HAS(aa)".into()],
        ..report.declined.last().unwrap().clone()
    };
    let (_, again) = graded(&table, &[read], &[stored(&report.exercises[0].groups[0])]);
    assert_eq!(
        again.exercises[0].counts,
        Counts { right: 5, wrong: 1, ambiguous: 1, not_proved: 0, not_understood: 1 }
    );
}

#[test]
fn an_export_keeps_the_columns_and_a_formula_stays_text() {
    let input = table("", CLASS.as_bytes()).unwrap().0;
    let (columns, report) = graded(&input, &[], &[]);
    let sheet = |hide_names| feedback_sheet(&input, &columns, &report, hide_names, Lang::En);
    let written = csv(&sheet(false), Lang::De);
    assert!(String::from_utf8_lossy(&written).contains(";\"'=wibble()\";"));
    for bytes in [written, xlsx(&[sheet(false), summary_sheet(&report, Lang::En)])] {
        let back = table("", &bytes).unwrap().0;
        assert_eq!(
            back.header,
            ["Name", "Exercise", "Answer", "Objection", "Result", "Read as", "Feedback"]
        );
        assert_eq!(back.rows[6][..5], ["Gus", "R3", "=wibble()", "", "not understood"]);
    }
    assert_eq!(sheet(true).rows[1][..4], ["R3", "Words that contain aaa", "", "right"]);
}

fn stored(group: &Group) -> StoredRuling {
    let ruling = Ruling { right: true, ..Ruling::default() };
    StoredRuling { exercise: "R3".into(), group: group.key.clone(), outcome: group.outcome, ruling }
}

fn report_on(rows: &[&str], rulings: &[StoredRuling]) -> Report {
    let rows = String::from_iter(
        rows.iter().zip(1..).map(|(row, number)| format!("Ann {number},R3,{row}\n")),
    );
    graded(&table("", format!("Name,Exercise,Answer\n{rows}").as_bytes()).unwrap().0, &[], rulings)
        .1
}

#[test]
fn a_ruling_belongs_to_a_meaning_in_any_wording_and_order() {
    let mut wordings = [
        "Words with at least three a's",
        "Words with more than two a's",
        "Words without fewer than three a's",
    ];
    let ruling = [stored(&report_on(&wordings, &[]).exercises[0].groups[0])];
    wordings.reverse();
    for rows in [&wordings[..], &wordings[1..2]] {
        let report = report_on(rows, &ruling);
        assert_eq!((report.exercises[0].counts.right, report.stored_rulings), (rows.len(), 1));
        assert_eq!(report.exercises[0].groups[0].stored_keys, [ruling[0].group.clone()]);
    }
    assert_eq!(report_on(&["Words with at least four a's"], &ruling).stored_rulings, 0);
}

#[test]
fn a_ruling_on_an_unread_text_holds_once_the_text_is_read() {
    let text = "Words with at least three a's";
    let (group, outcome) = (format!(r#"[false,false,[],"{text}"]"#), Outcome::NotUnderstood);
    let ruling =
        StoredRuling { group, outcome, ..stored(&report_on(&[text], &[]).exercises[0].groups[0]) };
    let counts = report_on(&[text, "Words with more than two a's"], &[ruling]).exercises[0].counts;
    assert_eq!((counts.right, counts.wrong), (1, 1));
}

#[test]
fn a_chosen_reading_counts_only_if_it_is_offered() {
    let copied = |text: &str, nile: &str| {
        let story = format!(
            r#"{{"tries":2,"hint":3,"reading":{{"nile":"{nile}","how":"question"}},"first":{{"text":"Words that end with a"}}}}"#
        );
        format!("[[nile-answers 2]] [[R3]] {text} [[R3 story]] {story} [[nile-end]]")
    };
    let texts = [
        copied("Words that contain aaa", "TRUE;aaa;TRUE"),
        copied("Words that contain aa", "HAS(aaa)"),
        copied("zorp", "HAS(aaa)"),
        copied("Words that contain aaa", "HAS(aaa)").replace("\"tries", "tries"),
    ];
    let input = table("all.txt", texts.concat().as_bytes()).unwrap().0;
    let (columns, report) = graded(&input, &[], &[]);
    let own = &report.exercises[0];
    assert_eq!(own.counts, Counts { right: 2, wrong: 1, not_understood: 1, ..Counts::default() });
    assert_eq!((own.first_tries.wrong, own.first_tries.total(), report.helped(0)), (3, 3, 1));
    assert_eq!(Vec::from_iter(report.queue.iter().map(|&it| report.group(it).answers[0])), [1, 2]);
    assert!(report.problems[0].starts_with("In row 4, the record"), "{:?}", report.problems);
    let sheet = feedback_sheet(&input, &columns, &report, false, Lang::En);
    assert_eq!(
        sheet.rows[1][5..],
        ["by answering a question", "Words that end with a", "wrong", "2", "3", "0.5"]
    );
}

#[test]
fn a_progress_file_gives_the_answers_to_this_course_only() {
    let key = crate::tutor::judge::storage_key("R3", false, "ab", "(a+b)*aaa(a+b)*");
    let entry = |key: &str| format!(r#"{{"key":"{key}","draft":"one","answers":[]}}"#);
    let entries = [&key, "R3", "K~1"].map(entry).join(",");
    let file = format!(r#"{{"nile_progress":1,"exercises":[{entries}],"mistakes":[]}}"#);
    assert_eq!(answers("Ann.json", &file), ["Ann/R3/one"]);
    assert!(table("Ann.json", file.as_bytes()).unwrap().1[0].ends_with("left out: 2."));
    let later = file.replace("progress\":1", "progress\":9");
    assert!(table("Ann.json", later.as_bytes()).unwrap_err().contains("version 9"));
}

#[test]
fn an_exercise_that_needs_fixing_is_left_out_and_named() {
    let table = &table("", CLASS.as_bytes()).unwrap().0;
    for regex in ["(a+b)*aa(a+b)*", "(a"] {
        let mut course = course();
        course.exercises[0].shown = Some(crate::notation::Source::Regex(regex.into()));
        let (course, columns, lang) = (&course, &guess_columns(table, &course).0, Lang::En);
        let grading =
            Grading { course, lang, table, columns, aliases: &[], supplied: &[], rulings: &[] };
        let report = grade(&grading, &mut |_, _| {});
        assert_eq!(Vec::from_iter(report.exercises.iter().map(|own| &own.id)), ["Ü2", "K"]);
        let problem = &report.problems[0];
        assert!(
            problem.starts_with("Exercise R3") && problem.ends_with("left out: 8."),
            "{problem}"
        );
    }
}

#[test]
fn a_guess_is_no_mark_until_one_ruling_confirms_its_group() {
    let wordy = crate::tutor::judge::tests::WORDY;
    let rows =
        [format!("\"{wordy}\""), format!("\"{wordy} Ann\""), "Words that contain aaa".into()];
    let rows = rows.each_ref().map(String::as_str);
    let report = report_on(&rows, &[]);
    let own = &report.exercises[0];
    assert_eq!(own.counts, Counts { right: 1, not_understood: 2, ..Counts::default() });
    assert_eq!(
        (own.groups.len(), own.groups[0].guess.as_ref().unwrap().outcome),
        (2, Outcome::Right)
    );
    assert_eq!(confirmed_answers(&report, Lang::En), b"");

    let ruling = Ruling { right: true, confirms: true, ..Ruling::default() };
    let report = report_on(&rows, &[StoredRuling { ruling, ..stored(&own.groups[0]) }]);
    assert_eq!(report.exercises[0].counts.right, 3);
    let line: crate::sentences::score::LabelledAnswer =
        serde_json::from_slice(&confirmed_answers(&report, Lang::En)).unwrap();
    assert_eq!((&*line.text, line.labels().unwrap().1.len()), (wordy, 1));
}
