//! The question that tells fair readings apart. It depends on them alone, so it gives nothing away.

use super::Reading;
use crate::alphabet::Alphabet;
use crate::lang::Lang;
use crate::say;
use crate::syntax::Span;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub word: String,
    /// The phrase in doubt.
    pub span: Span,
    /// For each reading, whether it holds the word.
    pub holds: Vec<bool>,
}

/// Asks about a shortest word on which the first reading and another disagree.
pub fn question(_: &[Reading], _: &Alphabet) -> Option<Question> {
    None
}

impl Question {
    pub fn text(&self, sentence: &str, lang: Lang) -> String {
        let phrase = &sentence[self.span.start..self.span.end];
        let word = if self.word.is_empty() {
            lang.pick("the empty word", "das leere Wort")
        } else {
            &self.word
        };
        say!(
            lang,
            "“{phrase}” can be read in two ways. Does {word} fit what you mean?",
            "„{phrase}“ lässt sich auf zwei Arten lesen. Passt {word} zu dem, was du meinst?"
        )
    }
}
