//! Two syntax trees, with their difference in red and in a dashed box.

use leptos::prelude::*;
use nile::tutor::explain::diff::{MarkedPiece, MarkedTree, TreeNode};

use super::text::{formula, nile_piece};
use super::{group, paragraph, scrolling, span, stack};
use crate::services::i18n::t;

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
    let Some(first) = nodes.first() else { return ().into_any() };
    let subtree = |nodes: &[TreeNode]| {
        view! { <li>{vec![node(&nodes[0]), forest(&nodes[1..], node)]}</li> }.into_any()
    };
    let subtrees: Vec<_> =
        nodes.chunk_by(|_, next| next.depth > first.depth).map(subtree).collect();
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
