//! Concatenation and repetition. All operands are wired into one NFA, which is determinised once.

use super::dfa::{Dfa, State};
use super::nfa::Nfa;
use crate::base::budget::{Budget, Limited, check_table};

/// A set of natural numbers: `allowed` lists the first ones, and then repeats from `loop_start`.
pub struct Lasso {
    pub allowed: Vec<bool>,
    pub loop_start: usize,
}

/// A place between two operands.
struct Junction<'a> {
    accepts: bool,
    /// The operand that starts here, and the junction at which it ends.
    onward: Option<(&'a Dfa, usize)>,
}

impl Lasso {
    pub fn at_least(min: usize) -> Self {
        Self { allowed: (0..=min).map(|times| times == min).collect(), loop_start: min }
    }
}

impl Dfa {
    /// The operands should be minimal, and at least one. The result is not minimal.
    pub fn concatenation(operands: &[&Self], budget: &Budget) -> Limited<Self> {
        let inner = operands.iter().enumerate().map(|(index, &operand)| Junction {
            accepts: false,
            onward: Some((operand, index + 1)),
        });
        let junctions: Vec<_> = inner.chain([Junction { accepts: true, onward: None }]).collect();
        wire(&junctions, operands[0].letters, true, budget)?.determinized(budget)
    }

    /// `self` should be minimal. The result is not.
    pub fn repetition(&self, times: &Lasso, budget: &Budget) -> Limited<Self> {
        let ends = !times.allowed[times.loop_start..].contains(&true);
        let junction = |(index, &accepts): (usize, &bool)| {
            let next = if index + 1 == times.allowed.len() { times.loop_start } else { index + 1 };
            Junction { accepts, onward: (!ends || next < times.loop_start).then_some((self, next)) }
        };
        let junctions: Vec<_> = times.allowed.iter().enumerate().map(junction).collect();
        wire(&junctions, self.letters, false, budget)?.determinized(budget)
    }
}

/// First come the operands' states that can still read a letter. The last state only accepts.
fn wire(junctions: &[Junction], letters: usize, is_chain: bool, budget: &Budget) -> Limited<Nfa> {
    const DROPPED: State = State::MAX;
    let operands = || {
        junctions.iter().enumerate().filter_map(|(index, junction)| Some((index, junction.onward?)))
    };
    let total = operands().fold(0usize, |total, (_, (dfa, _))| total.saturating_add(dfa.states()));
    check_table::<[State; 4]>(total.saturating_mul(letters))?;
    budget.spend(150 + 4 * total * letters)?;

    let (mut first, mut numbers, mut kept) =
        (vec![0; junctions.len()], Vec::with_capacity(total), Vec::with_capacity(total));
    for (index, (dfa, _)) in operands() {
        first[index] = numbers.len();
        numbers.resize(numbers.len() + dfa.states(), DROPPED);
        let (dead, universal) = (dfa.sink(false), dfa.sink(true));
        let reads_on = |&state: &State| {
            Some(state) != universal && dfa.row(state).iter().any(|&next| Some(next) != dead)
        };
        for state in (0..dfa.states() as State).filter(reads_on).chain(universal) {
            numbers[first[index] + state as usize] = kept.len() as State;
            kept.push((index, state, is_chain && Some(state) == universal));
        }
    }

    // Arriving at a junction starts its operand, and goes on if that accepts the empty word.
    let arrive = |mut index: usize, states: &mut Vec<State>| {
        for _ in 0..junctions.len() {
            if junctions[index].accepts {
                states.push(kept.len() as State);
            }
            let Some((dfa, next)) = junctions[index].onward else { break };
            states.extend(Some(numbers[first[index]]).filter(|&number| number != DROPPED));
            if !dfa.is_accepting(0) {
                break;
            }
            index = next;
        }
    };

    let mut nfa = Nfa::new(letters);
    arrive(0, &mut nfa.start);
    for &(index, state, covers) in &kept {
        let Some((dfa, next)) = junctions[index].onward else { continue };
        nfa.push_state(false, budget, |letter, targets| {
            let target = dfa.step(state, letter);
            targets.extend(
                Some(numbers[first[index] + target as usize]).filter(|&number| number != DROPPED),
            );
            if dfa.is_accepting(target) {
                arrive(next, targets);
            }
        })?;
        if covers {
            nfa.last_covers_all_before();
        }
    }
    nfa.push_state(true, budget, |_, _| {})?;
    Ok(nfa)
}
