use serde::Deserialize;

use super::compared;
use crate::solve::decide::{Proof, Verdict};

#[test]
fn the_labelled_pairs_get_their_verdicts() {
    #[derive(Deserialize)]
    struct Pair {
        alphabet: String,
        left: String,
        right: String,
        equivalent: bool,
        witness: Option<String>,
    }
    let mut undecided = Vec::new();
    for line in include_str!("../../../../tests/data/pairs.jsonl").lines() {
        let pair: Pair = serde_json::from_str(line).unwrap();
        let found = compared(&pair.alphabet, &pair.left, &pair.right);
        if let Verdict::Undecided { .. } = found.verdict {
            undecided.push(pair.left);
            continue;
        }
        assert_eq!(found.verdict != Verdict::Different, pair.equivalent, "{line}");
        let shortest = found.missing.iter().chain(&found.extra).map(String::len).min();
        assert_eq!(shortest, pair.witness.map(|word| word.len()), "{line}");
    }
    assert_eq!(undecided, ["LEN EVEN&!(EX(u):u;u)"]);
}

#[test]
fn each_kind_of_language_has_its_proof() {
    for (symbols, left, right, proof) in [
        (
            "ab",
            "EX(i):REP(=i,a);(HAS(=i,b)|EPS)",
            "EX(n):REP(=n,a);(EPS|HAS(=n,b))",
            Proof::Renaming,
        ),
        ("ab", "PALINDROME", "EX(u):u&REVERSE(u)", Proof::Rewriting),
        ("a", "REP(=2000000000,a)", "REP(a)&LEN=2000000000", Proof::Rewriting),
        ("abc", "FORALL(i):AT(i,a)->AT(i+1,b)", "REP(b|c|ab)", Proof::Automata),
        ("ab", "COUNT(ab)=COUNT(ba)", "LEN<2|(a;TRUE;a)|(b;TRUE;b)", Proof::Automata),
        ("01", "VALUE=0 MOD 3", "REP(0|(1;REP(0;REP(1);0);1))", Proof::Automata),
        ("ab", "EVERYBLOCK(a,LEN EVEN)", "REP(aa|b)", Proof::Automata),
        ("ab", "REP(REP(PALINDROME;a))", "REP(PALINDROME;a)", Proof::SharedParts),
        ("ab", "COUNT(a)>COUNT(b)", "HAS(a)&2*COUNT(a)>LEN", Proof::Counts),
        (
            "ab",
            "EX(i):HAS(=i,a);b;REP(=i,a)",
            "HAS(b)&(EX(i):END(=i,a)&COUNT(a)=2*i)",
            Proof::Splits,
        ),
        ("ab", "EX(i):HAS(=i,a);HAS(=i,b)", "TRUE", Proof::Splits),
        ("ab", "EX(n,>=3):REP(=n,a);TRUE;REP(=n,b)", "BEGIN(aaa)&END(bbb)", Proof::Splits),
        ("ab", "(EX(u):u;u;u)&!HAS(ba)", "REP(aaa)|REP(bbb)", Proof::Bounded),
        ("ab", "EVERYPREFIX(COUNT(a)>=COUNT(b))", "!(COUNT(a)=COUNT(b);b;TRUE)", Proof::Prefixes),
        (
            "ab",
            "EVERYPREFIX(COUNT(a)-COUNT(b) IS(>=0&<=2))&COUNT(a)=COUNT(b)",
            "REP(a;REP(ab);b)",
            Proof::Prefixes,
        ),
        ("ab", "PALINDROME", "FORALL(i,POS):AT(i,a)<->AT(LEN+1-i,a)", Proof::Halves),
        ("abc", "EX(u):(u&ALPH(a,b):TRUE);c;REVERSE(u)", "PALINDROME&HAS(=1,c)", Proof::Halves),
    ] {
        assert_eq!(compared(symbols, left, right).verdict, Verdict::Equivalent(proof), "{left}");
    }
}

#[test]
fn both_first_words_are_given() {
    let found = compared("ab", "HAS(REP(=3,a))", "HAS(=3,a)");
    assert_eq!((found.missing.as_deref(), found.extra.as_deref()), (Some("aaaa"), Some("aaba")));
    let found = compared("ba", "COUNT(b)>=COUNT(a)", "COUNT(b)>COUNT(a)|EPS");
    assert_eq!(
        (found.missing.as_deref(), found.no_missing, found.extra, found.no_extra),
        (Some("ba"), false, None, true)
    );
}

#[test]
fn a_witness_may_be_long() {
    assert_eq!(compared("ab", "REP(=0 MOD 97,a)", "EPS|REP(=97,a)").missing, Some("a".repeat(194)));
    let found = compared("ab", "EX(i):REP(=i,a);REP(=i,b)", "EX(i,<300):REP(=i,a);REP(=i,b)");
    assert_eq!(found.missing, Some("a".repeat(300) + &"b".repeat(300)));
}

#[test]
fn symbols_that_nobody_names_still_count() {
    let found = compared("0123456789", "!HAS(0)", "ALPH(1,3):TRUE");
    assert_eq!((found.missing.as_deref(), found.no_extra), (Some("2"), true));
    assert_eq!(compared("abcde", "LEN=2", "LEN=2&PALINDROME").missing.as_deref(), Some("ab"));
}

#[test]
fn what_is_too_large_is_undecided() {
    for (left, right) in [
        ("REP(=2000000000,a)", "REP(=2000000001,a)"),
        ("9223372036854775807*(LEN+2)>0", "TRUE"),
        ("4611686018427387904*COUNT(a)>=COUNT(b)", "HAS(a)|EPS"),
    ] {
        assert!(matches!(compared("ab", left, right).verdict, Verdict::Undecided { .. }), "{left}");
    }
}
