//! A language in its classical notation: a drawn automaton, or typeset lines.

use leptos::prelude::*;
use nile::api::{ExerciseView, InspectedAutomaton};
use nile::notation::{Kind, Shown, Table};

use super::controls::button;
use super::notice::fault;
use super::text::{alphabet, typeset};
use super::{disclosure, div, group, live, paragraph, scrolling, stack};
use crate::services::engine;
use crate::services::i18n::t;
use crate::services::job::Job;

/// A diagram shrinks to fit while its labels can be read. Past that, it scrolls.
const LEAST_SCALE_PERCENT: u32 = 50;

/// The selector of the Fluent messages that name a notation.
pub fn kind_key(kind: Kind) -> &'static str {
    match kind {
        Kind::Dfa => "dfa",
        Kind::Nfa => "nfa",
        Kind::Pda => "pda",
        Kind::Regex => "regex",
        Kind::Grammar => "grammar",
        Kind::Set => "set",
    }
}

/// What an exercise asks.
pub fn question(exercise: &ExerciseView) -> String {
    let kind = if exercise.converse { "converse" } else { kind_key(exercise.shown.kind) };
    t!("task", kind = kind)
}

/// What it shows.
pub fn plate(exercise: &ExerciseView) -> AnyView {
    let class = if exercise.converse { "plate in-words" } else { "plate" };
    group!(class; paragraph("alphabet", alphabet(&exercise.alphabet)), figure(&exercise.shown))
}

pub fn minimal_automaton(automaton: &InspectedAutomaton) -> AnyView {
    match automaton {
        InspectedAutomaton::Dfa(shown) => group!("plate"; figure(shown)),
        InspectedAutomaton::TooLarge { states } => {
            paragraph("aside", t!("automaton-too-large", states = *states))
        }
        InspectedAutomaton::Unknown => paragraph("aside", t!("automaton-unknown")),
    }
}

pub fn figure(shown: &Shown) -> AnyView {
    let name = t!("notation", kind = kind_key(shown.kind));
    let lines = Vec::from_iter(shown.lines.iter().map(|line| paragraph("", typeset(line))));
    let drawn = shown.dot.as_ref().map(|dot| diagram(dot.clone(), name));
    let written = (!lines.is_empty()).then(|| div("display", lines));
    let notes: Vec<_> = shown.notes.iter().map(|note| paragraph("aside", note.clone())).collect();
    let as_table = shown.table.as_ref().map(|own| disclosure(t!("as-table"), transitions(own)));
    group!("stack tight figure"; drawn, written, notes, as_table)
}

fn diagram(dot: String, name: String) -> AnyView {
    let retry = Trigger::new();
    let svg = Job::new().follow(move || {
        retry.track();
        let dot = dot.clone();
        async move { Some(engine::draw(&dot).await) }
    });
    live(move || {
        Some(match svg.get() {
            None => group!("diagram pending"; paragraph("aside busy", t!("drawing"))),
            Some(Ok(svg)) => scrolling(name.clone(), drawing(svg)),
            Some(Err(_)) => {
                stack![
                    fault(t!("no-diagram")),
                    button("quiet", t!("try-again"), move || retry.notify())
                ]
            }
        })
    })
}

/// Graphviz escapes every label, and the engine's DOT holds no link.
fn drawing(svg: String) -> AnyView {
    let width = svg
        .split_once("width=\"")
        .and_then(|(_, rest)| rest.split_once("pt")?.0.parse::<u32>().ok());
    let least_width = format!("{}pt", width.unwrap_or(0) * LEAST_SCALE_PERCENT / 100);
    view! { <div class="diagram" role="img" aria-label=t!("diagram") style:min-width=least_width inner_html=svg /> }.into_any()
}

fn transitions(own: &Table) -> AnyView {
    let row = |row: &Vec<String>| row.iter().map(|cell| cell.clone().into_any()).collect();
    table(t!("transitions"), own.head.clone(), own.rows.iter().map(row).collect())
}

/// The first cell of a row is its header.
pub fn table(label: String, head: Vec<String>, rows: Vec<Vec<AnyView>>) -> AnyView {
    let cell = |(column, cell): (usize, AnyView)| match column {
        0 => view! { <th scope="row">{cell}</th> }.into_any(),
        _ => view! { <td>{cell}</td> }.into_any(),
    };
    let row = |cells: Vec<AnyView>| view! { <tr>{cells}</tr> }.into_any();
    let head = row(head
        .into_iter()
        .map(|name| view! { <th scope="col">{name}</th> }.into_any())
        .collect());
    let rows: Vec<_> = rows
        .into_iter()
        .map(|cells| row(cells.into_iter().enumerate().map(cell).collect()))
        .collect();
    scrolling(label, view! { <table><thead>{head}</thead><tbody>{rows}</tbody></table> }.into_any())
}
