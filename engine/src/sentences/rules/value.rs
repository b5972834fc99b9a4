//! The meaning of a phrase: a tree of named nodes that ends up as Nile.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use rustc_hash::FxHasher;

use crate::language::syntax::Span;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Head {
    Name(&'static str),
    Number(i64),
    /// A word over the alphabet, or a variable's name.
    Text(Rc<str>),
}

/// Cheap to clone and to compare. Equality ignores the spans.
#[derive(Clone, Debug)]
pub struct Value(Rc<Node>);

#[derive(Clone, Debug)]
struct Node {
    head: Head,
    args: Vec<Value>,
    span: Span,
    hash: u64,
    size: usize,
}

impl Value {
    /// The span grows to cover the arguments'.
    pub fn new(head: Head, args: Vec<Value>, span: Span) -> Self {
        let mut hasher = FxHasher::default();
        head.hash(&mut hasher);
        args.iter().for_each(|arg| hasher.write_u64(arg.0.hash));
        let span = args.iter().fold(span, |span, arg| cover(span, arg.span()));
        let size = args.iter().fold(1usize, |size, arg| size.saturating_add(arg.size()));
        Self(Rc::new(Node { head, args, span, hash: hasher.finish(), size }))
    }

    pub fn node(name: &'static str, args: impl Into<Vec<Value>>) -> Self {
        Self::new(Head::Name(name), args.into(), Span::default())
    }

    pub fn nil() -> Self {
        Self::node("nil", [])
    }

    pub fn number(number: i64, span: Span) -> Self {
        Self::new(Head::Number(number), Vec::new(), span)
    }

    pub fn text(text: &str, span: Span) -> Self {
        Self::new(Head::Text(text.into()), Vec::new(), span)
    }

    pub fn variable(name: &str, span: Span) -> Self {
        Self::node("VAR", [Self::text(name, span)])
    }

    /// Joins operands by `operator`. A single one stands for itself.
    pub fn chain(operator: &'static str, mut operands: Vec<Value>) -> Self {
        match operands.len() {
            0 => Self::node("TRUE", []),
            1 => operands.remove(0),
            _ => Self::node(operator, operands),
        }
    }

    pub fn head(&self) -> &Head {
        &self.0.head
    }

    /// Empty for a number or a text.
    pub fn name(&self) -> &'static str {
        if let Head::Name(name) = self.0.head { name } else { "" }
    }

    pub fn args(&self) -> &[Value] {
        &self.0.args
    }

    pub fn view(&self) -> (&'static str, &[Value]) {
        (self.name(), self.args())
    }

    pub fn span(&self) -> Span {
        self.0.span
    }

    /// The number of nodes, counting a shared one each time.
    pub fn size(&self) -> usize {
        self.0.size
    }

    pub fn is_nil(&self) -> bool {
        self.name() == "nil"
    }

    pub fn as_number(&self) -> Option<i64> {
        if let Head::Number(number) = self.0.head { Some(number) } else { None }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Head::Text(text) = &self.0.head { Some(text) } else { None }
    }

    pub fn widened(mut self, span: Span) -> Self {
        let wide = cover(self.span(), span);
        if wide != self.span() {
            Rc::make_mut(&mut self.0).span = wide;
        }
        self
    }

    pub fn with_args(&self, args: Vec<Value>) -> Self {
        Self::new(self.head().clone(), args, self.span())
    }

    pub fn map(&self, change: impl FnMut(&Value) -> Value) -> Self {
        self.with_args(self.args().iter().map(change).collect())
    }

    pub fn try_map(&self, change: impl FnMut(&Value) -> Option<Value>) -> Option<Self> {
        Some(self.with_args(self.args().iter().map(change).collect::<Option<_>>()?))
    }

    /// This node and all below it, parents first.
    pub fn nodes(&self) -> impl Iterator<Item = &Value> {
        let mut stack = vec![self];
        std::iter::from_fn(move || {
            let node = stack.pop()?;
            stack.extend(node.args().iter().rev());
            Some(node)
        })
    }

    pub fn holds(&self, part: &Value) -> bool {
        self.nodes().any(|node| node == part)
    }

    pub fn replace(&self, old: &Value, new: &Value) -> Self {
        if self == old {
            return new.clone().widened(self.span());
        }
        self.map(|arg| arg.replace(old, new))
    }
}

/// An empty span means "no place", and so covers nothing.
pub fn cover(one: Span, other: Span) -> Span {
    match (one.start == one.end, other.start == other.end) {
        (true, _) => other,
        (_, true) => one,
        _ => one.join(other),
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        let (own, other) = (&self.0, &other.0);
        Rc::ptr_eq(own, other)
            || own.hash == other.hash && own.head == other.head && own.args == other.args
    }
}
