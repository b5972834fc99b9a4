//! Two syntax trees, with their difference in red and in a dashed box.

use leptos::prelude::*;
use nile::explain::diff::{MarkedPiece, MarkedTree, TreeNode};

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
    let drawing = view! { <div class="tree">{forest(&tree.tree)}</div> }.into_any();
    let body = stack![
        paragraph("caption", name.clone()),
        formula(marked(&tree.paper)),
        scrolling(name.clone(), drawing)
    ];
    view! { <figure aria-label=name>{body}</figure> }.into_any()
}

/// The nodes are in preorder, and the first is as high as any.
fn forest(nodes: &[TreeNode]) -> AnyView {
    let Some(first) = nodes.first() else { return ().into_any() };
    let subtree = |nodes: &[TreeNode]| {
        let class = if nodes[0].changed { "node differs" } else { "node" };
        let note = nodes[0].changed.then(|| span("unseen", &t!("differs")));
        view! { <li><span class=class>{marked(&nodes[0].label)}{note}</span>{forest(&nodes[1..])}</li> }.into_any()
    };
    let subtrees: Vec<_> =
        nodes.chunk_by(|_, next| next.depth > first.depth).map(subtree).collect();
    view! { <ul>{subtrees}</ul> }.into_any()
}

fn marked(pieces: &[MarkedPiece]) -> Vec<AnyView> {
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
