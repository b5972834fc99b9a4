//! Builds tidy Nile from the regular operations.

use super::error::MAX_NOTATION_DEPTH;
use crate::language::syntax::{Counter, Expr, ExprKind, Part};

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
