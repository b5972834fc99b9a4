//! The glossary: the course's own terms, each with its readings.

use leptos::prelude::*;
use nile::api::LintRequest;
use nile::tutor::course::{Course, Exercise, GlossaryEntry};
use nile_app::services::engine;
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::controls::{bind, button};
use nile_app::widgets::notice::politely;
use nile_app::widgets::{div, focus, group, live, paragraph, stack, title};

use crate::desk::Desk;
use crate::fields::{back, helped, line, list, numbered, remover};
use crate::findings;
use crate::meaning::{Context, nile_field};
use crate::route::Route;
use crate::toolbar::toolbar;

pub fn screen(desk: Desk) -> AnyView {
    let alphabet = RwSignal::new(first_alphabet(&desk.course.read()));
    let context =
        Signal::derive(move || Context { alphabet: alphabet.get(), ..Context::default() });
    let shape = Memo::new(move |_| {
        desk.course.read().glossary.iter().map(|entry| entry.readings.len()).collect::<Vec<_>>()
    });
    let entries = live(move || {
        let shape = shape.get().into_iter().enumerate();
        let entries = untrack(|| shape.map(|own| entry(desk, context, own.0, own.1)).collect());
        Some(list("cards", entries))
    });
    let add = move || {
        focus(numbered("term", shape.read_untracked().len()));
        let entry = GlossaryEntry { term: String::new(), readings: vec![String::new()] };
        desk.edit(|course| course.glossary.push(entry));
    };
    let symbols = group!("narrow"; line("symbols", t!("alphabet"), "spelled", bind(alphabet)));
    group!("stack loose";
        toolbar(desk, back(t!("back-to-course"), Route::Course)),
        stack![title(t!("glossary"), &t!("glossary")), paragraph("", t!("glossary-intro"))],
        helped(symbols, t!("glossary-alphabet-help")),
        entries,
        group!("row"; button("primary", t!("add-term"), add)),
        problems(desk),
    )
}

fn first_alphabet(course: &Course) -> String {
    let mut alphabets = course.exercises.iter().map(|exercise| exercise.alphabet.as_str());
    alphabets.find(|symbols| !symbols.is_empty()).unwrap_or("ab").into()
}

fn entry(desk: Desk, context: Signal<Context>, place: usize, readings: usize) -> AnyView {
    let term = desk.bind(
        move |course| course.glossary.get(place).map(|own| own.term.clone()).unwrap_or_default(),
        move |course, term| course.glossary[place].term = term,
    );
    let name = numbered("term", place);
    let reading = |number: usize| {
        let nile = desk.bind(
            move |course| {
                let own = course.glossary.get(place).and_then(|own| own.readings.get(number));
                own.cloned().unwrap_or_default()
            },
            move |course, nile| course.glossary[place].readings[number] = nile,
        );
        let remove = move || {
            desk.edit(|course| drop(course.glossary[place].readings.remove(number)));
            focus(name);
        };
        let (id, label) = (numbered(name, number), t!("term-reading", number = number + 1));
        let remove = (readings > 1)
            .then(|| remover(numbered(id, 0), t!("remove-reading", number = number + 1), remove));
        group!("with-tool"; nile_field(id, label, context, nile), remove)
    };
    let remove = move || {
        desk.edit(|course| drop(course.glossary.remove(place)));
        focus("undo");
    };
    let add_reading = move || {
        desk.edit(|course| course.glossary[place].readings.push(String::new()));
        focus(numbered(name, readings));
    };
    group!("stack panel";
        group!("with-tool"; line(name, t!("term"), "", term), remover(numbered("remove", place), t!("remove-term"), remove)),
        div("stack", (0..readings).map(reading).collect()),
        group!("row"; button("quiet", t!("add-reading"), add_reading)),
    )
}

fn problems(desk: Desk) -> AnyView {
    let found = Job::new().follow(move || {
        let mut course = desk.course.get();
        // Only the alphabets matter here, and the fields speak for what is still being typed.
        course.glossary.retain(|entry| entry.readings.iter().any(|nile| !nile.is_empty()));
        course.exercises.sort_by(|left, right| left.alphabet.cmp(&right.alphabet));
        course.exercises.dedup_by(|own: &mut Exercise, kept| {
            !own.alphabet.is_empty() && own.alphabet == kept.alphabet
        });
        async move {
            let mut found = engine::ask_aside(LintRequest { course, lang: lang() }).await.ok()?;
            found.findings.retain(|finding| finding.field == "glossary");
            Some(found.findings)
        }
    });
    politely(live(move || Some(findings::list(found.read().as_ref()?))))
}
