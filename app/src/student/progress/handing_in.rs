//! How answers leave the page: as text for the clipboard, and as messages to a page that frames it.

use nile::teaching::grading::copied;
use nile::tutor::judge::{Earned, HandedIn, Objection, Standing, Try};
use nile_app::course::Course;
use nile_app::services::{self, i18n::lang};
use serde::Serialize;

use super::{answers, draft};

pub fn as_text(course: &Course) -> String {
    let handed_in = course.exercises.iter().filter_map(|exercise| {
        let key = course.key(exercise);
        Some((exercise.id.clone(), HandedIn::of(&answers::load(&key), &draft(&key), lang())?))
    });
    copied::write(&course.title, &handed_in.collect::<Vec<_>>())
}

/// `docs/embedding.md` describes the fields.
#[derive(Serialize)]
pub struct Report<'a> {
    pub exercise: &'a str,
    pub answer: &'a str,
    pub status: Status,
    pub hints: u8,
    pub objections: &'a [Objection],
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    NotUnderstood,
    #[serde(untagged)]
    Judged(Standing),
}

impl From<Option<Earned>> for Status {
    fn from(earned: Option<Earned>) -> Self {
        earned.map_or(Self::NotUnderstood, |earned| Self::Judged(earned.standing))
    }
}

impl Report<'_> {
    pub fn post(&self) {
        // Any site may frame the tutor, and learns only what is answered within its own page.
        post("nile-result", self, "*");
    }
}

/// What the student would hand in now, for the launch page of a SCORM package.
pub fn post_record(exercise: &str, tries: &[Try], shown: &str) -> Option<()> {
    #[derive(Serialize)]
    struct Record<'a> {
        exercise: &'a str,
        answer: &'a str,
        status: Status,
        points: f32,
        objection: Option<String>,
        story: String,
    }
    let HandedIn { text, objection, story } = HandedIn::of(tries, shown, lang())?;
    let (story, counted) = (story?, HandedIn::counted(tries, shown)?);
    let earned = Earned::of(counted.result, story.hint);
    let (status, points) = (earned.into(), earned.map_or(0.0, |earned| earned.points));
    let story = copied::write_story(&story);
    // It tells of earlier tries, so it is only for a page of this very site.
    post("nile-record", &Record { exercise, answer: &text, status, points, objection, story }, "/")
}

fn post(kind: &str, content: &impl Serialize, origin: &str) -> Option<()> {
    let message = services::to_js(content);
    _ = js_sys::Reflect::set(&message, &"type".into(), &kind.into());
    services::host_page()?.post_message(&message, origin).ok()
}
