//! The answers whose reading a person has confirmed, as `nile eval` and training read them.

use std::collections::BTreeSet;

use serde_json::json;

use super::{Answer, Group, Report};
use crate::base::locale::Lang;
use crate::tutor::judge::How;

/// One JSON object a line, each once, and in an order that says nothing of who wrote it.
pub fn confirmed_answers(report: &Report, lang: Lang) -> Vec<u8> {
    let (mut lines, names) = (BTreeSet::new(), super::Names::of(report));
    for exercise in &report.exercises {
        for group in &exercise.groups {
            for answer in group.answers.iter().filter_map(|&place| report.answers.get(place)) {
                let Some(nile) = reading(answer, group) else { continue };
                let (alphabet, text) = (&exercise.alphabet, names.hidden(&answer.text));
                let text = Vec::from_iter(
                    text.split_whitespace()
                        .filter(|word| !word.contains('…') || answer.text.contains(word)),
                )
                .join(" ");
                let line = json!({ "lang": lang, "alphabet": alphabet, "text": text, "readings": [nile], "exercise": exercise.id });
                lines.insert(format!("{line}\n"));
            }
        }
    }
    String::from_iter(lines).into_bytes()
}

fn reading<'a>(answer: &'a Answer, group: &'a Group) -> Option<&'a str> {
    let chosen = answer.story.as_ref().and_then(|story| story.reading.as_ref());
    let is_settled = !group.objected && group.unoffered.is_none();
    let by_student = chosen.filter(|chosen| chosen.how != How::Shown && is_settled);
    by_student.map(|chosen| chosen.nile.as_str()).or_else(|| group.confirmed()?.nile.as_deref())
}
