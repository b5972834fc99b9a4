//! Hides the names with which students sign their answers.

use rustc_hash::FxHashSet;

use super::{ClassTable, Column, Report};

/// A name by itself counts as a signature among this many words at a line's end.
const SIGNATURE_WORDS: usize = 3;

/// Each part of each name in the class, in lower case.
#[derive(Clone, Default, PartialEq)]
pub struct Names(FxHashSet<String>);

impl Names {
    pub fn of(report: &Report) -> Self {
        Self::new(report.answers.iter().map(|answer| &answer.student))
    }

    pub fn in_table(table: &ClassTable, columns: &[Column]) -> Self {
        let cells = table.rows.iter().flat_map(|row| row.iter().zip(columns));
        Self::new(cells.filter(|(_, column)| **column == Column::Student).map(|(cell, _)| cell))
    }

    fn new<'a>(names: impl Iterator<Item = &'a String>) -> Self {
        let parts = names.flat_map(|name| name.split(is_gap));
        // A shorter one could be a symbol.
        let is_name = |part: &&str| {
            part.chars().count() > 1 && part.to_lowercase().contains(|it| !"abc".contains(it))
        };
        Self(parts.filter(is_name).map(str::to_lowercase).collect())
    }

    pub fn hidden(&self, text: &str) -> String {
        text.split_inclusive(['\n', '\u{2424}']).map(|line| self.line(line)).collect()
    }

    /// Elsewhere in a line, "Max" may well be "at most". So there it takes two parts in a row.
    fn line(&self, line: &str) -> String {
        let words = Vec::from_iter(line.split(is_gap).filter(|word| !word.is_empty()));
        let is_name =
            |at: usize| words.get(at).is_some_and(|word| self.0.contains(&word.to_lowercase()));
        let (mut hidden, mut rest) = (String::new(), line);
        for (at, word) in words.iter().enumerate() {
            let is_last = at + 1 == words.len()
                || at + SIGNATURE_WORDS >= words.len() && word.starts_with(char::is_uppercase);
            let is_signed =
                is_name(at) && (is_last || is_name(at + 1) || is_name(at.wrapping_sub(1)));
            let (before, after) = rest.split_once(word).unwrap_or_default();
            hidden.extend([before, if is_signed { "…" } else { word }]);
            rest = after;
        }
        hidden + rest
    }
}

fn is_gap(char: char) -> bool {
    !char.is_alphabetic()
}

impl Report {
    pub fn without_names(mut self) -> Self {
        let names = Names::of(&self);
        let groups = self.exercises.iter_mut().flat_map(|exercise| &mut exercise.groups);
        let of_groups =
            groups.flat_map(|group| group.quotations.iter_mut().chain([&mut group.feedback]));
        let of_answers = self.answers.iter_mut().flat_map(|answer| {
            answer.student.clear();
            let first = answer
                .story
                .iter_mut()
                .flat_map(|story| &mut story.first)
                .map(|first| &mut first.text);
            first.chain(&mut answer.objection).chain([&mut answer.text])
        });
        of_groups.chain(of_answers).for_each(|text| *text = names.hidden(text));
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signature_goes_and_a_word_stays() {
        let names = Names(["max", "jörg", "meier"].map(String::from).into_iter().collect());
        for (text, expected) in [
            ("Words that end with ab.\nJörg", "Words that end with ab.\n…"),
            ("Jörg Meier: words of even length", "… …: words of even length"),
            ("even length (lg max)", "even length (lg …)"),
            ("Max zwei a und mindestens ein b", "Max zwei a und mindestens ein b"),
        ] {
            assert_eq!(names.hidden(text), expected);
        }
    }
}
