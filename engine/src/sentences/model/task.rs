//! What a model is asked to translate, and the checks on what it answers. A task has no place for
//! a solution.

use serde::{Deserialize, Serialize};

use super::prompt::quote;
use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::language::definitions::{Draft, Reader};
use crate::language::semantics::Language;
use crate::language::syntax::{Expr, ExprKind};
use crate::sentences::Example;
use crate::solve::decide;

/// For one check. A job repeats its checks after each reply, so they must be cheap.
const CHECK_STEPS: u64 = 10_000_000;

#[derive(Clone)]
pub struct Task<'a> {
    pub text: &'a str,
    /// Knows the alphabet and the glossary.
    pub reader: Reader<'a>,
    pub glossary: &'a str,
    pub examples: &'a [Example],
    pub corrections: &'a [Objection],
    pub steps: Steps,
}

/// The steps of the pipeline that can be turned off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Steps {
    pub local_repair: bool,
    pub model_repair: bool,
    pub refinement: bool,
}

/// “That's not what I meant.”
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Objection {
    /// The reading that the student refused.
    pub nile: String,
    pub text: Option<String>,
    pub word: Option<Claim>,
}

/// A word that the student says their description holds, or does not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    pub word: String,
    pub member: bool,
}

impl Default for Steps {
    fn default() -> Self {
        Self { local_repair: true, model_repair: true, refinement: true }
    }
}

impl<'a> Task<'a> {
    pub fn new(text: &'a str, alphabet: &'a Alphabet) -> Self {
        Self {
            text,
            reader: Reader::new(alphabet),
            glossary: "",
            examples: &[],
            corrections: &[],
            steps: Steps::default(),
        }
    }

    /// Why the draft cannot be what the student means, in words for the model.
    pub(super) fn conflict(&self, draft: &Draft) -> Option<String> {
        let alphabet = self.reader.alphabet;
        for Claim { word, member } in
            self.corrections.iter().filter_map(|objection| objection.word.as_ref())
        {
            let bound = if *member { draft.possibly() } else { draft.surely() };
            let holds = Language::new(&bound, alphabet).and_then(|language| {
                language
                    .contains(&alphabet.encode(word).unwrap_or_default(), &Budget::new(CHECK_STEPS))
            });
            if holds == Ok(!member) {
                let (does, should) =
                    if *member { ("rejects", "is") } else { ("accepts", "is not") };
                return Some(format!(
                    "That {does} the word {}, which the student says {should} in the language.",
                    quote(word)
                ));
            }
        }
        let mut refused =
            self.corrections.iter().filter_map(|objection| self.reader.read(&objection.nile).ok());
        (draft.holes.is_empty()
            && refused.any(|refused| self.are_equivalent(&refused.expr, &draft.expr)))
        .then(|| "That means the same as a reading that the student has refused.".into())
    }

    pub(super) fn is_empty(&self, draft: &Draft) -> bool {
        self.are_equivalent(&draft.possibly(), &ExprKind::False.into())
    }

    pub(super) fn are_equivalent(&self, first: &Expr, second: &Expr) -> bool {
        first == second
            || decide::equivalent(first, second, self.reader.alphabet, &Budget::new(CHECK_STEPS))
                == Some(true)
    }
}

impl Objection {
    /// In words for the model.
    pub(super) fn remark(&self) -> String {
        let mut remark = String::from("The student did not mean that.");
        if let Some(text) = &self.text {
            remark.push_str(&format!(" Their correction: {}", quote(text)));
        }
        if let Some(Claim { word, member }) = &self.word {
            remark.push_str(&format!(
                " They say that the word {} {} in the language.",
                quote(word),
                if *member { "is" } else { "is not" }
            ));
        }
        remark
    }
}
