use super::pairs::{FAMILIES, Family, Pair};
use crate::base::alphabet::{Alphabet, Letter};
use crate::base::budget::Budget;
use crate::language::semantics::core::{Id, Store};
use crate::language::syntax::random::Level;
use crate::solve::automata::Direction;
use crate::solve::decide::emptiness::{Finding, Procedure};
use crate::solve::decide::normal::normal_form;
use crate::solve::decide::regular::{Bound, Compiler, in_reading_order};
use crate::solve::decide::{
    Comparison, Verdict, bounded, compare, counts, instances, prefixes, shared_parts,
};

const WORDS: usize = 127;
const STEPS: u64 = 4_000_000;

/// A pair, with what the evaluator says about the first words.
struct Case {
    pair: Pair,
    alphabet: Alphabet,
    compiler: Compiler,
    written: [Id; 2],
    normal: [Id; 2],
    table: Vec<(Vec<Letter>, [bool; 2])>,
}

impl Case {
    fn first_only_in(&self, side: usize) -> Option<&Vec<Letter>> {
        self.table
            .iter()
            .find(|(_, inside)| inside[side] && !inside[1 - side])
            .map(|(word, _)| word)
    }

    fn is_only_in(&self, side: usize, word: &[Letter]) -> bool {
        let inside = self
            .written
            .map(|id| self.compiler.store.matches(id, word, &Budget::default()).unwrap());
        inside[side] && !inside[1 - side]
    }

    fn check(&self, found: &Comparison) {
        for (side, (word, has_none)) in
            [(&found.missing, found.no_missing), (&found.extra, found.no_extra)]
                .into_iter()
                .enumerate()
        {
            let word = word.as_ref().map(|word| self.alphabet.encode(word).unwrap());
            assert!(
                word.as_ref().is_none_or(|word| self.is_only_in(side, word)),
                "{}",
                self.name()
            );
            assert!(!has_none || self.first_only_in(side).is_none(), "{}", self.name());
        }
        assert!(
            !self.pair.is_equivalent_by_law || found.verdict != Verdict::Different,
            "{}",
            self.name()
        );
    }

    fn name(&self) -> String {
        format!("{}  ~  {}  over {}", self.pair.sides[0], self.pair.sides[1], self.alphabet)
    }
}

fn each_case(seed: u64, families: &[Family], rounds: u64, mut check: impl FnMut(Case)) {
    let setting = |name, usual| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let (rounds, batch) = (rounds * setting("NILE_ROUNDS", 1), setting("NILE_BATCH", 0));
    for round in batch * rounds..(batch + 1) * rounds {
        let family = families[round as usize % families.len()];
        let mut generator =
            family.generator(seed << 32 | round, if round % 7 == 0 { "abc" } else { "ab" });
        let (pair, alphabet) = (family.pair(&mut generator), generator.alphabet);
        let mut store = Store::new(&alphabet);
        let written = pair.sides.each_ref().map(|side| store.lower(side, &alphabet).unwrap());
        let normal =
            written.map(|id| normal_form(&mut store, id, &Budget::new(STEPS)).unwrap_or(id));
        let budget = Budget::new(10 * STEPS);
        let row = |word: Vec<Letter>| {
            let inside = [
                store.matches(written[0], &word, &budget).ok()?,
                store.matches(written[1], &word, &budget).ok()?,
            ];
            Some((word, inside))
        };
        let table = alphabet.words().take(WORDS).map_while(row).collect();
        check(Case { pair, alphabet, compiler: Compiler::new(store), written, normal, table });
    }
}

#[test]
fn normal_forms_keep_their_words() {
    each_case(1, &FAMILIES, 440, |case| {
        for (word, inside) in &case.table {
            let Ok(answer) = case.compiler.store.matches(case.normal[1], word, &Budget::new(STEPS))
            else {
                break;
            };
            assert_eq!(answer, inside[1], "{} on {word:?}", case.name());
        }
    });
}

#[test]
fn dfas_and_outlines_agree_with_the_evaluator() {
    let mut regular = 0;
    each_case(2, &FAMILIES, 440, |mut case| {
        for id in [case.written[1], case.normal[1]] {
            for direction in [Direction::Forward, Direction::Backward] {
                let Ok(dfa) = case.compiler.dfa(id, direction, &Budget::new(STEPS)) else {
                    continue;
                };
                regular += 1;
                assert!(
                    case.table
                        .iter()
                        .all(|(word, inside)| dfa.accepts(&in_reading_order(word, direction))
                            == inside[1]),
                    "{}",
                    case.name()
                );
            }
            for bound in [Bound::Upper, Bound::Lower] {
                let Ok(outline) = case.compiler.outline(id, bound, &Budget::new(STEPS)) else {
                    continue;
                };
                let may_err = |inside: bool| inside == (bound == Bound::Lower);
                assert!(
                    case.table
                        .iter()
                        .all(|(word, inside)| outline.accepts(word) == inside[1]
                            || may_err(inside[1])),
                    "{bound:?} {}",
                    case.name()
                );
            }
        }
    });
    assert!(regular > 400, "{regular}");
}

