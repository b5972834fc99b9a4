//! Counts that tie the parts of a sequence together, turned into shared variables.
//!
//! `SAME` is the count of the nearest earlier part that leaves its count open ("then as many
//! b's"). `BEFORE(t)` is the term t, read on all earlier parts ("as many b's as there were a's").
//! `ASIDE(x)` is a part that was named out of turn, and that `SAME` passes over.

use super::value::Value;

#[derive(Default)]
pub struct Ties {
    variables: usize,
}

impl Ties {
    /// A tie with nothing to refer to stays, and so keeps the reading from becoming Nile.
    pub fn resolve(&mut self, value: &Value) -> Value {
        let value = value.map(|arg| self.resolve(arg));
        let (operator @ (";" | "&"), args) = value.view() else { return value };
        let (mut parts, mut bounds) = (Vec::new(), Vec::new());
        for part in args {
            let mut part = part.clone();
            // Between conditions, only a count itself can be tied: "three a's and as many b's".
            let next_tie =
                |part: &Value| first_tie(if operator == ";" { part } else { count_of(part)? });
            while let Some(tie) = next_tie(&part) {
                let term = match tie.args() {
                    [term] if operator == ";" => self.earlier_term(term, &mut parts, &mut bounds),
                    [term] => Some(term.clone()),
                    _ => self.nearest_count(&mut parts, &mut bounds),
                };
                // An earlier count may be an open tie itself, and would be replaced for ever.
                let Some(term) = term.filter(|term| first_tie(term).is_none()) else { break };
                part = part.replace(&tie, &term);
            }
            parts.push(part);
        }
        for aside in parts.iter_mut().filter(|part| part.name() == "ASIDE") {
            *aside = aside.args()[0].clone();
        }
        bounds.insert(0, Value::chain(operator, parts));
        Value::chain("&", bounds)
    }

    fn nearest_count(&mut self, parts: &mut [Value], bounds: &mut Vec<Value>) -> Option<Value> {
        let is_open =
            |part: &Value| count_of(part).is_some_and(|count| fixed_count(count).is_none());
        let part = parts.iter().rposition(is_open);
        let part = part.or_else(|| parts.iter().rposition(|part| count_of(part).is_some()))?;
        Some(self.name_count(&mut parts[part], bounds))
    }

    fn earlier_term(
        &mut self,
        term: &Value,
        parts: &mut Vec<Value>,
        bounds: &mut Vec<Value>,
    ) -> Option<Value> {
        // In "a word, then b, then as many a's as that word is long", the b is not measured.
        let of_part = term.name() == "PART";
        let term = if of_part { &term.args()[0] } else { term };
        let owners = |parts: &[Value]| {
            let counts = term.nodes().filter(|node| matches!(node.name(), "COUNT" | "LEN"));
            counts
                .map(|count| Some((count.clone(), sole_owner(count, parts)?)))
                .collect::<Option<Vec<_>>>()
        };
        if let Some(owners) = owners(parts) {
            return Some(owners.into_iter().fold(term.clone(), |term, (count, part)| {
                term.replace(&count, &self.name_count(&mut parts[part], bounds))
            }));
        }
        let measured = parts.iter().rposition(|part| !of_part || part.as_text().is_none())?;
        let variable = self.fresh(term);
        let test = Value::node("IS", [term.clone(), Value::node("=", [variable.clone()])]);
        let earlier = Value::chain(";", parts.drain(..=measured).collect());
        parts.insert(0, Value::node("&", [earlier, test]));
        Some(variable)
    }

    /// The term that a part's count equals. A count that is only bounded gets a variable.
    fn name_count(&mut self, part: &mut Value, bounds: &mut Vec<Value>) -> Value {
        let count = part.args()[0].clone();
        if let ("=", [term]) = count.view() {
            return term.clone();
        }
        let variable = self.fresh(&count);
        if !count.is_nil() {
            bounds.push(Value::node("IS", [variable.clone(), count]));
        }
        *part = part.with_args(vec![Value::node("=", [variable.clone()]), part.args()[1].clone()]);
        variable
    }

    fn fresh(&mut self, source: &Value) -> Value {
        self.variables += 1;
        Value::variable(&format!("tie{}", self.variables), source.span())
    }
}

fn first_tie(part: &Value) -> Option<Value> {
    part.nodes().find(|node| matches!(node.name(), "SAME" | "BEFORE")).cloned()
}

fn count_of(part: &Value) -> Option<&Value> {
    matches!(part.name(), "REP" | "HAS" | "BEGIN" | "END").then(|| &part.args()[0])
}

fn fixed_count(count: &Value) -> Option<i64> {
    if let ("=", [term]) = count.view() { term.as_number() } else { None }
}

/// The one part that repeats what `COUNT(x)` counts, if no other part can hold it.
fn sole_owner(count: &Value, parts: &[Value]) -> Option<usize> {
    let counted = count.args().first()?.as_text()?;
    let repeated = |part: &Value| match part.view() {
        ("REP", [_, x]) => x.as_text().map(str::to_owned),
        _ => part.as_text().map(str::to_owned),
    };
    let words = parts.iter().map(repeated).collect::<Option<Vec<_>>>()?;
    let mut holders = (0..parts.len()).filter(|&part| words[part].contains(counted));
    let owner = holders.next().filter(|_| holders.next().is_none())?;
    (words[owner] == counted && parts[owner].name() == "REP").then_some(owner)
}
