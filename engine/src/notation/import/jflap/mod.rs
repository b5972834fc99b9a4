//! JFLAP's XML. Up to version 7 the root has a `<type>`. Version 8 nests `<structure type=…>`.

mod grammar;
mod machine;
mod regex;

use roxmltree::{Document, Node, ParsingOptions};

use super::{Candidate, Fault, excerpt};

const TOOL: &str = "JFLAP";
const MAX_XML_NODES: u32 = 1_000_000;
/// In version 8, these hold only the picture of what is inside them.
const WRAPPERS: [&str; 2] = ["editor_panel", "transition_graph"];

pub(super) fn read(xml: &str) -> Result<Vec<Candidate>, Fault> {
    let options = ParsingOptions { nodes_limit: MAX_XML_NODES, ..ParsingOptions::default() };
    let document = Document::parse_with_options(xml, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => Fault::TooLarge,
        _ => Fault::Malformed(TOOL, error.to_string()),
    })?;
    let root = document.root_element();
    let inner = root
        .descendants()
        .find(|it| it.attribute("type").is_some_and(|it| !WRAPPERS.contains(&it)));
    let (root, kind) = match (child(root, &["type"]), inner) {
        (Some(kind), _) => (root, text(kind)),
        (None, Some(inner)) => (inner, inner.attribute("type").unwrap_or_default().into()),
        (None, None) if root.has_tag_name("automaton") => {
            let has_stack = root.descendants().any(|it| is_any(it, &["pop", "push"]));
            (root, if has_stack { "pda" } else { "fa" }.into())
        }
        (None, None) => return Err(Fault::UnknownFormat),
    };
    let mut candidates = match kind.trim() {
        "fa" | "fsa" => machine::read(root, false),
        "pda" => machine::read(root, true),
        "grammar" => grammar::read(root),
        "re" | "regex" => Ok(regex::read(root)),
        other => Err(Fault::Unsupported(excerpt(other))),
    }?;
    let declared = ["input_alph", "terminal_alph"].into_iter().flat_map(|name| values(root, name));
    candidates[0].declared = declared.filter(|symbol| symbol.chars().count() == 1).collect();
    Ok(candidates)
}

fn is_any(node: Node, names: &[&str]) -> bool {
    names.iter().any(|name| node.has_tag_name(*name))
}

fn child<'a>(node: Node<'a, 'a>, names: &[&str]) -> Option<Node<'a, 'a>> {
    node.children().find(|child| is_any(*child, names))
}

/// Blanks count, but not the layout of a file that was indented afresh.
fn text(node: Node) -> String {
    let text: String = node.children().filter(Node::is_text).filter_map(|it| it.text()).collect();
    if text.contains(['\n', '\r']) { text.trim().into() } else { text }
}

/// Empty if there is no such child.
fn field(node: Node, names: &[&str]) -> String {
    node.children().find(|child| is_any(*child, names)).map(text).unwrap_or_default()
}

/// The elements in a part of a version 8 file.
fn part<'a>(root: Node<'a, 'a>, name: &str) -> impl Iterator<Item = Node<'a, 'a>> + use<'a> {
    let found = root.children().find(|child| child.attribute("type") == Some(name));
    found.into_iter().flat_map(|part| part.children()).filter(Node::is_element)
}

fn values<'a>(root: Node<'a, 'a>, name: &str) -> Vec<String> {
    part(root, name).map(text).filter(|value| !value.is_empty()).collect()
}
