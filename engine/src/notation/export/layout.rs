//! Places for the states, for formats that do not lay a machine out themselves: as Graphviz has
//! found them, or else on a line or a circle.

use std::collections::{BTreeMap, VecDeque};
use std::f64::consts::TAU;

use crate::notation::Machine;

pub(super) type Point = [f64; 2];

/// What Graphviz makes of [`Machine::dot`]. In inches, with y upwards.
#[derive(Default)]
pub(super) struct Drawn {
    pub size: Point,
    /// Each with its diameter.
    pub states: Vec<(Point, f64)>,
    pub arrows: BTreeMap<(usize, usize), Arrow>,
}

pub(super) struct Arrow {
    /// A chain of Bézier curves, with two control points in each.
    pub points: Vec<Point>,
    pub label: Point,
}

impl Drawn {
    /// From Graphviz's format `plain`. `None` unless that has each state and arrow.
    pub fn read(plain: &str, machine: &Machine) -> Option<Self> {
        let (mut drawn, mut states) = (Self::default(), BTreeMap::new());
        let state = |name: &str| name.strip_prefix('s')?.parse::<usize>().ok();
        let number = |text: &str| text.parse().ok().filter(|it: &f64| it.is_finite());
        let point = |two: &[&str]| Some([number(two[0])?, number(two[1])?]);
        for line in plain.replace("\\\n", "").lines() {
            match &Vec::from_iter(line.split(' '))[..] {
                ["graph", _, size @ ..] if size.len() == 2 => drawn.size = point(size)?,
                ["node", name, x, y, width, ..] if let Some(state) = state(name) => {
                    states.insert(state, (point(&[x, y])?, number(width)?));
                }
                ["edge", from, to, count, rest @ .., x, y, _, _]
                    if let Some(ends) = state(from).zip(state(to)) =>
                {
                    let count =
                        count.parse::<usize>().ok().filter(|count| count % 3 == 1 && *count > 1)?;
                    let points = rest
                        .get(..count.checked_mul(2)?)?
                        .chunks(2)
                        .map(point)
                        .collect::<Option<_>>()?;
                    drawn.arrows.insert(ends, Arrow { points, label: point(&[x, y])? });
                }
                _ => {}
            }
        }
        drawn.states =
            (0..machine.states.len()).map(|state| states.remove(&state)).collect::<Option<_>>()?;
        drawn.arrows.keys().eq(machine.labels().keys()).then_some(drawn)
    }
}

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
