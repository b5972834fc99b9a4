//! An exercise sheet, pasted or dropped, and the exercises that are drafted from it.

mod drafts;
mod vocabulary;

use leptos::prelude::*;
use nile::api::{ReadSheetRequest, Upload};
use nile::tutor::course::{GlossaryEntry, Wording};
use nile_app::services::engine;
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::services::storage;
use nile_app::widgets::controls::{bind, button, labelled};
use nile_app::widgets::notice::{announced, busy, fault};
use nile_app::widgets::{focus, group, live, paragraph, span, stack, title};

use crate::desk::{Desk, append};
use crate::fields::{back, source_box};
use crate::intake::{self, chooser, drop_zone};
use crate::route::Route;
use crate::shelf;
use crate::toolbar::toolbar;
use drafts::Drafts;

const BOX: &str = "sheet";

/// `file` stands in for the pasted text, as long as there is one.
pub fn screen(desk: Desk, file: RwSignal<Option<(String, Upload)>>) -> AnyView {
    let text = storage::signal(shelf::SHEET.into(), String::new);
    if let Some((_, Upload::Text(typed))) = file.get() {
        storage::save(shelf::SHEET, &typed);
        text.set(typed);
        file.set(None);
    }
    let (opening, unreadable) = (Job::new(), RwSignal::new(None));
    let take = Callback::new(move |files: Vec<web_sys::File>| {
        opening.start(async move {
            let read = intake::read(&files[0]).await;
            unreadable.set(read.as_ref().err().cloned());
            file.set(read.ok().map(|upload| (files[0].name(), upload)));
        });
    });
    let source = live(move || {
        let discard = move || {
            file.set(None);
            focus(BOX);
        };
        Some(match &*file.read() {
            Some((name, _)) => {
                group!("row apart"; span("file-name", name), button("quiet", t!("discard"), discard))
            }
            None => untrack(|| {
                let field = source_box(BOX, t!("sheet-placeholder"), bind(text), Signal::default());
                labelled(BOX, t!("sheet-text"), field)
            }),
        })
    });

    let reading = Job::new();
    let sheet =
        reading.follow(move || {
            let pasted =
                || Some(text.get()).filter(|text| !text.trim().is_empty()).map(Upload::Text);
            let file = file.get().map(|(_, upload)| upload).or_else(pasted);
            let glossary = desk.course.read_untracked().glossary.clone();
            async move {
                Some(engine::ask(ReadSheetRequest { file: file?, lang: lang(), glossary }).await)
            }
        });
    let summary = live(move || {
        Some(match (unreadable.get(), sheet.read().as_ref()) {
            (Some(message), _) => fault(message),
            (None, None) => return None,
            (None, Some(Err(failure))) => fault(failure.message()),
            (None, Some(Ok(sheet))) => paragraph("", t!("sheet-found", count = sheet.drafts.len())),
        })
    });
    let found = live(move || {
        let sheet = sheet.get()?.ok().filter(|sheet| !sheet.drafts.is_empty())?;
        Some(untrack(|| {
            let drafts = Drafts::new(sheet.drafts);
            let add = move || {
                adopt(desk, drafts, sheet.title.as_deref());
                storage::remove(shelf::SHEET);
                file.set(None);
                Route::Course.open();
            };
            let label =
                live(move || Some(span("", &t!("add-drafts", count = drafts.chosen().len()))));
            group!("stack loose"; drafts.view(), vocabulary::view(desk, drafts), group!("row"; button("primary", label, add)))
        }))
    });
    group!("stack loose";
        toolbar(desk, back(t!("back-to-course"), Route::Course)),
        stack![title(t!("sheet-title"), &t!("sheet-title")), paragraph("", t!("sheet-intro"))],
        drop_zone(take, vec![source, group!("row"; chooser(t!("choose-sheet"), take))]),
        group!("overlaid"; busy(reading, None, || ())),
        announced(summary),
        found,
    )
}

/// One step, for undo.
fn adopt(desk: Desk, drafts: Drafts, title: Option<&str>) {
    desk.edit(|course| {
        if let Some(title) = title.filter(|_| course.title.get(lang()).is_empty()) {
            course.title = Wording::One(title.into());
        }
        for GlossaryEntry { term, readings } in drafts.chosen_terms() {
            match course.glossary.iter_mut().find(|own| own.term == term) {
                Some(own) => own.readings.extend(readings),
                None => course.glossary.push(GlossaryEntry { term, readings }),
            }
        }
        append(course, drafts.chosen());
    });
}
