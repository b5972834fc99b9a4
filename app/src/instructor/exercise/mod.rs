//! The screen on which one exercise is edited and tried.

mod details;
mod language;
mod preview;
mod solution;

use leptos::prelude::*;
use nile::tutor::course::Exercise;
use nile_app::services::i18n::t;
use nile_app::widgets::controls::{Binding, choice, fieldset, link};
use nile_app::widgets::notice::politely;
use nile_app::widgets::{group, live, paragraph, section, stack, title};

use crate::desk::Desk;
use crate::export::{Exportable, exports};
use crate::fields::{back, wording};
use crate::findings::{self, Findings};
use crate::route::Route;
use crate::toolbar::toolbar;
pub use language::{kind_named, kind_select, portrait};

/// An exercise of the open course.
#[derive(Clone, Copy)]
struct Open {
    desk: Desk,
    place: usize,
    exercise: Memo<Exercise>,
}

impl Open {
    fn edit(self, change: impl FnOnce(&mut Exercise)) {
        self.desk.edit(|course| course.exercises.get_mut(self.place).map_or((), change));
    }

    fn bind<T: Default + PartialEq + Send + Sync + 'static>(
        self,
        get: impl Fn(&Exercise) -> T + Send + Sync + 'static,
        set: impl Fn(&mut Exercise, T) + Send + Sync + 'static,
    ) -> Binding<T> {
        self.desk.bind(
            move |course| course.exercises.get(self.place).map(&get).unwrap_or_default(),
            move |course, new| course.exercises.get_mut(self.place).map_or((), |own| set(own, new)),
        )
    }
}

pub fn screen(desk: Desk, place: usize, findings: Findings) -> AnyView {
    let count = Memo::new(move |_| desk.course.read().exercises.len());
    let exercise =
        Memo::new(move |_| desk.course.read().exercises.get(place).cloned().unwrap_or_default());
    let body = live(move || {
        let count = count.get();
        Some(untrack(|| match place < count {
            true => editor(Open { desk, place, exercise }, count, findings),
            false => title(t!("exercise-gone"), &t!("your-course")),
        }))
    });
    group!("stack loose"; toolbar(desk, back(t!("back-to-course"), Route::Course)), body)
}

fn editor(open: Open, count: usize, findings: Findings) -> AnyView {
    let heading = t!("exercise-of", number = open.place + 1, count = count);
    let found = findings.of(open.place);
    let status = live(move || Some(findings::status(found.read().as_ref()?)));
    let checks = live(move || {
        let found = found.get()?;
        Some(if found.is_empty() {
            paragraph("aside", t!("no-findings"))
        } else {
            findings::list(&found)
        })
    });
    let name = open.bind(|own| own.title.clone(), |own, title| own.title = title);
    let (language, alphabet) = language::view(open);
    let exportable = Signal::derive(move || {
        let Exercise { id, shown, solutions, .. } = open.exercise.get();
        let nile = solutions.into_iter().next();
        let language = shown.or_else(|| nile.clone().map(nile::api::LanguageInput::Nile))?;
        Some(Exportable { name: id, alphabet: alphabet.get(), language, nile })
    });
    group!("stack loose";
        group!("row apart"; title(heading.clone(), &heading), status),
        wording(open.desk, "exercise-title", t!("exercise-title"), name),
        direction(open),
        section(t!("language"), stack![language, exports("format", exportable)]),
        section(t!("solution"), solution::view(open, alphabet)),
        section(t!("help-and-details"), details::view(open, alphabet)),
        section(t!("check-and-try"), stack![politely(checks), findings.failure(), preview::view(open)]),
        neighbours(open.place, count),
    )
}

fn direction(open: Open) -> AnyView {
    let option = |converse: bool, label, help| {
        let own =
            open.bind(move |own| own.converse == converse, move |own, _| own.converse = converse);
        choice(Some("direction"), label, Some(help), own)
    };
    let options = vec![
        option(false, t!("direction-describe"), t!("direction-describe-help")),
        option(true, t!("direction-converse"), t!("direction-converse-help")),
    ];
    fieldset(t!("direction"), options)
}

fn neighbours(place: usize, count: usize) -> AnyView {
    let step = |label, place| link("button", label, Route::Exercise(place).href());
    group!("row actions ruled";
        link("button primary", t!("done-editing"), Route::Course.href()),
        place.checked_sub(1).map(|place| step(t!("edit-previous"), place)),
        (place + 1 < count).then(|| step(t!("edit-next"), place + 1)),
    )
}
