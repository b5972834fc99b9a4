//! How a class did. A ruling changes the report in place, so nothing is graded again for it.

use serde::{Deserialize, Serialize};

use super::Alias;
pub use crate::tutor::judge::Outcome;
use crate::tutor::judge::{Earned, Story, is_help};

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
    /// How many groups got a ruling that was stored earlier.
    pub stored_rulings: usize,
    /// What was left out, and why.
    pub problems: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ExerciseReport {
    pub id: String,
    pub title: String,
    pub alphabet: String,
    /// With the rulings.
    pub counts: Counts,
    /// Of the answers that tell their story.
    pub first_tries: Counts,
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

/// Answers with the same meanings. Those that are objected to or not understood are together only
/// if their texts are the same, since one ruling covers them all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    /// What a ruling on it is stored under.
    pub key: String,
    /// Those of the stored rulings that are about it.
    pub stored_keys: Vec<String>,
    /// The engine's, whatever the ruling.
    pub outcome: Outcome,
    /// Likeliest first. Empty if not understood.
    pub meanings: Vec<Meaning>,
    /// What these answers most likely mean, if the translator is not sure and no student confirmed
    /// it. It is never a mark until a ruling confirms it.
    pub guess: Option<Meaning>,
    /// What to tell these students.
    pub feedback: String,
    /// A few different texts, the commonest first.
    pub quotations: Vec<String>,
    /// Places in [`Report::answers`].
    pub answers: Vec<usize>,
    pub objected: bool,
    /// A language model read these, and no student approved the reading.
    pub by_model: bool,
    /// The reading that these students chose, in words, if the translator does not offer it.
    pub unoffered: Option<String>,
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
    /// The answers do mean what the group's guess says.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub confirms: bool,
}

/// A ruling as the instructor's browser keeps it. It holds no name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredRuling {
    /// An id.
    pub exercise: String,
    /// Its key.
    pub group: String,
    /// The engine's at the time. A ruling lapses when a mended exercise changes that.
    pub outcome: Outcome,
    pub ruling: Ruling,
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
    pub story: Option<Story>,
    /// With a story. `None` if the answer itself is the first try.
    pub first_outcome: Option<Outcome>,
    /// Its own readings, or its guess. Its group's are worded as a classmate may have put it.
    pub read_as: Vec<String>,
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
        exercise.count(&self.answers);
    }

    /// How many right answers to the exercise at this place came after a helping hint.
    pub fn helped(&self, exercise: usize) -> usize {
        let groups = self.exercises[exercise].groups.iter();
        let right = groups.filter(|group| group.ruled_outcome() == Outcome::Right);
        let stories =
            right.flat_map(|group| &group.answers).flat_map(|&own| &self.answers[own].story);
        stories.filter(|story| is_help(story.hint)).count()
    }
}

impl ExerciseReport {
    pub(super) fn count(&mut self, answers: &[Answer]) {
        (self.counts, self.first_tries) = Default::default();
        for group in &self.groups {
            *self.counts.of(group.ruled_outcome()) += group.answers.len();
            for first in group.answers.iter().filter_map(|&own| answers[own].first_try(group)) {
                *self.first_tries.of(first) += 1;
            }
        }
    }
}

impl Answer {
    /// `None` without a story.
    pub fn first_try(&self, group: &Group) -> Option<Outcome> {
        self.story.as_ref().map(|_| self.first_outcome.unwrap_or(group.ruled_outcome()))
    }

    /// `None` without a story, or without a verdict.
    pub fn earned(&self, group: &Group) -> Option<Earned> {
        Earned::of(group.ruled_outcome().mark(), self.story.as_ref()?.hint)
    }
}

impl Counts {
    pub fn of(&mut self, outcome: Outcome) -> &mut usize {
        match outcome {
            Outcome::Right => &mut self.right,
            Outcome::Wrong => &mut self.wrong,
            Outcome::Ambiguous => &mut self.ambiguous,
            Outcome::NotProved => &mut self.not_proved,
            Outcome::NotUnderstood => &mut self.not_understood,
        }
    }

    pub fn total(&self) -> usize {
        self.right + self.wrong + self.ambiguous + self.not_proved + self.not_understood
    }
}

impl Group {
    /// Its guess, if a ruling has confirmed that.
    pub fn confirmed(&self) -> Option<&Meaning> {
        self.guess.as_ref().filter(|_| self.ruling.as_ref().is_some_and(|ruling| ruling.confirms))
    }

    /// The ruling, or else the engine's outcome.
    pub fn ruled_outcome(&self) -> Outcome {
        match self.ruling {
            Some(Ruling { right: true, .. }) => Outcome::Right,
            Some(Ruling { right: false, .. }) => Outcome::Wrong,
            None => self.outcome,
        }
    }
}
