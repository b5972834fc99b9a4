//! `members`: the words of a language up to a length.

use serde::{Deserialize, Serialize};

use super::language::{limit, read_languages};
use super::{ApiError, ErrorKind, LanguageInput, Op, Progress};
use crate::base::budget::Budget;
use crate::base::locale::Lang;
use crate::notation::MAX_TRIED_WORDS;
use crate::say;

/// Over one symbol, few words can already be very long.
const MAX_LISTED_LEN: usize = 5_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MembersRequest {
    pub alphabet: Option<String>,
    #[serde(default)]
    pub lang: Lang,
    pub language: LanguageInput,
    pub max_len: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MembersResponse {
    /// Shortest first, then in the alphabet's order.
    pub words: Vec<String>,
    /// How doubtful input was read.
    pub notes: Vec<String>,
}

impl Op for MembersRequest {
    type Response = MembersResponse;

    fn run(self, progress: &mut dyn FnMut(Progress)) -> Result<MembersResponse, ApiError> {
        let Self { lang, max_len, .. } = self;
        let (alphabet, [language]) =
            read_languages(self.alphabet.as_deref(), [("language", &self.language)], lang)?;
        let too_many = || {
            let message = say!(
                lang,
                "That passes the limit of {MAX_TRIED_WORDS} words, or of {MAX_LISTED_LEN} symbols in a word. Choose a smaller length.",
                "Das überschreitet die Grenze von {MAX_TRIED_WORDS} Wörtern oder {MAX_LISTED_LEN} Zeichen je Wort. Wähle eine kleinere Länge."
            );
            ApiError::new(ErrorKind::Limit, message).in_field("max_len")
        };
        if max_len > MAX_LISTED_LEN {
            return Err(too_many());
        }
        let (most, budget) = (MAX_TRIED_WORDS as usize, Budget::default());
        let (mut words, listed) = budget
            .lend(budget.left() / 2, |share| language.members(max_len, most + 1, &alphabet, share));
        let total = alphabet.words_up_to(max_len);
        if words.len() > most || listed.is_err() && total > MAX_TRIED_WORDS {
            return Err(too_many());
        }
        // What is too large to list by its structure may still be tried on a few words.
        if listed.is_err() {
            let mut acceptor = language.acceptor(&alphabet).map_err(limit(lang))?;
            words.clear();
            for (done, word) in (0..total as u32).zip(alphabet.words()) {
                if done % 1024 == 1023 {
                    progress(Progress { done, total: total as u32 });
                }
                words
                    .extend(acceptor.accepts(&word, &budget).map_err(limit(lang))?.then_some(word));
            }
        }
        let words = words.iter().map(|word| alphabet.decode(word)).collect();
        Ok(MembersResponse { words, notes: language.notes(lang) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn members(language: LanguageInput, max_len: usize) -> Result<MembersResponse, ApiError> {
        MembersRequest { alphabet: None, lang: Lang::En, language, max_len }.run(&mut |_| {})
    }

    #[test]
    fn a_notation_shows_its_alphabet_and_how_it_was_read() {
        let MembersResponse { words, notes } =
            members(LanguageInput::Regex("(1+0)*1".into()), 2).unwrap();
        assert_eq!((words.join(" "), notes.concat()), ("1 01 11".into(), "+ means “or”.".into()));
        assert_eq!(
            members(LanguageInput::Grammar("S -> (S)S | ε".into()), 4).unwrap().words,
            ["", "()", "(())", "()()"]
        );
        assert_eq!(
            members(LanguageInput::Set("{x^n y^n | n > 0}".into()), 4).unwrap().words,
            ["xy", "xxyy"]
        );
    }

    #[test]
    fn without_an_alphabet_doubtful_symbols_get_a_note_and_variables_stay_variables() {
        assert_eq!(
            members(LanguageInput::Regex("a.b".into()), 3).unwrap().notes,
            ["“.” is read as a symbol of the alphabet."]
        );
        assert_eq!(
            members(LanguageInput::Regex("0{2}{0,1}".into()), 3).unwrap().words,
            ["000", "001"]
        );
        assert_eq!(
            members(LanguageInput::Set("{w ∈ {a,b}* | ∃x: w = xx}".into()), 2).unwrap().words,
            ["", "aa", "bb"]
        );
    }

    #[test]
    fn a_thin_language_is_listed_over_any_alphabet() {
        for (language, max_len, count) in [
            (LanguageInput::Regex("01*".into()), 5, 5),
            (LanguageInput::Set("{0^n 1^n | n ≥ 0}".into()), 20, 11),
            (LanguageInput::Grammar("S -> 0S0 | 1S1 | ε".into()), 20, 2047),
        ] {
            let request = MembersRequest {
                alphabet: Some("0123456789".into()),
                lang: Lang::En,
                language,
                max_len,
            };
            assert_eq!(request.run(&mut |_| {}).unwrap().words.len(), count);
        }
    }

    #[test]
    fn what_cannot_be_listed_is_refused() {
        assert_eq!(
            members(LanguageInput::Nile("!a".into()), 2).unwrap_err().kind,
            ErrorKind::Alphabet
        );
        assert_eq!(
            members(LanguageInput::Regex("(a+b)*".into()), 17).unwrap_err().kind,
            ErrorKind::Limit
        );
    }
}
