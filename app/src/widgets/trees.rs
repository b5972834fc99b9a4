//! A parse tree, or two syntax trees with their difference in red and in a dashed box.

use leptos::prelude::*;
use nile::notation::ParseNode;
use nile::tutor::explain::diff::{MarkedPiece, MarkedTree, TreeNode};

use super::text::{formula, nile_piece, typeset};
use super::{group, paragraph, scrolling, span, stack};
use crate::services::i18n::t;

/// A larger tree tells less than its derivation does.
const MAX_PARSE_NODES: usize = 150;

pub fn parse_tree(nodes: &[ParseNode]) -> Option<AnyView> {
    let node = |node: &ParseNode| {
        view! { <span class="node">{typeset(std::slice::from_ref(&node.label))}</span> }.into_any()
    };
    (nodes.len() <= MAX_PARSE_NODES).then(|| {
        let drawing = group!("tree parse"; branches(nodes, |own| own.depth, &node));
        group!("stack tight"; paragraph("aside", t!("parse-tree")), scrolling(t!("parse-tree"), drawing))
    })
}

pub fn trees(sides: [(String, &MarkedTree); 2]) -> AnyView {
    let differ = sides.iter().any(|(_, tree)| tree.tree.iter().any(|node| node.changed));
    let [first, second] = sides.map(|(name, tree)| side(name, tree));
    let legend = differ.then(|| paragraph("aside", t!("trees-legend")));
    stack![group!("trees"; first, second), legend]
}

fn side(name: String, tree: &MarkedTree) -> AnyView {
    let node = |node: &TreeNode| {
        let class = if node.changed { "node differs" } else { "node" };
        let note = node.changed.then(|| span("unseen", &t!("differs")));
        view! { <span class=class>{marked(&node.label)}{note}</span> }.into_any()
    };
    let drawing = group!("tree"; forest(&tree.tree, &node));
    let body = stack![
        paragraph("caption", name.clone()),
        formula(marked(&tree.paper)),
        scrolling(name.clone(), drawing)
    ];
    view! { <figure aria-label=name>{body}</figure> }.into_any()
}

/// The nodes are in preorder, and the first is as high as any.
pub fn forest(nodes: &[TreeNode], node: &dyn Fn(&TreeNode) -> AnyView) -> AnyView {
    branches(nodes, |own| own.depth, node)
}

fn branches<T>(nodes: &[T], depth: fn(&T) -> usize, node: &dyn Fn(&T) -> AnyView) -> AnyView {
    let Some(first) = nodes.first() else { return ().into_any() };
    let subtree = |nodes: &[T]| {
        view! { <li>{vec![node(&nodes[0]), branches(&nodes[1..], depth, node)]}</li> }.into_any()
    };
    let subtrees: Vec<_> =
        nodes.chunk_by(|_, next| depth(next) > depth(first)).map(subtree).collect();
    view! { <ul>{subtrees}</ul> }.into_any()
}

pub fn marked(pieces: &[MarkedPiece]) -> Vec<AnyView> {
    let run = |run: &[MarkedPiece]| {
        let pieces: Vec<_> = run.iter().map(|piece| nile_piece(&piece.text, piece.role)).collect();
        if run[0].changed {
            view! { <mark class="changed">{pieces}</mark> }.into_any()
        } else {
            pieces.into_any()
        }
    };
    pieces.chunk_by(|left, right| left.changed == right.changed).map(run).collect()
}
