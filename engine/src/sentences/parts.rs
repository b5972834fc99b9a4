//! A text that is lost as a whole, in parts. The student keeps what was understood, and rewords the rest.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Glossary, arbiter, describe, rules};
use crate::base::alphabet::Alphabet;
use crate::base::locale::Lang;
use crate::language::syntax::Span;

/// These only join two parts.
const JOINTS: [&str; 9] = ["and", "or", "but", "then", "und", "oder", "aber", "dann", "sowie"];
const MARKS: [char; 4] = [',', '.', ';', ':'];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    /// All parts in a row are the text again.
    pub text: String,
    pub kind: PartKind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartKind {
    /// With its reading, in words.
    Understood(String),
    /// With wordings near it that are understood.
    Unread(Vec<String>),
    /// Punctuation, "and" and the like.
    Joint,
}

/// Empty unless something is understood and something is not.
pub fn parts(text: &str, alphabet: &Alphabet, lang: Lang, glossary: &Glossary) -> Vec<Part> {
    let (mut parts, mut done) = (Vec::new(), 0);
    for statement in rules::statements(text, alphabet, lang, glossary) {
        // Within a clause it may mean anything, so the whole clause must be understood.
        let span = clause_around(statement, text);
        if span.start >= done
            && let Ok(parses) = arbiter::by_rules(&text[span.clone()], alphabet, lang, glossary)
        {
            let (before, own) = (&text[done..span.start], &text[span.clone()]);
            push_unread(&mut parts, before, alphabet, lang);
            let in_words = describe::sentence(&parses.readings[0].expr, alphabet, lang).to_string();
            parts.push(Part { text: own.into(), kind: PartKind::Understood(in_words) });
            done = span.end;
        }
    }
    push_unread(&mut parts, &text[done..], alphabet, lang);
    let has_unread = parts.iter().any(|part| matches!(part.kind, PartKind::Unread(_)));
    if done > 0 && has_unread { parts } else { Vec::new() }
}

/// As far as the next joint or punctuation mark on each side.
fn clause_around(span: Span, text: &str) -> Range<usize> {
    let is_inside = |word: &&str| !JOINTS.contains(&word.trim().to_lowercase().as_str());
    let before = text[..span.start].rsplit(MARKS).next().unwrap_or_default();
    let after = text[span.end..].split(MARKS).next().unwrap_or_default();
    let after = if text[..span.end].ends_with(MARKS) { "" } else { after };
    let opening: usize =
        before.split_inclusive(' ').rev().take_while(is_inside).map(str::len).sum();
    let closing: usize = after.split_inclusive(' ').take_while(is_inside).map(str::len).sum();
    let clause = &text[span.start - opening..span.end + closing];
    let start = span.start - opening + clause.len() - clause.trim_start().len();
    start..start + clause.trim().len()
}

fn push_unread(parts: &mut Vec<Part>, text: &str, alphabet: &Alphabet, lang: Lang) {
    let (opening, rest) = text.split_at(joint_len(text.split_inclusive(' ')));
    let (own, closing) = rest.split_at(rest.len() - joint_len(rest.split_inclusive(' ').rev()));
    let unread = PartKind::Unread(rules::suggestions(own, alphabet, lang));
    let all = [(opening, PartKind::Joint), (own, unread), (closing, PartKind::Joint)];
    parts.extend(
        all.into_iter()
            .filter(|own| !own.0.is_empty())
            .map(|(text, kind)| Part { text: text.into(), kind }),
    );
}

/// How many bytes of these words only join.
fn joint_len<'a>(words: impl Iterator<Item = &'a str>) -> usize {
    let joins = |word: &&str| {
        let bare = word.trim_matches(|char: char| char.is_whitespace() || MARKS.contains(&char));
        bare.is_empty() || JOINTS.contains(&bare.to_lowercase().as_str())
    };
    words.take_while(joins).map(str::len).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_understood_stays_apart_from_the_rest() {
        let text = "Words that start with a, and they zorp wildly, and the length is even.";
        let found = parts(text, &Alphabet::new("ab").unwrap(), Lang::En, &Glossary::default());
        assert_eq!(String::from_iter(found.iter().map(|part| part.text.as_str())), text);
        let unread = found.iter().filter(|part| matches!(part.kind, PartKind::Unread(_)));
        assert_eq!(Vec::from_iter(unread.map(|part| part.text.trim())), ["they zorp wildly,"]);
        assert_eq!(found[0].kind, PartKind::Understood("All words that start with an a.".into()));
    }
}
