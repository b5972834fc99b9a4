//! What an unknown word may have been meant as.

use super::grammar::{Grammar, Lexicon};
use super::tokens::spelled;
use crate::base::alphabet::Alphabet;

const MAX_WORD_LEN: usize = 30;
const KEY_ROWS: [&str; 3] = ["qwertzuiop", "asdfghjkl", "xcvbnm"];

/// The nearest known words to an ASCII word. None, if one of them is a negation or a number: a
/// guess there would turn the meaning round. Words over the alphabet are never candidates.
pub fn corrections(
    word: &str,
    grammar: &Grammar,
    lexicon: &Lexicon,
    alphabet: &Alphabet,
) -> Vec<String> {
    if !(3..=MAX_WORD_LEN).contains(&word.len()) {
        return Vec::new();
    }
    let is_known =
        |word: &String| !lexicon.find(word).is_empty() && spelled(word, alphabet).is_none();
    let mut near: Vec<String> = slips(word).into_iter().filter(is_known).collect();
    if near.is_empty() && word.len() >= 5 {
        near = edits(word).into_iter().filter(is_known).collect();
    }
    if near.is_empty() && word.len() == 4 {
        near = stray_keys(word).into_iter().filter(is_known).collect();
    }
    if near.is_empty() && word.len() >= 9 {
        near = distant(word, lexicon);
    }
    let is_exact =
        |word: &String| lexicon.find(word).iter().any(|&it| grammar.is_in_class(it, "exact"));
    // "ungerade" is not a misspelt "gerade".
    let loses_negation = |near: &String| {
        ["un", "in", "non"].iter().any(|it| word.starts_with(it) && !near.starts_with(&it[..1]))
    };
    if near.iter().any(|word| is_exact(word) || loses_negation(word)) {
        return Vec::new();
    }
    let rank = |&at: &usize| (!lexicon.words.contains_key(&*near[at]), near[at].len(), &near[at]);
    if let Some(likeliest) = (0..near.len()).min_by_key(rank) {
        near.swap(0, likeliest);
    }
    near
}

/// Two known words, or a word over the alphabet and a known one, written as one.
pub fn compound<'a>(
    word: &'a str,
    lexicon: &Lexicon,
    alphabet: &Alphabet,
) -> Option<(&'a str, &'a str)> {
    let is_known = |part: &str| part.len() >= 3 && !lexicon.find(part).is_empty();
    let cuts = (1..word.len().min(MAX_WORD_LEN)).rev().map(|at| word.split_at(at));
    cuts.into_iter().find(|&(first, second)| {
        is_known(second)
            && (is_known(first) || second.len() > 4 && spelled(first, alphabet).is_some())
    })
}

/// The slips that seldom give another real word: swapped, doubled and dropped letters.
fn slips(word: &str) -> Vec<String> {
    let mut found = Vec::new();
    for at in 1..word.len() {
        let (before, last, next, after) =
            (&word[..at - 1], &word[at - 1..at], &word[at..=at], &word[at + 1..]);
        found.push(if last == next {
            [before, last, after].concat()
        } else {
            [before, next, last, after].concat()
        });
    }
    for umlaut in ["ae", "oe", "ue"] {
        for (at, _) in word.match_indices(umlaut).filter(|it| it.0 > 0) {
            found.push([&word[..at - 1], umlaut, &word[at - 1..at], &word[at + 2..]].concat());
            let (next, after) = word[at + 2..].split_at(usize::from(at + 2 < word.len()));
            found.push([&word[..at], next, umlaut, after].concat());
        }
    }
    for (before, after) in (1..=word.len()).map(|at| word.split_at(at)) {
        let letters = if word.len() > 3 { "abcdefghijklmnopqrstuvwxyz" } else { "aehiou" };
        found.extend(letters.chars().map(|letter| format!("{before}{letter}{after}")));
    }
    found
}

/// One letter too many, or one wrong letter after the first.
fn edits(word: &str) -> Vec<String> {
    let mut found = Vec::new();
    for at in 1..word.len() {
        let (before, after) = (&word[..at], &word[at + 1..]);
        found.push([before, after].concat());
        found.extend(('a'..='z').map(|letter| format!("{before}{letter}{after}")));
    }
    found
}

/// One letter after the first, replaced by its neighbour on the keyboard.
fn stray_keys(word: &str) -> Vec<String> {
    let mut found = Vec::new();
    for at in 1..word.len() {
        for pair in KEY_ROWS.iter().flat_map(|row| row.as_bytes().windows(2)) {
            if let Some(side) = pair.iter().position(|&key| key == word.as_bytes()[at]) {
                let letter = char::from(pair[1 - side]);
                found.push(format!("{}{letter}{}", &word[..at], &word[at + 1..]));
            }
        }
    }
    found
}

/// Known words at a distance of two.
fn distant(word: &str, lexicon: &Lexicon) -> Vec<String> {
    let alike = |known: &&&str| known.len() >= 7 && known.as_bytes()[..2] == word.as_bytes()[..2];
    let inflected = (lexicon.stems.keys().filter(alike)).flat_map(|stem| {
        lexicon.endings.iter().chain(&[""]).map(move |ending| [*stem, ending].concat())
    });
    let known = lexicon.words.keys().filter(alike).map(|word| word.to_string()).chain(inflected);
    known.filter(|known| strsim::osa_distance(word, known) <= 2).collect()
}
