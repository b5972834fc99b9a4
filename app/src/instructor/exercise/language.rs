//! An exercise's shown form: its text, and how that is read.

use leptos::prelude::*;
use nile::api::{ImportReading, ImportRequest, LanguageInput, ShowRequest, Upload};
use nile::notation::Kind;
use nile_app::services::engine::{self, Failure};
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::controls::{Binding, button, labelled, select, symbol_keys};
use nile_app::widgets::figure::{figure, kind_key};
use nile_app::widgets::notice::{fault, politely};
use nile_app::widgets::text::{alphabet, samples};
use nile_app::widgets::{div, focus, group, live, paragraph, stack};

use super::Open;
use crate::fields::{line, places, remarks, source_box};
use crate::intake::{self, chooser, drop_zone};

const BOX: &str = "shown";
const KINDS: [Kind; 6] = [Kind::Regex, Kind::Grammar, Kind::Set, Kind::Dfa, Kind::Nfa, Kind::Pda];

#[derive(Clone, Default, PartialEq)]
struct Reply {
    reading: Option<ImportReading>,
    failure: Option<Failure>,
    /// What else the text could be.
    offers: Vec<ImportReading>,
}

/// Also gives the alphabet, which the shown form decides unless the exercise names one.
pub fn view(open: Open) -> (AnyView, Signal<String>) {
    let typed =
        Memo::new(move |_| open.exercise.with(|own| (own.shown.clone(), own.alphabet.clone())));
    let found = Job::new().follow(move || {
        let (shown, symbols) = typed.get();
        async move { Some(read(shown?, Some(symbols).filter(|symbols| !symbols.is_empty())).await) }
    });
    let found = Memo::new(move |_| found.get().unwrap_or_default());
    let reading = Memo::new(move |_| found.read().reading.clone());
    let symbols = Memo::new(move |_| match (typed.get().1, reading.get()) {
        (named, Some(reading)) if named.is_empty() => reading.alphabet,
        (named, _) => named,
    });

    // It is kept here while there is no text to carry it.
    let last_kind = RwSignal::new(Kind::Regex);
    let kind = Memo::new(move |_| {
        typed.read().0.as_ref().and_then(|own| own.kind()).unwrap_or(last_kind.get())
    });
    let change_kind = move |name: String| {
        let kind = kind_named(&name).unwrap_or(Kind::Regex);
        last_kind.set(kind);
        open.edit(|own| {
            own.shown = own.shown.take().map(|old| LanguageInput::new(kind, old.text().into()))
        });
    };
    let text = open.bind(
        |own| own.shown.as_ref().map(|shown| shown.text().to_owned()).unwrap_or_default(),
        move |own, text: String| {
            last_kind.set(kind.get_untracked());
            own.shown = (!text.is_empty()).then(|| LanguageInput::new(kind.get_untracked(), text));
        },
    );
    let underlined =
        Signal::derive(move || found.read().failure.as_ref().map(places).unwrap_or_default());
    let (from_file, take) = replacement(open);
    let kind_name = Signal::derive(move || kind_key(kind.get()).to_owned());
    let fields = drop_zone(
        take,
        vec![
            group!("pair";
                kind_select("kind", false, (kind_name, SignalSetter::map(change_kind))),
                line("symbols", t!("alphabet"), "spelled", open.bind(|own| own.alphabet.clone(), |own, new| own.alphabet = new)),
            ),
            labelled(BOX, t!("shown-form"), source_box(BOX, String::new(), text, underlined)),
            group!("row apart"; chooser(t!("replace-by-file"), take), symbol_keys(BOX)),
        ],
    );
    let reply = live(move || {
        let Reply { failure, offers, .. } = found.get();
        Some(stack![failure.map(|failure| fault(failure.message())), offered(open, offers, || ())])
    });
    let picture =
        live(move || reading.read().as_ref().map(|reading| untrack(|| portrait(reading))));
    (stack![fields, politely(stack![from_file, reply]), picture], symbols.into())
}

