//! Building a sentence from phrases.

use std::collections::VecDeque;

use super::super::phrases::{Offer, append, offers};
use super::*;
use crate::sentences::score::{Fit, fit};
use crate::tutor::course::{Course, Parsed};

#[test]
fn tapping_offered_phrases_leads_to_a_sentence_that_is_understood() {
    let mut random = fastrand::Rng::with_seed(1);
    for lang in [Lang::En, Lang::De].repeat(6) {
        let mut text = String::new();
        for taps in 1.. {
            let mut phrases = next_phrases(&text, &ab(), lang, &Glossary::default());
            let longer = phrases.swap_remove(random.usize(..phrases.len())).1;
            assert!(longer.starts_with(&text) && taps < 20, "{text} → {longer}");
            text = longer;
            if taps >= 3 && translate(&text, &ab(), lang, &[]).is_ok() {
                break;
            }
        }
    }
}

/// Whether taps on offered phrases lead from `text` to `goal`.
fn leads(text: &str, goal: &str, alphabet: &Alphabet, lang: Lang) -> bool {
    let next =
        || next_phrases(text, alphabet, lang, &Glossary::default()).into_iter().map(|own| own.1);
    text == goal
        || next().any(|own| {
            own.len() > text.len() && goal.starts_with(&own) && leads(&own, goal, alphabet, lang)
        })
}

/// `tapped.txt` has an English and a German way for each.
#[test]
fn each_bundled_exercise_can_be_solved_by_tapping() {
    let ways = include_str!("../../../../tests/data/answers/tapped.txt");
    let mut failures = Vec::new();
    for exercise in Course::bundled().exercises.iter().filter(|own| !own.converse) {
        let line = ways.lines().find_map(|line| line.strip_prefix(&format!("{} | ", exercise.id)));
        let Parsed { alphabet, solutions, .. } = exercise.parse().unwrap();
        for (text, lang) in line.expect(&exercise.id).split(" | ").zip([Lang::En, Lang::De]) {
            let readings =
                translate(text, &alphabet, lang, &[]).map(|own| own.readings).unwrap_or_default();
            let is_right =
                readings.iter().any(|own| fit(&own.expr, &solutions, &alphabet) == Fit::Proved);
            let is_tapped = leads("", text, &alphabet, lang);
            failures.extend((!is_right || !is_tapped).then_some((text, is_right, is_tapped)));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn each_phrase_can_be_reached() {
    let (alphabet, glossary) = (Alphabet::new("01").unwrap(), Glossary::default());
    for lang in [Lang::En, Lang::De] {
        let offers = offers(&alphabet, lang, &glossary);
        // A phrase is the same whichever symbol it names.
        let name = |offer: &Offer| (offer.phrase.replace('1', "0"), offer.to);
        let mut unreached = Vec::from_iter(offers.iter().map(name));
        let (mut open, mut seen) = (VecDeque::from([(String::new(), "start")]), Vec::new());
        while let Some((text, step)) = open.pop_front() {
            let shown = next_phrases(&text, &alphabet, lang, &glossary);
            for offer in offers.iter().filter(|offer| offer.from == step) {
                let longer = append(&text, &offer.phrase);
                if shown.iter().any(|own| own.1 == longer) {
                    unreached.retain(|own| *own != name(offer));
                    // A few texts for each step are enough to go on from.
                    if seen.iter().filter(|own| **own == offer.to).count() < 8 {
                        seen.push(offer.to);
                        open.push_back((longer, offer.to));
                    }
                }
            }
        }
        assert_eq!(unreached, []);
    }
}
