//! How answers leave the page: as text for the clipboard, and as messages to a page that frames it.

use nile::class::copied::{self, CopiedAnswer};
use nile_app::course::Course;
use nile_app::services;
use serde::Serialize;

use super::{Answer, Mark, Objection, Standing, answers, draft};

/// For each exercise the latest right answer, or else what stands in its box, or else the last try.
pub fn as_text(course: &Course) -> String {
    let handed_in = course.exercises.iter().filter_map(|exercise| {
        let key = course.key(exercise);
        let answers = answers::load(&key);
        let right = answers.iter().rfind(|answer| answer.result == Mark::Right);
        let text_of = |answer: &Answer| answer.text.clone();
        let typed = || Some(draft(&key)).filter(|typed| !typed.trim().is_empty());
        let text = right.map(text_of).or_else(typed).or_else(|| answers.last().map(text_of))?;
        let objections = answers.iter().rfind(|answer| answer.text == text).map(|answer| {
            answer.objections.iter().map(|objection| objection.label()).collect::<Vec<_>>()
        });
        let objection = objections.filter(|all| !all.is_empty()).map(|all| all.join(". "));
        Some(CopiedAnswer { exercise: exercise.id.clone(), text, objection })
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

impl Report<'_> {
    pub fn post(&self) {
        if let Some(host) = services::host_page() {
            let message = services::to_js(self);
            _ = js_sys::Reflect::set(&message, &"type".into(), &"nile-result".into());
            // Any site may frame the tutor, and learns only what is answered within its own page.
            _ = host.post_message(&message, "*");
        }
    }
}
