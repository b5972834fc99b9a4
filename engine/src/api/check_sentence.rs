//! `check_sentence`: how far an instructor's sentence agrees with a language.

use serde::{Deserialize, Serialize};

use super::language::{read_alphabet, read_languages};
use super::{ApiError, LanguageInput, Op, Progress, VerdictKind};
use crate::base::budget::Budget;
use crate::base::locale::{Lang, Message};
use crate::language::syntax;
use crate::notation::{Agreement, Given};
use crate::sentences::Glossary;
use crate::sentences::arbiter::{self, Finding};
use crate::sentences::describe;
use crate::tutor::course::GlossaryEntry;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckSentenceRequest {
    pub alphabet: String,
    #[serde(default)]
    pub lang: Lang,
    /// Without it, each reading is undecided and has no message.
    pub language: Option<LanguageInput>,
    /// A sentence, or Nile.
    pub text: String,
    #[serde(default)]
    pub glossary: Vec<GlossaryEntry>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CheckSentenceResponse {
    /// Those that may be right come first.
    pub readings: Vec<CheckedReading>,
    /// Why there is no reading.
    pub decline: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckedReading {
    pub nile: String,
    /// `nile`, read out.
    pub sentence: String,
    pub verdict: VerdictKind,
    /// How it was proved, how far it was searched, or a word that differs.
    pub message: String,
}

impl Op for CheckSentenceRequest {
    type Response = CheckSentenceResponse;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Result<CheckSentenceResponse, ApiError> {
        let Self { lang, text, .. } = self;
        let alphabet = read_alphabet(&self.alphabet, lang)?;
        let read = |input| read_languages(Some(&self.alphabet), [("language", input)], lang);
        let language = self.language.as_ref().map(read).transpose()?.map(|(_, [given])| given);
        let glossary = Glossary::new(&self.glossary, &alphabet);
        // The instructor sees each reading in words and takes one, so a guess will do.
        let translated = |_| match arbiter::weigh(&text, &alphabet, lang, &[], &glossary) {
            Finding::Unsure { guesses, refusal } if guesses.is_empty() => Err(refusal),
            Finding::Sure { readings, .. } | Finding::Unsure { guesses: readings, .. } => {
                Ok(readings.into_iter().map(|reading| reading.expr).collect())
            }
        };
        let exprs: Vec<_> =
            match syntax::parse(&text, &alphabet).map(|expr| vec![expr]).or_else(translated) {
                Ok(exprs) => exprs,
                Err(refusal) => {
                    let decline = Some(refusal.message(lang));
                    return Ok(CheckSentenceResponse { readings: Vec::new(), decline });
                }
            };
        let budget = || Budget::new(Budget::DEFAULT_STEPS / exprs.len() as u64);
        let check = |expr: &syntax::Expr| {
            let reading = Given::Nile(expr.clone());
            let found =
                language.as_ref().map(|own| Agreement::of(own, &reading, &alphabet, &budget()));
            CheckedReading {
                nile: expr.to_string(),
                sentence: describe::sentence(expr, &alphabet, lang).to_string(),
                verdict: found.as_ref().map_or(VerdictKind::Undecided, |it| it.verdict.into()),
                message: found.map(|it| it.message(lang)).unwrap_or_default(),
            }
        };
        let mut readings: Vec<_> = exprs.iter().map(check).collect();
        readings.sort_by_key(|reading| reading.verdict == VerdictKind::Different);
        Ok(CheckSentenceResponse { readings, decline: None })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sentence_is_checked_against_a_grammar_as_far_as_that_goes() {
        let check = |grammar: &str, text: &str| {
            let (language, text) = (Some(LanguageInput::Grammar(grammar.into())), text.into());
            let (alphabet, lang, glossary) = ("ab".into(), Lang::En, Vec::new());
            let request = CheckSentenceRequest { alphabet, lang, language, text, glossary };
            let found = request.run(&mut |_| {}).unwrap();
            found.decline.unwrap_or_else(|| found.readings[0].message.clone())
        };
        for (grammar, text, expected) in [
            ("S -> aSb | ε", "EX(i):REP(=i,a);REP(=i,b)", "Proved"),
            ("S -> aSb | ε", "words with as many a's as b's", "ba fits the description"),
            (
                "S -> XSX | XTb\nT -> XT | ε\nX -> a | b",
                "EX(n):REP(=n,ANY);(LEN<=n&HAS(b))",
                "No word up to length",
            ),
            ("S -> aS | bS | a", "words that end with a", "Proved"),
            ("S -> a", "wibble", "I can't find a description"),
        ] {
            assert!(check(grammar, text).starts_with(expected), "{}", check(grammar, text));
        }
    }
}
