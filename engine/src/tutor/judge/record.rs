//! A student's tries as they are stored, and what of them is handed in.

use serde::{Deserialize, Serialize};

use super::{Choices, Mark, Standing, hints_needed};
use crate::base::locale::{Lang, Message};
use crate::base::text::fingerprint;

/// Version 2 adds `how`, and the result `unread`.
pub const PROGRESS_VERSION: u32 = 2;

/// One answer that was checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Try {
    pub text: String,
    /// The reading that was judged. Empty for an answer in a notation, and for an unread one.
    pub nile: String,
    pub flips: Vec<String>,
    /// The language model that read the text, if one did.
    pub model: Option<String>,
    #[serde(default)]
    pub how: How,
    pub result: Mark,
    /// The highest hint step that was opened.
    pub hints: u8,
    pub objections: Vec<Objection>,
    /// The kind of its first mistake, once that is named.
    pub mistake: Option<String>,
}

/// How a student came to their reading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum How {
    /// It was read back to them.
    #[default]
    Shown,
    /// They turned an assumption round.
    Flip,
    /// They answered a question about a word.
    Question,
    /// They objected, and picked another reading.
    Pick,
    /// They confirmed a guess.
    Guess,
    /// They approved a language model's reading.
    Model,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Objection {
    NotMeant,
    ThinkRight,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Chosen {
    pub nile: String,
    pub how: How,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub flips: Vec<String>,
}

/// How a student came to the answer that they hand in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Story {
    /// Up to the first right answer, or else all. The answer itself counts.
    pub tries: u32,
    /// The highest step that was opened before the first right answer.
    pub hint: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reading: Option<Chosen>,
    /// Unless this answer is the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first: Option<FirstTry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FirstTry {
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reading: Option<Chosen>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HandedIn {
    pub text: String,
    /// May be empty, if the student objects without a word.
    pub objection: Option<String>,
    /// Version 1 of each format has none.
    pub story: Option<Story>,
}

/// All of a student's progress, for another device or for their instructor. It holds no settings,
/// and so no key. `e2e/samples` has a frozen sample of each version.
#[derive(Serialize, Deserialize)]
pub struct ProgressFile {
    pub nile_progress: u32,
    pub exercises: Vec<ProgressEntry>,
    pub mistakes: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct ProgressEntry {
    /// The id of a bundled exercise, or else its [`storage_key`].
    pub key: String,
    pub draft: String,
    pub answers: Vec<Try>,
}

/// Names an exercise in storage. Answers outlast a new title or order, but not a new language.
pub fn storage_key(id: &str, is_converse: bool, alphabet: &str, language: &str) -> String {
    format!("{id}~{}", fingerprint(&format!("{is_converse} {alphabet} {language}")))
}

impl ProgressEntry {
    /// What two devices know of one exercise. The history that earned more comes first, so that
    /// hints from the other take nothing away.
    pub fn merged(self, other: Self) -> Self {
        let rank =
            |own: &Self| Standing::of(&own.answers).map_or(u8::MAX, |standing| standing as u8);
        let (mut first, second) =
            if rank(&other) < rank(&self) { (other, self) } else { (self, other) };
        let (known, is_solved) =
            (first.answers.len(), Standing::of(&first.answers).is_some_and(Standing::is_solved));
        for answer in second.answers {
            let Some(own) = first.answers[..known].iter_mut().find(|own| own.is_same(&answer))
            else {
                first.answers.push(answer);
                continue;
            };
            own.hints = if is_solved { own.hints } else { own.hints.max(answer.hints) };
            let added = Vec::from_iter(
                answer.objections.into_iter().filter(|it| !own.objections.contains(it)),
            );
            own.objections.extend(added);
        }
        let is_kept = |draft: &str| {
            draft.trim().is_empty() || first.answers.iter().any(|own| own.text == draft)
        };
        // Two texts that were never checked both stay in the box.
        first.draft = match [&first.draft, &second.draft] {
            [own, other] if own.contains(other.as_str()) || is_kept(other) && !own.is_empty() => {
                own.clone()
            }
            [own, other] if other.contains(own.as_str()) || is_kept(own) => other.clone(),
            [own, other] => format!("{own}\n\n{other}"),
        };
        first
    }
}

impl Try {
    pub fn new(text: String, result: Mark) -> Self {
        let (nile, flips, model, how, hints, objections, mistake) = Default::default();
        Self { text, nile, flips, model, how, result, hints, objections, mistake }
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.text == other.text && self.nile == other.nile
    }

    pub fn chosen(&self) -> Option<Chosen> {
        // Version 1 did not note `how`.
        let how = match self.how {
            How::Shown if self.model.is_some() => How::Model,
            How::Shown if !self.flips.is_empty() => How::Flip,
            how => how,
        };
        (!self.nile.is_empty()).then(|| Chosen {
            nile: self.nile.clone(),
            how,
            flips: self.flips.clone(),
        })
    }
}

impl Chosen {
    pub fn choices(&self) -> Choices {
        Choices { flips: self.flips.clone(), kept: vec![self.nile.clone()], is_trusted: false }
    }
}

impl HandedIn {
    /// The try that is handed in. `None` if that is a draft, which was never checked.
    pub fn counted<'a>(tries: &'a [Try], draft: &str) -> Option<&'a Try> {
        let right = tries.iter().rfind(|own| own.result == Mark::Right);
        right.or_else(|| tries.iter().rfind(|own| draft.trim().is_empty() || own.text == draft))
    }

    /// The latest right answer, or else what stands in the box, or else the last try.
    pub fn of(tries: &[Try], draft: &str, lang: Lang) -> Option<Self> {
        let own = Self::counted(tries, draft);
        if own.is_none() && draft.trim().is_empty() {
            return None;
        }
        let first_right = tries.iter().position(|own| own.result == Mark::Right);
        let count = first_right.map_or(tries.len() + usize::from(own.is_none()), |place| place + 1);
        let first = tries.first().filter(|_| count > 1);
        let story = Story {
            tries: count as u32,
            hint: hints_needed(tries),
            reading: own.and_then(Try::chosen),
            first: first
                .map(|first| FirstTry { text: first.text.clone(), reading: first.chosen() }),
        };
        let objections = own.iter().flat_map(|own| &own.objections);
        let objection = Vec::from_iter(objections.map(|own| own.message(lang))).join(". ");
        Some(Self {
            text: own.map_or(draft, |own| &own.text).into(),
            objection: Some(objection).filter(|text| !text.is_empty()),
            story: Some(story),
        })
    }
}

