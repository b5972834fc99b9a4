//! From verdicts and hints to a standing and points.

use serde::{Deserialize, Serialize};

use super::Try;
use crate::base::locale::{Lang, Message};

/// The first step comes with the verdict, unasked.
const FIRST_HELPING_HINT: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Right,
    Wrong,
    Undecided,
    /// The text was declined, or its guesses were not confirmed.
    Unread,
}

/// What a text comes to, if its writer can be asked nothing more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Right,
    Wrong,
    /// It has a wrong reading, and one that is not wrong.
    Ambiguous,
    NotProved,
    NotUnderstood,
}

/// What an exercise has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Solved,
    SolvedWithHelp,
    NoDifference,
    Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Earned {
    pub standing: Standing,
    /// From 0 to 1.
    pub points: f32,
}

impl Earned {
    /// `hint` is the highest step that was opened before.
    pub fn of(mark: Mark, hint: u8) -> Option<Self> {
        let points = if is_help(hint) { 0.5 } else { 1.0 };
        let (standing, points) = match mark {
            Mark::Right if is_help(hint) => (Standing::SolvedWithHelp, points),
            Mark::Right => (Standing::Solved, points),
            Mark::Undecided => (Standing::NoDifference, points),
            Mark::Wrong => (Standing::Wrong, 0.0),
            Mark::Unread => return None,
        };
        Some(Self { standing, points })
    }
}

pub fn is_help(hint: u8) -> bool {
    hint >= FIRST_HELPING_HINT
}

impl Standing {
    /// That of the best try. `None` until one has been judged.
    pub fn of(tries: &[Try]) -> Option<Self> {
        let mut best_first = [Mark::Right, Mark::Undecided, Mark::Wrong].into_iter();
        let best = best_first.find(|&mark| tries.iter().any(|own| own.result == mark))?;
        Some(Earned::of(best, hints_needed(tries))?.standing)
    }

    pub fn is_solved(self) -> bool {
        matches!(self, Self::Solved | Self::SolvedWithHelp)
    }

    /// Whether a student can move on. It is not their fault if no proof was found.
    pub fn is_done(self) -> bool {
        self != Self::Wrong
    }
}

/// The highest step that was opened before the first right answer.
pub fn hints_needed(tries: &[Try]) -> u8 {
    let earlier = tries.iter().take_while(|own| own.result != Mark::Right);
    earlier.map(|own| own.hints).max().unwrap_or(0)
}

impl Outcome {
    /// From the marks of all that the text may mean.
    pub fn of(marks: impl Iterator<Item = Mark> + Clone) -> Self {
        let has = |mark| marks.clone().any(|own| own == mark);
        match [Mark::Right, Mark::Undecided, Mark::Wrong].map(has) {
            [false, false, false] => Self::NotUnderstood,
            [true, false, false] => Self::Right,
            [false, false, true] => Self::Wrong,
            [_, true, false] => Self::NotProved,
            [.., true] => Self::Ambiguous,
        }
    }

    /// `Unread` unless it is a verdict.
    pub fn mark(self) -> Mark {
        match self {
            Self::Right => Mark::Right,
            Self::Wrong => Mark::Wrong,
            Self::NotProved => Mark::Undecided,
            Self::Ambiguous | Self::NotUnderstood => Mark::Unread,
        }
    }
}

impl Message for Outcome {
    fn message(&self, lang: Lang) -> String {
        let (en, de) = match self {
            Self::Right => ("right", "richtig"),
            Self::Wrong => ("wrong", "falsch"),
            Self::Ambiguous => ("ambiguous", "mehrdeutig"),
            Self::NotProved => ("not proved", "nicht bewiesen"),
            Self::NotUnderstood => ("not understood", "nicht verstanden"),
        };
        lang.pick(en, de).into()
    }
}
