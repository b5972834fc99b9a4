//! One side of a diff, ready to be drawn as a formula and as a tree.

use serde::{Deserialize, Serialize};

use super::Change;
use crate::language::syntax::{self, Expr, ExprKind, Part, PredKind, Role, Style};
use crate::sentences::describe::Numbering;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkedPiece {
    pub text: String,
    pub role: Role,
    pub node: usize,
    pub changed: bool,
}

/// A box in the drawn tree. Plain arithmetic, such as `=i+j`, is one box.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TreeNode {
    pub node: usize,
    pub depth: usize,
    /// In the paper's notation. Only some of its pieces may be changed.
    pub label: Vec<MarkedPiece>,
    /// Whether any piece of the label is.
    pub changed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkedTree {
    pub ascii: Vec<MarkedPiece>,
    pub paper: Vec<MarkedPiece>,
    /// Parents first: a box's children are the following ones that lie one deeper.
    pub tree: Vec<TreeNode>,
}

impl MarkedTree {
    pub fn new(expr: &Expr, changes: &[Change]) -> Self {
        let paper = formula(expr, changes, Style::Paper);
        Self { ascii: formula(expr, changes, Style::Ascii), tree: tree(expr, &paper), paper }
    }
}

pub(super) fn formula(expr: &Expr, changes: &[Change], style: Style) -> Vec<MarkedPiece> {
    let mut after_mark = false;
    let pieces = syntax::pieces(expr, style).into_iter().map(|piece| {
        let change = changes[piece.node];
        let changed = match piece.role {
            Role::Bracket => change == Change::Added,
            Role::Comma => change == Change::Added && after_mark,
            Role::Group => false,
            Role::Variable if change == Change::Replaced => !is_binder(expr, piece.node),
            _ => change.is_marked(),
        };
        after_mark = changed;
        MarkedPiece { text: piece.text, role: piece.role, node: piece.node, changed }
    });
    pieces.collect()
}

fn is_binder(expr: &Expr, node: usize) -> bool {
    matches!(expr.parts().nth(node), Some(Part::Expr(Expr { kind: ExprKind::Quantified(..), .. })))
}

fn tree(expr: &Expr, paper: &[MarkedPiece]) -> Vec<TreeNode> {
    let numbers = Numbering::new(expr);
    let number = |part| numbers.of(part).unwrap_or_default();
    let mut boxes = Vec::new();
    let mut open = vec![(Part::Expr(expr), 0)];
    while let Some((part, depth)) = open.pop() {
        let node = number(part);
        let is_expr = |part| matches!(part, Part::Expr(_));
        let (owners, children) = match part {
            _ if !part.preorder().skip(1).any(is_expr) => {
                (node..node + part.preorder().count(), vec![])
            }
            Part::Expr(Expr { kind: ExprKind::Test(left, pred), .. })
                if let PredKind::Compare(_, right) = &pred.kind =>
            {
                let relation = number(Part::Pred(pred));
                (relation..relation + 1, vec![Part::Term(left), Part::Term(right)])
            }
            _ => (node..node + 1, part.children()),
        };
        let own = paper.iter().filter(|piece| owners.contains(&piece.node));
        let mut label: Vec<_> = match part {
            _ if children.is_empty() => own
                .filter(|piece| piece.role != Role::Group || piece.node != node)
                .cloned()
                .collect(),
            Part::Expr(Expr { kind: ExprKind::Alph(..), .. }) => own
                .filter(|piece| piece.role != Role::Group && piece.text != ":")
                .cloned()
                .collect(),
            _ => own
                .filter(|piece| !matches!(piece.role, Role::Group | Role::Bracket | Role::Comma))
                .cloned()
                .collect(),
        };
        if children.len() > 2 {
            label.dedup();
        }
        if label.is_empty() {
            label.push(MarkedPiece {
                text: "IS".into(),
                role: Role::Keyword,
                node,
                changed: false,
            });
        }
        label[0].text = label[0].text.trim_start().to_owned();
        boxes.push(TreeNode {
            node,
            depth,
            changed: label.iter().any(|piece| piece.changed),
            label,
        });
        open.extend(children.into_iter().rev().map(|child| (child, depth + 1)));
    }
    boxes
}
