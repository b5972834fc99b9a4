//! Names for parts of the word, as in "xcy, where x has more a's than y".
//!
//! `ON(x, c)` says c of the part x, and `OF(x, t)` is the term t read on it. Both move to where x
//! stands in the form. A name that stands in no form is the whole word's.

use super::value::Value;

pub fn place_names(value: &Value) -> Option<Value> {
    let mut names: Vec<Value> = Vec::new();
    for name in value.nodes().filter(|node| node.name() == "NAME") {
        if !names.contains(name) {
            names.push(name.clone());
        }
    }
    if names.len() > 1 && names.iter().any(|name| standing(value, name) == 0) {
        return None;
    }
    let mut value = value.clone();
    for name in &names {
        value = place(&value, name)?;
    }
    Some(value)
}

fn place(value: &Value, name: &Value) -> Option<Value> {
    if standing(value, name) == 0 {
        return Some(of_whole_word(value, name));
    }
    let mut conditions = Vec::new();
    let rest = gather(value, name, true, &mut conditions)?;
    match standing(&rest, name) {
        // It stood only in what is said of it, so the conditions have nowhere to go.
        0 => return None,
        1 => {}
        _ => conditions.insert(0, name.clone()),
    }
    let part = Value::chain("&", conditions).widened(name.span());
    Some(replace_first(&rest, name, &mut Some(part)))
}

/// How often the name stands for a part of the word, rather than being talked about.
fn standing(value: &Value, name: &Value) -> usize {
    let skipped = usize::from(matches!(value.name(), "ON" | "OF"));
    let below = value.args()[skipped..].iter().map(|arg| standing(arg, name));
    usize::from(value == name) + below.sum::<usize>()
}

fn of_whole_word(value: &Value, name: &Value) -> Value {
    match value.view() {
        ("ON" | "OF", [own, inner]) if own == name => of_whole_word(inner, name),
        _ => value.map(|arg| of_whole_word(arg, name)),
    }
}

/// Takes out what is said of `name`. A condition can move only if it is `asserted`: not one side
/// of an "or", nor negated apart from its form.
fn gather(
    value: &Value,
    name: &Value,
    asserted: bool,
    conditions: &mut Vec<Value>,
) -> Option<Value> {
    match value.view() {
        ("ON", [own, condition]) if own == name => {
            conditions.push(of_whole_word(condition, name));
            asserted.then(|| Value::node("TRUE", []))
        }
        ("OF", [own, term]) if own == name => {
            let label = format!("{}{}", name.args()[0].as_text()?, conditions.len());
            let variable = Value::variable(&label, value.span());
            conditions
                .push(Value::node("IS", [term.clone(), Value::node("=", [variable.clone()])]));
            Some(variable)
        }
        (operator, _) => value.try_map(|arg| {
            let asserted = asserted && operator == "&" || standing(arg, name) > 0;
            gather(arg, name, asserted, conditions)
        }),
    }
}

fn replace_first(value: &Value, name: &Value, part: &mut Option<Value>) -> Value {
    match value.view() {
        _ if value == name => part.take().unwrap_or_else(|| name.clone()),
        ("ON" | "OF", _) => value.clone(),
        _ => value.map(|arg| replace_first(arg, name, part)),
    }
}
