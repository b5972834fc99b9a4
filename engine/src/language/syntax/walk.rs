//! One view of expressions, terms and predicates, for algorithms that treat all nodes alike.

use super::tree::{Expr, ExprKind, Pred, PredKind, Span, Term, TermKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part<'a> {
    Expr(&'a Expr),
    Term(&'a Term),
    Pred(&'a Pred),
}

#[derive(Debug)]
pub enum PartMut<'a> {
    Expr(&'a mut Expr),
    Term(&'a mut Term),
    Pred(&'a mut Pred),
}

/// Lists a node's children in the order of the text, for shared and for unique references.
macro_rules! children {
    ($part:expr, $View:ident, $($borrow:tt)+) => {{
        use $View::{Expr as E, Pred as P, Term as T};
        match $part {
            E(expr) => match $($borrow)+ expr.kind {
                ExprKind::Word(_)
                | ExprKind::WordVariable(_)
                | ExprKind::Eps
                | ExprKind::True
                | ExprKind::False
                | ExprKind::Any
                | ExprKind::Palindrome
                | ExprKind::Balanced(_) => vec![],
                ExprKind::Not(x)
                | ExprKind::Alph(_, x)
                | ExprKind::Reverse(x)
                | ExprKind::Subsequence(x)
                | ExprKind::Every(_, x) => vec![E(x)],
                ExprKind::And(xs) | ExprKind::Or(xs) | ExprKind::Concat(xs) => {
                    xs.into_iter().map(E).collect()
                }
                ExprKind::Implies(x, y)
                | ExprKind::Iff(x, y)
                | ExprKind::Xor(x, y)
                | ExprKind::Alternate(x, y)
                | ExprKind::EveryBlock(x, y) => vec![E(x), E(y)],
                ExprKind::Counted(_, pred, x) | ExprKind::Quantified(_, _, pred, x) => {
                    pred.into_iter().map(P).chain([E(x)]).collect()
                }
                ExprKind::Cons(items) => items
                    .into_iter()
                    .flat_map(|(pred, x)| pred.into_iter().map(P).chain([E(x)]))
                    .collect(),
                ExprKind::Range(from, to, x) => vec![T(from), T(to), E(x)],
                ExprKind::At(place, x) => vec![T(place), E(x)],
                ExprKind::Test(term, pred) => vec![T(term), P(pred)],
            },
            T(term) => match $($borrow)+ term.kind {
                TermKind::Number(_) | TermKind::Variable(_) | TermKind::Len | TermKind::Value(_) => vec![],
                TermKind::Count(x) | TermKind::Blocks(x, None) => vec![E(x)],
                TermKind::Blocks(x, Some(y)) => vec![E(x), E(y)],
                TermKind::Negate(t) => vec![T(t)],
                TermKind::Arithmetic(_, s, t) => vec![T(s), T(t)],
            },
            P(pred) => match $($borrow)+ pred.kind {
                PredKind::Compare(_, t) | PredKind::Congruent { remainder: t, .. } => vec![T(t)],
                PredKind::Even | PredKind::Odd | PredKind::Pos => vec![],
                PredKind::Not(p) => vec![P(p)],
                PredKind::And(ps) | PredKind::Or(ps) => ps.into_iter().map(P).collect(),
            },
        }
    }};
}

impl<'a> Part<'a> {
    pub fn children(self) -> Vec<Part<'a>> {
        children!(self, Part, &)
    }

    pub fn span(self) -> Span {
        match self {
            Part::Expr(node) => node.span,
            Part::Term(node) => node.span,
            Part::Pred(node) => node.span,
        }
    }

    /// This node and all below it, parents first. A node's place in this order is its number.
    pub fn preorder(self) -> impl Iterator<Item = Part<'a>> {
        let mut stack = vec![self];
        std::iter::from_fn(move || {
            let part = stack.pop()?;
            stack.extend(part.children().into_iter().rev());
            Some(part)
        })
    }
}

impl<'a> PartMut<'a> {
    pub fn children(self) -> Vec<PartMut<'a>> {
        children!(self, PartMut, &mut)
    }
}

impl Expr {
    /// All nodes, parents first.
    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        Part::Expr(self).preorder()
    }

    /// Whether the variable `name` stands free in this expression where a word may.
    pub fn uses_as_word(&self, name: &str) -> bool {
        fn search(part: Part, name: &str) -> bool {
            match part {
                Part::Expr(Expr { kind: ExprKind::WordVariable(own), .. }) => own == name,
                Part::Expr(Expr { kind: ExprKind::Quantified(_, own, bound, _), .. })
                    if own == name =>
                {
                    bound.as_ref().is_some_and(|bound| search(Part::Pred(bound), name))
                }
                _ => part.children().into_iter().any(|child| search(child, name)),
            }
        }
        search(Part::Expr(self), name)
    }
}
