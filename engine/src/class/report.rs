//! How a class did. A ruling changes the report in place, so nothing is graded again for it.

use serde::{Deserialize, Serialize};

use super::Alias;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// Those with answers, in the course's order.
    pub exercises: Vec<ExerciseReport>,
    /// In the table's order.
    pub answers: Vec<Answer>,
    /// The groups that need a person: objections, then the ambiguous, the not proved and the not
    /// understood, each largest first. A ruled group stays in it.
    pub queue: Vec<GroupPlace>,
    /// The different texts that the built-in translator declined, and that a model may read.
    pub declined: Vec<Supplied>,
    /// Each label of an `Exercise` column that is not itself an id.
    pub aliases: Vec<Alias>,
    /// What was left out, and why.
    pub problems: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ExerciseReport {
    pub id: String,
    pub title: String,
    /// With the rulings.
    pub counts: Counts,
    /// Largest first.
    pub groups: Vec<Group>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub right: usize,
    pub wrong: usize,
    pub ambiguous: usize,
    pub not_proved: usize,
    pub not_understood: usize,
}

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

/// Answers with the same meanings. Those that are objected to or not understood are together only
/// if their texts are the same, since one ruling covers them all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    /// The same when the same answers are graded again.
    pub key: String,
    /// The engine's, whatever the ruling.
    pub outcome: Outcome,
    /// Likeliest first. Empty if not understood.
    pub meanings: Vec<Meaning>,
    /// What to tell these students.
    pub feedback: String,
    /// A few different texts, the commonest first.
    pub quotations: Vec<String>,
    /// Places in [`Report::answers`].
    pub answers: Vec<usize>,
    pub objected: bool,
    /// A language model read these, and no student approved the reading.
    pub by_model: bool,
    pub ruling: Option<Ruling>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meaning {
    /// `None` for an answer in a classical notation.
    pub nile: Option<String>,
    /// The engine's words for `nile`, or else the notation.
    pub sentence: String,
    /// `Right`, `Wrong` or `NotProved`.
    pub outcome: Outcome,
    /// As a tutor would put it to the student.
    pub mistake: Option<String>,
    pub counterexample: Option<Counterexample>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counterexample {
    pub word: String,
    /// If so, the answer lacks it. If not, the answer lets it in.
    pub in_language: bool,
    /// Says both in a sentence.
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    pub right: bool,
    /// Replaces the feedback, unless it is empty.
    pub comment: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// Its row in the table.
    pub row: usize,
    /// Empty if no column has names.
    pub student: String,
    pub text: String,
    /// May be empty, if the student objected without a word.
    pub objection: Option<String>,
}

/// Places in [`Report::exercises`] and in that exercise's groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GroupPlace {
    pub exercise: usize,
    pub group: usize,
}

/// A text, and its readings from elsewhere.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Supplied {
    /// An id.
    pub exercise: String,
    pub text: String,
    /// Nile.
    pub readings: Vec<String>,
}

impl Report {
    pub fn group(&self, place: GroupPlace) -> &Group {
        &self.exercises[place.exercise].groups[place.group]
    }

    /// `None` takes a ruling back.
    pub fn rule(&mut self, place: GroupPlace, ruling: Option<Ruling>) {
        let exercise = &mut self.exercises[place.exercise];
        exercise.groups[place.group].ruling = ruling;
        exercise.count();
    }

    /// Takes over the rulings on the groups that an earlier report had too.
    pub fn keep_rulings(&mut self, earlier: &Self) {
        for exercise in &mut self.exercises {
            let same = earlier.exercises.iter().filter(|old| old.id == exercise.id);
            for old in same.flat_map(|old| &old.groups).filter(|old| old.ruling.is_some()) {
                if let Some(group) = exercise.groups.iter_mut().find(|own| own.key == old.key) {
                    group.ruling.clone_from(&old.ruling);
                }
            }
            exercise.count();
        }
    }
}

impl ExerciseReport {
    pub(super) fn count(&mut self) {
        let mut counts = Counts::default();
        for group in &self.groups {
            *match group.ruled_outcome() {
                Outcome::Right => &mut counts.right,
                Outcome::Wrong => &mut counts.wrong,
                Outcome::Ambiguous => &mut counts.ambiguous,
                Outcome::NotProved => &mut counts.not_proved,
                Outcome::NotUnderstood => &mut counts.not_understood,
            } += group.answers.len();
        }
        self.counts = counts;
    }
}

impl Counts {
    pub fn total(&self) -> usize {
        self.right + self.wrong + self.ambiguous + self.not_proved + self.not_understood
    }
}

impl Group {
    /// The ruling, or else the engine's outcome.
    pub fn ruled_outcome(&self) -> Outcome {
        match self.ruling {
            Some(Ruling { right: true, .. }) => Outcome::Right,
            Some(Ruling { right: false, .. }) => Outcome::Wrong,
            None => self.outcome,
        }
    }
}
