//! What `nile lint` would say about each exercise, kept up to date as the course changes.

use std::collections::HashMap;

use leptos::prelude::*;
use nile::api::{LintRequest, LintResponse};
use nile::tutor::course::{Course, LintFinding, Severity};
use nile_app::services::engine::{self, Fallible};
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::services::storage;
use nile_app::widgets::controls::button;
use nile_app::widgets::notice::{Tone, fault};
use nile_app::widgets::{div, group, live, stack};

use crate::desk::{Desk, with_only};
use crate::fields::marked;

#[derive(Clone, Copy)]
pub struct Findings {
    /// By the exercise's place. An old entry stays until the new one is there.
    found: RwSignal<Vec<Option<Vec<LintFinding>>>>,
    /// The course for which `found` is complete.
    checked: RwSignal<Option<Fallible<Course>>>,
    retry: Trigger,
    desk: Desk,
}

impl Findings {
    pub fn follow(desk: Desk) -> Self {
        let found = RwSignal::new(Vec::<Option<Vec<LintFinding>>>::new());
        let known = StoredValue::new(HashMap::<String, Linted>::new());
        let retry = Trigger::new();
        let check = move |course: Course| async move {
            let parts: Vec<_> = (0..course.exercises.len()).map(|it| part(&course, it)).collect();
            let keys: Vec<String> = parts.iter().map(storage::json).collect();
            known.update_value(|known| known.retain(|key, _| keys.contains(key)));
            if found.read_untracked().len() != keys.len() {
                found.set(vec![None; keys.len()]);
            }
            for (place, (part, key)) in parts.into_iter().zip(keys).enumerate() {
                let cached = known.read_value().get(&key).cloned();
                let own = match cached {
                    Some(own) => own,
                    None => lint(part).await?,
                };
                known.write_value().insert(key, own.clone());
                let (own, meaning) = own;
                found.write()[place] = Some(own);
                // This starts the check anew.
                if meaning != course.exercises[place].meaning
                    && course == *desk.course.read_untracked()
                {
                    desk.pin(place, meaning);
                }
            }
            Ok(course)
        };
        let checked = Job::new().follow(move || {
            retry.track();
            let checking = check(desk.course.get());
            async move { Some(checking.await) }
        });
        Self { found, checked, retry, desk }
    }

    /// `None` until it has been checked.
    pub fn of(self, place: usize) -> Memo<Option<Vec<LintFinding>>> {
        Memo::new(move |_| self.found.read().get(place).cloned().flatten())
    }

    /// The course without the exercises that have errors, and the places of these. `None` until
    /// every exercise has been checked.
    pub fn sound_course(self) -> Option<(Course, Vec<usize>)> {
        let course = self.checked.get()?.ok();
        let mut course = course.filter(|course| *course == *self.desk.course.read())?;
        let (found, mut faulty) = (self.found.read(), Vec::new());
        for (place, exercise) in std::mem::take(&mut course.exercises).into_iter().enumerate() {
            if worst(found.get(place)?.as_ref()?) == Some(Severity::Error) {
                faulty.push(place);
            } else {
                course.exercises.push(exercise);
            }
        }
        Some((course, faulty))
    }

    /// The places of the exercises that have a warning, but no error.
    pub fn doubtful(self) -> Vec<usize> {
        let is_doubtful = |own: &Option<Vec<LintFinding>>| {
            own.as_deref().and_then(worst) == Some(Severity::Warning)
        };
        let found = self.found.read_untracked();
        (0..found.len()).filter(|&place| is_doubtful(&found[place])).collect()
    }

    /// Says so if the check broke down.
    pub fn failure(self) -> AnyView {
        live(move || {
            let message = self.checked.read().as_ref()?.as_ref().err()?.message();
            let retry = button("quiet", t!("try-again"), move || self.retry.notify());
            Some(stack![fault(message), group!("row"; retry)])
        })
    }
}

/// An exercise by itself, after any earlier one that has its id.
fn part(course: &Course, place: usize) -> Course {
    let exercise = &course.exercises[place];
    let mut part = Course { title: Default::default(), ..with_only(course, exercise.clone()) };
    let first = course.exercise(&exercise.id).filter(|first| !std::ptr::eq(*first, exercise));
    part.exercises.splice(..0, first.cloned());
    part
}

/// An exercise's findings, and the `meaning` to store it with.
type Linted = (Vec<LintFinding>, Option<String>);

async fn lint(part: Course) -> Fallible<Linted> {
    let last = Some(part.exercises.len() - 1);
    let LintResponse { mut findings, mut meanings } =
        engine::ask_aside(LintRequest { course: part, lang: lang() }).await?;
    findings.retain(|finding| finding.exercise == last);
    findings.sort_by_key(|finding| finding.severity);
    Ok((findings, meanings.pop().flatten()))
}

pub fn worst(findings: &[LintFinding]) -> Option<Severity> {
    findings.iter().map(|finding| finding.severity).min()
}

pub fn status(findings: &[LintFinding]) -> AnyView {
    match worst(findings) {
        Some(Severity::Error) => marked(Tone::Wrong, t!("status-error")),
        Some(Severity::Warning) => marked(Tone::Question, t!("status-warning")),
        Some(Severity::Note) | None => marked(Tone::Right, t!("status-ready")),
    }
}

pub fn list(findings: &[LintFinding]) -> AnyView {
    let line = |finding: &LintFinding| {
        let tone = match finding.severity {
            Severity::Error => Tone::Wrong,
            Severity::Warning => Tone::Question,
            Severity::Note => Tone::Plain,
        };
        marked(tone, finding.message.clone())
    };
    div("stack tight", findings.iter().map(line).collect())
}
