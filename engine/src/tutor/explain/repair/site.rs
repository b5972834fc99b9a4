//! A place in the attempt, with all that a mistake needs to know to propose edits there.

use super::material::Material;
use crate::language::edit::{
    arithmetic, at_least, changed, free_variables, number, subexpressions,
};
use crate::language::syntax::{
    Comparison, Expr, ExprKind, Operator, Part, PartMut, Pred, PredKind, Term, TermKind,
};
use crate::solve::sampling::Set;

pub struct Site<'a> {
    pub expr: &'a Expr,
    pub node: usize,
    /// From the root down to the parent.
    pub ancestors: Vec<&'a Expr>,
    pub material: &'a Material,
    pub is_first_edit: bool,
    /// The samples that the whole attempt lacks, and those that it has too many.
    pub missing: Set,
    pub extra: Set,
}

/// Each expression in the tree, with its number and its ancestors.
pub fn places(root: &Expr) -> Vec<(usize, &Expr, Vec<&Expr>)> {
    let (mut found, mut open) = (Vec::new(), vec![(Part::Expr(root), Vec::new())]);
    for node in 0.. {
        let Some((part, mut ancestors)) = open.pop() else { break };
        if let Part::Expr(x) = part {
            found.push((node, x, ancestors.clone()));
            ancestors.push(x);
        }
        open.extend(part.children().into_iter().rev().map(|child| (child, ancestors.clone())));
    }
    found
}

impl<'a> Site<'a> {
    pub fn parent(&self) -> Option<&'a ExprKind> {
        self.ancestors.last().map(|parent| &parent.kind)
    }

    /// Whether this is the whole description, an opening `ALPH` aside.
    pub fn is_whole(&self) -> bool {
        let is_alph = |x: &&Expr| matches!(x.kind, ExprKind::Alph(..));
        self.ancestors.iter().all(is_alph) && !is_alph(&self.expr)
    }

    /// Whether this speaks of the whole word, as one of the description's conditions or cases.
    pub fn is_clause(&self) -> bool {
        use ExprKind::{Alph, And, Iff, Implies, Not, Or, Xor};
        (self.ancestors.iter()).all(|x| {
            matches!(x.kind, Alph(..) | And(_) | Or(_) | Not(_) | Implies(..) | Iff(..) | Xor(..))
        })
    }

    /// Whether this is a part of a sequence, or all there is.
    pub fn is_piece(&self) -> bool {
        self.is_whole() || matches!(self.parent(), Some(ExprKind::Concat(_) | ExprKind::Or(_)))
    }

    pub fn is_closed(&self) -> bool {
        free_variables(self.expr).is_empty()
    }

    /// The number variables that are bound here.
    pub fn variables(&self) -> Vec<&'a str> {
        let bound = self.ancestors.iter().filter_map(|x| match &x.kind {
            ExprKind::Quantified(_, name, _, body) if !body.uses_as_word(name) => {
                Some(name.as_str())
            }
            _ => None,
        });
        bound.collect()
    }

    /// A name that is neither a variable of the attempt nor a symbol.
    pub fn fresh_variable(&self) -> Option<&'static str> {
        let root = self.ancestors.first().copied().unwrap_or(self.expr);
        let taken: Vec<_> = subexpressions(root)
            .filter_map(|(_, x)| match &x.kind {
                ExprKind::Quantified(_, name, ..) => Some(name.as_str()),
                _ => None,
            })
            .collect();
        let names = if taken.contains(&"i") {
            ["j", "k", "n", "m", "p"]
        } else {
            ["n", "m", "k", "j", "p"]
        };
        let is_symbol =
            |name: &str| name.chars().any(|symbol| self.material.alphabet.contains(symbol));
        names.into_iter().find(|name| !taken.contains(name) && !is_symbol(name))
    }

    /// The terms and predicates that belong to this construct and not to an expression below it.
    fn own(&self) -> Vec<(usize, Part<'a>)> {
        let (mut own, mut skip) = (Vec::new(), 0);
        for (node, part) in self.expr.parts().enumerate().skip(1) {
            match part {
                _ if node < skip => {}
                Part::Expr(inner) => skip = node + inner.parts().count(),
                _ => own.push((node, part)),
            }
        }
        own
    }

    /// This expression, once for each variant of each of its predicates.
    pub fn vary_preds(&self, variants: impl Fn(&Pred) -> Vec<Pred>) -> Vec<Expr> {
        // "Even and at least 0" is no way to speak.
        let own = self.own();
        let is_operand = |pred: &Pred| {
            own.iter().any(|(_, part)| {
                matches!(part, Part::Pred(Pred { kind: PredKind::And(all), .. }) if all.contains(pred))
            })
        };
        let mut varied = Vec::new();
        for &(node, part) in &own {
            let Part::Pred(pred) = part else { continue };
            let is_apt = |new: &Pred| new != pred && !(*new == at_least(0) && is_operand(pred));
            varied.extend(variants(pred).into_iter().filter(is_apt).map(|new| {
                changed(self.expr, node, |part| {
                    if let PartMut::Pred(old) = part {
                        *old = new;
                    }
                })
            }));
        }
        varied
    }

    pub fn vary_terms(&self, variants: impl Fn(&Term) -> Vec<Term>) -> Vec<Expr> {
        let mut varied = Vec::new();
        for (node, part) in self.own() {
            let Part::Term(term) = part else { continue };
            varied.extend(variants(term).into_iter().filter(|new| new != term).map(|new| {
                changed(self.expr, node, |part| {
                    if let PartMut::Term(old) = part {
                        *old = new;
                    }
                })
            }));
        }
        varied
    }

    pub fn vary_comparisons(&self, variants: impl Fn(Comparison) -> Vec<Comparison>) -> Vec<Expr> {
        self.vary_preds(|pred| match &pred.kind {
            PredKind::Compare(own, term) => variants(*own)
                .into_iter()
                .map(|new| PredKind::Compare(new, term.clone()).into())
                .collect(),
            _ => vec![],
        })
    }

    /// Factors stay as they are, and no variant is negative or adds 0.
    pub fn vary_numbers(&self, variants: impl Fn(i64) -> Vec<i64>) -> Vec<Expr> {
        let vary = |term: &Term, least| match term.kind {
            TermKind::Number(own) => {
                variants(own).into_iter().filter(|&new| new >= least).map(number).collect()
            }
            _ => vec![],
        };
        let is_operand = |term: &Term| {
            let mut children = self
                .own()
                .into_iter()
                .filter(|(_, part)| matches!(part, Part::Term(_)))
                .flat_map(|(_, part)| part.children());
            children.any(|child| matches!(child, Part::Term(own) if std::ptr::eq(own, term)))
        };
        self.vary_terms(|term| match &term.kind {
            TermKind::Arithmetic(operator @ (Operator::Add | Operator::Subtract), s, t) => {
                vary(t, 1).into_iter().map(|t| arithmetic(*operator, (**s).clone(), t)).collect()
            }
            TermKind::Number(_) if !is_operand(term) => vary(term, 0),
            _ => vec![],
        })
    }
}
