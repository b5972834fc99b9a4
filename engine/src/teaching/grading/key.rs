//! What a ruling is stored under. It names meanings by some Nile or notation of theirs, and any
//! other that is proved to mean the same will do.

use serde::{Deserialize, Serialize};

/// As JSON: whether objected to, whether read by a model, the meanings, the text, and whether
/// the meaning is only a guess. The text is empty where the ruling is about the meanings alone.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredKey(
    pub bool,
    pub bool,
    pub Vec<String>,
    pub String,
    #[serde(default)] pub bool,
);

/// What the answers of one group have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Likeness {
    pub objected: bool,
    pub by_model: bool,
    pub is_guess: bool,
    /// The numbers of their meanings, in order.
    pub classes: Vec<usize>,
    /// Empty, unless a person must look at this very text.
    pub text: String,
    /// Nile.
    pub unoffered: Option<String>,
}

impl StoredKey {
    pub fn read(key: &str) -> Option<Self> {
        serde_json::from_str(key).ok()
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("a key is plain data")
    }
}

impl Likeness {
    /// Whether a ruling on such answers is one on `other` too.
    pub fn covers(&self, other: &Self) -> bool {
        let is_same = (self.by_model, self.is_guess) == (other.by_model, other.is_guess)
            && self.classes == other.classes;
        self.objected == other.objected
            && self.text == other.text
            && (is_same || !self.text.is_empty())
    }
}
