//! foma reads a script. It crashes on some questions, so it gets them in batches. Those questions
//! are left out, and a crash costs it no time.

use std::path::Path;
use std::time::Duration;

use crate::families::Question;
use crate::regular::{Regular, joined};
use crate::{Run, best_of, process};

const BATCH: usize = 100;
const ARGUMENTS: [&str; 3] = ["-q", "-f", "script.foma"];

pub fn run(questions: &[Question], folder: &Path) -> Result<Run, String> {
    std::fs::write(folder.join("script.foma"), "").unwrap();
    let start_up = process::start_up("foma", &ARGUMENTS, folder);
    best_of(|| {
        let mut run = Run { verdicts: Vec::new(), time: Duration::ZERO };
        let mut batches: Vec<&[Question]> = questions.chunks(BATCH).rev().collect();
        while let Some(batch) = batches.pop() {
            let text: String = batch.iter().map(script).collect();
            std::fs::write(folder.join("script.foma"), text).unwrap();
            match process::timed("foma", &ARGUMENTS, folder) {
                Ok((output, time)) => {
                    let answers = output.lines().filter(|line| line.contains("1 = TRUE"));
                    run.verdicts.extend(answers.map(|line| Some(line.starts_with('1'))));
                    run.time += time.saturating_sub(start_up);
                }
                Err(cause) if questions.len() == 1 => return Err(cause),
                Err(_) if batch.len() == 1 => run.verdicts.push(None),
                Err(_) => batches.extend(batch.chunks(batch.len().div_ceil(2)).rev()),
            }
        }
        Ok(run)
    })
}

fn script(question: &Question) -> String {
    let [left, right] = question.regular.each_ref().map(regex);
    format!("regex {left};\nregex {right};\ntest equivalent\nclear stack\n")
}

fn regex(regular: &Regular) -> String {
    match regular {
        Regular::Word(word) => format!("{{{word}}}"),
        Regular::Any => "[a|b]".into(),
        Regular::Star(inner) => format!("[{}*]", regex(inner)),
        Regular::Power(inner, times) => format!("[{}^{times}]", regex(inner)),
        Regular::Not(inner) => format!("[[a|b]* - {}]", regex(inner)),
        Regular::Concat(parts) => format!("[{}]", joined(parts, regex, " ")),
        Regular::And(parts) => format!("[{}]", joined(parts, regex, " & ")),
        Regular::Or(parts) => format!("[{}]", joined(parts, regex, " | ")),
    }
}
