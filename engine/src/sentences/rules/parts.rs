//! Parts of a sequence that the text points at: "the second block", "the a-part", "the rest".
//!
//! The rules give `NAME(pointer)`. The part gets a name, which [`super::names`] then resolves.

use super::value::Value;

pub fn name_parts(value: &Value) -> Option<Value> {
    let Some(sequence) = value.nodes().find(|node| node.name() == ";") else {
        return (!value.nodes().any(is_pointer)).then(|| value.clone());
    };
    let mut value = count_in_parts(value, sequence);
    let mut parts = sequence.args().to_vec();
    while let Some(pointer) = first_pointer(&value) {
        let at = place(&pointer.args()[0], sequence.args())?;
        let name = Value::node("NAME", [Value::text(&format!("part{at}"), pointer.span())]);
        if !parts[at].holds(&name) {
            parts[at] = Value::node("&", [name.clone(), parts[at].clone()]);
        }
        value = value.replace(&pointer, &name);
    }
    Some(value.replace(sequence, &sequence.with_args(parts)))
}

fn first_pointer(value: &Value) -> Option<Value> {
    value.nodes().find(|node| is_pointer(node)).cloned()
}

fn is_pointer(value: &Value) -> bool {
    matches!(value.view(), ("NAME", [label]) if label.as_text().is_none())
}

/// A pointer is a rank n, `back(n)`, `of_two(n)` or `run_of(x)`. Single words between the parts don't count.
fn place(pointer: &Value, parts: &[Value]) -> Option<usize> {
    let open = (0..parts.len()).filter(|&at| parts[at].as_text().is_none());
    let steps = |rank: &Value| usize::try_from(rank.as_number()? - 1).ok();
    let mut open = Vec::from_iter(open).into_iter();
    match pointer.view() {
        ("run_of", [unit]) => sole_run(unit, parts),
        ("of_two", [rank]) if open.len() == 2 => open.nth(steps(rank)?),
        _ if open.len() < 2 => None,
        ("back", [rank]) => open.nth_back(steps(rank)?),
        _ => open.nth(steps(pointer)?),
    }
}

fn sole_run(unit: &Value, parts: &[Value]) -> Option<usize> {
    let repeats = |&at: &usize| matches!(parts[at].view(), ("REP", [_, own]) if own == unit);
    let mut runs = (0..parts.len()).filter(repeats);
    runs.next().filter(|_| runs.next().is_none())
}

/// In "a's, then ab's, with as many ab's as a's", each count is that of a part.
fn count_in_parts(value: &Value, sequence: &Value) -> Value {
    let is_run = |unit: &Value| sole_run(unit, sequence.args()).is_some();
    let counts = value.nodes().filter(|node| node.name() == "COUNT");
    let units: Vec<&Value> = counts.map(|count| &count.args()[0]).collect();
    let is_long = |unit: &&Value| unit.as_text().is_some_and(|text| text.chars().count() > 1);
    if !units.iter().any(is_long) || !units.iter().all(|unit| is_run(unit)) {
        return value.clone();
    }
    of_runs(value)
}

fn of_runs(value: &Value) -> Value {
    match value.view() {
        ("COUNT", unit) => {
            let name = Value::node("NAME", [Value::node("run_of", unit)]);
            Value::node("OF", [name, value.clone()])
        }
        ("OF" | ";", _) => value.clone(),
        _ => value.map(of_runs),
    }
}
