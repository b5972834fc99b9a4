use serde::Deserialize;

use super::{Language, naive};
use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::language::syntax::random::{Generator, Level};
use crate::language::syntax::{Expr, parse};

fn members(expr: &Expr, alphabet: &Alphabet, max_len: usize) -> Vec<String> {
    let (language, budget) = (Language::new(expr, alphabet).unwrap(), Budget::default());
    let words = alphabet.words().take_while(|word| word.len() <= max_len);
    words
        .filter(|word| language.contains(word, &budget).unwrap())
        .map(|word| alphabet.decode(&word))
        .collect()
}

#[test]
fn every_construct_has_its_listed_words() {
    #[derive(Deserialize)]
    struct Case {
        alphabet: String,
        expr: String,
        max_len: usize,
        words: Vec<String>,
    }
    for line in include_str!("../../../tests/data/membership.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let alphabet = Alphabet::new(&case.alphabet).unwrap();
        let expr = parse(&case.expr, &alphabet)
            .unwrap_or_else(|errors| panic!("{}: {errors:?}", case.expr));
        assert_eq!(members(&expr, &alphabet, case.max_len), case.words, "{}", case.expr);
    }
}

#[test]
fn the_added_constructs_have_their_words() {
    for (symbols, text, words) in [
        ("ab", "XOR(BEGIN(a),END(a))", "ab ba aab abb baa bba"),
        ("ab", "SUBSEQ(aa)", "aa aaa aab aba baa"),
        ("ab", "EVERYPREFIX(COUNT(a)>=COUNT(b))&!EPS", "a aa ab aaa aab aba"),
        ("ab", "EVERYSUFFIX(!BEGIN(b))&!EPS", "a aa aaa"),
        ("ab", "EVERYFACTOR(LEN=2->HAS(b))&LEN=3", "aba abb bab bba bbb"),
        ("ab", "EVERYBLOCK(a,LEN EVEN)&HAS(a)", "aa aab baa"),
        ("ab", "BLOCKS(a)=2|BLOCKS(b,LEN=2)=1", "bb aba abb bba"),
        ("10", "VALUE=3|VALUE(3)=9", "11 100 011"),
    ] {
        let alphabet = Alphabet::new(symbols).unwrap();
        assert_eq!(
            members(&parse(text, &alphabet).unwrap(), &alphabet, 3).join(" "),
            words,
            "{text}"
        );
    }
}

#[test]
fn the_evaluator_agrees_with_the_definitions() {
    let runs = [
        ("ab", Level::Counting, 3, 5, 400),
        ("01", Level::Counting, 2, 5, 200),
        ("abc", Level::Numbers, 3, 3, 200),
        ("ab", Level::Words, 3, 4, 300),
    ];
    for (seed, (symbols, level, depth, max_len, rounds)) in runs.into_iter().enumerate() {
        let mut generator = Generator::new(seed as u64, symbols, level);
        for _ in 0..rounds {
            let (expr, alphabet) = (generator.expr(depth), &generator.alphabet);
            let words = alphabet
                .words()
                .take_while(|word| word.len() <= max_len)
                .map(|word| alphabet.decode(&word));
            let expected: Vec<_> =
                words.filter(|word| naive::matches(&expr, word, alphabet)).collect();
            assert_eq!(members(&expr, alphabet, max_len), expected, "{expr}");
        }
    }
}
