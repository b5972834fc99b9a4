use std::collections::BTreeSet;

use super::*;

const MAX_LEN: usize = 5;

fn each_grammar(check: impl Fn(&Cfg, &BTreeSet<Vec<Letter>>, &Budget)) {
    for seed in 0..300 {
        let grammar = random::grammar(&mut fastrand::Rng::with_seed(seed), 2);
        check(&grammar, &random::words(&grammar, MAX_LEN), &Budget::default());
    }
}

#[test]
fn rewriting_and_listing_keep_the_words() {
    each_grammar(|grammar, words, budget| {
        assert_eq!(
            random::words(&grammar.simplified(budget).unwrap(), MAX_LEN),
            *words,
            "{grammar:?}"
        );
        let (proper, has_empty) = grammar.without_epsilon(budget).unwrap();
        let empty = has_empty.then(Vec::new);
        assert_eq!(
            BTreeSet::from_iter(random::words(&proper, MAX_LEN).into_iter().chain(empty)),
            *words
        );
        let mut listing = Words::new(grammar, budget).unwrap();
        let listed = (0..=MAX_LEN).flat_map(|_| listing.next_layer(budget).unwrap());
        assert_eq!(BTreeSet::from_iter(listed), *words, "{grammar:?}");
    });
}

#[test]
fn an_outline_holds_the_words_and_a_product_keeps_those_of_both() {
    each_grammar(|grammar, words, budget| {
        let outline = grammar.outline(2, budget).unwrap();
        assert!(words.iter().all(|word| outline.accepts(word)), "{grammar:?}");
        let other = random::grammar(&mut fastrand::Rng::with_seed(words.len() as u64), 2);
        let mut expected = random::words(&other, MAX_LEN);
        expected.retain(|word| outline.accepts(word));
        assert_eq!(random::words(&other.within(&outline, budget).unwrap(), MAX_LEN), expected);
        assert!(!grammar.is_strongly_regular() || expected.is_subset(words), "{grammar:?}");
    });
}

#[test]
fn a_grammar_that_is_proved_unambiguous_has_one_tree_for_each_word() {
    each_grammar(|grammar, words, budget| match grammar.ambiguity(&Budget::new(300_000)) {
        Ambiguity::None => {
            assert!(
                words.iter().all(|word| grammar.derivations(word, budget).unwrap().len() == 1),
                "{grammar:?}"
            )
        }
        Ambiguity::Word(word, both) => {
            assert_ne!(both[0], both[1]);
            for mut rules in both.map(Vec::into_iter) {
                assert_eq!(
                    grammar.derive(0, budget, |_| rules.next().unwrap().1),
                    Ok(word.clone())
                );
            }
        }
        Ambiguity::Searched { .. } => {}
    });
}
