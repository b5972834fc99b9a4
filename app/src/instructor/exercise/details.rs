//! An exercise's hints, id, heading, and examples for a language model.

use leptos::prelude::*;
use nile::tutor::course::{Example, HINT_STEPS};
use nile_app::services::i18n::t;
use nile_app::widgets::controls::{button, labelled, select};
use nile_app::widgets::{div, focus, group, live, paragraph, stack};

use super::Open;
use crate::fields::{helped, line, numbered, on_demand, optional, remover, wording};
use crate::meaning::{Context, nile_field};

pub fn view(open: Open, alphabet: Signal<String>) -> AnyView {
    let steps =
        (0..=HINT_STEPS).rev().map(|step| (step.to_string(), t!("hint-limit", step = step)));
    let hints = open.bind(
        |own| own.hints.min(HINT_STEPS).to_string(),
        |own, step: String| own.hints = step.parse().unwrap_or(HINT_STEPS),
    );
    stack![
        labelled("hints", t!("hints-allowed"), select("hints", steps.collect(), hints)),
        group!("stack tight";
            on_demand(t!("id-and-heading"), move || names(open)),
            on_demand(t!("model-examples"), move || examples(open, alphabet)),
        ),
    ]
}

fn names(open: Open) -> AnyView {
    let id = open.bind(|own| own.id.clone(), |own, id| own.id = id);
    let section = open.bind(
        |own| own.section.clone().unwrap_or_default(),
        |own, new| own.section = optional(new),
    );
    stack![
        helped(group!("narrow"; line("id", t!("exercise-id"), "", id)), t!("exercise-id-help")),
        helped(
            wording(open.desk, "section", t!("section-heading"), section),
            t!("section-heading-help")
        ),
    ]
}

fn examples(open: Open, alphabet: Signal<String>) -> AnyView {
    let context =
        Signal::derive(move || Context { alphabet: alphabet.get(), ..Context::default() });
    let count = Memo::new(move |_| open.exercise.read().examples.len());
    let row = move |place: usize| {
        let part = |field: fn(&mut Example) -> &mut String| {
            open.bind(
                move |own| field(&mut own.examples.get(place).cloned().unwrap_or_default()).clone(),
                move |own, text| *field(&mut own.examples[place]) = text,
            )
        };
        let remove = move || {
            open.edit(|own| drop(own.examples.remove(place)));
            focus("hints");
        };
        let (id, number) = (numbered("example", place), place + 1);
        let fields = group!("pair";
            line(id, t!("example-text", number = number), "", part(|own| &mut own.text)),
            nile_field(numbered(id, 0), t!("example-nile", number = number), context, part(|own| &mut own.nile)),
        );
        group!("with-tool"; fields, remover(numbered(id, 1), t!("remove-example", number = number), remove))
    };
    let add = move || {
        focus(numbered("example", count.get_untracked()));
        open.edit(|own| own.examples.push(Example::default()));
    };
    let rows = live(move || {
        let places = 0..count.get();
        Some(div("stack", untrack(|| places.map(row).collect())))
    });
    stack![
        paragraph("aside", t!("model-examples-help")),
        rows,
        group!("row"; button("quiet", t!("add-example"), add))
    ]
}
