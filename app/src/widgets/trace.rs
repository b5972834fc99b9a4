//! How an automaton, a grammar, a regex or a set deals with one word.

use leptos::prelude::*;
use nile::notation::{Binding, Configuration, DeadEnd, Piece, Trace};

use super::figure::table;
use super::text::{SLOT, excerpt, typeset, with, word};
use super::{div, group, paragraph, span};
use crate::services::i18n::t;

pub fn trace(trace: &Trace, text: &str, member: bool) -> AnyView {
    group!("stack tight trace"; paragraph("aside", caption(trace, text, member)), steps(trace, text))
}

pub fn dead_end(end: &DeadEnd, text: &str) -> AnyView {
    let beginning = |len: usize| word(&excerpt(text, [0, len]));
    let caption = match end.fits {
        _ if text.is_empty() => t!("dead-end-empty").into_any(),
        fits if fits == text.chars().count() => t!("dead-end-longer").into_any(),
        fits => with(t!("dead-end", beginning = SLOT), beginning(fits + 1)).into_any(),
    };
    let furthest = (end.forms.len() > 1)
        .then(|| vec![paragraph("aside", t!("dead-end-furthest")), derivation(&end.forms)]);
    group!("stack tight trace"; paragraph("", caption), furthest)
}

pub fn caption(trace: &Trace, text: &str, member: bool) -> String {
    match trace {
        Trace::Run(_) if member => t!("run-accepting"),
        Trace::Run(run) if run.last().is_some_and(|last| last.read == text.chars().count()) => {
            t!("run-rejecting")
        }
        Trace::Run(_) => t!("run-stuck"),
        Trace::Derivation(_) => t!("derivation"),
        Trace::Parts(_) => t!("parts"),
    }
}

pub fn steps(trace: &Trace, text: &str) -> AnyView {
    match trace {
        Trace::Run(steps) => run(steps, text),
        Trace::Derivation(forms) => derivation(forms),
        Trace::Parts(parts) => div("row parts", parts.iter().map(part).collect()),
    }
}

fn run(run: &[Configuration], text: &str) -> AnyView {
    if run.iter().any(|step| step.stack.is_some()) {
        let row = |step: &Configuration| {
            let stack = step.stack.as_deref().unwrap_or_default().concat();
            vec![
                span("math", &step.name),
                word(&excerpt(text, [step.read, usize::MAX])),
                word(&stack),
            ]
        };
        let head = vec![t!("state"), t!("still-to-read"), t!("stack")];
        return table(t!("run"), head, run.iter().map(row).collect());
    }
    let start = run.first().map(|first| span("state", &first.name));
    let step = |pair: &[Configuration]| {
        let read = excerpt(text, [pair[0].read, pair[1].read]);
        let arrow = span("arrow", if read.is_empty() { "ε" } else { &read });
        group!("step"; arrow, span("state", &pair[1].name))
    };
    div("run", start.into_iter().chain(run.windows(2).map(step)).collect())
}

fn derivation(forms: &[Vec<Piece>]) -> AnyView {
    let form = |(place, form): (usize, &Vec<Piece>)| {
        vec![(if place == 0 { "" } else { " ⇒\u{a0}" }).into_any(), typeset(form)]
    };
    paragraph("", forms.iter().enumerate().flat_map(form).collect::<Vec<_>>())
}

fn part(binding: &Binding) -> AnyView {
    group!("part"; paragraph("", typeset(&binding.part)), span("unseen", ": "), word(&binding.value))
}
