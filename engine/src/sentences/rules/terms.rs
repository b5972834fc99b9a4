//! Finds a course's own terms in a text. They go before what the rules know of the same words.

use super::grammar::Grammar;
use super::scan::Sense;
use super::tokens::{Token, tokens};
use super::value::Value;
use crate::base::alphabet::Alphabet;
use crate::language::syntax::Span;
use crate::sentences::Glossary;

/// A shorter word with an ending is too often another word.
const MIN_INFLECTED_LEN: usize = 4;

pub struct Terms(Vec<Vec<Token>>);

impl Terms {
    pub fn new(glossary: &Glossary, alphabet: &Alphabet) -> Self {
        Self(glossary.meanings.iter().map(|(term, _)| tokens(term, alphabet)).collect())
    }

    /// The longest term that `text` begins with: how many tokens it has, and each of its readings.
    pub fn opening(&self, text: &[Token]) -> Option<(usize, Vec<Sense>)> {
        let opens = |term: &[Token]| {
            (1..=text.len()).contains(&term.len())
                && term.iter().zip(text).all(|(own, token)| is_form_of(token, own))
        };
        let len = self.0.iter().filter(|term| opens(term)).map(Vec::len).max()?;
        let span = text[0].span.join(text[len - 1].span);
        let found = (0..).zip(&self.0).filter(|(_, term)| term.len() == len && opens(term));
        Some((len, found.map(|(number, _)| sense(number, span)).collect()))
    }
}

/// `DEFINED(n)` is the glossary's nth meaning.
fn sense(number: i64, span: Span) -> Sense {
    let value = Value::node("DEFINED", [Value::number(number, span)]);
    Sense { symbol: Grammar::get().category("Term"), value: Some(value), cost: 0 }
}

fn is_form_of(token: &Token, own: &Token) -> bool {
    if own.literal.is_some() || own.text.len() < MIN_INFLECTED_LEN {
        return token.text == own.text && token.literal == own.literal;
    }
    let mut endings = Grammar::get().lexicons.iter().flat_map(|lexicon| &lexicon.endings);
    // "schönes Wort" also stands for "schöne Wort".
    let stem = ["es", "er", "e"].iter().find_map(|ending| own.text.strip_suffix(ending));
    let rest = token.text.strip_prefix(stem.unwrap_or(&own.text));
    token.text == own.text || rest.is_some_and(|rest| endings.any(|ending| *ending == rest))
}
