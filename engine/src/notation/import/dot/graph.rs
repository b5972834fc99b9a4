//! A DOT graph as Graphviz understands it: a default holds for what is first named after it.
//!
//! ```text
//! graph     = … "digraph" [id] block
//! block     = "{" {statement [";"]} "}"
//! statement = ("node" | "edge" | "graph") attributes | id "=" id | ends {"->" ends} attributes
//! ends      = id [":" id [":" id]] {"," id} | ["subgraph" [id]] block
//! ```

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::token::Token;
use crate::notation::MAX_NOTATION_DEPTH;
use crate::notation::import::sketch::{MAX_LABEL_BYTES, MAX_PARTS};
use crate::notation::import::{Fault, excerpt};

/// The others change only the looks.
const TELLING: [&str; 11] = [
    "label",
    "xlabel",
    "shape",
    "style",
    "peripheries",
    "width",
    "dir",
    "root",
    "is_start",
    "is_final",
    "texlbl",
];

pub(super) type Attributes = BTreeMap<&'static str, Rc<str>>;

#[derive(Default)]
pub(super) struct Graph {
    pub nodes: Vec<Node>,
    pub edges: Vec<(usize, usize, Attributes)>,
    places: FxHashMap<String, usize>,
}

pub(super) struct Node {
    pub id: String,
    pub attributes: Attributes,
    /// The defaults where it last stood as a statement of its own, too late for them to count.
    pub missed: Attributes,
}

#[derive(Clone, Default)]
struct Defaults {
    node: Attributes,
    edge: Attributes,
}

struct Parser<'a> {
    rest: &'a [Token],
    graph: Graph,
}

pub(super) fn parse(tokens: &[Token]) -> Result<Graph, Fault> {
    let opening =
        tokens.iter().position(|token| *token == Token::Sign('{')).ok_or(Fault::NoAutomaton)?;
    let mut parser = Parser { rest: &tokens[opening + 1..], graph: Graph::default() };
    parser.block(Defaults::default(), 0)?;
    Ok(parser.graph)
}

impl<'a> Parser<'a> {
    /// What follows `{`. Returns the nodes named in it.
    fn block(&mut self, mut defaults: Defaults, depth: usize) -> Result<Vec<usize>, Fault> {
        if depth > MAX_NOTATION_DEPTH {
            return Err(Fault::TooDeep);
        }
        let mut named = Vec::new();
        while !self.take('}') {
            if self.take(';') || self.take(',') {
            } else if self.keyword("node") {
                defaults.node.extend(self.attributes()?);
            } else if self.keyword("edge") {
                defaults.edge.extend(self.attributes()?);
            } else if self.keyword("graph") {
                self.attributes()?;
            } else if let [_, Token::Sign('='), _, rest @ ..] = self.rest {
                self.rest = rest;
            } else {
                named.extend(self.chain(&defaults, depth)?);
            }
        }
        named.sort_unstable();
        named.dedup();
        Ok(named)
    }

    fn chain(&mut self, defaults: &Defaults, depth: usize) -> Result<Vec<usize>, Fault> {
        let mut chain = vec![self.ends(defaults, depth)?];
        while let [Token::Arrow, rest @ ..] = self.rest {
            self.rest = rest;
            chain.push(self.ends(defaults, depth)?);
        }
        let own = self.attributes()?;
        if let [nodes] = &chain[..] {
            for &node in nodes {
                self.graph.nodes[node].attributes.extend(own.clone());
                if !own.contains_key("shape") && (own.is_empty() || depth > 0) {
                    self.graph.nodes[node].missed.clone_from(&defaults.node);
                }
            }
        }
        let attributes: Attributes = defaults.edge.clone().into_iter().chain(own).collect();
        for pair in chain.windows(2) {
            if self.graph.edges.len() + pair[0].len().saturating_mul(pair[1].len()) > MAX_PARTS {
                return Err(Fault::TooLarge);
            }
            for &from in &pair[0] {
                self.graph.edges.extend(pair[1].iter().map(|&to| (from, to, attributes.clone())));
            }
        }
        Ok(chain.concat())
    }

    fn ends(&mut self, defaults: &Defaults, depth: usize) -> Result<Vec<usize>, Fault> {
        if self.keyword("subgraph") && self.rest.first() != Some(&Token::Sign('{')) {
            self.id()?;
        }
        if self.take('{') {
            return self.block(defaults.clone(), depth + 1);
        }
        let mut nodes = Vec::new();
        while nodes.is_empty() || self.take(',') {
            let (id, count) = (self.id()?, self.graph.nodes.len());
            while self.take(':') {
                self.id()?;
            }
            let place = *self.graph.places.entry(id.into()).or_insert(count);
            if place == count {
                let (attributes, missed) = (defaults.node.clone(), Attributes::new());
                self.graph.nodes.push(Node { id: id.into(), attributes, missed });
            }
            if count.max(nodes.len()) > MAX_PARTS {
                return Err(Fault::TooLarge);
            }
            nodes.push(place);
        }
        Ok(nodes)
    }

    fn attributes(&mut self) -> Result<Attributes, Fault> {
        let mut attributes = Attributes::new();
        while self.take('[') {
            while !self.take(']') {
                let key = self.id()?;
                let value = if self.take('=') { self.id()? } else { "true" };
                if let Some(key) = TELLING.iter().find(|own| **own == key) {
                    if value.len() > MAX_LABEL_BYTES {
                        return Err(Fault::TooLarge);
                    }
                    attributes.insert(key, value.into());
                }
                _ = self.take(',') || self.take(';');
            }
        }
        Ok(attributes)
    }

    fn id(&mut self) -> Result<&'a str, Fault> {
        if let [Token::Bare(id) | Token::Quoted(id), rest @ ..] = self.rest {
            self.rest = rest;
            return Ok(id);
        }
        let spell = |token: &Token| match token {
            Token::Bare(text) | Token::Quoted(text) => excerpt(text),
            Token::Arrow => "->".into(),
            Token::Sign(sign) => sign.to_string(),
        };
        let ahead: Vec<String> = self.rest.iter().take(6).map(spell).collect();
        Err(Fault::Malformed(
            "DOT",
            if ahead.is_empty() { "{ …".into() } else { format!("… {}", ahead.join(" ")) },
        ))
    }

    fn take(&mut self, sign: char) -> bool {
        self.take_if(|token| *token == Token::Sign(sign))
    }

    fn keyword(&mut self, keyword: &str) -> bool {
        self.take_if(|token| matches!(token, Token::Bare(own) if own.eq_ignore_ascii_case(keyword)))
    }

    fn take_if(&mut self, fits: impl Fn(&Token) -> bool) -> bool {
        let is_next = self.rest.first().is_some_and(fits);
        self.rest = &self.rest[usize::from(is_next)..];
        is_next
    }
}
