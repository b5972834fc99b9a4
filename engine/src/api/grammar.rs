//! `variables` and `ambiguity`: what a grammar's parts derive, and whether a word has two trees.

use serde::{Deserialize, Serialize};

use super::language::{Given, read_languages};
use super::{ApiError, ErrorKind, LanguageInput, Op, Progress};
use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::base::locale::Lang;
use crate::notation::{Form, Grammar, Notation, ParseNode, find_nile};
use crate::say;
use crate::sentences::describe::{self, Text};
use crate::solve::grammars::Ambiguity;

const MAX_VARIABLES: usize = 8;
const SHOWN_WORDS: usize = 5;
const MAX_WORD_LEN: usize = 20;
const STEPS_FOR_WORDS: u64 = 5_000_000;
const STEPS_FOR_AMBIGUITY: u64 = 150_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VariablesRequest {
    pub alphabet: Option<String>,
    #[serde(default)]
    pub lang: Lang,
    pub language: LanguageInput,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VariablesResponse {
    /// The start comes first.
    pub variables: Vec<DescribedVariable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DescribedVariable {
    pub name: String,
    /// Proved. `None` if no short sentence was found.
    pub sentence: Option<Text>,
    /// Its first words.
    pub words: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AmbiguityRequest {
    pub alphabet: Option<String>,
    #[serde(default)]
    pub lang: Lang,
    pub language: LanguageInput,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AmbiguityResponse {
    /// Proved, as this says.
    Unambiguous {
        proof: String,
    },
    Ambiguous {
        word: String,
        trees: [Vec<ParseNode>; 2],
    },
    Undecided {
        checked_len: usize,
    },
}

impl Op for VariablesRequest {
    type Response = VariablesResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<VariablesResponse, ApiError> {
        let (alphabet, grammar) =
            read_grammar(self.alphabet.as_deref(), &self.language, self.lang)?;
        let described = |(variable, name): (usize, &String)| {
            let own =
                Given::Notation(Box::new(Notation::of_grammar(grammar.starting_at(variable))));
            let (words, _) =
                own.members(MAX_WORD_LEN, SHOWN_WORDS, &alphabet, &Budget::new(STEPS_FOR_WORDS));
            DescribedVariable {
                name: name.clone(),
                sentence: find_nile::expression(&own, &alphabet, self.lang)
                    .map(|expr| describe::sentence(&expr, &alphabet, self.lang)),
                words: words.iter().take(SHOWN_WORDS).map(|word| alphabet.decode(word)).collect(),
            }
        };
        let variables = grammar.variables.iter().enumerate().take(MAX_VARIABLES);
        Ok(VariablesResponse { variables: variables.map(described).collect() })
    }
}

impl Op for AmbiguityRequest {
    type Response = AmbiguityResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<AmbiguityResponse, ApiError> {
        let (alphabet, mut grammar) =
            read_grammar(self.alphabet.as_deref(), &self.language, self.lang)?;
        // A rule that is typed twice gives the same tree twice.
        let mut seen = rustc_hash::FxHashSet::default();
        grammar.rules.retain(|rule| seen.insert(rule.clone()));
        Ok(match grammar.plain(&alphabet).ambiguity(&Budget::new(STEPS_FOR_AMBIGUITY)) {
            Ambiguity::None => AmbiguityResponse::Unambiguous {
                proof: say!(
                    self.lang,
                    "Proved: its LR(1) table, read from the left or from the right, has no conflict.",
                    "Bewiesen: Ihre LR(1)-Tabelle, von links oder von rechts gelesen, hat keinen Konflikt."
                ),
            },
            Ambiguity::Word(word, both) => AmbiguityResponse::Ambiguous {
                word: alphabet.decode(&word),
                trees: both.map(|own| grammar.tree(&grammar.numbered(&own))),
            },
            Ambiguity::Searched { checked_len } => AmbiguityResponse::Undecided { checked_len },
        })
    }
}

fn read_grammar(
    alphabet: Option<&str>,
    language: &LanguageInput,
    lang: Lang,
) -> Result<(Alphabet, Grammar), ApiError> {
    let (alphabet, [given]) = read_languages(alphabet, [("language", language)], lang)?;
    match &given {
        Given::Notation(own) if let Form::Grammar(grammar) = &own.form => {
            Ok((alphabet, grammar.clone()))
        }
        _ => {
            let message = say!(lang, "This is not a grammar.", "Das ist keine Grammatik.");
            Err(ApiError::new(ErrorKind::Request, message).in_field("language"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_variable_is_said_in_words() {
        let language = LanguageInput::Grammar("S -> XY\nX -> aXb | ε\nY -> cY | c".into());
        let found =
            VariablesRequest { alphabet: None, lang: Lang::En, language }.run(&mut |_| {}).unwrap();
        assert!(found.variables.iter().all(|own| own.sentence.is_some()));
        assert_eq!(found.variables[1].words[..3], ["", "ab", "aabb"]);
        assert_eq!(found.variables[2].words[..2], ["c", "cc"]);
    }

    #[test]
    fn ambiguity_is_shown_proved_or_searched() {
        let of = |text: &str| {
            let language = LanguageInput::Grammar(text.into());
            AmbiguityRequest { alphabet: None, lang: Lang::En, language }.run(&mut |_| {}).unwrap()
        };
        let AmbiguityResponse::Ambiguous { word, trees } = of("E -> E+E | a") else { panic!() };
        assert_eq!(word, "a+a+a");
        assert_ne!(trees[0], trees[1]);
        assert!(matches!(
            of("E -> E+T | T | T\nT -> a | (E)"),
            AmbiguityResponse::Unambiguous { .. }
        ));
        assert!(matches!(
            of("S -> aSa | bSb | ε"),
            AmbiguityResponse::Undecided { checked_len: 8.. }
        ));
    }
}