impl Message for Objection {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::NotMeant => lang.pick("That’s not what I meant", "So habe ich das nicht gemeint"),
            Self::ThinkRight => lang.pick("I think I’m right", "Ich glaube, ich habe recht"),
        }
        .into()
    }
}

impl Message for How {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::Shown => lang.pick("as read back", "wie vorgelesen"),
            Self::Flip => lang.pick("by flipping an assumption", "durch Umkehren einer Annahme"),
            Self::Question => {
                lang.pick("by answering a question", "durch Antwort auf eine Rückfrage")
            }
            Self::Pick => {
                lang.pick("by picking another reading", "durch Wahl einer anderen Lesart")
            }
            Self::Guess => lang.pick("by confirming a guess", "durch Bestätigen einer Vermutung"),
            Self::Model => lang.pick(
                "by approving a language model's reading",
                "durch Bestätigen der Lesart eines Sprachmodells",
            ),
        }
        .into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(draft: &str, answers: Vec<Try>) -> ProgressEntry {
        ProgressEntry { key: "R1".into(), draft: draft.into(), answers }
    }

    #[test]
    fn a_merge_loses_no_draft_no_objection_and_no_standing() {
        let wrong = Try::new("wrong".into(), Mark::Wrong);
        let helped = Try { hints: 5, objections: vec![Objection::ThinkRight], ..wrong.clone() };
        let here = || entry("one", vec![helped.clone()]);
        let there = || entry("two", vec![wrong.clone(), Try::new("right".into(), Mark::Right)]);
        for merged in
            [here().merged(there()), there().merged(here()), here().merged(there()).merged(there())]
        {
            assert_eq!(Standing::of(&merged.answers), Some(Standing::Solved));
            assert_eq!(merged.answers[0].objections, [Objection::ThinkRight]);
            assert_eq!((merged.answers.len(), &*merged.draft), (2, "two\n\none"));
        }
    }
}
