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
            let opened = async { open(desk, Some(intake::read(&file).await?)).await };
            failure.try_set(opened.await.err());
        });
    };
    let open_bundled =
        move || job.start(async move { _ = failure.try_set(open(desk, None).await.err()) });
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
    ]
}

/// Without a file, a copy of the bundled course. Fails with a message.
pub async fn open(desk: Desk, file: Option<Upload>) -> Result<(), String> {
    let read = engine::ask(ReadCourseRequest { file, lang: lang() }).await;
    desk.open_new(read.map_err(|failure| failure.message())?);
    focus("title");
    Ok(())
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

/// Asks first, since this is the one thing that cannot be undone.
fn deletion(desk: Desk) -> AnyView {
    let is_asked = RwSignal::new(false);
    let ask = move |asked| {
        is_asked.set(asked);
        focus("deletion");
    };
    let delete = move || {
        desk.delete();
        focus("title");
    };
    let body = live(move || {
        Some(if is_asked.get() {
            group!("stack panel";
                paragraph("", t!("delete-course-ask", title = title_of(&desk.course.read()))),
                group!("row actions"; button("", t!("delete-course-yes"), delete), button("quiet", t!("cancel"), move || ask(false))),
            )
        } else {
            button("quiet", t!("delete-course"), move || ask(true))
        })
    });
    view! { <div id="deletion" tabindex="-1">{body}</div> }.into_any()
}
