use std::collections::BTreeSet;

use fastrand::Rng;

use super::claims::Claim;
use super::simulation::{Outcome, simulate};
use super::*;
use crate::language::semantics::Language;
use crate::language::syntax::parse;
use crate::notation::{Form, Given, Kind, Notation};
use crate::solve::automata::Dfa;
use crate::solve::decide::{Comparison, Proof, Verdict};
use crate::solve::grammars::random::{self, mutant, rewritten};

const MAX_LEN: usize = 7;
const STEPS: u64 = 12_000_000;

/// Right pairs over a and b, and the proof that each is named after.
const RIGHT: [(&str, &str, Proof); 14] = [
    ("EX(n):REP(=n,a);REP(=n,b)", "S -> aaSbb | ab | ε", Proof::Bounded),
    ("EX(i,j):(REP(=i,a);REP(=j,b))&j<=i&i<=2*j", "S -> aaSb | U\nU -> aUb | ε", Proof::Bounded),
    ("!(EX(n):REP(=n,a);REP(=n,b))", "S -> aSb | bY | Ya\nY -> bY | aY | ε", Proof::Derivations),
    ("PALINDROME", "S -> XaX | aSa | bSb | b | ε\nX -> ε", Proof::Renaming),
    ("!PALINDROME", "R -> XRX | aTb | bTa\nT -> XTX | X | ε\nX -> a | b", Proof::Derivations),
    ("COUNT(a)=COUNT(b)", "S -> aSbS | bSaS | ε", Proof::Induction),
    ("COUNT(a)=COUNT(b)", "S -> aB | bA | ε\nA -> aS | bAA\nB -> bS | aBB", Proof::Induction),
    ("COUNT(a)>COUNT(b)", "S -> a | aS | bSS | SbS | SSb", Proof::Induction),
    ("COUNT(a)>=COUNT(b)", "S -> SS | aSb | bSa | a | ε", Proof::Induction),
    ("COUNT(a)=2*COUNT(b)", "S -> SS | aaSb | bSaa | aSbSa | ε", Proof::Induction),
    ("EVERYPREFIX(COUNT(a)>=COUNT(b))", "S -> aS | aSbS | ε", Proof::Induction),
    ("BALANCED(ab)", "S -> SS | aSb | ε", Proof::Induction),
    ("HAS(EVEN,a)", "S -> aSa | bS | Sb | ε", Proof::Induction),
    ("HAS(>=2,a)", "S -> XaXaX\nX -> aX | bX | ε", Proof::Automata),
];

fn ab() -> Alphabet {
    Alphabet::new("ab").unwrap()
}

fn plain(text: &str) -> Cfg {
    let Form::Grammar(own) = Notation::parse(Kind::Grammar, text, Some(&ab())).unwrap().form else {
        panic!()
    };
    own.plain(&ab())
}

fn nile_words(expr: &Expr) -> BTreeSet<Vec<Letter>> {
    let language = Language::new(expr, &ab()).unwrap();
    let words = Vec::from_iter(ab().words().take_while(|word| word.len() <= MAX_LEN));
    words.into_iter().filter(|word| language.contains(word, &Budget::default()).unwrap()).collect()
}

fn compared(solution: Result<&Expr, &Cfg>, attempt: &Cfg, steps: u64) -> Comparison {
    let budget = Budget::default();
    let (other, own) = (
        solution.map_err(|it| it.simplified(&budget).unwrap()),
        attempt.simplified(&budget).unwrap(),
    );
    let derives = |own: &Cfg, word: &[Letter], budget: &Budget| {
        Ok(!own.derivations(word, budget)?.is_empty())
    };
    let mut membership = |word: &[Letter], budget: &Budget| {
        let in_solution = match solution {
            Ok(expr) => Language::new(expr, &ab())?.contains(word, budget)?,
            Err(grammar) => derives(grammar, word, budget)?,
        };
        Ok([in_solution, derives(attempt, word, budget)?])
    };
    let sides =
        [other.as_ref().map_or_else(Side::Grammar, |it| Side::Nile(it)), Side::Grammar(&own)];
    compare(sides, &ab(), &mut membership, &Budget::new(steps)).unwrap()
}

fn assert_fits(found: &Comparison, solution: &BTreeSet<Vec<Letter>>, attempt: &Cfg) {
    let words = random::words(attempt, MAX_LEN);
    assert!(!found.no_missing || solution.is_subset(&words), "{attempt:?}");
    assert!(!found.no_extra || words.is_subset(solution), "{attempt:?}");
    assert!(words == *solution || found.verdict == Verdict::Different, "{attempt:?}");
}

#[test]
fn textbook_grammars_are_proved() {
    let verdict = |(nile, grammar, _): (&str, &str, Proof)| {
        compared(Ok(&parse(nile, &ab()).unwrap()), &plain(grammar), Budget::DEFAULT_STEPS).verdict
    };
    assert_eq!(RIGHT.map(verdict), RIGHT.map(|own| Verdict::Equivalent(own.2)));
}

#[test]
fn a_rewritten_grammar_is_proved_and_a_mutant_is_judged_as_its_words_say() {
    for seed in 0..120 {
        let random = &mut Rng::with_seed(seed);
        let grammar = random::grammar(random, 2);
        let same = rewritten(&rewritten(&grammar, random), random);
        let found = compared(Err(&grammar), &same, Budget::DEFAULT_STEPS);
        assert!(matches!(found.verdict, Verdict::Equivalent(_)), "{grammar:?} {same:?}");
        let other = mutant(&grammar, 2, random);
        assert_fits(
            &compared(Err(&grammar), &other, STEPS),
            &random::words(&grammar, MAX_LEN),
            &other,
        );
    }
}