/// A proof must stand up to the short words, and a word to the evaluator. Both must be common.
fn check_procedure(procedure: Procedure, seed: u64, families: &[Family], rounds: u64) {
    let (mut proofs, mut words) = (0, 0);
    each_case(seed, families, rounds, |mut case| {
        for side in 0..2 {
            let goal =
                case.compiler.store.and([case.normal[side], !case.normal[1 - side]]).unwrap();
            match procedure(&mut case.compiler, goal, &Budget::new(STEPS)) {
                Ok(Finding::None(_)) => {
                    proofs += 1;
                    assert_eq!(case.first_only_in(side), None, "side {side} of {}", case.name());
                }
                Ok(Finding::Word(word)) => {
                    words += 1;
                    assert!(
                        case.is_only_in(side, &word),
                        "{word:?} on side {side} of {}",
                        case.name()
                    );
                }
                _ => {}
            }
        }
    });
    assert!(proofs > rounds / 4 && words > rounds / 4, "{proofs} proofs and {words} words");
}

#[test]
fn counting_agrees_with_the_evaluator() {
    check_procedure(counts::examine, 3, &[Family::Counts, Family::Anything(Level::Counting)], 200);
}

#[test]
fn splitting_agrees_with_the_evaluator() {
    let families = [
        Family::Splits,
        Family::Splits,
        Family::Bounded,
        Family::Prefixes,
        Family::Positions,
        Family::Anything(Level::Numbers),
    ];
    check_procedure(counts::examine, 4, &families, 300);
}

#[test]
fn trying_least_values_agrees_with_the_evaluator() {
    check_procedure(instances::examine, 10, &[Family::Splits], 120);
}

#[test]
fn folding_agrees_with_the_evaluator() {
    check_procedure(counts::examine, 5, &[Family::Twins], 150);
}

#[test]
fn bounded_arithmetic_agrees_with_the_evaluator() {
    check_procedure(bounded::examine, 6, &[Family::Bounded], 200);
}

#[test]
fn prefix_counters_agree_with_the_evaluator() {
    check_procedure(
        prefixes::examine,
        7,
        &[Family::Prefixes, Family::Prefixes, Family::Counts],
        150,
    );
}

#[test]
fn shared_parts_agree_with_the_evaluator() {
    let mut proofs = 0;
    each_case(8, &[Family::Repeated], 150, |mut case| {
        let budget = Budget::new(STEPS);
        let right = budget
            .lend(STEPS / 2, |share| shared_parts::aligned(&mut case.compiler, case.normal, share))
            .unwrap_or(case.normal[1]);
        let inclusions =
            shared_parts::inclusions(&mut case.compiler, [case.normal[0], right], &budget)
                .unwrap_or_default();
        for side in (0..2).filter(|&side| inclusions[side]) {
            proofs += 1;
            assert_eq!(case.first_only_in(side), None, "side {side} of {}", case.name());
        }
    });
    assert!(proofs > 30, "{proofs}");
}

#[test]
fn verdicts_agree_with_the_evaluator() {
    let (mut all, mut undecided, mut equivalent) = (0, 0, 0);
    each_case(9, &FAMILIES, 440, |case| {
        let found = compare(
            &case.pair.sides[0],
            &case.pair.sides[1],
            &case.alphabet,
            &Budget::new(5 * STEPS),
        );
        case.check(&found);
        all += 1;
        undecided += usize::from(matches!(found.verdict, Verdict::Undecided { .. }));
        equivalent += usize::from(matches!(found.verdict, Verdict::Equivalent(_)));
    });
    println!("{all} pairs: {equivalent} equivalent, {undecided} undecided");
    assert!(undecided < all / 10 && equivalent > all / 5);
}

/// A budget can run out at any step. What is then claimed must hold all the same.
#[test]
fn a_starved_comparison_claims_nothing_false() {
    each_case(11, &FAMILIES, 110, |case| {
        for steps in (4..40).map(|half_bits| 2f64.powf(f64::from(half_bits) / 2.0) as u64) {
            let [left, right] = &case.pair.sides;
            case.check(&compare(left, right, &case.alphabet, &Budget::new(steps)));
        }
    });
}
