//! Times the class report on 2,280 different answers, and on the 20,000 that a class may have.

use std::time::Instant;

use nile::api::{GradeRequest, Op, ReportFormat, WriteReportRequest};
use nile::teaching::grading::{ClassTable, Column};
use serde_json::Value;

const OPENINGS: [&str; 6] = ["", "I think: ", "Answer: ", "In other words: ", "So ", "Basically, "];
const ENDINGS: [&str; 4] = ["", ".", "!", " ."];

/// The labelled answers to the paper's exercises. Each round frames them in other words, and
/// capitalises other letters.
fn table(size: usize) -> ClassTable {
    let lines = include_str!("../tests/data/answers/answers.jsonl").lines();
    let answers: Vec<Value> = lines.map(|line| serde_json::from_str(line).expect(line)).collect();
    let answers: Vec<_> =
        answers.iter().filter_map(|it| it["exercise"].as_str().zip(it["text"].as_str())).collect();
    let row = |place: usize| {
        let ((exercise, text), round) = (answers[place % answers.len()], place / answers.len());
        let (opening, ending) = (OPENINGS[round % 6], ENDINGS[round / 6 % 4]);
        let text = text.replacen('e', "E", round / 24);
        vec![exercise.into(), format!("{opening}{text}{ending}")]
    };
    ClassTable {
        header: vec!["Exercise".into(), "Answer".into()],
        rows: (0..size).map(row).collect(),
    }
}

fn main() {
    for size in [2_280, 20_000] {
        let (table, columns) = (table(size), vec![Column::Exercise, Column::Answer]);
        let different = std::collections::BTreeSet::from_iter(&table.rows).len();
        let request =
            GradeRequest { table: table.clone(), columns: columns.clone(), ..Default::default() };
        let start = Instant::now();
        let report = request.run(&mut |_| {}).expect("it is within the limits");
        let groups: usize = report.exercises.iter().map(|exercise| exercise.groups.len()).sum();
        let declined = report.declined.len();
        println!(
            "{:>10.1?}  grading {size} answers, {different} different and {declined} of those declined, into {groups} groups",
            start.elapsed()
        );
        let request = WriteReportRequest {
            table,
            columns,
            report,
            format: ReportFormat::Xlsx,
            ..Default::default()
        };
        let start = Instant::now();
        let bytes = request.run(&mut |_| {}).expect("it is within the limits").bytes.0.len();
        println!("{:>10.1?}  writing them as a workbook of {bytes} bytes", start.elapsed());
    }
}
