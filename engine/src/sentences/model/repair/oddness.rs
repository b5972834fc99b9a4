//! How unlike an expression is to what people write. It chooses among repairs that all parse.
//!
//! Some expressions spell a word out (`a;REP(b)`), others state a property (`HAS(a)`). Patterns
//! are joined by `;` and stand inside calls. Properties are joined by `&` and stand outside.

use crate::language::syntax::{Counter, Expr, ExprKind, Part, Term, TermKind};

pub(super) fn oddness(expr: &Expr, text: &str) -> u32 {
    // The printer's brackets are those that a careful writer sets.
    let brackets = text.matches('(').count().abs_diff(expr.to_string().matches('(').count()) as u32;
    4 * brackets + expr.parts().map(own_oddness).sum::<u32>()
}

fn is_pattern(expr: &Expr) -> bool {
    use ExprKind::*;
    match &expr.kind {
        Word(_)
        | WordVariable(_)
        | Eps
        | Any
        | True
        | Concat(_)
        | Counted(Counter::Rep, ..)
        | Reverse(_)
        | Alternate(..) => true,
        Or(options) => options.iter().all(is_pattern),
        _ => false,
    }
}

fn own_oddness(part: Part) -> u32 {
    use ExprKind::*;
    let operands: Vec<&Expr> = part
        .children()
        .into_iter()
        .filter_map(|child| if let Part::Expr(expr) = child { Some(expr) } else { None })
        .collect();
    let each = |cost: fn(&Expr) -> u32| operands.iter().map(|operand| cost(operand)).sum::<u32>();
    let as_argument = |argument: &Expr| match &argument.kind {
        Concat(parts) => {
            3 * parts.iter().filter(|part| !matches!(part.kind, Word(_) | Any | True)).count()
                as u32
                + 2
        }
        Or(options) if is_pattern(argument) => {
            options.iter().map(|option| if matches!(option.kind, Word(_)) { 0 } else { 3 }).sum()
        }
        _ if is_pattern(argument) => 0,
        Not(inner) if is_pattern(inner) => 3,
        _ => 15,
    };
    let Part::Expr(expr) = part else { return each(as_argument) };
    match &expr.kind {
        Counted(..) | At(..) | Alternate(..) | Cons(_) | Reverse(_) | Subsequence(_) => {
            each(as_argument)
        }
        Concat(_) => each(|part| if is_pattern(part) { 0 } else { 6 }),
        And(_) => each(|part| match part.kind {
            Word(_) | Eps | Any | True => 15,
            _ => 4 * u32::from(is_pattern(part)),
        }),
        Or(options) if is_pattern(expr) => {
            options.iter().map(|option| u32::from(!matches!(option.kind, Word(_) | Eps))).sum()
        }
        Or(_) => each(|option| 4 * u32::from(is_pattern(option) && !matches!(option.kind, Eps))),
        Implies(..) | Iff(..) => each(|side| 8 * u32::from(is_pattern(side))),
        Not(inner) => 3 * u32::from(matches!(inner.kind, And(_) | Or(_) | Concat(_) | Implies(..))),
        Quantified(_, name, _, body) => {
            let is_use = |part: &Part| match part {
                Part::Expr(Expr { kind: WordVariable(own), .. })
                | Part::Term(Term { kind: TermKind::Variable(own), .. }) => own == name,
                _ => false,
            };
            [20, 4, 0][body.parts().filter(is_use).count().min(2)]
        }
        _ => 0,
    }
}
