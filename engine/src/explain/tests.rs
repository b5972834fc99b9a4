use super::*;
use crate::syntax::parse;

fn alphabet_of(texts: &[&str]) -> Alphabet {
    Alphabet::new(if texts.concat().contains('c') { "abc" } else { "ab" }).unwrap()
}

fn explained(attempt: &str, solution: &str, previous: Option<&str>, lang: Lang) -> Explanation {
    let alphabet = &alphabet_of(&[attempt, solution]);
    let read = |text: &str| parse(text, alphabet).unwrap();
    let (solutions, attempt, previous) = (&[read(solution)], &read(attempt), previous.map(read));
    explain(&Task { alphabet, lang, solutions, attempt, previous: previous.as_ref(), word: None })
}

/// The mistakes' names, after a check that each has a question of its own in both languages.
pub fn kinds(attempt: &str, solution: &str) -> Vec<String> {
    let [en, de] =
        [Lang::En, Lang::De].map(|lang| explained(attempt, solution, None, lang).mistakes);
    for (en, de) in en.iter().zip(&de) {
        assert!(
            en.message.contains('?') && de.message.contains('?') && en.message != de.message,
            "{en:?} {de:?}"
        );
    }
    en.into_iter().map(|mistake| mistake.kind).collect()
}
