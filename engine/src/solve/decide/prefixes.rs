//! Conditions on every prefix, or every suffix: one deterministic machine with counters, explored
//! lazily. Counters are exact up to a cap. Above it, a counter only knows that it is high, and may come
//! back down at any time. That lets more words through, so "no word" is a proof. It is exact enough if
//! the counters stay bounded, or if both sides share one.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::emptiness::Finding;
use super::regular::{Attempt, Compiler, Failure, in_reading_order};
use super::verdict::Proof;
use crate::base::alphabet::Letter;
use crate::base::arithmetic::{Relation, add};
use crate::base::budget::{Budget, Limited, check_table};
use crate::language::semantics::core::{Amount, Core, Id};
use crate::solve::automata::{Dfa, Direction, State, Tally};

/// How far above its largest threshold a counter stays exact, in the first try and the second.
const MARGINS: [i64; 2] = [8, 120];
const MAX_PARTS: usize = 200;

/// A part refers to earlier ones by their places, and keeps one number in each configuration.
enum Part {
    /// Its number is a state.
    Regular(Rc<Dfa>),
    /// The state of a tally. The next part is its counter.
    Tally(Tally),
    Counter {
        largest_threshold: i64,
    },
    Test {
        counter: usize,
        constant: i64,
        relation: Relation,
    },
    Not(usize),
    And(Vec<usize>),
    /// A match of the earlier part, and then of the automaton. Its number is a set of states.
    Then(usize, Rc<Dfa>),
}

struct Machine {
    direction: Direction,
    parts: Vec<Part>,
    nodes: FxHashMap<Id, usize>,
    counters: FxHashMap<Amount, usize>,
}

pub fn examine(compiler: &mut Compiler, goal: Id, budget: &Budget) -> Attempt<Finding> {
    let mut build = |direction| {
        let mut machine = Machine {
            direction,
            parts: Vec::new(),
            nodes: FxHashMap::default(),
            counters: FxHashMap::default(),
        };
        machine.add(compiler, goal, budget).map(|root| (machine, root))
    };
    let (machine, root) = build(Direction::Forward).or_else(|_| build(Direction::Backward))?;
    for margin in MARGINS {
        let Some(word) = machine.search(root, margin, compiler.store.letters, budget)? else {
            return Ok(Finding::None(Proof::Prefixes));
        };
        if compiler.store.matches(goal, &word, budget)? {
            return Ok(Finding::Word(word));
        }
    }
    Ok(Finding::Open)
}

impl Machine {
    fn add(&mut self, compiler: &mut Compiler, id: Id, budget: &Budget) -> Attempt<usize> {
        if let Some(&known) = self.nodes.get(&id) {
            return Ok(known);
        }
        let part = match (compiler.small_dfa(id, self.direction, budget), compiler.store.get(id)) {
            _ if self.parts.len() > MAX_PARTS => return Err(Failure::Unsupported),
            (Some(dfa), _) => Part::Regular(dfa),
            (_, Core::Not(inner)) => Part::Not(self.add(compiler, inner, budget)?),
            (_, Core::And(parts)) => Part::And(
                parts
                    .iter()
                    .map(|&part| self.add(compiler, part, budget))
                    .collect::<Attempt<_>>()?,
            ),
            (_, node) => match (compiler.dfa(id, self.direction, budget), node) {
                (Ok(dfa), _) => Part::Regular(dfa),
                (_, Core::Test(test)) if !matches!(test.relation, Relation::MultipleOf(_)) => {
                    let counter = self.counter(compiler, &test.sum, budget)?;
                    Part::Test { counter, constant: test.sum.constant, relation: test.relation }
                }
                (_, Core::Concat(parts)) if !parts.is_empty() => {
                    let parts = in_reading_order(&parts, self.direction);
                    let rest =
                        compiler.store.concat(in_reading_order(&parts[1..], self.direction))?;
                    let rest = compiler
                        .small_dfa(rest, self.direction, budget)
                        .filter(|dfa| dfa.states() < 63)
                        .ok_or(Failure::Unsupported)?;
                    Part::Then(self.add(compiler, parts[0], budget)?, rest)
                }
                (Err(failure), _) => return Err(failure),
            },
        };
        self.parts.push(part);
        self.nodes.insert(id, self.parts.len() - 1);
        Ok(self.parts.len() - 1)
    }

    fn counter(
        &mut self,
        compiler: &mut Compiler,
        sum: &Amount,
        budget: &Budget,
    ) -> Attempt<usize> {
        let counter = *self.counters.entry(sum.with_constant(0)).or_insert(self.parts.len() + 1);
        if counter > self.parts.len() {
            self.parts.extend([
                Part::Tally(compiler.tally(sum, self.direction, budget)?),
                Part::Counter { largest_threshold: 0 },
            ]);
        }
        if let [.., Part::Tally(tally), Part::Counter { largest_threshold }] =
            &mut self.parts[..=counter]
        {
            let closing = (0..tally.states() as State)
                .fold(0, |largest, state| tally.closing(state).abs().max(largest));
            *largest_threshold = add(sum.constant.abs(), closing)?.max(*largest_threshold);
        }
        Ok(counter)
    }

