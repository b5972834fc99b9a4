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

use crate::desk::Desk;
use crate::fields::{back, source_box};
use crate::intake::{self, chooser, drop_zone};
use crate::route::Route;
use crate::shelf;
use crate::toolbar::toolbar;
use drafts::Drafts;

const BOX: &str = "sheet";

/// The first of `files` stands in for the pasted text, and the others wait.
pub fn screen(desk: Desk, files: RwSignal<Vec<(String, Upload)>>) -> AnyView {
    let text = storage::signal(shelf::SHEET.into(), String::new);
    let first = files.read_untracked().first().cloned();
    if let Some((_, Upload::Text(typed))) =
        first.filter(|_| text.read_untracked().trim().is_empty())
    {
        storage::save(shelf::SHEET, &typed);
        text.set(typed);
        files.write().remove(0);
    }
    let file = Memo::new(move |_| files.read().first().cloned());
    let (opening, unreadable) = (Job::new(), RwSignal::new(None));
    let take = Callback::new(move |dropped: Vec<web_sys::File>| {
        unreadable.set(None);
        opening.start(async move {
            for own in dropped.iter().rev() {
                match intake::read(own).await {
                    Ok(upload) => files.write().insert(0, (own.name(), upload)),
                    Err(message) => unreadable.set(Some(format!("{}: {message}", own.name()))),
                }
            }
        });
    });
    let waiting = live(move || {
        let names = Vec::from_iter(files.read().iter().skip(1).map(|own| own.0.clone()));
        (!names.is_empty())
            .then(|| paragraph("aside", t!("sheets-waiting", names = names.join(", "))))
    });
    let source = live(move || {
        let discard = move || {
            files.write().remove(0);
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
            let drafts = Drafts::new(sheet.drafts, &desk.course.read());
            let add = move || {
                adopt(desk, drafts, sheet.title.as_deref());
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
        drop_zone(take, vec![source, waiting, group!("row"; chooser(t!("choose-sheet"), take))]),
        group!("overlaid"; busy(reading, None, || ())),
        announced(summary),
        found,
        live(move || drafts::skipped(&sheet.read().as_ref()?.as_ref().ok()?.skipped)),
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
        desk.append(course, drafts.chosen());
    });
}
