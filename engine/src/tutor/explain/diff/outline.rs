//! A tree as the diff sees it: chains flattened, comparisons two-sided, variables without names.

use std::hash::{Hash, Hasher};
use std::mem::discriminant;

use rustc_hash::FxHasher;

use crate::language::syntax::{
    Comparison, Counter, Expr, ExprKind, Operator, Part, PredKind, TermKind,
};
use crate::sentences::describe::{Numbering, constant_bound, mirrored};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Label {
    /// A hash of the construct and of what it holds beside its children.
    Plain(u64),
    Number(i64),
    /// A use of the variable of the quantifier with this index.
    Variable(usize),
    /// A comparison of two terms, which may be mirrored.
    Relation(Comparison),
}

pub struct Item {
    pub label: Label,
    /// Expression, term or predicate. Only items of one sort can take each other's place.
    pub sort: u8,
    /// The nodes that this item stands for.
    pub nodes: Vec<usize>,
    pub children: Vec<usize>,
    pub commutes: bool,
    /// The count that `REP` or `HAS` has anyway when none is written.
    pub implied: bool,
    pub size: u32,
    /// The size without implied counts below it.
    pub weight: u32,
    /// Equal for subtrees that differ only in order and in names.
    pub digest: u64,
}

/// Children come before their parents, so the root is last.
pub struct Outline {
    pub items: Vec<Item>,
    /// For each quantifier, its node and how many others enclose it.
    pub binders: Vec<(usize, usize)>,
}

struct Builder<'a> {
    outline: Outline,
    numbers: Numbering,
    scope: Vec<(&'a str, usize)>,
}

impl Outline {
    pub fn new(expr: &Expr) -> Self {
        let outline = Self { items: Vec::new(), binders: Vec::new() };
        let mut builder = Builder { outline, numbers: Numbering::new(expr), scope: Vec::new() };
        builder.add(Part::Expr(expr));
        builder.outline
    }

    pub fn root(&self) -> usize {
        self.items.len() - 1
    }
}

fn digest(value: impl Hash) -> u64 {
    let mut hasher = FxHasher::default();
    value.hash(&mut hasher);
    hasher.finish()
}

fn plain_label(part: Part) -> u64 {
    match part {
        Part::Expr(Expr { kind, .. }) => {
            let own = match kind {
                ExprKind::Word(word) | ExprKind::WordVariable(word) => digest(word),
                ExprKind::Counted(counter, ..) => digest(counter),
                ExprKind::Quantified(quantifier, ..) => digest(quantifier),
                ExprKind::Every(portion, _) => digest(portion),
                ExprKind::Balanced(pairs) => pairs.iter().map(digest).fold(0, u64::wrapping_add),
                ExprKind::Alph(symbols, _) => symbols.iter().map(digest).fold(0, u64::wrapping_add),
                _ => 0,
            };
            digest((0, discriminant(kind), own))
        }
        Part::Term(term) => digest(match &term.kind {
            TermKind::Arithmetic(operator, ..) => (1, discriminant(&term.kind), digest(operator)),
            TermKind::Value(base) => (1, discriminant(&term.kind), digest(base)),
            TermKind::Variable(name) => (1, discriminant(&term.kind), digest(name)),
            kind => (1, discriminant(kind), 0),
        }),
        Part::Pred(pred) => digest(match &pred.kind {
            PredKind::Compare(comparison, _) => (2, discriminant(&pred.kind), digest(comparison)),
            PredKind::Congruent { negated, modulus, .. } => {
                (2, discriminant(&pred.kind), digest((negated, modulus)))
            }
            kind => (2, discriminant(kind), 0),
        }),
    }
}

