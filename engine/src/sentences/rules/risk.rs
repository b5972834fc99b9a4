//! When a parse is a guess. These signs told the misreadings apart among 2,700 sentences, each
//! scored before the rules were changed for it.

use super::cost::Cost;
use super::readings::Parse;
use super::rewrite::Rewriter;
use super::value::Value;
use crate::language::syntax::{Expr, ExprKind};

const MAX_STRAIN: u32 = 6;
/// A long text may have one more for so many characters.
const CHARS_PER_STRAIN: usize = 40;
const MAX_RISK: u32 = 32;
/// A long text may have one for so many characters, since each clause costs a little.
const CHARS_PER_RISK: usize = 4;
const STRAIN_RISK: u32 = 2;
const SECOND_READING_RISK: u32 = 6;
const RIVAL_RISK: u32 = 12;
const IDLE_PART_RISK: u32 = 14;
/// Each costs a comparison.
const MAX_PARTS_TRIED: usize = 6;

/// The cheapest parse that gave a reading.
pub struct Winner<'a> {
    pub cost: Cost,
    pub meaning: &'a Value,
    pub readings: &'a [Parse],
    /// Whether some of the readings come from another parse.
    pub has_rival: bool,
}

/// Whether the parse leans on so many fallbacks that it gives no reading at all.
pub fn is_strained(cost: Cost, meaning: &Value) -> bool {
    cost.strain > MAX_STRAIN + (chars(meaning) / CHARS_PER_STRAIN) as u32
}

fn chars(meaning: &Value) -> usize {
    meaning.span().end - meaning.span().start
}

pub fn is_guess(winner: Winner, rewriter: &Rewriter, same: impl Fn(&Expr, &Expr) -> bool) -> bool {
    let Winner { cost, meaning, readings, has_rival } = winner;
    let oddities = meaning.nodes().filter_map(|node| rewriter.apply("oddity", node)?.as_number());
    let risk = cost.rank
        + STRAIN_RISK * cost.strain
        + SECOND_READING_RISK * u32::from(readings.len() > 1)
        + RIVAL_RISK * u32::from(has_rival)
        + oddities.sum::<i64>() as u32;
    let limit = MAX_RISK.max((chars(meaning) / CHARS_PER_RISK) as u32);
    risk > limit || risk + IDLE_PART_RISK > limit && has_idle_part(&readings[0].expr, same)
}

/// Whether one of its conditions or cases could be left out.
fn has_idle_part(expr: &Expr, same: impl Fn(&Expr, &Expr) -> bool) -> bool {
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