    /// Breadth first, so the word is a shortest one.
    fn search(
        &self,
        root: usize,
        margin: i64,
        letters: usize,
        budget: &Budget,
    ) -> Limited<Option<Vec<Letter>>> {
        let mut start = vec![0; self.parts.len()];
        let answer = self.answer(root, &mut start);
        let mut seen = FxHashSet::from_iter([start.clone()]);
        let mut found = vec![(start, answer, 0, 0)];
        let mut done = 0;
        while let Some((numbers, (accepts, is_final), ..)) = found.get(done).cloned() {
            if accepts {
                let path = std::iter::successors(Some(done), |&index| Some(found[index].2))
                    .take_while(|&index| index > 0);
                let backward: Vec<Letter> = path.map(|index| found[index].3).collect();
                return Ok(Some(in_reading_order(&backward, self.direction.opposite())));
            }
            for letter in (0..letters).filter(|_| !is_final) {
                for mut next in self.successors(&numbers, letter, margin, budget)? {
                    let answer = self.answer(root, &mut next);
                    if seen.insert(next.clone()) {
                        found.push((next, answer, done, letter as Letter));
                    }
                }
            }
            check_table::<i64>(found.len() * (16 + 2 * self.parts.len()))?;
            done += 1;
        }
        Ok(None)
    }

    fn successors(
        &self,
        numbers: &[i64],
        letter: usize,
        margin: i64,
        budget: &Budget,
    ) -> Limited<Vec<Vec<i64>>> {
        let mut all = vec![Vec::with_capacity(numbers.len())];
        let mut gain = 0;
        for (part, &number) in self.parts.iter().zip(numbers) {
            let only = |next: i64| next..=next;
            let options = match part {
                Part::Regular(dfa) => only(dfa.step(number as State, letter).into()),
                Part::Tally(tally) => {
                    let step = tally.step(number as State, letter);
                    gain = step.1;
                    only(step.0.into())
                }
                Part::Counter { largest_threshold } => {
                    let cap = add(*largest_threshold, margin)?;
                    let next = add(number, gain)?.clamp(-cap, cap);
                    if number.abs() == cap {
                        next.min(number)..=next.max(number)
                    } else {
                        only(next)
                    }
                }
                Part::Then(_, dfa) => {
                    only(states_in(number).fold(0, |set, state| set | 1 << dfa.step(state, letter)))
                }
                _ => only(0),
            };
            if options.start() < options.end() {
                let count = usize::try_from(options.end().abs_diff(*options.start()))
                    .unwrap_or(usize::MAX)
                    .saturating_add(1)
                    .saturating_mul(all.len());
                check_table::<i64>(count.saturating_mul(8 + numbers.len()))?;
                all = options
                    .flat_map(|option| {
                        all.iter().map(move |earlier| [&earlier[..], &[option]].concat())
                    })
                    .collect();
            } else {
                all.iter_mut().for_each(|earlier| earlier.push(*options.start()));
            }
        }
        budget.spend(all.len() * (60 + 10 * numbers.len()))?;
        Ok(all)
    }

    /// Whether the word so far matches, and whether no further letter can change that. On the way,
    /// each `Then` whose first part matches now starts its automaton.
    fn answer(&self, root: usize, numbers: &mut [i64]) -> (bool, bool) {
        let mut answers: Vec<(bool, bool)> = Vec::with_capacity(numbers.len());
        for (index, part) in self.parts.iter().enumerate() {
            answers.push(match part {
                Part::Regular(dfa) => (
                    dfa.is_accepting(numbers[index] as State),
                    dfa.settled(numbers[index] as State).is_some(),
                ),
                &Part::Test { counter, constant, relation } => {
                    let Part::Tally(tally) = &self.parts[counter - 1] else {
                        unreachable!("a counter follows its tally")
                    };
                    let closing = tally.closing(numbers[counter - 1] as State);
                    (
                        relation.holds(
                            [numbers[counter], closing, constant]
                                .map(i128::from)
                                .iter()
                                .sum::<i128>(),
                        ),
                        false,
                    )
                }
                &Part::Not(inner) => (!answers[inner].0, answers[inner].1),
                Part::And(parts) => {
                    let is_lost = parts.iter().any(|&part| answers[part] == (false, true));
                    (
                        parts.iter().all(|&part| answers[part].0),
                        is_lost || parts.iter().all(|&part| answers[part].1),
                    )
                }
                Part::Then(first, dfa) => {
                    numbers[index] |= i64::from(answers[*first].0);
                    let states = || states_in(numbers[index]);
                    (
                        states().any(|state| dfa.is_accepting(state)),
                        states().any(|state| dfa.settled(state) == Some(true)),
                    )
                }
                Part::Tally(_) | Part::Counter { .. } => (false, false),
            });
        }
        answers[root]
    }
}

fn states_in(set: i64) -> impl Iterator<Item = State> {
    (0..64 - set.leading_zeros()).filter(move |state| set >> state & 1 == 1)
}