/// The search for words would hide a method that proves too much, so each is asked by itself.
#[test]
fn no_method_proves_a_mutant_to_have_words_that_it_lacks() {
    let (mut proved, mut refused) = ([0; 3], 0);
    for (seed, (_, text, _)) in (0..280).zip(RIGHT.iter().cycle()) {
        let (random, budget) = (&mut Rng::with_seed(seed), || Budget::new(STEPS / 6));
        let small = plain(text).simplified(&budget()).unwrap();
        let large = mutant(&small, 2, random).simplified(&budget()).unwrap();
        let words = random::words(&large, MAX_LEN);
        let holds = random::words(&small, MAX_LEN).is_subset(&words);
        refused += usize::from(!holds);
        let follows = matches!(simulate(&large, &small, 2, 1, &budget()), Ok(Outcome::Follows));
        let covers = cover::covers(&large, &small, &budget()) == Ok(true);
        assert!(holds || !(follows || covers), "{large:?} {small:?}");
        let (weights, totals) = (
            [1, -random.i64(1..=2)],
            [0..=0, 0..=claims::FAR, 1..=claims::FAR][random.usize(..3)].clone(),
        );
        let goal =
            Claim { totals: totals.clone().collect(), ..Claim::regular(Dfa::constant(2, true)) };
        let has_all = induction::has_all(&large, &goal, false, &weights, &budget()) == Ok(true);
        let is_goal = |word: &Vec<Letter>| {
            totals.contains(&word.iter().map(|&it| weights[it as usize]).sum())
        };
        let alphabet = ab();
        let mut goals =
            alphabet.words().skip(1).take_while(|word| word.len() <= MAX_LEN).filter(is_goal);
        assert!(
            !has_all || goals.all(|word| words.contains(&word)),
            "{large:?} {weights:?} {totals:?}"
        );
        proved
            .iter_mut()
            .zip([follows, covers, has_all])
            .for_each(|(count, own)| *count += usize::from(own));
    }
    assert!(refused > 100 && proved.iter().all(|&count| count > 5), "{refused} {proved:?}");
}

#[test]
fn a_mutant_of_a_textbook_grammar_is_judged_as_its_words_say() {
    for (seed, (nile, text, _)) in (0..140).zip(RIGHT.iter().cycle()) {
        let (expr, other) =
            (parse(nile, &ab()).unwrap(), mutant(&plain(text), 2, &mut Rng::with_seed(seed)));
        assert_fits(&compared(Ok(&expr), &other, STEPS), &nile_words(&expr), &other);
    }
}

#[test]
fn a_bounded_grammar_and_its_nile_have_the_same_words() {
    let mut bounded = 0;
    for seed in 0..300 {
        let grammar = random::grammar(&mut Rng::with_seed(seed), 2);
        let budget = Budget::new(STEPS);
        if let Some(expr) = bounded_nile(&grammar.simplified(&budget).unwrap(), &ab(), &budget) {
            assert_eq!(nile_words(&expr), random::words(&grammar, MAX_LEN), "{grammar:?}");
            bounded += 1;
        }
    }
    assert!(bounded > 100, "{bounded}");
}

/// Each fault shows only at a word that no list reaches, and belongs to one method.
#[test]
fn a_fault_that_only_a_long_word_shows_is_found() {
    let [a, b] = ["a", "b"].map(|symbol| symbol.repeat(35));
    let equal = "S -> aSbS | bSaS | ε";
    for (nile, text) in [
        ("HAS(EVEN,a)", format!("S -> aSa | bS | Sb | ε | {a}{b}")),
        ("COUNT(a)=COUNT(b)", format!("{equal} | {a}{b}b")),
        ("EX(n):REP(=n,a);REP(=n,b)", format!("S -> aSb | ε | {a}{b}b")),
        ("BALANCED(ab)", format!("S -> aSbS | ε | {a}{b}ba")),
        ("PALINDROME", format!("S -> aSa | bSb | a | b | ε | {a}ba{a}")),
        ("COUNT(a)=COUNT(b)", "S -> aSb | bSa | abS | baS | Sab | Sba | ε".into()),
    ] {
        let attempt =
            Given::Notation(Box::new(Notation::parse(Kind::Grammar, &text, Some(&ab())).unwrap()));
        let found =
            Given::Nile(parse(nile, &ab()).unwrap()).compare(&attempt, &ab(), &Budget::default());
        assert_eq!(found.unwrap().verdict, Verdict::Different, "{text}");
    }
}

#[test]
fn words_come_from_the_language_and_not_from_the_alphabet() {
    let digits = Alphabet::new("0123456789").unwrap();
    let read =
        |kind, text| Given::Notation(Box::new(Notation::parse(kind, text, Some(&digits)).unwrap()));
    let (matched, budget) = (read(Kind::Grammar, "S -> 0S1 | ε"), Budget::default());
    let found = matched.compare(&read(Kind::Regex, "ε | 01 | 0011"), &digits, &budget).unwrap();
    assert_eq!(found.missing.as_deref(), Some("000111"));
    assert_eq!(matched.members(20, usize::MAX, &digits, &budget).0.len(), 11);
    assert_eq!(read(Kind::Regex, "01*").members(5, usize::MAX, &digits, &budget).0.len(), 5);
}
