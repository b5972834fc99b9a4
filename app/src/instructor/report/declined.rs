//! Answers that the built-in translator declined go to the language model, on request.

use leptos::prelude::*;
use nile::api::{AskRequest, Asked, Mode};
use nile::teaching::grading::{Report, Supplied};
use nile_app::model::{Connection, Halt, ModelSettings};
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::controls::button;
use nile_app::widgets::notice::{announced, fault};
use nile_app::widgets::{group, live, paragraph, section, span, stack};

use super::{Class, Grader};
use crate::fields::no_endpoint;

pub fn view(grader: Grader, report: &Report) -> Option<AnyView> {
    let (class, connection) = (grader.class, Connection::get());
    let declined = StoredValue::new(report.declined.clone());
    let count = unsent(class, &report.declined).len();
    if count == 0 {
        return None;
    }
    if connection.mode().is_none() {
        return Some(no_endpoint(t!("declined-needs-model")));
    }
    let (job, sent, failure) = (Job::new(), RwSignal::new(0), RwSignal::new(None));
    let send = move || {
        failure.set(None);
        job.start(async move {
            for text in declined.with_value(|declined| unsent(class, declined)) {
                match translate(class, connection, text).await {
                    Ok(read) => class.supplied.write().push(read),
                    Err(halt) => return failure.set(Some(halt.message())),
                }
                *sent.write() += 1;
            }
            grader.grade();
        });
    };
    let state = live(move || {
        let done = sent.get();
        let so_far = (done > 0)
            .then(|| button("quiet", t!("grade-so-far", count = done), move || grader.grade()));
        Some(match job.is_running() {
            true => group!("row busy";
                view! { <progress max=count value=done aria-label=t!("working") /> },
                span("aside", &t!("declined-progress", done = done, count = count)),
            ),
            false => {
                let label = t!("declined-send", count = count - done, host = connection.host());
                group!("row actions"; (done < count).then(|| button("", label, send)), so_far)
            }
        })
    });
    let is_running = Memo::new(move |_| job.is_running());
    let stop =
        live(move || is_running.get().then(|| button("quiet", t!("cancel"), move || job.cancel())));
    let body = stack![
        paragraph("", t!("declined-intro")),
        group!("row actions"; state, stop),
        announced(live(move || failure.get().map(fault))),
    ];
    Some(section(t!("declined-heading"), body))
}

/// What the model has been asked once is not sent again, whatever it said.
fn unsent(class: Class, declined: &[Supplied]) -> Vec<Supplied> {
    let supplied = class.supplied.read_untracked();
    let key = |own: &Supplied| (own.exercise.clone(), own.text.clone());
    let sent: std::collections::HashSet<_> = supplied.iter().map(key).collect();
    declined.iter().filter(|own| !sent.contains(&key(own))).cloned().collect()
}

/// Past the cache of translations, which would store students' texts.
async fn translate(class: Class, connection: Connection, text: Supplied) -> Result<Supplied, Halt> {
    let ModelSettings { endpoint, steps, .. } = connection.settings.get_untracked();
    let request = class.course.with_untracked(|course| {
        let exercise = course.exercises.iter().find(|own| own.id == text.exercise);
        let (alphabet, examples) =
            exercise.map(|own| (own.alphabet.clone(), own.examples.clone())).unwrap_or_default();
        AskRequest {
            alphabet,
            lang: lang(),
            text: text.text.clone(),
            endpoint,
            mode: Mode::ModelFirst,
            steps,
            examples,
            glossary: course.glossary.clone(),
            ..AskRequest::default()
        }
    });
    let with_replies = |replies| AskRequest { replies, ..request.clone() };
    let readings = match connection.converse(with_replies, true, RwSignal::default()).await?.0 {
        Asked::Readings(readings) => readings.into_iter().map(|own| own.nile).collect(),
        Asked::Builtin | Asked::Declined { .. } => Vec::new(),
    };
    Ok(Supplied { readings, ..text })
}
