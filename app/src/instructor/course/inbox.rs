//! The way in for anything: a box to type or paste into, and the files that were dropped.

use leptos::prelude::*;
use nile::api::Upload;
use nile_app::services::i18n::t;
use nile_app::services::job::Job;
use nile_app::services::storage;
use nile_app::widgets::controls::{bind, button, labelled, link, symbol_keys};
use nile_app::widgets::notice::{announced, busy, fault};
use nile_app::widgets::{focus, group, live, paragraph, span};
use web_sys::File;

use super::arrival::Arrival;
use super::library;
use crate::desk::Desk;
use crate::fields::source_box;
use crate::intake::{self, chooser, drop_zone};
use crate::route::Route;
use crate::shelf;

const BOX: &str = "anything";

#[derive(Clone, Copy, Default)]
pub struct Inbox {
    files: RwSignal<Vec<Arrival>>,
    /// The files on their way to the screen for exercise sheets.
    pub sheets: RwSignal<Vec<(String, Upload)>>,
}

#[derive(Clone, Copy)]
struct Clerk {
    desk: Desk,
    inbox: Inbox,
    typed: RwSignal<String>,
    job: Job,
    reply: RwSignal<Option<Result<String, String>>>,
}

pub fn view(desk: Desk, inbox: Inbox) -> AnyView {
    let typed = storage::signal(shelf::TYPED.into(), String::new);
    let clerk = Clerk { desk, inbox, typed, job: Job::new(), reply: RwSignal::new(None) };
    let reading = Job::new();
    let take = Callback::new(move |files| reading.start(clerk.receive(files)));
    let underlined = RwSignal::new(Vec::new());
    let zone = drop_zone(
        take,
        vec![
            labelled(
                BOX,
                t!("bring"),
                source_box(BOX, t!("bring-placeholder"), bind(typed), underlined.into()),
            ),
            group!("row apart"; chooser(t!("choose-files"), take), symbol_keys(BOX)),
            paragraph(
                "aside",
                vec![span("", &t!("bring-help")), link("", t!("bring-sheet"), Route::Sheet.href())],
            ),
        ],
    );

    let has_text = Memo::new(move |_| !typed.read().trim().is_empty());
    let typed_card = live(move || {
        if !has_text.get() {
            underlined.set(Vec::new());
            return None;
        }
        // "The exercise is added" would now seem to speak of this one.
        clerk.reply.set(None);
        let arrival = Arrival::new(None, ArcSignal::derive(move || Ok(Upload::Text(typed.get()))));
        Some(untrack(|| clerk.card(arrival, Some(underlined))))
    });
    let file_cards = view! {
        <For each=move || inbox.files.get() key=|arrival| arrival.number children=move |arrival| clerk.card(arrival, None) />
    };
    let add_all = live(move || {
        let count = inbox.files.read().len();
        let add = move || clerk.add(inbox.files.get_untracked());
        (count > 1).then(|| group!("row"; button("primary", t!("add-all"), add)))
    });
    let reply =
        live(move || Some(clerk.reply.get()?.map_or_else(fault, |done| paragraph("aside", done))));
    group!("stack"; zone, announced(reply), busy(clerk.job, None, || ()), add_all, typed_card, file_cards)
}

impl Clerk {
    async fn receive(self, files: Vec<File>) {
        self.reply.set(None);
        let (mut courses, earlier) = (Vec::new(), self.inbox.files.read_untracked().len());
        for file in files {
            let (name, upload) = (file.name(), intake::read(&file).await);
            match upload {
                Ok(upload) if name.ends_with(".toml") || name == "course.json" => {
                    courses.push(upload)
                }
                _ => self
                    .inbox
                    .files
                    .write()
                    .push(Arrival::new(Some(name), ArcSignal::stored(upload))),
            }
        }
        // Below a long list of exercises, the cards would arrive unseen.
        if let Some(first) = self.inbox.files.read_untracked().get(earlier) {
            focus(first.id());
        }
        // Last, since another course gets a new screen.
        if let Err(message) =
            library::open(self.desk, courses.into_iter().map(Some).collect()).await
        {
            self.reply.set(Some(Err(message)));
        }
    }

    fn card(self, arrival: Arrival, underlined: Option<RwSignal<Vec<[usize; 2]>>>) -> AnyView {
        let own = StoredValue::new(arrival.clone());
        let add = Callback::new(move |()| self.add(vec![own.get_value()]));
        let discard = move || {
            self.remove(&own.get_value());
            focus(BOX);
        };
        let as_sheet = move || {
            let Arrival { name, upload, .. } = own.get_value();
            let name = name.unwrap_or_default();
            self.inbox
                .sheets
                .write()
                .splice(..0, upload.get_untracked().ok().map(|upload| (name, upload)));
            self.remove(&own.get_value());
            Route::Sheet.open();
        };
        let ways_out = group!("row links";
            arrival.may_be_sheet().then(|| button("quiet", t!("read-as-sheet"), as_sheet)),
            button("quiet", t!("discard"), discard),
        );
        arrival.card(add, ways_out, underlined)
    }

    /// What cannot be read stays in the inbox, with its message.
    fn add(self, arrivals: Vec<Arrival>) {
        self.job.start(async move {
            let (mut exercises, mut added, mut reply) = (Vec::new(), Vec::new(), None);
            for arrival in arrivals {
                match arrival.exercise().await {
                    Ok(exercise) => {
                        exercises.push(exercise);
                        added.push(arrival);
                    }
                    Err(message) => reply = Some(Err(message)),
                }
            }
            if !added.is_empty() {
                reply = Some(Ok(t!("exercises-added", count = added.len())));
            }
            self.desk.edit(|course| self.desk.append(course, exercises));
            added.iter().for_each(|arrival| self.remove(arrival));
            self.reply.set(reply);
            focus(BOX);
        });
    }

    fn remove(self, arrival: &Arrival) {
        match arrival.name {
            Some(_) => self.inbox.files.write().retain(|own| own.number != arrival.number),
            None => self.typed.set(String::new()),
        }
    }
}
