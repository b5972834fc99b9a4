//! The first step: the class's answers, as files or pasted.

use leptos::prelude::*;
use nile::api::{NamedUpload, Upload};
use nile_app::services::i18n::t;
use nile_app::widgets::controls::{bind, button, choice, fieldset, labelled};
use nile_app::widgets::{disclosure, group, paragraph, stack, title};
use web_sys::File;

use super::{Grader, back_to_overview, progress};
use crate::desk::title_of;
use crate::fields::source_box;
use crate::intake::{self, chooser, drop_zone};

pub fn screen(grader: Grader) -> AnyView {
    let take = Callback::new(move |files: Vec<File>| {
        grader.run(t!("reading-answers"), async move {
            let (mut uploads, mut problems) = (Vec::new(), Vec::new());
            for file in files {
                match intake::read(&file).await {
                    Ok(upload) => uploads.push(NamedUpload { name: file.name(), file: upload }),
                    Err(message) => problems.push((file.name(), message)),
                }
            }
            grader.read(uploads, problems).await
        });
    });
    let zone = vec![
        paragraph("drop-call", t!("drop-answers")),
        group!("row"; chooser(t!("choose-answers"), take)),
        paragraph("aside", t!("answers-help")),
    ];
    group!("stack loose";
        grader.class.report.read().is_some().then(back_to_overview),
        stack![title(t!("answers-title"), &t!("tab-report")), paragraph("", t!("answers-intro"))],
        which_course(grader),
        drop_zone(take, zone),
        progress(grader),
        disclosure(t!("paste-answers"), pasted(grader)),
    )
}

fn which_course(grader: Grader) -> AnyView {
    let course = grader.desk.course.read();
    if course.exercises.is_empty() {
        return paragraph("aside", t!("graded-by-bundled"));
    }
    let prefers_bundled = grader.class.prefers_bundled;
    let option = |is_bundled: bool, label| {
        let is_taken = Signal::derive(move || prefers_bundled.get() == is_bundled);
        let take = SignalSetter::map(move |_| prefers_bundled.set(is_bundled));
        choice(Some("course"), label, None, (is_taken, take))
    };
    fieldset(
        t!("which-course"),
        vec![option(false, title_of(&course)), option(true, t!("bundled-course"))],
    )
}

fn pasted(grader: Grader) -> AnyView {
    let text = grader.class.pasted;
    let read = move || {
        let file =
            NamedUpload { name: t!("pasted-text"), file: Upload::Text(text.get_untracked()) };
        grader.run(t!("reading-answers"), grader.read(vec![file], Vec::new()));
    };
    let field = source_box("pasted", String::new(), bind(text), Signal::default());
    stack![
        labelled("pasted", t!("pasted-answers"), field),
        group!("row"; button("", t!("read-pasted"), read))
    ]
}