/// Whether the construct is associative, and whether it is commutative.
fn laws(part: Part) -> (bool, bool) {
    match part {
        Part::Expr(expr) => match expr.kind {
            ExprKind::And(_) | ExprKind::Or(_) => (true, true),
            ExprKind::Concat(_) => (true, false),
            ExprKind::Iff(..) | ExprKind::Xor(..) | ExprKind::Alternate(..) => (false, true),
            ExprKind::Cons(ref items) => (false, items.iter().all(|(pred, _)| pred.is_none())),
            _ => (false, false),
        },
        Part::Term(term) => {
            let both =
                matches!(term.kind, TermKind::Arithmetic(Operator::Add | Operator::Multiply, ..));
            (both, both)
        }
        Part::Pred(pred) => {
            let both = matches!(pred.kind, PredKind::And(_) | PredKind::Or(_));
            (both, both)
        }
    }
}

impl<'a> Builder<'a> {
    fn add(&mut self, part: Part<'a>) -> usize {
        let (associates, mut commutes) = laws(part);
        let mut label = self.variable(part).unwrap_or(Label::Plain(plain_label(part)));
        let mut nodes = Vec::from_iter(self.numbers.of(part));
        let mut below = part.children();
        let mut binds = None;
        match part {
            Part::Term(term) if let TermKind::Number(n) = term.kind => label = Label::Number(n),
            Part::Expr(Expr { kind: ExprKind::Test(left, pred), .. })
                if let PredKind::Compare(comparison, right) = &pred.kind =>
            {
                label = Label::Relation(*comparison);
                commutes = mirrored(*comparison) == *comparison;
                nodes.extend(self.numbers.of(Part::Pred(pred)));
                below = vec![Part::Term(left), Part::Term(right)];
            }
            Part::Expr(Expr { kind: ExprKind::Quantified(_, name, ..), .. }) => {
                binds = Some((name.as_str(), self.outline.binders.len()));
                self.outline.binders.push((nodes[0], self.scope.len()));
            }
            _ => {}
        }
        below.reverse();
        let mut children = Vec::new();
        while let Some(child) = below.pop() {
            if associates && plain_label(child) == plain_label(part) {
                nodes.extend(self.numbers.of(child));
                below.extend(child.children().into_iter().rev());
                continue;
            }
            // The body is the last child, and a bound lies outside the variable's scope.
            self.scope.extend(binds.filter(|_| below.is_empty()));
            let item = self.add(child);
            self.outline.items[item].implied = is_implied(part, child);
            children.push(item);
        }
        self.scope.truncate(self.scope.len() - usize::from(binds.is_some()));
        let sort = match part {
            Part::Expr(_) => 0,
            Part::Term(_) => 1,
            Part::Pred(_) => 2,
        };
        let items = &self.outline.items;
        let size = 1 + children.iter().map(|&child| items[child].size).sum::<u32>();
        let written = children.iter().map(|&child| &items[child]).filter(|child| !child.implied);
        let weight = 1 + written.map(|child| child.weight).sum::<u32>();
        let mut digests: Vec<_> = children.iter().map(|&child| items[child].digest).collect();
        if commutes {
            digests.sort_by_cached_key(|digest| *digest);
        }
        let digest = match label {
            Label::Variable(binder) => {
                digest((Label::Variable(self.outline.binders[binder].1), digests))
            }
            _ => digest((label, digests)),
        };
        let item =
            Item { label, sort, nodes, children, commutes, implied: false, size, weight, digest };
        self.outline.items.push(item);
        self.outline.root()
    }

    fn variable(&self, part: Part) -> Option<Label> {
        let name = match part {
            Part::Expr(Expr { kind: ExprKind::WordVariable(name), .. }) => name,
            Part::Term(term) if let TermKind::Variable(name) = &term.kind => name,
            _ => return None,
        };
        let (_, binder) = self.scope.iter().rev().find(|(own, _)| own == name)?;
        Some(Label::Variable(*binder))
    }
}

fn is_implied(parent: Part, child: Part) -> bool {
    let (Part::Expr(parent), Part::Pred(pred)) = (parent, child) else { return false };
    let least = match parent.kind {
        ExprKind::Counted(Counter::Rep, ..) | ExprKind::Quantified(..) | ExprKind::Cons(_) => 0,
        ExprKind::Counted(Counter::Has, ..) => 1,
        _ => return false,
    };
    constant_bound(pred) == Some((Comparison::AtLeast, least))
}
