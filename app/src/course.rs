//! The open course: the one that the link holds, else the site's own, else the bundled one.

use std::sync::Arc;

use leptos::prelude::*;
use nile::api::{
    CourseRequest, CourseResponse, ExerciseView, JudgeRequest, ReadCourseRequest, Upload,
};
use nile::tutor::course::{self, Exercise, GlossaryEntry, MAX_FILE_BYTES};
use nile::tutor::judge::storage_key;
use wasm_bindgen::JsValue;

use crate::link::Link;
use crate::services::engine::{self, Fallible};
use crate::services::i18n::{self, lang, t};
use crate::services::job::Job;
use crate::services::packing::{self, Unreadable};
use crate::services::{self, http, to_js};
use crate::widgets::controls::button;
use crate::widgets::{group, live, paragraph, stack, title};

/// The id of an exercise that a link spells out.
pub const OWN_ID: &str = "1";

pub struct Course {
    pub is_bundled: bool,
    pub title: String,
    /// Never empty.
    pub exercises: Vec<Arc<ExerciseView>>,
    pub glossary: Vec<GlossaryEntry>,
    /// Why exercises were left out.
    pub problems: Vec<String>,
}

impl Course {
    fn new(response: CourseResponse, is_bundled: bool) -> Self {
        let CourseResponse { title, exercises, glossary, problems } = response;
        let exercises = exercises.into_iter().map(Arc::new).collect();
        Self { is_bundled, title, exercises, glossary, problems }
    }

    /// `course` is one as JSON has it. Only the worker reads it, which keeps the page light.
    pub async fn of(course: JsValue) -> Fallible<Self> {
        let request = services::object([("lang", to_js(&lang())), ("course", course)]);
        Ok(Self::new(engine::read(engine::ask_untyped::<CourseRequest>(request).await?)?, false))
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.exercises.iter().position(|own| own.id.eq_ignore_ascii_case(id))
    }

    /// Names an exercise in storage.
    pub fn key(&self, exercise: &ExerciseView) -> String {
        let ExerciseView { id, converse, alphabet, language, .. } = exercise;
        if self.is_bundled {
            id.clone()
        } else {
            storage_key(id, *converse, alphabet, language.text())
        }
    }

    /// All that `judge` needs but the answer.
    pub fn judging(&self, exercise: &ExerciseView) -> JudgeRequest {
        let (is_bundled, glossary) = (self.is_bundled, self.glossary.clone());
        JudgeRequest {
            exercise: exercise.task(),
            is_bundled,
            glossary,
            lang: lang(),
            ..Default::default()
        }
    }

    /// An id such as `R3` is a label that people use. A longer one is only for links.
    pub fn name(&self, exercise: &ExerciseView) -> String {
        let ExerciseView { id, title, .. } = exercise;
        let is_own = self.exercises.len() == 1 && id == OWN_ID;
        let is_label = !is_own && id.len() <= 5 && id.contains(|char: char| char.is_ascii_digit());
        match (title.is_empty(), is_label) {
            (true, _) if is_own => t!("exercise"),
            (true, _) => id.clone(),
            (false, true) => format!("{id} · {title}"),
            (false, false) => title.clone(),
        }
    }
}

/// The course of a link that may change.
#[derive(Clone, Copy)]
pub struct Source {
    wanted: Memo<Link>,
    loaded: RwSignal<Option<Loaded>>,
    reload: Trigger,
}

struct Loaded {
    link: Link,
    course: Result<Arc<Course>, String>,
}

impl Source {
    pub fn follow(link: Memo<Link>) -> Self {
        let (wanted, reload) = (Memo::new(move |_| link.get().of_course()), Trigger::new());
        let loaded = Job::new().follow(move || {
            reload.track();
            let link = wanted.get();
            async { Some(Loaded { course: load(&link).await.and_then(not_empty), link }) }
        });
        Self { wanted, loaded, reload }
    }

    pub fn is_bundled(self) -> bool {
        matches!(&*self.loaded.read(), Some(Loaded { course: Ok(course), .. }) if course.is_bundled)
    }

    /// Draws a screen once the course is there, or else says why it is not.
    pub fn show(self, draw: Box<dyn Fn(Arc<Course>) -> AnyView + Send + Sync>) -> AnyView {
        live(move || {
            let loaded = self.loaded.read();
            let loaded = loaded.as_ref().filter(|loaded| loaded.link == *self.wanted.read());
            Some(match loaded.map(|loaded| loaded.course.clone()) {
                None => paragraph("aside busy", t!("loading")),
                Some(Ok(course)) => untrack(|| draw(course)),
                Some(Err(message)) => stack![
                    title(t!("no-course"), &t!("exercises")),
                    paragraph("", message),
                    group!("row"; button("", t!("try-again"), move || self.reload.notify())),
                ],
            })
        })
    }
}

fn not_empty(course: Course) -> Result<Arc<Course>, String> {
    if course.exercises.is_empty() { Err(t!("empty-course")) } else { Ok(Arc::new(course)) }
}

async fn load(link: &Link) -> Result<Course, String> {
    if !link.is_of_known_version() {
        return Err(t!("link-too-new"));
    }
    if let Some(exercise) = link.exercise() {
        return own(exercise).await;
    }
    if let Some(packed) = link.get("course") {
        return match packing::unpack(packed, MAX_FILE_BYTES).await {
            Ok(text) => read(text).await,
            Err(Unreadable::Damaged) => Err(t!("link-damaged")),
            Err(Unreadable::TooLarge) => {
                Err(t!("link-too-large", megabytes = MAX_FILE_BYTES >> 20))
            }
        };
    }
    match http::own_file("course.json").await.ok_or_else(|| t!("worker-not-loaded"))? {
        text if text.trim() == "null" => bundled().await.ok_or_else(|| t!("worker-not-loaded")),
        text => read(text).await,
    }
}

async fn own(exercise: Exercise) -> Result<Course, String> {
    let exercises = vec![Exercise { id: OWN_ID.into(), ..exercise }];
    let course = course::Course { exercises, ..Default::default() };
    Course::of(to_js(&course)).await.map_err(|failure| failure.message())
}

/// The build has asked the engine already, so that the first exercise need not wait for it.
async fn bundled() -> Option<Course> {
    let response = services::bundled::course(i18n::code(lang())).await;
    Some(Course::new(engine::read(response).ok()?, true))
}

/// TOML or JSON.
async fn read(text: String) -> Result<Course, String> {
    let request = to_js(&ReadCourseRequest { file: Some(Upload::Text(text)), lang: lang() });
    let course =
        async { Course::of(engine::ask_untyped::<ReadCourseRequest>(request).await?).await };
    course.await.map_err(|failure| failure.message())
}
