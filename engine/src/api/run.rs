//! `run`: tries one word on a language.

use serde::{Deserialize, Serialize};

use super::language::{Given, limit, read_languages};
use super::{ApiError, ErrorKind, LanguageInput, Op, Progress};
use crate::base::alphabet::{Alphabet, Letter};
use crate::base::budget::Budget;
use crate::base::locale::Lang;
use crate::notation::{DeadEnd, Form, Machine, ParseNode, Trace};
use crate::say;

/// A run of a PDA holds a stack for each step, so it grows with the square of this.
pub const MAX_WORD_SYMBOLS: usize = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunRequest {
    pub alphabet: Option<String>,
    #[serde(default)]
    pub lang: Lang,
    pub language: LanguageInput,
    /// Blanks and ε are dropped, unless the alphabet has them.
    pub word: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunResponse {
    pub accepted: bool,
    pub trace: Option<Trace>,
    /// For a DFA or an NFA: the states that it can be in after 0, 1, … symbols.
    pub active: Option<Vec<Vec<usize>>>,
    /// For a grammar that has the word, in preorder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tree: Option<Vec<ParseNode>>,
    /// For a grammar that lacks it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dead_end: Option<DeadEnd>,
}

impl Op for RunRequest {
    type Response = RunResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<RunResponse, ApiError> {
        let lang = self.lang;
        let (alphabet, [language]) =
            read_languages(self.alphabet.as_deref(), [("language", &self.language)], lang)?;
        let word =
            read_word(&self.word, &alphabet, lang).map_err(|error| error.in_field("word"))?;
        let budget = Budget::default();
        let result = match &language {
            Given::Notation(notation) => notation.run(&word, &alphabet, &budget),
            Given::Nile(_) => language
                .acceptor(&alphabet)
                .and_then(|mut nile| Ok((nile.accepts(&word, &budget)?, None))),
        };
        let (accepted, trace) = result.map_err(limit(lang))?;
        let active = match &language {
            Given::Notation(notation)
                if let Form::Machine(machine @ Machine { stack: None, .. }) = &notation.form =>
            {
                machine.active_states(&alphabet.decode(&word), &budget).ok()
            }
            _ => None,
        };
        let parsed = match &language {
            Given::Notation(own) => own.parse_word(&alphabet.decode(&word), &budget),
            Given::Nile(_) => None,
        };
        let (tree, dead_end) = parsed.map_or((None, None), |own| (own.clone().ok(), own.err()));
        Ok(RunResponse { accepted, trace, active, tree, dead_end })
    }
}

pub(super) fn read_word(
    typed: &str,
    alphabet: &Alphabet,
    lang: Lang,
) -> Result<Vec<Letter>, ApiError> {
    let is_symbol =
        |char: &char| alphabet.contains(*char) || !(char.is_whitespace() || "εϵλ".contains(*char));
    let word: String = typed.chars().filter(is_symbol).collect();
    if word.chars().nth(MAX_WORD_SYMBOLS).is_some() {
        let message = say!(
            lang,
            "A word can have at most {MAX_WORD_SYMBOLS} symbols.",
            "Ein Wort darf höchstens {MAX_WORD_SYMBOLS} Zeichen haben."
        );
        return Err(ApiError::new(ErrorKind::Limit, message));
    }
    alphabet.encode(&word).map_err(|error| ApiError::of(ErrorKind::Alphabet, &error, lang))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grammar_shows_a_tree_or_how_far_it_gets() {
        let run = |word: &str| {
            let (language, word) = (LanguageInput::Grammar("S -> aSb | ε".into()), word.into());
            RunRequest { alphabet: None, lang: Lang::En, language, word }.run(&mut |_| {}).unwrap()
        };
        let nodes = run("ab")
            .tree
            .unwrap()
            .into_iter()
            .map(|own| format!("{}{}", own.depth, own.label.text));
        assert_eq!(Vec::from_iter(nodes), ["0S", "1a", "1S", "2ε", "1b"]);
        let DeadEnd { forms, fits } = run("aaba").dead_end.unwrap();
        assert_eq!((crate::notation::plain(&forms[forms.len() - 1]), fits), ("aabb".into(), 3));
    }

    #[test]
    fn an_nfa_shows_all_the_states_that_it_can_be_in() {
        let nfa = "start: p\naccept: r\np -> p: a\np -> q: ε\nq -> r: ab\nr -> q: ε";
        let (language, word) = (LanguageInput::Nfa(nfa.into()), "abb".into());
        let found = RunRequest { alphabet: None, lang: Lang::En, language, word }.run(&mut |_| {});
        assert_eq!(found.unwrap().active.unwrap(), [vec![0, 1], vec![0, 1], vec![1, 2], vec![]]);
    }
}
