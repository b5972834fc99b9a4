//! foma reads a script. It crashes on a long one, so it gets the questions in batches.

use std::path::Path;
use std::time::Duration;

use crate::families::Question;
use crate::regular::{Regular, joined};
use crate::{Run, best_of, process};

const BATCH: usize = 100;
const ARGUMENTS: [&str; 3] = ["-q", "-f", "script.foma"];

pub fn run(questions: &[Question], folder: &Path) -> Result<Run, String> {
    let write = |script: &str| std::fs::write(folder.join("script.foma"), script).unwrap();
    write("");
    let start_up = process::start_up("foma", &ARGUMENTS, folder);
    best_of(|| {
        let mut run = Run { verdicts: Vec::new(), time: Duration::ZERO };
        for batch in questions.chunks(BATCH) {
            write(&batch.iter().map(script).collect::<String>());
            let (output, time) = process::timed("foma", &ARGUMENTS, folder)?;
            let answers = output.lines().filter(|line| line.contains("1 = TRUE"));
            run.verdicts.extend(answers.map(|line| line.starts_with('1')));
            run.time += time.saturating_sub(start_up);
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
