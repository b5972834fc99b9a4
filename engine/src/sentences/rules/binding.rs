//! Puts a quantifier around each variable that the sentence uses without one.

use super::choices::Chooser;
use super::tidy::tidy;
use super::value::Value;

pub fn bind(value: &Value, chooser: &mut Chooser) -> Option<Value> {
    let bound: Vec<&Value> = (value.nodes())
        .filter(|node| matches!(node.name(), "EX" | "FORALL"))
        .map(|node| &node.args()[0])
        .collect();
    let mut free: Vec<&Value> = Vec::new();
    for node in value.nodes().filter(|node| is_variable(node)) {
        if !bound.contains(&node) && !free.contains(&node) {
            free.push(node);
        }
    }
    let value = move_conditions(&tidy(&for_each_variable(value, &free)));
    free.into_iter().rev().try_fold(value, |value, variable| quantify(&value, variable, chooser))
}

/// Spells out "both at least 1".
fn for_each_variable(value: &Value, variables: &[&Value]) -> Value {
    let tests = |pred: &Value| {
        let numbers = variables.iter().filter(|variable| variable.name() == "VAR");
        numbers
            .map(|&variable| Value::node("IS", [variable.clone(), pred.clone()]))
            .collect::<Vec<_>>()
    };
    match value.view() {
        ("IS", [all, pred]) if all.name() == "EVERYVARIABLE" && tests(pred).len() > 1 => {
            Value::chain("&", tests(pred))
        }
        _ => value.map(|arg| for_each_variable(arg, variables)),
    }
}

fn is_variable(value: &Value) -> bool {
    matches!(value.name(), "VAR" | "NAME")
}

/// Speaks of variables alone, as "n is even" or "i < j" do.
pub fn is_side_condition(value: &Value) -> bool {
    match value.view() {
        ("&" | "|" | "!", args) => args.iter().all(is_side_condition),
        ("IS", _) => {
            !value.nodes().any(|it| matches!(it.name(), "LEN" | "COUNT" | "BLOCKS" | "VALUE"))
        }
        _ => false,
    }
}

/// In "not of the form aⁿbᵐ, where n < m" the condition belongs to the form.
fn move_conditions(value: &Value) -> Value {
    let value = value.map(move_conditions);
    if value.name() == ";" {
        return tidy(&out_of_parts(&value));
    }
    let ("&", args) = value.view() else { return value };
    let (sides, mut others): (Vec<_>, Vec<_>) = args.iter().cloned().partition(is_side_condition);
    let mut users = others.iter_mut().filter(|other| other.nodes().any(is_variable));
    match (users.next(), users.next()) {
        (Some(form), None) if form.name() == "!" && !sides.is_empty() => {
            *form = form.with_args(vec![Value::chain("&", [form.args(), &sides].concat())]);
            Value::chain("&", others)
        }
        _ => value,
    }
}

/// In "n a's, where n is even, then n b's" the condition belongs to the whole sequence.
fn out_of_parts(sequence: &Value) -> Value {
    let mut conjuncts = Vec::new();
    let bare = sequence.map(|part| {
        let ("&", args) = part.view() else { return part.clone() };
        let (sides, others): (Vec<_>, Vec<_>) = args.iter().cloned().partition(is_side_condition);
        conjuncts.extend(sides);
        Value::chain("&", others)
    });
    conjuncts.insert(0, bare);
    Value::chain("&", conjuncts)
}

/// Binds `variable` at the smallest statement that holds all its uses.
fn quantify(value: &Value, variable: &Value, chooser: &mut Chooser) -> Option<Value> {
    let mut users = value.args().iter().filter(|arg| arg.holds(variable));
    if let (Some(user), None) = (users.next(), users.next()) {
        let is_body = value.args().last() == Some(user) && !is_variable(user);
        let passes = match value.name() {
            "&" | "|" | "!" | "->" | "XOR" | "IFF" => true,
            "ALPH" | "REP" | "HAS" | "BEGIN" | "END" | "EVERY" | "EX" => is_body,
            _ => false,
        };
        if passes {
            let inside = quantify(user, variable, chooser)?;
            return Some(value.map(|arg| if arg == user { inside.clone() } else { arg.clone() }));
        }
    }
    let conjuncts = if value.name() == "&" { value.args() } else { std::slice::from_ref(value) };
    let (bounds, rest): (Vec<_>, Vec<_>) = conjuncts.iter().cloned().partition(|it| {
        matches!(it.view(), ("IS", [term, pred]) if term == variable && pred.nodes().all(is_constant))
    });
    // A variable that measures nothing in the word was misread.
    rest.iter().find(|it| it.holds(variable) && !is_side_condition(it)).or_else(|| {
        rest.iter()
            .find(|it| it.holds(variable) && it.nodes().any(|it| is_variable(it) && it != variable))
    })?;
    let is_students = variable.name() == "VAR" && variable.args()[0].as_text()?.len() == 1;
    // A letter that only stands for "some number of" outside a sequence was no variable.
    let uses = value.nodes().filter(|node| *node == variable).count();
    if is_students && uses == 1 && !value.nodes().any(|it| it.name() == "REP" && it.holds(variable))
    {
        return None;
    }
    let bound = if !bounds.is_empty() {
        Value::chain("&", bounds.iter().map(|bound| bound.args()[1].clone()).collect())
    } else if is_students && chooser.is_flipped("from_zero", variable.span()) {
        Value::node(">=", [Value::number(1, variable.span())])
    } else {
        Value::nil()
    };
    let quantifier = if value.name() == "->" { "FORALL" } else { "EX" };
    Some(Value::node(quantifier, [variable.clone(), bound, Value::chain("&", rest)]))
}

fn is_constant(node: &Value) -> bool {
    !matches!(node.name(), "VAR" | "LEN" | "COUNT" | "BLOCKS" | "VALUE")
}
