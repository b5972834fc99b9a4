//! dk.brics.automaton runs in `Brics.java`, which warms the JVM up and keeps the time itself.

use std::path::Path;
use std::time::Duration;

use crate::families::Question;
use crate::regular::{Regular, joined};
use crate::{Run, process};

const LIBRARY: &str = "/usr/share/java/automaton.jar";

pub fn run(questions: &[Question], folder: &Path) -> Result<Run, String> {
    let sides = questions.iter().flat_map(|question| &question.regular);
    let lines: Vec<String> = sides.map(regex).collect();
    std::fs::write(folder.join("questions.txt"), lines.join("\n")).unwrap();
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers/Brics.java");
    let (output, _) = process::timed("java", &["-cp", LIBRARY, source, "questions.txt"], folder)?;
    let (nanoseconds, verdicts) = output.trim().split_once(' ').unwrap();
    Ok(Run {
        verdicts: verdicts.chars().map(|verdict| Some(verdict == '1')).collect(),
        time: Duration::from_nanos(nanoseconds.parse().unwrap()),
    })
}

fn regex(regular: &Regular) -> String {
    match regular {
        Regular::Word(word) => format!("\"{word}\""),
        Regular::Any => "[ab]".into(),
        Regular::Star(inner) => format!("({}*)", regex(inner)),
        Regular::Power(inner, times) => format!("({}{{{times}}})", regex(inner)),
        Regular::Not(inner) => format!("([ab]*&~{})", regex(inner)),
        Regular::Concat(parts) => format!("({})", joined(parts, regex, "")),
        Regular::And(parts) => format!("({})", joined(parts, regex, "&")),
        Regular::Or(parts) => format!("({})", joined(parts, regex, "|")),
    }
}
