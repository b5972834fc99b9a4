//! The answers to one exercise that were checked.

use leptos::prelude::*;
use nile::tutor::judge::{Mark, Standing, Try, hints_needed};
use nile_app::services::storage;

pub(super) const ANSWERS: &str = "answers.";

/// `None` for an exercise that has not been tried.
pub fn standing(key: &str) -> Option<Standing> {
    Standing::of(&load(key))
}

pub(super) fn load(key: &str) -> Vec<Try> {
    storage::load(&format!("{ANSWERS}{key}")).unwrap_or_default()
}

pub(super) fn save(key: &str, answers: &[Try]) {
    storage::ask_to_persist();
    storage::save(&format!("{ANSWERS}{key}"), &answers);
}

/// An open exercise's answers, oldest first.
#[derive(Clone, Copy)]
pub struct History {
    key: StoredValue<String>,
    pub answers: RwSignal<Vec<Try>>,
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

    pub fn shown(self) -> Option<Try> {
        self.answers.read().get(self.shown.get()?).cloned()
    }

    pub fn previous_nile(self) -> Option<String> {
        let answers = self.answers.read_untracked();
        let earlier = answers.get(..self.shown.get_untracked()?)?;
        Some(earlier.iter().rfind(|answer| answer.result != Mark::Unread)?.nile.clone())
    }

    pub fn record(self, answer: Try) {
        match untrack(|| self.shown()) {
            // A text that is read at last is still the same try.
            Some(shown) if shown.result == Mark::Unread && shown.text == answer.text => {
                return self.amend(&|shown| shown.clone_from(&answer));
            }
            Some(shown) if shown.is_same(&answer) => {
                return self.amend(&|shown| shown.result = answer.result);
            }
            _ => {}
        }
        let mut answers = load(&self.key.read_value());
        self.shown.set(Some(answers.len()));
        answers.push(answer);
        self.keep(answers);
    }

    /// Changes the answer on the screen.
    pub fn amend(self, amend: &dyn Fn(&mut Try)) {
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

    fn keep(self, answers: Vec<Try>) {
        save(&self.key.read_value(), &answers);
        self.answers.set(answers);
    }
}
