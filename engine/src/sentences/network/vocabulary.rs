//! The words that the network has learnt from. It may pass over any other, whatever that means.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::Item;
use crate::sentences::rules;

static WORDS: LazyLock<FxHashSet<&str>> =
    LazyLock::new(|| include_str!("../../../weights/words.txt").lines().collect());

impl Item {
    /// A word of English or German, as opposed to a symbol, a number or a sign.
    pub fn is_prose(&self) -> bool {
        let is_value = self.word.is_some() || self.number.is_some();
        !is_value && self.text.len() > 2 && self.text.chars().all(char::is_alphabetic)
    }

    /// Neither translator has met it.
    pub fn is_strange(&self) -> bool {
        self.is_prose() && !WORDS.contains(self.text.as_str()) && !rules::is_known_word(&self.text)
    }
}
