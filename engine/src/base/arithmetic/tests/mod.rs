//! Checks the solver against trying all values in a box.

mod z3;

use fastrand::Rng;

use super::*;
use crate::base::budget::{Budget, Exhausted};

const VARIABLES: u32 = 3;
const BOX: i64 = 6;

/// A formula as plain data, with its own evaluator.
enum Plain {
    Atom(Sum, Relation),
    Not(Box<Plain>),
    And(Box<Plain>, Box<Plain>),
}

impl Plain {
    fn random(rng: &mut Rng, depth: usize) -> Self {
        Self::over(VARIABLES, rng, depth)
    }

    fn over(variables: u32, rng: &mut Rng, depth: usize) -> Self {
        match if depth == 0 { 0 } else { rng.u8(..6) } {
            0 => {
                let terms: Vec<_> = (0..rng.u8(1..4))
                    .map(|_| (Var(rng.u32(..variables)), rng.i64(-4..=4)))
                    .collect();
                let relations = [
                    Relation::NonNegative,
                    Relation::NonNegative,
                    Relation::Zero,
                    Relation::MultipleOf(rng.i64(1..5)),
                ];
                Self::Atom(Sum::new(terms, rng.i64(-9..=9)).unwrap(), relations[rng.usize(..4)])
            }
            1 | 2 => Self::Not(Box::new(Self::over(variables, rng, depth - 1))),
            _ => Self::And(
                Box::new(Self::over(variables, rng, depth - 1)),
                Box::new(Self::over(variables, rng, depth - 1)),
            ),
        }
    }

    fn holds(&self, values: [i64; 3]) -> bool {
        match self {
            Self::Atom(sum, relation) => {
                relation.holds(sum.value(|var| values[var.0 as usize]).unwrap())
            }
            Self::Not(inner) => !inner.holds(values),
            Self::And(left, right) => left.holds(values) && right.holds(values),
        }
    }

    fn build(&self, formulas: &mut Formulas) -> Formula {
        match self {
            Self::Atom(sum, relation) => formulas.atom(sum.clone(), *relation).unwrap(),
            Self::Not(inner) => !inner.build(formulas),
            Self::And(left, right) => {
                let parts = [left.build(formulas), right.build(formulas)];
                formulas.all(parts).unwrap()
            }
        }
    }
}

#[test]
fn a_model_satisfies_and_no_model_means_none_in_the_box() {
    let mut rng = Rng::with_seed(1);
    for round in 0..1500 {
        let (plain, budget) = (Plain::random(&mut rng, 4), Budget::default());
        let mut formulas = Formulas::new(&budget);
        let formula = plain.build(&mut formulas);
        match formulas.solve(formula).unwrap() {
            Some(model) => {
                assert!(plain.holds([0, 1, 2].map(|var| model.get(Var(var)))), "round {round}")
            }
            None => {
                let side = || -BOX..=BOX;
                assert!(
                    side().all(|x| side().all(|y| side().all(|z| !plain.holds([x, y, z])))),
                    "round {round}"
                );
            }
        }
    }
}

#[test]
fn elimination_agrees_with_trying_every_value() {
    let mut rng = Rng::with_seed(2);
    for round in 0..600 {
        let (plain, budget) = (Plain::random(&mut rng, 4), Budget::default());
        let mut formulas = Formulas::new(&budget);
        let formula = plain.build(&mut formulas);
        let eliminated = formulas.exists_natural(Var(0), formula).unwrap();
        for _ in 0..8 {
            let (y, z) = (rng.i64(-BOX..=BOX), rng.i64(-BOX..=BOX));
            let with_y = formulas.substitute(eliminated, Var(1), &Sum::number(y), 1).unwrap();
            let value = formulas.substitute(with_y, Var(2), &Sum::number(z), 1).unwrap();
            // Beyond 2·4·BOX + 9 every comparison is settled, and the congruences repeat within 12.
            assert_eq!(value, (0..100).any(|x| plain.holds([x, y, z])).into(), "round {round}");
        }
    }
}

#[test]
fn a_walk_is_found_exactly_when_a_short_one_exists() {
    const STEPS: i64 = 6;
    let mut rng = Rng::with_seed(3);
    for round in 0..400 {
        let edge = |_| Edge {
            from: rng.usize(..4),
            to: rng.usize(..4),
            gains: vec![rng.i64(-2..=2), rng.i64(0..=2), 1],
        };
        let network = Network {
            nodes: 4,
            source: 0,
            target: 1,
            edges: (0..7).map(edge).collect(),
            counters: (0..3).map(Var).collect(),
        };
        let step = |(node, totals): (usize, [i64; 3]), edge: &Edge| {
            (edge.from == node).then(|| (edge.to, [0, 1, 2].map(|i| totals[i] + edge.gains[i])))
        };
        let plain = Plain::random(&mut rng, 2);
        let mut layer = vec![(0, [0; 3])];
        let shortest = (0..=STEPS as usize).find(|_| {
            let done = layer.iter().any(|&(node, totals)| node == 1 && plain.holds(totals));
            layer = layer
                .iter()
                .flat_map(|&at| network.edges.iter().filter_map(move |edge| step(at, edge)))
                .collect();
            done
        });

        let budget = Budget::default();
        let mut formulas = Formulas::new(&budget);
        let parts = [
            plain.build(&mut formulas),
            formulas.at_most(&Sum::unknown(Var(2)), &Sum::number(STEPS)).unwrap(),
        ];
        let goal = formulas.all(parts).unwrap();
        let walk = network.walk(goal, &Sum::unknown(Var(2)), 100, &mut formulas).unwrap();
        assert_eq!(walk.as_ref().map(Vec::len), shortest, "round {round}");
        if let Some(walk) = walk {
            let (node, totals) = walk
                .iter()
                .try_fold((0, [0; 3]), |at, &edge| step(at, &network.edges[edge]))
                .unwrap();
            assert!(node == 1 && plain.holds(totals), "round {round}");
        }
    }
}

#[test]
fn a_choice_between_disequations_is_split_once() {
    let budget = Budget::default();
    let mut formulas = Formulas::new(&budget);
    let zeros = [0, 1].map(|var| formulas.atom(Sum::unknown(Var(var)), Relation::Zero).unwrap());
    let both = formulas.all(zeros).unwrap();
    let model = formulas.solve(!both).unwrap().unwrap();
    assert_ne!((model.get(Var(0)), model.get(Var(1))), (0, 0));
}

#[test]
fn an_overflow_is_an_error() {
    let budget = Budget::default();
    let mut formulas = Formulas::new(&budget);
    let huge = Sum::new([(Var(0), i64::MAX), (Var(1), -2)], 0).unwrap();
    let formula = formulas.atom(huge, Relation::NonNegative).unwrap();
    assert_eq!(formulas.substitute(formula, Var(0), &Sum::number(2), 1), Err(Exhausted::Overflow));
}
