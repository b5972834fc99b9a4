//! Other courses: those in this browser, a new one, a file, or the bundled one.

use leptos::prelude::*;
use nile::api::{ReadCourseRequest, Upload};
use nile::tutor::course::Course;
use nile_app::services::engine;
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::controls::{button, file_button};
use nile_app::widgets::notice::{announced, busy, fault};
use nile_app::widgets::{div, focus, group, live, paragraph, stack};

use crate::desk::{Desk, title_of};
use crate::{intake, shelf};

pub fn view(desk: Desk) -> AnyView {
    let (job, failure) = (Job::new(), RwSignal::new(None));
    let open_file = move |file| {
        job.start(async move {
            let opened = async { open(desk, vec![Some(intake::read(&file).await?)]).await };
            failure.try_set(opened.await.err());
        });
    };
    let open_bundled =
        move || job.start(async move { _ = failure.try_set(open(desk, vec![None]).await.err()) });
    let start_new = move || {
        desk.open_new(Course::default());
        focus("title");
    };
    let is_blank = Memo::new(move |_| *desk.course.read() == Course::default());
    let actions = group!("row actions";
        file_button(t!("open-course-file"), ".toml,.json", open_file),
        live(move || (!is_blank.get()).then(|| button("", t!("new-course"), start_new))),
        button("quiet", t!("open-bundled"), open_bundled),
    );
    stack![
        others(desk),
        actions,
        busy(job, None, || ()),
        announced(live(move || failure.get().map(fault))),
        live(move || (!is_blank.get()).then(|| deletion(desk))),
        deleted(desk),
    ]
}

/// Each goes on the shelf, and the last is opened. `None` is a copy of the bundled course. Fails with
/// a message.
pub async fn open(desk: Desk, files: Vec<Option<Upload>>) -> Result<(), String> {
    let (mut courses, mut failure) = (Vec::new(), Ok(()));
    for file in files {
        match engine::ask(ReadCourseRequest { file, lang: lang() }).await {
            Ok(course) => courses.push(course),
            Err(own) => failure = Err(own.message()),
        }
    }
    // A new course gets a new screen, which would not show the message.
    for course in courses {
        if failure.is_ok() {
            desk.open_new(course);
            focus("title");
        } else {
            shelf::save(shelf::claim_number(), &course);
        }
    }
    failure
}

fn others(desk: Desk) -> AnyView {
    let entry = |(number, course): (u32, Course)| {
        let label = t!("other-course", title = title_of(&course), count = course.exercises.len());
        let open = move || {
            desk.open(number, shelf::load(number).unwrap_or_else(|| course.clone()));
            focus("title");
        };
        group!("row"; button("quiet", label, open))
    };
    let is_other = |(number, course): &(u32, Course)| {
        *number != desk.number.get_untracked() && *course != Course::default()
    };
    div("stack tight", shelf::courses().into_iter().filter(is_other).map(entry).collect())
}

fn deletion(desk: Desk) -> AnyView {
    let delete = move || {
        desk.delete();
        focus("deleted");
    };
    group!("row"; button("quiet", t!("delete-course"), delete))
}

fn deleted(desk: Desk) -> AnyView {
    let changed = Trigger::new();
    let entry = move |(number, course): (u32, Course)| {
        let (title, is_asked) = (title_of(&course), RwSignal::new(false));
        let restore = move || {
            shelf::save(number, &course);
            desk.open(number, course.clone());
            focus("title");
        };
        let erase = move || {
            shelf::erase(number);
            changed.notify();
            focus("deleted");
        };
        let question = t!("erase-course-ask", title = title.clone());
        let asking = live(move || {
            is_asked.get().then(|| group!("stack panel";
                paragraph("", question.clone()),
                group!("row actions"; button("", t!("erase-course-yes"), erase), button("quiet", t!("cancel"), move || is_asked.set(false))),
            ))
        });
        let actions = group!("row links"; button("quiet", t!("restore-course", title = title), restore), button("quiet", t!("erase-course"), move || is_asked.set(true)));
        stack![actions, asking]
    };
    let body = live(move || {
        changed.track();
        let entries = Vec::from_iter(shelf::deleted().into_iter().rev().map(entry));
        (!entries.is_empty())
            .then(|| group!("stack tight"; paragraph("caption", t!("deleted-courses")), entries))
    });
    view! { <div id="deleted" tabindex="-1">{body}</div> }.into_any()
}
