//! Builds tidy Nile from the regular operations, and from finite automata.

use std::collections::BTreeMap;

use super::error::MAX_NOTATION_DEPTH;
use crate::syntax::{Counter, Expr, ExprKind, Part};

/// An automaton whose expression would have more nodes than this is compared as it is.
pub const MAX_ELIMINATION_NODES: usize = 2_000;

pub(super) fn word(symbols: String) -> Expr {
    if symbols.is_empty() { ExprKind::Eps } else { ExprKind::Word(symbols) }.into()
}

pub(super) fn concat(factors: impl IntoIterator<Item = Expr>) -> Expr {
    let mut flat: Vec<Expr> = Vec::new();
    for factor in factors {
        let parts = match factor.kind {
            ExprKind::Concat(parts) => parts,
            _ => vec![factor],
        };
        for part in parts {
            match (flat.last_mut().map(|last| &mut last.kind), &part.kind) {
                (_, ExprKind::Eps) => {}
                (Some(ExprKind::Word(left)), ExprKind::Word(right)) => left.push_str(right),
                _ => flat.push(part),
            }
        }
    }
    join(flat, ExprKind::Concat, ExprKind::Eps)
}

pub(super) fn union(options: impl IntoIterator<Item = Expr>) -> Expr {
    let parts = |option: Expr| match option.kind {
        ExprKind::Or(parts) => parts,
        ExprKind::False => vec![],
        _ => vec![option],
    };
    join(options.into_iter().flat_map(parts).collect(), ExprKind::Or, ExprKind::False)
}

pub(super) fn all(conditions: impl IntoIterator<Item = Expr>) -> Expr {
    let parts = |condition: Expr| match condition.kind {
        ExprKind::And(parts) => parts,
        ExprKind::True => vec![],
        _ => vec![condition],
    };
    join(conditions.into_iter().flat_map(parts).collect(), ExprKind::And, ExprKind::True)
}

pub(super) fn star(repeated: Expr) -> Expr {
    match repeated.kind {
        ExprKind::Eps | ExprKind::False => ExprKind::Eps.into(),
        ExprKind::Any => ExprKind::True.into(),
        _ => ExprKind::Counted(Counter::Rep, None, Box::new(repeated)).into(),
    }
}

pub(super) fn not(negated: Expr) -> Expr {
    ExprKind::Not(Box::new(negated)).into()
}

fn join(mut parts: Vec<Expr>, several: fn(Vec<Expr>) -> ExprKind, none: ExprKind) -> Expr {
    match parts.len() {
        0 => none.into(),
        1 => parts.remove(0),
        _ => several(parts).into(),
    }
}

pub(super) fn is_too_deep(part: Part) -> bool {
    let mut level = vec![part];
    for _ in 0..MAX_NOTATION_DEPTH {
        level = level.into_iter().flat_map(Part::children).collect();
        if level.is_empty() {
            return false;
        }
    }
    true
}

/// State elimination (Brzozowski and McCluskey), taking first the state with the fewest paths
/// through it. `None` past [`MAX_ELIMINATION_NODES`].
pub(super) fn from_automaton(
    states: usize,
    initial: &[usize],
    accepting: &[usize],
    transitions: impl Iterator<Item = (usize, String, usize)>,
) -> Option<Expr> {
    type Edges = BTreeMap<(usize, usize), Expr>;
    fn add(edges: &mut Edges, ends: (usize, usize), label: Expr) {
        let old = edges.remove(&ends).filter(|old| *old != label);
        edges.insert(ends, union(old.into_iter().chain([label])));
    }
    let (source, sink) = (states, states + 1);
    let mut edges = Edges::new();
    let entries = initial.iter().map(|&state| (source, String::new(), state));
    let exits = accepting.iter().map(|&state| (state, String::new(), sink));
    for (from, read, to) in transitions.chain(entries).chain(exits) {
        add(&mut edges, (from, to), word(read));
    }
    let mut left: Vec<usize> = (0..states).collect();
    while !left.is_empty() {
        let mut degrees = vec![(0, 0); states + 2];
        for &(from, to) in edges.keys().filter(|(from, to)| from != to) {
            degrees[from].1 += 1;
            degrees[to].0 += 1;
        }
        let paths = |place: &usize| degrees[left[*place]].0 * degrees[left[*place]].1;
        let cheapest = (0..left.len()).min_by_key(paths)?;
        let state = left.remove(cheapest);
        let looped = star(edges.remove(&(state, state)).unwrap_or(ExprKind::Eps.into()));
        let touching = edges.extract_if(.., |&(from, to), _| from == state || to == state);
        let (into, out): (Vec<_>, Vec<_>) = touching.partition(|((_, to), _)| *to == state);
        let mut nodes: usize = edges.values().map(|label| label.parts().count()).sum();
        for ((from, _), before) in &into {
            for ((_, to), after) in &out {
                let path = concat([before.clone(), looped.clone(), after.clone()]);
                nodes += path.parts().count();
                if nodes > MAX_ELIMINATION_NODES || is_too_deep(Part::Expr(&path)) {
                    return None;
                }
                add(&mut edges, (*from, *to), path);
            }
        }
    }
    Some(edges.remove(&(source, sink)).unwrap_or(ExprKind::False.into()))
}
