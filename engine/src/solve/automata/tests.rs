//! Each construction against its definition, on random automata and all short words.

use fastrand::Rng;

use super::*;
use crate::base::alphabet::{Alphabet, Letter};
use crate::base::arithmetic::Relation;
use crate::base::budget::Budget;

fn words(max_len: usize) -> impl Iterator<Item = Vec<Letter>> {
    Alphabet::new("ab").unwrap().words().take_while(move |word| word.len() <= max_len)
}

fn random_dfa(rng: &mut Rng, states: u32) -> Dfa {
    let table: Vec<_> =
        (0..states).map(|_| ([rng.u32(..states), rng.u32(..states)], rng.bool())).collect();
    Dfa::explore(
        2,
        0,
        &Budget::default(),
        |&state: &u32, letter| Ok(table[state as usize].0[letter]),
        |&state| table[state as usize].1,
    )
    .unwrap()
}

fn minimal(dfa: &Dfa) -> Dfa {
    dfa.minimized(&Budget::default()).unwrap()
}

#[test]
fn hopcroft_agrees_with_reversing_twice() {
    let (mut rng, budget) = (Rng::with_seed(1), Budget::default());
    for _ in 0..500 {
        let dfa = random_dfa(&mut rng, 9);
        assert_eq!(minimal(&dfa), dfa.reversed(&budget).unwrap().reversed(&budget).unwrap());
    }
}

#[test]
fn products_and_wirings_have_the_words_of_their_definitions() {
    let (mut rng, budget) = (Rng::with_seed(2), Budget::default());
    for _ in 0..300 {
        let [x, y, z] = [3, 3, 2].map(|states| minimal(&random_dfa(&mut rng, states)));
        let times =
            Lasso { allowed: (0..4).map(|_| rng.bool()).collect(), loop_start: rng.usize(..4) };
        let allowed = |n: usize| {
            times.allowed
                [if n < 4 { n } else { times.loop_start + (n - 4) % (4 - times.loop_start) }]
        };
        let (both, chain) = (
            x.intersection(&y, &budget).unwrap(),
            Dfa::concatenation(&[&x, &y, &z], &budget).unwrap(),
        );
        let repeated = x.repetition(&times, &budget).unwrap();
        for word in words(5) {
            let advance = |ends: Vec<usize>, dfa: &Dfa| {
                (0..=word.len())
                    .filter(|&end| {
                        ends.iter().any(|&start| start <= end && dfa.accepts(&word[start..end]))
                    })
                    .collect()
            };
            assert_eq!(both.accepts(&word), x.accepts(&word) && y.accepts(&word));
            assert_eq!(
                chain.accepts(&word),
                [&x, &y, &z].into_iter().fold(vec![0], advance).contains(&word.len())
            );
            let mut powers =
                std::iter::successors(Some(vec![0]), |ends| Some(advance(ends.clone(), &x)))
                    .take(12)
                    .enumerate();
            assert_eq!(
                repeated.accepts(&word),
                powers.any(|(n, ends)| allowed(n) && ends.contains(&word.len()))
            );
        }
    }
}

#[test]
fn both_subset_constructions_agree() {
    let (mut rng, budget) = (Rng::with_seed(3), Budget::default());
    for _ in 0..200 {
        let mut nfa = Nfa::new(2);
        nfa.start = vec![rng.u32(..7), rng.u32(..7)];
        for _ in 0..7 {
            nfa.push_state(rng.bool(), &budget, |_, targets| {
                targets.extend((0..rng.u8(..3)).map(|_| rng.u32(..7)))
            })
            .unwrap();
            if rng.u8(..5) == 0 {
                nfa.last_covers_all_before();
            }
        }
        assert_eq!(nfa.with_bit_sets(&budget), nfa.with_lists(&budget));
    }
}

#[test]
fn differences_are_the_first_words_in_either_direction() {
    let (mut rng, budget) = (Rng::with_seed(4), Budget::default());
    for _ in 0..500 {
        let (x, y) = (random_dfa(&mut rng, 3), random_dfa(&mut rng, 3));
        let first = |inside: &Dfa, outside: &Dfa| {
            words(8).find(|word| inside.accepts(word) && !outside.accepts(word))
        };
        let expected = [first(&x, &y), first(&y, &x)];
        assert_eq!(x.differences(&y, Direction::Forward, &budget).unwrap(), expected);
        let (x, y) = (x.reversed(&budget).unwrap(), y.reversed(&budget).unwrap());
        assert_eq!(x.differences(&y, Direction::Backward, &budget).unwrap(), expected);
    }
}

#[test]
fn automata_too_large_for_a_grid_are_still_compared() {
    let budget = Budget::default();
    let multiples = |modulus: u32| {
        Dfa::explore(1, 1, &budget, |&rest: &u32, _| Ok((rest + 1) % modulus), |&rest| rest == 0)
            .unwrap()
    };
    let [only_small, only_large] =
        multiples(2500).differences(&multiples(5000), Direction::Forward, &budget).unwrap();
    assert_eq!((only_small.map(|word| word.len()), only_large), (Some(2499), None));
}

#[test]
fn a_tested_tally_accepts_by_its_total() {
    let (mut rng, budget) = (Rng::with_seed(5), Budget::default());
    let mut regular = 0;
    for _ in 0..1000 {
        let low = rng.i64(-2..=0);
        let table: Vec<_> = (0..6).map(|_| (rng.u32(..3), rng.i64(low..=2))).collect();
        let tally = Tally::explore(
            2,
            0,
            &budget,
            |&state: &u32, letter| Ok(table[state as usize * 2 + letter]),
            |&state| Ok(i64::from(state) - 1),
        )
        .unwrap();
        let (constant, relation) = (
            rng.i64(-5..=2),
            [Relation::NonNegative, Relation::Zero, Relation::MultipleOf(3)][rng.usize(..3)],
        );
        let Some(dfa) = tally.test(constant, relation, &budget).unwrap() else { continue };
        regular += 1;
        for word in words(7) {
            let step = |(state, total), &letter: &Letter| {
                (tally.step(state, letter.into()).0, total + tally.step(state, letter.into()).1)
            };
            let (state, total) = word.iter().fold((0, constant), step);
            assert_eq!(dfa.accepts(&word), relation.holds(total + tally.closing(state)));
        }
    }
    assert!(regular > 700, "{regular}");
}
