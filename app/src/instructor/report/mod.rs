//! The class report: from the files of a class's answers to its groups, rulings and exports.

mod answers;
mod columns;
mod declined;
mod grader;
mod group;
mod groups;
mod overview;
mod rulings;
mod tally;

use leptos::prelude::*;
use nile_app::services::i18n::t;
use nile_app::widgets::controls::{bind, choice};
use nile_app::widgets::notice::{announced, busy, fault};
use nile_app::widgets::{focus, group, live};

use crate::fields::back;
use crate::route::{ReportPart, Route};
pub use grader::{Class, Grader};

/// A part that has nothing to show yet gives way to the step before it.
pub fn screen(grader: Grader, part: ReportPart) -> AnyView {
    let class = grader.class;
    Effect::watch(move || class.edition.track(), |_, _, _| focus("title"), false);
    live(move || {
        class.edition.track();
        Some(untrack(|| {
            match (part, class.table.read().is_some(), class.report.read().is_some()) {
                (ReportPart::Answers, ..) | (_, false, _) => answers::screen(grader),
                (ReportPart::Columns, ..) | (_, _, false) => columns::screen(grader),
                (ReportPart::Overview, ..) => overview::screen(grader),
                (ReportPart::Queue, ..) => groups::queue(grader),
                (ReportPart::Groups(place), ..) => groups::of_exercise(grader, place),
            }
        }))
    })
}

/// The progress of reading or grading, and why it failed.
fn progress(grader: Grader) -> AnyView {
    let failure = live(move || grader.failure.get().map(fault));
    group!("stack wide-progress"; busy(grader.job, Some(grader.activity), || ()), announced(failure))
}

fn name_switch(class: Class) -> AnyView {
    choice(None, t!("hide-names"), None, bind(class.hides_names))
}

fn back_to_overview() -> AnyView {
    back(t!("back-to-report"), Route::Report(ReportPart::Overview))
}
