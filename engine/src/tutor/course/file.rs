//! The course as a file: TOML in, and TOML out as a person would lay it out.

use rustc_hash::FxHashSet;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml_writer::ToTomlValue;

use super::{
    Course, CourseError, Example, Exercise, Fault, GlossaryEntry, HINT_STEPS, MAX_FILE_BYTES,
    VERSION, Wording,
};
use crate::base::budget::Budget;
use crate::notation::Source;

impl Course {
    /// Takes unfinished exercises as they are. The JSON of an exported site will do too.
    pub fn read(text: &str) -> Result<Self, CourseError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        if text.len() > MAX_FILE_BYTES {
            return Err(CourseError::TooLarge);
        }
        let text = crate::base::text::encoding::unfenced(text);
        // A later version may have other keys, and should be told so.
        let Versioned { version } = deserialize(text)?;
        if !(1..=VERSION).contains(&version) {
            return Err(CourseError::Version(version));
        }
        let course: Self = deserialize(text)?;
        course.check_limits().map(|()| course.upgraded())
    }

    /// Refuses a course with an exercise that cannot be used.
    pub fn parse(text: &str) -> Result<Self, CourseError> {
        let course = Self::read(text)?;
        let mut ids = FxHashSet::default();
        for exercise in &course.exercises {
            let at_exercise = |fault| CourseError::Exercise { id: exercise.id.clone(), fault };
            if !ids.insert(exercise.id.to_lowercase()) {
                return Err(at_exercise(Fault::RepeatedId.into()));
            }
            let (parsed, budget) = (exercise.parse()?, Budget::default());
            for example in &exercise.examples {
                parsed.check_example(example, &budget).map_err(at_exercise)?;
            }
        }
        Ok(course)
    }

    /// One key a line, so that a change shows as one line in a diff.
    pub fn to_toml(&self) -> String {
        let Self { version, title, glossary, exercises } = self;
        let mut file = File::default();
        file.put("version", version);
        file.put_wording("title", title);
        for GlossaryEntry { term, readings } in glossary {
            file.open("glossary");
            file.put("term", term);
            file.put("readings", readings);
        }
        exercises.iter().for_each(|exercise| file.put_exercise(exercise));
        file.0
    }
}

fn deserialize<T: DeserializeOwned>(text: &str) -> Result<T, CourseError> {
    if text.trim_start().starts_with('{') {
        return serde_json::from_str(text).map_err(|error| CourseError::Malformed {
            line: error.line(),
            cause: error.to_string(),
        });
    }
    toml::from_str(text).map_err(|error| {
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        let line = before.filter(|&byte| byte == b'\n').count() + 1;
        CourseError::Malformed { line, cause: error.message().into() }
    })
}

#[derive(Default)]
struct File(String);

impl File {
    fn open(&mut self, list: &str) {
        self.0 += &format!("\n[[{list}]]\n");
    }

    fn put(&mut self, key: &str, value: impl ToTomlValue) {
        self.0 += &format!("{key} = {}\n", value.to_toml_value());
    }

    fn put_wording(&mut self, key: &str, wording: &Wording) {
        match wording {
            Wording::One(text) => self.put(key, text),
            Wording::Both { en, de } => {
                self.put(&format!("{key}.en"), en);
                self.put(&format!("{key}.de"), de);
            }
        }
    }

    fn put_exercise(&mut self, exercise: &Exercise) {
        let Exercise {
            id,
            section,
            title,
            alphabet,
            converse,
            shown,
            meaning,
            solutions,
            answer,
            hints,
            examples,
        } = exercise;
        self.open("exercises");
        self.put("id", id);
        section.iter().for_each(|section| self.put_wording("section", section));
        self.put_wording("title", title);
        self.put("alphabet", alphabet);
        if *converse {
            self.put("converse", true);
        }
        if let Some(shown) = shown {
            let key = match shown {
                Source::Nile(_) => "nile",
                Source::Regex(_) => "regex",
                Source::Grammar(_) => "grammar",
                Source::Set(_) => "set",
                Source::Dfa(_) => "dfa",
                Source::Nfa(_) => "nfa",
                Source::Pda(_) => "pda",
                Source::File(_) => "file",
            };
            self.put(&format!("shown.{key}"), shown.text());
        }
        meaning.iter().for_each(|meaning| self.put("meaning", meaning));
        if !solutions.is_empty() {
            self.put("solutions", solutions);
        }
        answer.iter().for_each(|answer| self.put_wording("answer", answer));
        if *hints != HINT_STEPS {
            self.put("hints", hints);
        }
        for Example { text, nile } in examples {
            self.open("exercises.examples");
            self.put("text", text);
            self.put("nile", nile);
        }
    }
}
