//! Fills in templates, and applies the definitions in `data/meaning`.
//!
//! The first definition that matches and has a value counts. A call without one has no value,
//! which discards the parse that led to it. A name without definitions builds a node.

use super::grammar::Grammar;
use super::template::{Sort, Template};
use super::value::{Head, Value, cover};
use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::language::syntax::Span;

/// Keeps every later walk over a meaning short, and off the end of the stack.
const MAX_NODES: usize = 600;
const MAX_CALL_DEPTH: usize = 100;

pub struct Rewriter<'a> {
    pub grammar: &'a Grammar,
    pub alphabet: &'a Alphabet,
    pub budget: &'a Budget,
}

impl Rewriter<'_> {
    /// The nodes that the template itself builds get `span`.
    pub fn fill(&self, template: &Template, slots: &[Option<Value>], span: Span) -> Option<Value> {
        self.fill_within(template, slots, span, MAX_CALL_DEPTH)
    }

    /// The value of the definition `name` for one argument.
    pub fn apply(&self, name: &'static str, value: &Value) -> Option<Value> {
        self.call(name, vec![value.clone()], value.span(), MAX_CALL_DEPTH)
    }

    fn fill_within(
        &self,
        template: &Template,
        slots: &[Option<Value>],
        span: Span,
        depth: usize,
    ) -> Option<Value> {
        self.budget.spend(50).ok()?;
        match template {
            Template::Slot(slot, _) => Some(slots[*slot].clone().unwrap_or_else(Value::nil)),
            Template::Number(number) => Some(Value::number(*number, span)),
            Template::Text(text) => Some(Value::text(text, span)),
            Template::Wildcard => None,
            Template::Node(name, args) => {
                let args = args.iter().map(|arg| self.fill_within(arg, slots, span, depth));
                let value = self.call(name, args.collect::<Option<_>>()?, span, depth)?;
                (value.size() <= MAX_NODES).then_some(value)
            }
        }
    }

    fn call(
        &self,
        name: &'static str,
        args: Vec<Value>,
        span: Span,
        depth: usize,
    ) -> Option<Value> {
        let Some(definitions) = self.grammar.definitions.get(name) else {
            return self.primitive(name, args, span);
        };
        let own = args.iter().fold(Span::default(), |own, arg| cover(own, arg.span()));
        let span = if own == Span::default() { span } else { own };
        let mut slots = Vec::new();
        for definition in definitions {
            self.budget.spend(8).ok()?;
            slots.clear();
            slots.resize(definition.variables, None);
            if all_match(&definition.patterns, &args, &mut slots) {
                if matches!(definition.body, Template::Node("fail", _)) {
                    return None;
                }
                let value = self.fill_within(&definition.body, &slots, span, depth.checked_sub(1)?);
                if value.is_some() {
                    return value;
                }
            }
        }
        None
    }

    fn primitive(&self, name: &'static str, args: Vec<Value>, span: Span) -> Option<Value> {
        let number = |at: usize| args.get(at).and_then(Value::as_number);
        let text = || args.first().and_then(Value::as_text);
        let symbol = |symbol: &char| Value::text(&symbol.to_string(), span);
        let either = |list, next| Value::node("or", [list, next]);
        let result = match (name, number(0), number(1)) {
            ("+", Some(s), Some(t)) => s.checked_add(t)?,
            ("-", Some(s), Some(t)) => s.checked_sub(t)?,
            ("*", Some(s), Some(t)) => s.checked_mul(t)?,
            ("below", s, t) => (s? < t?).then_some(0)?,
            ("length", ..) => text()?.chars().count() as i64,
            ("digit", ..) => text()?.parse().ok()?,
            ("symbol", ..) => return self.alphabet.encode(text()?).ok().map(|_| args[0].clone()),
            ("but_last" | "last_symbol", ..) => {
                let cut = text()?.char_indices().last().filter(|last| last.0 > 0)?.0;
                let part = if name == "but_last" { &text()?[..cut] } else { &text()?[cut..] };
                return Some(Value::text(part, span));
            }
            ("offsets", ..) => {
                let symbols = (0..).zip(args.get(1)?.as_text()?.chars());
                let found = symbols.filter(|it| text().is_some_and(|own| own.starts_with(it.1)));
                return found.map(|it| Value::number(it.0, span)).reduce(either);
            }
            ("mentions", ..) => {
                args.get(1)?.nodes().any(|it| it.name() == args[0].name()).then_some(0)?
            }
            ("joined", ..) => {
                return Some(Value::text(&[text()?, args.get(1)?.as_text()?].concat(), span));
            }
            ("alphabet", ..) => {
                let symbols = self.alphabet.symbols().iter().map(symbol);
                return symbols.reduce(either);
            }
            ("bracket_pairs", ..) => {
                let is_whole = |pair: &&str| self.alphabet.encode(pair).is_ok();
                let pairs =
                    String::from_iter(["()", "[]", "{}", "<>"].into_iter().filter(is_whole));
                return (!pairs.is_empty()).then(|| Value::text(&pairs, span));
            }
            // The span of a connective is that of its operands: the call may have had others.
            _ if matches!(name, "&" | "|" | ";") => return Some(Value::node(name, args)),
            _ => return Some(Value::new(Head::Name(name), args, span)),
        };
        Some(Value::number(result, span))
    }
}

fn all_match(patterns: &[Template], values: &[Value], slots: &mut [Option<Value>]) -> bool {
    patterns.len() == values.len()
        && patterns.iter().zip(values).all(|(pattern, value)| match pattern {
            Template::Wildcard => true,
            Template::Number(number) => value.as_number() == Some(*number),
            Template::Text(text) => value.as_text() == Some(text),
            Template::Node(name, args) => {
                value.name() == *name && all_match(args, value.args(), slots)
            }
            Template::Slot(_, Sort::Number) if value.as_number().is_none() => false,
            Template::Slot(_, Sort::Text) if value.as_text().is_none() => false,
            Template::Slot(slot, _) => slots[*slot].get_or_insert_with(|| value.clone()) == value,
        })
}
