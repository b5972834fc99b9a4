//! Places for the states, for formats that do not lay a machine out themselves.

use std::collections::VecDeque;
use std::f64::consts::TAU;

use crate::notation::Machine;

/// In units of the distance between neighbours, with y upwards. A chain lies on a line. Any other
/// machine lies on a circle, where no straight arrow passes through a state.
pub(super) fn places(machine: &Machine) -> Vec<(f64, f64)> {
    let ranks = ranks(machine);
    let is_chain =
        machine.transitions.iter().all(|edge| ranks[edge.from].abs_diff(ranks[edge.to]) < 2);
    let angle = TAU / ranks.len() as f64;
    let radius = 0.5 / (angle / 2.0).sin();
    let place = |&rank: &usize| match rank as f64 {
        rank if is_chain => (rank, 0.0),
        rank => (radius * (1.0 - (rank * angle).cos()), radius * (rank * angle).sin()),
    };
    ranks.iter().map(place).collect()
}

/// Breadth first from the initial states.
fn ranks(machine: &Machine) -> Vec<usize> {
    let mut targets = vec![Vec::new(); machine.states.len()];
    machine.transitions.iter().for_each(|edge| targets[edge.from].push(edge.to));
    let (mut ranks, mut next) = (vec![None; targets.len()], 0..);
    for root in machine.initial.iter().copied().chain(0..targets.len()) {
        let mut waiting = VecDeque::from([root]);
        while let Some(state) = waiting.pop_front() {
            if ranks[state].is_none() {
                ranks[state] = next.next();
                waiting.extend(&targets[state]);
            }
        }
    }
    ranks.into_iter().flatten().collect()
}
