//! Graphviz's DOT. A double circle accepts, and an arrow from nowhere marks the start.

mod graph;
mod token;

use super::drawing::{self, Arrow};
use super::sketch::{Sketch, State};
use super::{Candidate, Fault, Remark, excerpt};
use crate::base::text::html;
use crate::base::text::latex;
use graph::{Attributes, Graph, Node};

const SHAPES_OF_NOTHING: [&str; 4] = ["point", "none", "plaintext", "plain"];
const NAMES_OF_NOTHING: [&str; 8] =
    ["", "start", "init", "initial", "begin", "entry", "fake", "qi"];

pub(super) fn is_dot(text: &str) -> bool {
    opening(text).is_some()
}

/// Where the graph starts. A fence or a comment may stand before it.
fn opening(text: &str) -> Option<usize> {
    let mut at = 0;
    for line in text.split_inclusive('\n') {
        let code = line.rsplit("*/").next().unwrap_or(line);
        let mut words = code
            .split(|it: char| !it.is_alphanumeric() && !"/#%".contains(it))
            .filter(|it| !it.is_empty());
        if words
            .find(|word| *word != "strict")
            .is_some_and(|word| word.eq_ignore_ascii_case("digraph"))
        {
            return Some(at + line.len() - code.len());
        }
        at += line.len();
    }
    None
}

pub(super) fn read(text: &str) -> Result<Vec<Candidate>, Fault> {
    let mut graph = graph::parse(&token::tokens(&text[opening(text).unwrap_or(0)..])?)?;
    for (from, to, attributes) in &mut graph.edges {
        if get(attributes, "dir") == "back" {
            std::mem::swap(from, to);
        }
    }
    let is_late = |node: &&Node| accepts(&node.missed) && !accepts(&node.attributes);
    let late: Vec<_> = graph
        .nodes
        .iter()
        .filter(is_late)
        .map(|node| Remark::LateShape(excerpt(&node.id)))
        .collect();
    let mut candidates = machine(&graph, text, late.clone(), false)?;
    if !late.is_empty() {
        let meant = machine(&graph, text, late, true)?.remove(0).content;
        candidates = candidates.remove(0).and_meant(Some(meant));
    }
    Ok(candidates)
}

fn machine(
    graph: &Graph,
    text: &str,
    mut remarks: Vec<Remark>,
    with_missed: bool,
) -> Result<Vec<Candidate>, Fault> {
    let edges = || graph.edges.iter().filter(|edge| !get(&edge.2, "style").contains("invis"));
    let mut is_marker: Vec<bool> = graph.nodes.iter().map(looks_like_nothing).collect();
    for (from, to, attributes) in edges() {
        is_marker[*to] = false;
        is_marker[*from] &=
            NAMES_OF_NOTHING[..4].contains(&label(attributes, "").trim().to_lowercase().as_str());
    }
    let mut sketch = Sketch::default();
    for (node, _) in graph.nodes.iter().zip(&is_marker).filter(|(_, is_marker)| !**is_marker) {
        let own = &node.attributes;
        let name = if own.contains_key("label") { label(own, &node.id) } else { node.id.clone() };
        let initial = is_set(own, "root") || is_set(own, "is_start");
        let accepting = accepts(own) || (with_missed && accepts(&node.missed));
        sketch.add_state(&node.id, State { name, initial, accepting })?;
    }
    let mut arrows = Vec::new();
    for (from, to, attributes) in edges() {
        let to = sketch.place(&graph.nodes[*to].id)?;
        if is_marker[*from] {
            sketch.states[to].initial = true;
            continue;
        }
        let (from, label) = (sketch.place(&graph.nodes[*from].id)?, label(attributes, ""));
        arrows.extend((get(attributes, "dir") == "both").then(|| Arrow {
            from: to,
            to: from,
            label: label.clone(),
        }));
        arrows.push(Arrow { from, to, label });
    }
    let bold: Vec<_> =
        graph.nodes.iter().filter(|it| get(&it.attributes, "style").contains("bold")).collect();
    if let ([only], false) = (&bold[..], sketch.states.iter().any(|state| state.initial)) {
        let place = sketch.place(&only.id)?;
        sketch.states[place].initial = true;
        remarks.push(Remark::BoldIsInitial(excerpt(&only.id)));
    }
    drawing::read(sketch, &arrows, text, remarks)
}

fn get<'a>(attributes: &'a Attributes, key: &str) -> &'a str {
    attributes.get(key).map_or("", |value| value)
}

fn is_set(attributes: &Attributes, key: &str) -> bool {
    get(attributes, key).eq_ignore_ascii_case("true")
}

fn accepts(attributes: &Attributes) -> bool {
    let rings = get(attributes, "peripheries").parse::<u32>();
    rings.map_or(get(attributes, "shape").starts_with("double"), |rings| rings > 1)
        || is_set(attributes, "is_final")
        || get(attributes, "style").contains("accepting")
}

fn looks_like_nothing(Node { id, attributes, .. }: &Node) -> bool {
    let name = id.to_lowercase();
    SHAPES_OF_NOTHING.contains(&get(attributes, "shape"))
        || get(attributes, "style").contains("invis")
        || get(attributes, "width").parse() == Ok(0.0)
        || (attributes.contains_key("label") && label(attributes, id).trim().is_empty())
        || (NAMES_OF_NOTHING.contains(&name.trim_matches(['_', ' '])) && !accepts(attributes))
}

/// As it is drawn. `id` is what `\N` stands for.
fn label(attributes: &Attributes, id: &str) -> String {
    let written =
        ["label", "xlabel"].map(|key| get(attributes, key)).into_iter().find(|it| !it.is_empty());
    let written = written.unwrap_or_default();
    if attributes.contains_key("texlbl") {
        return latex::plain(get(attributes, "texlbl"));
    }
    let (mut text, mut chars) = (String::new(), written.chars());
    while let Some(char) = chars.next() {
        match (char == '\\').then(|| chars.next()).flatten() {
            None => text.push(char),
            Some('n' | 'l' | 'r') => text.push('\n'),
            Some('N') => text += &excerpt(id),
            Some(other) => text.push(other),
        }
    }
    html::without_entities(&text)
}
