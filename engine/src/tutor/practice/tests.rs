use std::collections::BTreeSet;

use super::*;
use crate::api::PRACTICE_LEVELS;
use crate::base::budget::Budget;
use crate::language::syntax::Expr;
use crate::notation::{Acceptor, Notation};
use crate::tutor::explain::{Task, explain};

const MAX_ANSWER_CHARS: usize = 160;

/// Every variant, each under another renaming.
fn members(family: &Family) -> impl Iterator<Item = (Member<'_>, Expr)> {
    let renamings = family.renamings().iter().cycle();
    (0..family.variants().max(3)).zip(renamings).map(|(variant, symbols)| {
        let member = family.member(variant % family.variants(), symbols);
        let solution = parse(&member.fill(&family.solution), &member.alphabet);
        (member, solution.expect(&family.name))
    })
}

#[test]
fn every_form_shows_its_solution_and_none_is_trivial() {
    let budget = Budget::new(u64::MAX);
    for family in Family::bundled() {
        for (member, solution) in members(&family) {
            let alphabet = &member.alphabet;
            let members = |mut acceptor: Acceptor| {
                let words = alphabet.words().take(1100);
                Vec::from_iter(words.map(|word| acceptor.accepts(&word, &budget).unwrap()))
            };
            let expected = members(Acceptor::of_nile(&solution, alphabet).unwrap());
            let long = &expected[60..];
            assert!(long.contains(&true) && long.contains(&false), "{solution}");
            let forms = member.forms(&solution);
            assert!(!forms.is_empty(), "{solution}");
            for form in forms {
                let shown = Notation::parse(form.kind().unwrap(), form.text(), Some(alphabet));
                let shown = shown.unwrap_or_else(|error| panic!("{form:?}: {error:?}"));
                assert!(members(shown.acceptor(alphabet).unwrap()) == expected, "{form:?}");
            }
        }
    }
}

#[test]
fn every_model_answer_is_short_and_reads_back() {
    let mut faults = Vec::new();
    for family in Family::bundled() {
        for (Member { alphabet, .. }, solution) in members(&family) {
            for lang in [Lang::En, Lang::De] {
                let text = sentence(&solution, &alphabet, lang).to_string();
                let is_short = text.chars().count() <= MAX_ANSWER_CHARS;
                if !is_short || !reads_back(&text, &solution, &alphabet, lang) {
                    faults.push(text);
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_family_invites_the_mistakes_that_it_lists() {
    let mut faults = Vec::new();
    for family in Family::bundled() {
        let (member, solution) = members(&family).next().unwrap();
        for (kind, slip) in &family.slips {
            let attempt = &parse(&member.fill(slip), &member.alphabet).expect(slip);
            let solutions = std::slice::from_ref(&solution);
            let named = explain(&Task::new(&member.alphabet, Lang::En, solutions, attempt));
            if named.mistakes.first().is_none_or(|first| first.kind != *kind) {
                let named: Vec<_> = named.mistakes.iter().map(|own| &own.kind).collect();
                faults.push(format!("{}: {attempt} is {named:?}, not {kind}", family.name));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn seeds_give_varied_exercises_and_the_same_seed_the_same_one() {
    let mut notations = BTreeSet::new();
    for level in 1..=PRACTICE_LEVELS {
        let drawn: Vec<_> = (0..20).map(|seed| exercise(level, seed, &[]).unwrap().0).collect();
        assert_eq!(exercise(level, 7, &[]).unwrap().0, drawn[7]);
        assert!(drawn.iter().all(|own| own.parse().is_ok()));
        assert!(BTreeSet::from_iter(drawn.iter().map(|own| &own.id)).len() >= 15, "{level}");
        notations.extend(drawn.iter().filter_map(|own| names(own.shown.as_ref()?)));
    }
    assert_eq!(notations.len(), 6);
    assert_eq!(exercise(PRACTICE_LEVELS + 1, 0, &[]), None);
}

#[test]
fn most_exercises_train_a_favoured_mistake() {
    let favour = ["wrong_side", "no_such_kind"].map(String::from);
    let drawn = (0..30).map(|seed| exercise(3, seed, &favour).unwrap());
    let training: Vec<_> = drawn.filter(|(_, kind)| kind.is_some()).collect();
    assert!((15..30).contains(&training.len()), "{}", training.len());
    for (exercise, kind) in training {
        assert_eq!(kind, Some(&favour[0]));
        assert!(exercise.solutions[0].starts_with("FORALL"), "{exercise:?}");
    }
}
