//! Three-valued logic. A draft lies between the words that it holds however its holes are filled,
//! and those that it holds for some filling. Both bounds are plain Nile.

use super::Draft;
use crate::language::syntax::{Comparison, Counter, Expr, ExprKind, Part, PartMut, PredKind};

impl Draft {
    /// No filling of the holes loses one of these words.
    pub fn surely(&self) -> Expr {
        self.bound(&self.expr, false, MAX_COPIED_LEVELS)
    }

    /// No filling of the holes adds a word to these.
    pub fn possibly(&self) -> Expr {
        self.bound(&self.expr, true, MAX_COPIED_LEVELS)
    }

    fn has_hole(&self, part: Part) -> bool {
        let is_hole = |name: &String| self.holes.iter().any(|hole| hole.variable == *name);
        part.preorder().any(|part| matches!(part, Part::Expr(Expr { kind: ExprKind::WordVariable(name), .. }) if is_hole(name)))
    }

    fn bound(&self, expr: &Expr, upper: bool, copies: usize) -> Expr {
        use ExprKind::*;
        let part = Part::Expr(expr);
        if !self.has_hole(part) {
            return expr.clone();
        }
        let unknown = || if upper { True } else { False }.into();
        if part
            .children()
            .into_iter()
            .any(|child| !matches!(child, Part::Expr(_)) && self.has_hole(child))
        {
            return unknown();
        }
        let not = |operand: &Expr| Expr::from(Not(Box::new(operand.clone())));
        let either = |first, second| {
            self.bound(&Or(vec![And(first).into(), And(second).into()]).into(), upper, copies - 1)
        };
        // Whether the whole grows with its operand, or shrinks.
        let grows = match &expr.kind {
            Iff(x, y) if copies > 0 => {
                return either(vec![*x.clone(), *y.clone()], vec![not(x), not(y)]);
            }
            Xor(x, y) if copies > 0 => {
                return either(vec![*x.clone(), not(y)], vec![not(x), *y.clone()]);
            }
            Implies(x, y) => {
                return self.bound(&Or(vec![not(x), *y.clone()]).into(), upper, copies);
            }
            Not(_) => false,
            And(_) | Or(_) | Concat(_) | Alternate(..) | Alph(..) | Range(..) | Quantified(..)
            | Reverse(_) | Every(..) => true,
            Counted(Counter::Rep, ..) | Counted(_, None, _) => true,
            EveryBlock(symbols, _) if !self.has_hole(Part::Expr(symbols)) => true,
            Counted(Counter::Has, Some(count), _) => match count.kind {
                PredKind::Compare(Comparison::AtLeast | Comparison::Greater, _) => true,
                PredKind::Compare(Comparison::AtMost | Comparison::Less, _) => false,
                _ => return unknown(),
            },
            _ => return unknown(),
        };
        let mut bounded = expr.clone();
        for child in PartMut::Expr(&mut bounded).children() {
            if let PartMut::Expr(child) = child {
                *child = self.bound(child, upper == grows, copies);
            }
        }
        bounded
    }
}

/// Each `<->` or `XOR` doubles what is below it. Deeper ones are simply unknown.
const MAX_COPIED_LEVELS: usize = 3;
