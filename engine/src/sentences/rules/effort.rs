//! How hard a parse was to come by. The arbiter weighs these signs of a misreading.

use super::cost::Cost;
use super::rewrite::Rewriter;
use super::value::Value;
use crate::language::syntax::{Expr, ExprKind};

const MAX_STRAIN: u32 = 6;
/// A long text may have one more for so many characters.
const CHARS_PER_STRAIN: usize = 40;
/// Each costs a comparison.
const MAX_PARTS_TRIED: usize = 6;

/// Of the cheapest parse that gave a reading.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    pub rank: u32,
    pub strain: u32,
    /// By `data/meaning/oddities.rules`.
    pub oddity: u32,
    /// Whether some of the readings come from another parse.
    pub has_rival: bool,
    pub has_idle_part: bool,
}

/// Whether the parse leans on so many fallbacks that it gives no reading at all.
pub fn is_strained(cost: Cost, meaning: &Value) -> bool {
    cost.strain > MAX_STRAIN + (chars(meaning) / CHARS_PER_STRAIN) as u32
}

fn chars(meaning: &Value) -> usize {
    meaning.span().end - meaning.span().start
}

pub fn oddity(meaning: &Value, rewriter: &Rewriter) -> u32 {
    meaning.nodes().filter_map(|node| rewriter.apply("oddity", node)?.as_number()).sum::<i64>()
        as u32
}

/// Whether one of its conditions or cases could be left out.
pub fn has_idle_part(expr: &Expr, same: impl Fn(&Expr, &Expr) -> bool) -> bool {
    let (parts, join): (_, fn(_) -> _) = match &expr.kind {
        ExprKind::And(parts) => (parts, ExprKind::And),
        ExprKind::Or(parts) => (parts, ExprKind::Or),
        _ => return false,
    };
    (0..parts.len().min(MAX_PARTS_TRIED)).any(|idle| {
        let mut rest = parts.clone();
        rest.remove(idle);
        same(expr, &if rest.len() == 1 { rest.remove(0) } else { join(rest).into() })
    })
}
