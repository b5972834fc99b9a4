//! Opens hint steps one at a time, as far as the exercise allows. Step 1 comes with the verdict.

use leptos::prelude::*;
use nile_app::services::i18n::t;
use nile_app::widgets::controls::button;
use nile_app::widgets::{div, focus, group, live, span};

use super::session::Session;

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Why,
    Where,
    Trees,
    /// In the place of the trees, for a grammar or a machine.
    Rule,
    Answer,
}

/// A step, and what it shows once it is opened.
pub struct Rung(Step, Box<dyn Fn() -> AnyView + Send + Sync>);

impl Step {
    pub fn shows(self, draw: impl Fn() -> AnyView + Send + Sync + 'static) -> Rung {
        Rung(self, Box::new(draw))
    }

    fn number(self) -> u8 {
        match self {
            Self::Why => 2,
            Self::Where => 3,
            Self::Trees | Self::Rule => 4,
            Self::Answer => 5,
        }
    }

    fn id(self) -> &'static str {
        ["hint-2", "hint-3", "hint-4", "hint-5"][usize::from(self.number()) - 2]
    }

    /// The button that opens the step, and its heading.
    fn texts(self) -> (String, String) {
        match self {
            Self::Why => (t!("ask-why"), t!("hint-why")),
            Self::Where => (t!("ask-where"), t!("hint-where")),
            Self::Trees => (t!("ask-trees"), t!("hint-trees")),
            Self::Rule => (t!("ask-rule"), t!("hint-rule")),
            Self::Answer => (t!("ask-answer"), t!("hint-answer")),
        }
    }
}

pub fn ladder(session: Session, mut rungs: Vec<Rung>) -> AnyView {
    rungs.retain(|Rung(step, _)| step.number() <= session.hint_limit);
    let opened = RwSignal::new(session.history.shown().map_or(0, |answer| answer.hints));
    let steps: Vec<_> = rungs.iter().map(|Rung(step, _)| *step).collect();
    let rung = |Rung(step, draw)| {
        let is_open = Memo::new(move |_| opened.get() >= step.number());
        live(move || is_open.get().then(|| hint(step, untrack(&draw))))
    };
    let mut rungs: Vec<_> = rungs.into_iter().map(rung).collect();
    rungs.push(live(move || {
        let step = *steps.iter().find(|&&step| step.number() > opened.get())?;
        let open = move || {
            opened.set(step.number());
            session.open_hint(step.number());
            focus(step.id());
        };
        let count =
            span("aside", &t!("hint-count", step = step.number(), steps = session.hint_limit));
        Some(group!("row actions"; button("", step.texts().0, open), count))
    }));
    div("stack ladder", rungs)
}

fn hint(step: Step, body: AnyView) -> AnyView {
    view! {
        <section id=step.id() class="stack hint" tabindex="-1" aria-label=step.texts().1>
            <h2>{span("numeral", &step.number().to_string())}{step.texts().1}</h2>
            {body}
        </section>
    }
    .into_any()
}
