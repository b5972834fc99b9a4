//! What an explanation consists of. All text is in the student's language.

use serde::{Deserialize, Serialize};

use super::diff::MarkedTree;
use crate::sentences::describe::Text;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    /// Empty unless the attempt is shown to be wrong. A tutor gives only the first.
    pub mistakes: Vec<NamedMistake>,
    /// The attempt, mended, as Nile. It is proved equivalent to the solution.
    pub repaired: Option<String>,
    /// `None` unless the attempt is shown to be wrong.
    pub hints: Option<Hints>,
    /// A needless clause in a right answer.
    pub remark: Option<Remark>,
    /// What has changed since the previous attempt, if this one is still wrong.
    pub progress: Option<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedMistake {
    pub kind: String,
    pub message: String,
}

/// The five steps, in order. The first three don't give the answer away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hints {
    pub word: WordHint,
    pub why: WhyHint,
    /// `None` where no mistake could be named.
    pub question: Option<QuestionHint>,
    /// `None`, as is `answer`, where the language has no Nile and the attempt no repair.
    pub trees: Option<TreesHint>,
    pub answer: Option<AnswerHint>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WordHint {
    /// The word that the next steps speak of.
    pub word: String,
    /// If so, the description lacks it. If not, the description lets it in.
    pub in_language: bool,
    /// Says both of these in a sentence.
    pub text: Text,
    /// Too wide, too narrow or both, as far as that is proved.
    pub breadth: Text,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WhyHint {
    /// "aaba fits your description:"
    pub text: Text,
    /// Never empty.
    pub reasons: Vec<Reason>,
}

/// A part of the description, and how the word satisfies or breaks it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    pub node: usize,
    pub text: Text,
    /// From left to right, and without overlap.
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    /// `[start, end]` in the word's symbols, never empty.
    pub span: [usize; 2],
    /// Whether the description goes wrong here.
    pub breaks: bool,
    /// The part of the description that this stretch is, where the word is cut into parts.
    pub label: Option<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QuestionHint {
    /// The attempt's nodes whose words to underline. Empty if something is missing, not wrong.
    pub nodes: Vec<usize>,
    pub text: Text,
    /// How many more mistakes there are.
    pub more: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TreesHint {
    pub attempt: MarkedTree,
    /// The repair, or else the nearest solution.
    pub target: MarkedTree,
    pub target_is_repair: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnswerHint {
    /// The repair as a sentence.
    pub mended: Option<Text>,
    /// The nodes of the repair that are new, to stress their pieces in `mended`.
    pub changed: Vec<usize>,
    /// The first solution as a sentence.
    pub model: Text,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    /// The attempt's node that can go.
    pub node: usize,
    pub text: Text,
}