/// The text must hold as the notation that it is stored as. `import` would be more lenient.
async fn read(shown: LanguageInput, alphabet: Option<String>) -> Reply {
    let import = |kind, alphabet| {
        let file = Upload::Text(shown.text().into());
        engine::ask_aside(ImportRequest { file, alphabet, kind, lang: lang() })
    };
    let strict = ShowRequest {
        alphabet: alphabet.clone(),
        lang: lang(),
        language: shown.clone(),
        converts: false,
    };
    let read = match engine::ask_aside(strict).await {
        Ok(_) => import(shown.kind(), alphabet).await,
        Err(failure) => Err(failure),
    };
    match read {
        Ok(mut read) => {
            Reply { reading: Some(read.readings.remove(0)), failure: None, offers: read.readings }
        }
        Err(failure) => {
            let offers = import(None, None).await.map(|read| read.readings).unwrap_or_default();
            Reply { reading: None, failure: Some(failure), offers }
        }
    }
}

/// A file replaces the shown form. Its notes and other readings stay in view.
fn replacement(open: Open) -> (AnyView, Callback<Vec<web_sys::File>>) {
    let (job, read) = (Job::new(), RwSignal::new(None::<Result<Vec<ImportReading>, String>>));
    let take = Callback::new(move |files: Vec<web_sys::File>| {
        job.start(async move {
            let import = async {
                let file = intake::read(&files[0]).await?;
                let read =
                    engine::ask(ImportRequest { file, lang: lang(), ..Default::default() }).await;
                let readings = read.map_err(|failure| failure.message())?.readings;
                adopt(open, &readings[0]);
                Ok(readings)
            };
            read.set(Some(import.await));
        });
    });
    let reply = live(move || {
        Some(read.get()?.map_or_else(fault, |mut readings| {
            let notes = own_notes(&readings.remove(0));
            stack![remarks("caution", &notes), offered(open, readings, move || read.set(None))]
        }))
    });
    (reply, take)
}

fn offered(open: Open, offers: Vec<ImportReading>, then: impl Fn() + Copy + 'static) -> AnyView {
    let offer = |reading: ImportReading| {
        let kind = t!("notation", kind = kind_key(reading.shown.kind));
        let label = t!(
            "other-reading",
            kind = kind,
            symbols = reading.alphabet.clone(),
            label = reading.label.clone()
        );
        let take = move || {
            adopt(open, &reading);
            then();
            focus(BOX);
        };
        group!("row"; button("quiet", label, take))
    };
    div("stack tight", offers.into_iter().map(offer).collect())
}

fn adopt(open: Open, reading: &ImportReading) {
    open.edit(|own| {
        own.shown = Some(reading.language.clone());
        if !reading.alphabet.chars().all(|symbol| own.alphabet.contains(symbol)) {
            own.alphabet.clone_from(&reading.alphabet);
        }
    });
}

/// A language as a student would see it, with words in and out of it and notes on the reading.
pub fn portrait(reading: &ImportReading) -> AnyView {
    let caption = group!("row apart";
        paragraph("caption", t!("notation", kind = kind_key(reading.shown.kind))),
        paragraph("alphabet", alphabet(&reading.alphabet)),
    );
    stack![
        group!("plate"; caption, figure(&reading.shown)),
        remarks("caution", &own_notes(reading)),
        samples(&reading.members, &reading.non_members),
    ]
}

/// The figure shows the others.
fn own_notes(reading: &ImportReading) -> Vec<String> {
    reading.notes.iter().filter(|note| !reading.shown.notes.contains(note)).cloned().collect()
}

/// Its values are those of [`kind_key`], and the empty one leaves the choice to the content.
pub fn kind_select(id: &'static str, may_guess: bool, binding: Binding<String>) -> AnyView {
    let guess = may_guess.then(|| (String::new(), t!("kind-guessed")));
    let kinds = KINDS.map(kind_key).map(|key| (key.to_owned(), t!("notation", kind = key)));
    labelled(id, t!("kind"), select(id, guess.into_iter().chain(kinds).collect(), binding))
}

pub fn kind_named(key: &str) -> Option<Kind> {
    KINDS.into_iter().find(|&kind| kind_key(kind) == key)
}
