//! Why a text gets no reading, and the reply that fits.

use serde::{Deserialize, Serialize};

use super::grammar::Grammar;
use super::scan::FORM_LETTERS;
use super::tokens::{Token, tokens};
use crate::base::alphabet::Alphabet;
use crate::base::locale::{Lang, Message};
use crate::language::syntax::Span;
use crate::say;
use crate::sentences::MAX_DESCRIPTION_CHARS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Empty,
    TooLong,
    /// Short enough, but with more ways to read it than the parser may try.
    TooIntricate,
    ForeignSymbol {
        symbol: char,
        alphabet: Alphabet,
        span: Span,
    },
    States(Vec<Span>),
    Formula,
    /// No phrase of it says anything about words.
    Nonsense,
    /// With the phrases that were not understood. None, if only the whole makes no sense.
    Partial(Vec<Span>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeclineKind {
    Empty,
    TooLong,
    ForeignSymbol,
    States,
    Formula,
    Nonsense,
    Partial,
    /// The answer to a converse exercise.
    Notation,
}

/// Finds, without parsing, a text that no translator should be given.
pub fn screen(text: &str, alphabet: &Alphabet) -> Option<Refusal> {
    if text.chars().count() > MAX_DESCRIPTION_CHARS {
        return Some(Refusal::TooLong);
    }
    let tokens = tokens(text, alphabet);
    if tokens.iter().all(|token| token.text == "¶") {
        return Some(Refusal::Empty);
    }
    let states = tokens.iter().filter(|token| is_in_class(token, "states")).map(|token| token.span);
    let state_names = tokens.windows(2).filter(|pair| {
        let is_name = ["q", "z"].contains(&pair[0].text.as_str()) && pair[0].literal.is_none();
        is_name && pair[0].span.end == pair[1].span.start && pair[1].text.parse::<u8>().is_ok()
    });
    let states: Vec<_> = states.chain(state_names.map(|it| it[0].span.join(it[1].span))).collect();
    if !states.is_empty() {
        return Some(Refusal::States(states));
    }
    let is_prose = |token: &Token| {
        let is_word = token.text.len() > 1 && token.text.chars().all(|c| c.is_ascii_alphabetic());
        let is_form = token.text.chars().all(|c| FORM_LETTERS.contains(c) || alphabet.contains(c));
        let is_nile = text[token.span.start..token.span.end].chars().all(char::is_uppercase)
            && text[token.span.end..].starts_with('(');
        is_word && !is_form && !is_nile && !is_in_class(token, "notation")
    };
    let is_operator = |token: &Token| token.literal.is_none() && is_in_class(token, "operator");
    (!tokens.iter().any(is_prose) && tokens.iter().any(is_operator)).then_some(Refusal::Formula)
}

fn is_in_class(token: &Token, class: &str) -> bool {
    let grammar = Grammar::get();
    let mut symbols = grammar.lexicons.iter().flat_map(|lexicon| lexicon.find(&token.text));
    symbols.any(|symbol| grammar.is_in_class(symbol, class))
}

impl Refusal {
    pub fn kind(&self) -> DeclineKind {
        match self {
            Self::Empty => DeclineKind::Empty,
            Self::TooLong | Self::TooIntricate => DeclineKind::TooLong,
            Self::ForeignSymbol { .. } => DeclineKind::ForeignSymbol,
            Self::States(_) => DeclineKind::States,
            Self::Formula => DeclineKind::Formula,
            Self::Nonsense => DeclineKind::Nonsense,
            Self::Partial(_) => DeclineKind::Partial,
        }
    }

    /// Whether no other translator should try either.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Empty | Self::TooLong | Self::Formula)
    }

    /// The text may hold a description, but one that the student must confirm.
    pub fn rules_out_a_verdict(&self) -> bool {
        matches!(self, Self::ForeignSymbol { .. } | Self::States(_))
    }

    /// The message, for a place that has no underlining. `text` is what was refused.
    pub fn quoting(&self, text: &str, lang: Lang) -> String {
        let parts = self.spans().into_iter().filter_map(|span| text.get(span.start..span.end));
        match parts.collect::<Vec<_>>().join(" … ") {
            parts if matches!(self, Self::Partial(_)) && !parts.is_empty() => say!(
                lang,
                "This part was not understood: “{parts}”",
                "Dieser Teil wurde nicht verstanden: „{parts}“"
            ),
            _ => self.message(lang),
        }
    }

    /// What to underline.
    pub fn spans(&self) -> Vec<Span> {
        match self {
            Self::ForeignSymbol { span, .. } => vec![*span],
            Self::States(spans) | Self::Partial(spans) => spans.clone(),
            _ => Vec::new(),
        }
    }
}

impl Message for Refusal {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::Empty => say!(
                lang,
                "Write a sentence that says which words are in the language.",
                "Schreib einen Satz, der sagt, welche Wörter zur Sprache gehören."
            ),
            Self::TooLong => say!(
                lang,
                "A description can have at most {MAX_DESCRIPTION_CHARS} characters.",
                "Eine Beschreibung darf höchstens {MAX_DESCRIPTION_CHARS} Zeichen haben."
            ),
            Self::TooIntricate => say!(
                lang,
                "This passes the limit on the work for one description. Use fewer conditions, or give each a sentence of its own.",
                "Das überschreitet die Grenze für den Aufwand einer Beschreibung. Nimm weniger Bedingungen oder gib jeder einen eigenen Satz."
            ),
            Self::ForeignSymbol { symbol, alphabet, .. } => say!(
                lang,
                "“{symbol}” is not in this exercise's alphabet {alphabet}.",
                "„{symbol}“ gehört nicht zum Alphabet {alphabet} dieser Aufgabe."
            ),
            Self::States(_) => say!(
                lang,
                "This tells how the automaton or grammar works. Say instead what the words themselves have in common.",
                "Das beschreibt, wie der Automat oder die Grammatik arbeitet. Sag stattdessen, was die Wörter selbst gemeinsam haben."
            ),
            Self::Formula => say!(
                lang,
                "This is a formula. The task is to say it in words, as you would to a friend.",
                "Das ist eine Formel. Die Aufgabe ist, es in Worten zu sagen, so wie du es jemandem erklären würdest."
            ),
            Self::Nonsense => say!(
                lang,
                "I can't find a description of words in this. Say what the words contain, or how they start or end.",
                "Darin finde ich keine Beschreibung von Wörtern. Sag, was die Wörter enthalten oder wie sie anfangen oder enden."
            ),
            Self::Partial(spans) if spans.is_empty() => say!(
                lang,
                "I know these words, but I'm not sure what they say together. Try a plainer wording, with one condition a sentence.",
                "Ich kenne diese Wörter, bin aber nicht sicher, was sie zusammen bedeuten. Sag es einfacher, mit einer Bedingung pro Satz."
            ),
            Self::Partial(_) => say!(
                lang,
                "I didn't understand the underlined part, and I don't want to guess. Can you put it another way?",
                "Den unterstrichenen Teil habe ich nicht verstanden, und raten möchte ich nicht. Kannst du ihn anders sagen?"
            ),
        }
    }
}
