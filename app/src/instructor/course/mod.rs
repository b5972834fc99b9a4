//! The course screen: its title, its exercises, and the way in for new ones.

mod arrival;
mod exercises;
mod inbox;
mod library;

use leptos::prelude::*;
use nile::base::locale::Lang;
use nile::tutor::course::Wording;
use nile_app::services::i18n::{lang, t};
use nile_app::services::storage;
use nile_app::widgets::controls::{choice, link};
use nile_app::widgets::{group, live, paragraph, section, span, stack, title};

use crate::desk::Desk;
use crate::fields::wording;
use crate::findings::Findings;
use crate::publish::saver;
use crate::route::Route;
use crate::shelf;
use crate::toolbar::toolbar;
pub use inbox::Inbox;

pub fn screen(desk: Desk, inbox: Inbox, findings: Findings) -> AnyView {
    let is_empty = Memo::new(move |_| desk.course.read().exercises.is_empty());
    let head = live(move || {
        let is_empty = is_empty.get();
        Some(untrack(|| if is_empty { welcome() } else { contents(desk, findings) }))
    });
    let next = live(move || {
        let terms = Memo::new(move |_| desk.course.read().glossary.len());
        let glossary = live(move || {
            Some(link("button", t!("open-glossary", count = terms.get()), Route::Glossary.href()))
        });
        let publish = link("button primary", t!("go-publish"), Route::Publish.href());
        let unfiled =
            live(move || (!desk.is_filed()).then(|| paragraph("caution", t!("not-filed-help"))));
        (!is_empty.get())
            .then(|| stack![group!("row actions"; publish, saver(desk), glossary), unfiled])
    });
    group!("stack loose";
        toolbar(desk, span("caption", &t!("instructor-title"))),
        head,
        inbox::view(desk, inbox),
        next,
        section(t!("your-courses"), library::view(desk)),
    )
}

fn welcome() -> AnyView {
    stack![title(t!("welcome"), &t!("instructor-title")), paragraph("", t!("welcome-intro"))]
}

fn contents(desk: Desk, findings: Findings) -> AnyView {
    let name = desk.bind(|course| course.title.clone(), |course, title| course.title = title);
    let bilingual = desk.bind(
        |course| matches!(course.title, Wording::Both { .. }),
        move |course, both| {
            let (text, name) = (
                course.title.get(lang()).to_owned(),
                shelf::parked_title(desk.number.get_untracked()),
            );
            if !both {
                storage::save(&name, &std::mem::replace(&mut course.title, Wording::One(text)));
                return;
            }
            let parked = storage::load::<Wording>(&name).unwrap_or(Wording::One(text.clone()));
            let half =
                |own: Lang| if own == lang() { text.clone() } else { parked.get(own).into() };
            course.title = Wording::Both { en: half(Lang::En), de: half(Lang::De) };
        },
    );
    group!("stack loose";
        title(t!("your-course"), &t!("your-course")),
        group!("stack tight";
            wording(desk, "course-title", t!("course-title"), name),
            choice(None, t!("bilingual"), None, bilingual),
        ),
        exercises::view(desk, findings),
        findings.failure(),
    )
}
