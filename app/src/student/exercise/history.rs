//! The answers that were checked, as the browser stores them.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::judge::{Understood, Verdict};
use super::session::Session;
use nile_app::services::i18n::t;
use nile_app::services::storage;
use nile_app::widgets::controls::button;
use nile_app::widgets::notice::{Tone, icon};
use nile_app::widgets::{disclosure, focus, group, live, paragraph};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub text: String,
    pub nile: String,
    pub flips: Vec<String>,
    /// The language model that read the text, if one did.
    pub model: Option<String>,
    pub result: Mark,
    /// The highest hint step that was opened.
    pub hints: u8,
    pub objections: Vec<Objection>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Right,
    Wrong,
    Undecided,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Objection {
    NotMeant,
    ThinkRight,
}

/// One exercise's answers, oldest first. The last is the one on the screen.
#[derive(Clone, Copy)]
pub struct History {
    name: StoredValue<String>,
    answers: RwSignal<Vec<Answer>>,
}

impl History {
    pub fn open(exercise: &str) -> Self {
        let name = format!("answers.{exercise}");
        let answers = RwSignal::new(storage::load(&name).unwrap_or_default());
        Self { name: StoredValue::new(name), answers }
    }

    pub fn is_solved(self) -> bool {
        self.answers.read().iter().any(|answer| answer.result == Mark::Right)
    }

    pub fn last(self) -> Option<Answer> {
        self.answers.read().last().cloned()
    }

    pub fn previous_nile(self) -> Option<String> {
        self.answers.read_untracked().iter().nth_back(1).map(|answer| answer.nile.clone())
    }

    pub fn record(self, understood: &Understood, verdict: &Verdict) {
        let answer = Answer {
            text: understood.text.clone(),
            nile: understood.reading().nile.clone(),
            flips: understood.flips.clone(),
            model: understood.model.as_ref().map(|model| model.name.clone()),
            result: match verdict {
                Verdict::Right { .. } => Mark::Right,
                Verdict::Wrong(_) => Mark::Wrong,
                Verdict::Undecided { .. } => Mark::Undecided,
            },
            hints: 0,
            objections: Vec::new(),
        };
        self.change(|answers| match answers.last_mut() {
            Some(last) if last.is_same(&answer) => last.result = answer.result,
            _ => answers.push(answer),
        });
    }

    pub fn amend_last(self, amend: impl FnOnce(&mut Answer)) {
        self.change(|answers| answers.last_mut().map_or((), amend));
    }

    /// Starts from what is stored, which a second tab may have added to. This tab's answer stays last.
    fn change(self, change: impl FnOnce(&mut Vec<Answer>)) {
        let name = self.name.get_value();
        let shown = untrack(|| self.last());
        let mut answers: Vec<Answer> = storage::load(&name).unwrap_or_default();
        if let Some(place) =
            shown.and_then(|shown| answers.iter().rposition(|own| own.is_same(&shown)))
        {
            answers[place..].rotate_left(1);
        }
        change(&mut answers);
        storage::save(&name, &answers);
        self.answers.set(answers);
    }
}

impl Answer {
    fn is_same(&self, other: &Self) -> bool {
        self.text == other.text && self.nile == other.nile
    }
}

pub fn earlier_answers(session: Session) -> AnyView {
    let answers = session.history.answers;
    let any = Memo::new(move |_| !answers.read().is_empty());
    let list = move || {
        let entries: Vec<_> =
            answers.read().iter().rev().map(|answer| entry(answer, session)).collect();
        Some(view! { <ol class="history">{entries}</ol> }.into_any())
    };
    live(move || any.get().then(|| group!("ruled"; disclosure(t!("earlier-answers"), live(list)))))
}

fn entry(answer: &Answer, session: Session) -> AnyView {
    let (tone, class, result) = match answer.result {
        Mark::Right => (Tone::Right, "right", t!("mark-right")),
        Mark::Wrong => (Tone::Wrong, "wrong", t!("mark-wrong")),
        Mark::Undecided => (Tone::Doubt, "doubt", t!("verdict-undecided")),
    };
    let objections = answer.objections.iter().map(|objection| match objection {
        Objection::NotMeant => t!("not-meant"),
        Objection::ThinkRight => t!("think-right"),
    });
    let hints = (answer.hints > 0).then(|| t!("hints-used", step = answer.hints));
    let facts: Vec<String> = [result].into_iter().chain(hints).chain(objections).collect();
    let text = answer.text.clone();
    let reuse = move || {
        session.draft.set(text.clone());
        focus("description");
    };
    let details = group!("row links"; paragraph("aside", facts.join(" · ")), button("quiet", t!("reuse"), reuse));
    view! { <li class=class>{icon(tone)}{group!(""; paragraph("", answer.text.clone()), details)}</li> }.into_any()
}
