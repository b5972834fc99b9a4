//! The five outcomes, as counts and as a bar.

use leptos::prelude::*;
use nile::teaching::grading::{Counts, Outcome};
use nile_app::services::i18n::t;
use nile_app::widgets::notice::{Tone, icon};
use nile_app::widgets::{paragraph, span};

pub const OUTCOMES: [Outcome; 5] = [
    Outcome::Right,
    Outcome::Wrong,
    Outcome::Ambiguous,
    Outcome::NotProved,
    Outcome::NotUnderstood,
];

pub fn count(mut counts: Counts, outcome: Outcome) -> usize {
    *counts.of(outcome)
}

/// Its class in the style sheet, and its selector in the texts.
pub fn key(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Right => "is-right",
        Outcome::Wrong => "is-wrong",
        Outcome::Ambiguous => "is-ambiguous",
        Outcome::NotProved => "is-not-proved",
        Outcome::NotUnderstood => "is-not-understood",
    }
}

pub fn name(outcome: Outcome) -> String {
    t!("outcome", outcome = key(outcome))
}

pub fn label(outcome: Outcome) -> AnyView {
    let tone = match outcome {
        Outcome::Right => Tone::Right,
        Outcome::Wrong => Tone::Wrong,
        Outcome::Ambiguous => Tone::Question,
        Outcome::NotProved => Tone::Doubt,
        Outcome::NotUnderstood => Tone::Plain,
    };
    paragraph("outcome", vec![icon(tone), span("", &name(outcome))])
}

pub fn tiles(counts: &[Counts]) -> AnyView {
    let tile = |outcome| {
        let sum: usize = counts.iter().map(|&own| count(own, outcome)).sum();
        view! { <li class=key(outcome)>{label(outcome)}{paragraph("number", sum.to_string())}</li> }
    };
    view! { <ul class="tiles">{OUTCOMES.map(tile)}</ul> }.into_any()
}

/// The numbers always stand beside it.
pub fn bar(shares: impl IntoIterator<Item = (Outcome, usize)>, total: usize) -> AnyView {
    let part = |(outcome, count): (Outcome, usize)| {
        let width = format!("{}%", (1000 * count).div_ceil(total.max(1)) as f32 / 10.0);
        view! { <span class=key(outcome) style:width=width /> }
    };
    let parts: Vec<_> = shares.into_iter().filter(|(_, count)| *count > 0).map(part).collect();
    view! { <div class="bar" aria-hidden="true">{parts}</div> }.into_any()
}
