//! The ways in which a course leaves this page: as a file, a link, a site, a package, or on paper.

mod package;
mod print;

use leptos::prelude::*;
use nile::api::WriteCourseRequest;
use nile::tutor::course::Course;
use nile_app::link::{Link, Screen};
use nile_app::services::i18n::t;
use nile_app::services::job::Job;
use nile_app::services::{engine, files};
use nile_app::widgets::controls::{copy_button, link, new_tab};
use nile_app::widgets::notice::{Tone, notice};
use nile_app::widgets::share::share;
use nile_app::widgets::{group, live, paragraph, qr, section, stack, title};

use crate::desk::{Desk, title_of};
use crate::fields::{errand, file_stem, on_demand};
use crate::findings::Findings;
use crate::route::Route;
use package::Package;
pub use print::screen as print_screen;

pub fn screen(desk: Desk, findings: Findings) -> AnyView {
    let has_exercises = Memo::new(move |_| !desk.course.read().exercises.is_empty());
    let as_file = move || way(t!("way-file"), t!("way-file-help"), saver(desk));
    group!("stack loose";
        title(t!("publish-title"), &t!("tab-publish")),
        when_checked(desk, findings, for_students),
        live(move || has_exercises.get().then(as_file)),
    )
}

/// Saves the whole course, unfinished exercises too.
pub fn saver(desk: Desk) -> AnyView {
    errand("", t!("save-course"), move || async move {
        let (number, course) = (desk.number.get_untracked(), desk.course.get_untracked());
        let name = format!("{}.toml", file_stem(&title_of(&course)));
        let written = engine::ask(WriteCourseRequest { course: course.clone() }).await?;
        files::download(&name, "application/toml", written.text.as_bytes());
        desk.note_filed(number, &course);
        Ok(())
    })
}

/// Draws a screen for the exercises that students can do, and names the others and the doubtful.
fn when_checked(
    desk: Desk,
    findings: Findings,
    draw: impl Fn(Course) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let checked = Memo::new(move |_| findings.sound_course());
    live(move || {
        let Some((course, faulty)) = checked.get() else {
            return Some(stack![
                paragraph("aside busy", t!("checking-course")),
                findings.failure()
            ]);
        };
        let mend = |&place: &usize| {
            let id = desk.course.read_untracked().exercises[place].id.clone();
            link("", t!("mend-exercise", id = id), Route::Exercise(place).href())
        };
        let caution = |places: &[usize], message| {
            let links = group!("row links"; places.iter().map(mend).collect::<Vec<_>>());
            (!places.is_empty())
                .then(|| group!("off-paper"; notice(Tone::Question, message, vec![links])))
        };
        let left_out = caution(&faulty, t!("faulty-left-out", count = faulty.len()));
        let doubtful = findings.doubtful();
        let warned = caution(&doubtful, t!("doubtful-kept", count = doubtful.len()));
        let body = match course.exercises.is_empty() {
            true => paragraph("", link("", t!("nothing-to-publish"), Route::Course.href())),
            false => untrack(|| draw(course)),
        };
        Some(group!("stack loose"; left_out, warned, body))
    })
}

fn for_students(course: Course) -> AnyView {
    let course = StoredValue::new(course);
    let pack = move |package, label| {
        errand("", label, move || package::download(course.get_value(), package))
    };
    let printer = group!("row"; link("button", t!("prepare-sheet"), Route::Print.href()));
    group!("stack loose";
        way(t!("way-link"), t!("way-link-help"), by_link(course)),
        way(t!("way-scorm"), t!("way-scorm-help"), pack(Package::Scorm, t!("download-scorm"))),
        way(t!("way-site"), t!("way-site-help"), pack(Package::Site, t!("download-site"))),
        way(t!("way-paper"), t!("way-paper-help"), printer),
    )
}

fn by_link(course: StoredValue<Course>) -> AnyView {
    let packed = Job::new().follow(move || {
        let course = course.get_value();
        async move { Some(Link::to(Screen::Course).holding(&course).await) }
    });
    live(move || {
        let link = packed.get()?;
        let (url, presenter) = (link.url(), link.presenter_url());
        let open = |label, href| new_tab("aside-link", label, href);
        let (own, warning) = (url.clone(), qr::reach(&url));
        Some(stack![
            group!("row actions";
                copy_button("primary", t!("copy-course-link"), move || own.clone()),
                open(t!("open-as-student"), url),
                open(t!("open-presenter"), presenter),
            ),
            warning,
            on_demand(t!("embed-course"), move || share(&link)),
        ])
    })
}

fn way(heading: String, help: String, action: AnyView) -> AnyView {
    section(heading, stack![paragraph("", help), action])
}
