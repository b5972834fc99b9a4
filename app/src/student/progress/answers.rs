//! The answers to one exercise that were checked.

use leptos::prelude::*;
use nile_app::services::i18n::t;
use nile_app::services::storage;
use serde::{Deserialize, Serialize};

pub(super) const ANSWERS: &str = "answers.";
/// The first step comes with the verdict, unasked.
const FIRST_HELPING_HINT: u8 = 2;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub text: String,
    /// Empty for an answer in a notation.
    pub nile: String,
    pub flips: Vec<String>,
    /// The language model that read the text, if one did.
    pub model: Option<String>,
    pub result: Mark,
    /// The highest hint step that was opened.
    pub hints: u8,
    pub objections: Vec<Objection>,
    /// The kind of its first mistake, once that is named.
    pub mistake: Option<String>,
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

/// What an exercise has come to.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Solved,
    SolvedWithHelp,
    NoDifference,
    Wrong,
}

impl Answer {
    pub fn new(text: String, result: Mark) -> Self {
        let (nile, flips, model, hints, objections, mistake) = Default::default();
        Self { text, nile, flips, model, result, hints, objections, mistake }
    }

    pub(super) fn is_same(&self, other: &Self) -> bool {
        self.text == other.text && self.nile == other.nile
    }
}

impl Objection {
    pub fn label(self) -> String {
        match self {
            Self::NotMeant => t!("not-meant"),
            Self::ThinkRight => t!("think-right"),
        }
    }
}

impl Standing {
    /// `None` for an exercise that has not been tried.
    pub fn stored(key: &str) -> Option<Self> {
        Self::of(&load(key))
    }

    fn of(answers: &[Answer]) -> Option<Self> {
        let any = |mark| answers.iter().any(|answer| answer.result == mark);
        Some(match any(Mark::Right) {
            true if hints_needed(answers) < FIRST_HELPING_HINT => Self::Solved,
            true => Self::SolvedWithHelp,
            false if any(Mark::Undecided) => Self::NoDifference,
            false => answers.first().map(|_| Self::Wrong)?,
        })
    }

    pub fn is_solved(self) -> bool {
        matches!(self, Self::Solved | Self::SolvedWithHelp)
    }
}

/// The highest step that was opened before the first right answer.
fn hints_needed(answers: &[Answer]) -> u8 {
    let earlier = answers.iter().take_while(|answer| answer.result != Mark::Right);
    earlier.map(|answer| answer.hints).max().unwrap_or(0)
}

pub(super) fn load(key: &str) -> Vec<Answer> {
    storage::load(&format!("{ANSWERS}{key}")).unwrap_or_default()
}

pub(super) fn save(key: &str, answers: &[Answer]) {
    storage::save(&format!("{ANSWERS}{key}"), &answers);
}

/// An open exercise's answers, oldest first.
#[derive(Clone, Copy)]
pub struct History {
    key: StoredValue<String>,
    pub answers: RwSignal<Vec<Answer>>,
    /// The place of the one on this tab's screen. Other tabs only add answers after it.
    shown: RwSignal<Option<usize>>,
}

impl History {
    pub fn open(key: &str) -> Self {
        let answers = load(key);
        let history = Self {
            key: StoredValue::new(key.into()),
            shown: RwSignal::new(answers.len().checked_sub(1)),
            answers: RwSignal::new(answers),
        };
        let adopt = move |_: &(), _: Option<&()>, _: Option<()>| {
            let stored = load(&history.key.read_value());
            if stored != *history.answers.read_untracked() {
                history.answers.set(stored);
            }
        };
        Effect::watch(storage::track_other_tabs, adopt, false);
        history
    }

    pub fn standing(self) -> Option<Standing> {
        Standing::of(&self.answers.read())
    }

    pub fn hints_needed(self) -> u8 {
        hints_needed(&self.answers.read())
    }

    pub fn shown(self) -> Option<Answer> {
        self.answers.read().get(self.shown.get()?).cloned()
    }

    pub fn previous_nile(self) -> Option<String> {
        let place = self.shown.get_untracked()?.checked_sub(1)?;
        Some(self.answers.read_untracked().get(place)?.nile.clone())
    }

    pub fn record(self, answer: Answer) {
        if untrack(|| self.shown()).is_some_and(|shown| shown.is_same(&answer)) {
            return self.amend(&|shown| shown.result = answer.result);
        }
        let mut answers = load(&self.key.read_value());
        self.shown.set(Some(answers.len()));
        answers.push(answer);
        self.keep(answers);
    }

    /// Changes the answer on the screen.
    pub fn amend(self, amend: &dyn Fn(&mut Answer)) {
        let mut answers = load(&self.key.read_value());
        if let Some(shown) = self.shown.get_untracked().and_then(|place| answers.get_mut(place)) {
            amend(shown);
            self.keep(answers);
        }
    }

    /// It counts once, however often the answer is explained.
    pub fn note_mistake(self, kind: &str) {
        if untrack(|| self.shown()).is_some_and(|shown| shown.mistake.is_none()) {
            self.amend(&|shown| shown.mistake = Some(kind.into()));
            let mut kinds = super::mistakes();
            kinds.push(kind.into());
            super::keep_mistakes(&kinds);
        }
    }

    fn keep(self, answers: Vec<Answer>) {
        save(&self.key.read_value(), &answers);
        self.answers.set(answers);
    }
}
