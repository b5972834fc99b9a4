//! A course of version 1 keeps its meaning, although some of its texts are now read in another way.

use super::{Course, Exercise, VERSION};
use crate::notation::upgrade::{alphabet_from_first_version, from_first_version};

impl Course {
    /// For exercises that were written just now.
    pub fn of(exercises: Vec<Exercise>) -> Self {
        let mut course = Self { exercises, ..Self::default() };
        course.raise_version();
        course
    }

    /// For a course that was stored. It stays at its version, since each reads the new texts alike.
    pub fn upgraded(mut self) -> Self {
        for exercise in self.exercises.iter_mut().filter(|_| self.version == 1) {
            exercise.shown = exercise.shown.as_ref().map(from_first_version);
            let alphabet = alphabet_from_first_version(&exercise.alphabet, exercise.shown.as_ref());
            exercise.alphabet = alphabet.unwrap_or(std::mem::take(&mut exercise.alphabet));
        }
        self
    }

    /// For a course that was edited, so that [`Self::upgraded`] leaves its new texts alone.
    pub fn raise_version(&mut self) {
        let mut shown = self.exercises.iter().flat_map(|exercise| &exercise.shown);
        if shown.any(|source| from_first_version(source) != *source) {
            self.version = VERSION;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::Source;

    fn accepts(course: &Course, word: &str) -> bool {
        let parsed = course.exercises[0].parse().unwrap();
        let word = parsed.alphabet.encode(word).unwrap();
        parsed
            .solution
            .acceptor(&parsed.alphabet)
            .unwrap()
            .accepts(&word, &Default::default())
            .unwrap()
    }

    #[test]
    fn a_plus_after_a_class_means_what_it_meant_when_it_was_stored() {
        let old = Course::read("version = 1\nexercises = [{shown.regex = '[ab]+c'}]").unwrap();
        let shown = Some(Source::Regex("[ab]+c".into()));
        let new = Course::of(vec![Exercise { shown, ..Exercise::default() }]);
        for (course, is_union) in [(old, true), (new, false)] {
            let course = Course::read(&course.to_toml()).unwrap();
            assert_eq!([accepts(&course, "c"), accepts(&course, "abc")], [is_union, !is_union]);
        }
    }

    #[test]
    fn a_comma_stays_in_an_alphabet_only_where_it_is_used() {
        for (regex, size) in [("0\",\"1", 3), ("01", 2)] {
            let text =
                format!("version = 1\nexercises = [{{alphabet = '0,1', shown.regex = '{regex}'}}]");
            let parsed = Course::read(&text).unwrap().exercises[0].parse().unwrap();
            assert_eq!(parsed.alphabet.size(), size);
        }
    }
}
