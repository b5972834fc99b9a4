//! `read_course`, `write_course` and `lint`. The first two take unfinished exercises as they are.

use serde::{Deserialize, Serialize};

use super::course::{course_error, read_course};
use super::{ApiError, Op, Progress, Upload};
use crate::base::locale::Lang;
use crate::tutor::course::{Course, Exercise, LintFinding, lint};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReadCourseRequest {
    /// TOML, or the JSON of an exported site. Without it, the bundled course.
    pub file: Option<Upload>,
    #[serde(default)]
    pub lang: Lang,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WriteCourseRequest {
    pub course: Course,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Written {
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LintRequest {
    pub course: Course,
    #[serde(default)]
    pub lang: Lang,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LintResponse {
    pub findings: Vec<LintFinding>,
    /// The `meaning` that each exercise should be stored with.
    pub meanings: Vec<Option<String>>,
}

impl Op for ReadCourseRequest {
    type Response = Course;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<Course, ApiError> {
        let Some(file) = self.file else { return Ok(Course::bundled()) };
        Course::read(&file.text(self.lang)?).map_err(|error| course_error(&error, self.lang))
    }
}

impl Op for WriteCourseRequest {
    type Response = Written;

    fn run(mut self, _: &mut dyn FnMut(Progress)) -> Result<Written, ApiError> {
        self.course = self.course.upgraded();
        self.course.pin_meanings();
        Ok(Written { text: self.course.to_toml() })
    }
}

impl Op for LintRequest {
    type Response = LintResponse;

    fn run(self, progress: &mut dyn FnMut(Progress)) -> Result<LintResponse, ApiError> {
        let (course, lang) = (read_course(Some(self.course), self.lang)?, self.lang);
        let total = course.exercises.len() as u32;
        let findings = lint(&course, lang, &mut |done| progress(Progress { done, total }));
        let meanings = course.exercises.iter().map(Exercise::current_meaning).collect();
        Ok(LintResponse { findings, meanings })
    }
}
