//! Flattens chains, and drops what says nothing.

use super::value::Value;

/// `FREE(x)` stands for "any number of x's". Beside a real condition it says nothing; alone, it
/// says that there is nothing else.
pub fn tidy(value: &Value) -> Value {
    release(&flatten(value))
}

fn flatten(value: &Value) -> Value {
    let value = value.map(flatten);
    match value.view() {
        (operator @ ("&" | "|" | ";"), args) => {
            let mut operands: Vec<Value> = Vec::new();
            for arg in args {
                let nested = arg.name() == operator;
                operands.extend_from_slice(if nested {
                    arg.args()
                } else {
                    std::slice::from_ref(arg)
                });
            }
            if operator == "&" {
                operands = conditions(operands);
            }
            Value::chain(operator, operands)
        }
        ("!", [inner]) if inner.name() == "!" => inner.args()[0].clone().widened(value.span()),
        _ => value,
    }
}

fn conditions(mut operands: Vec<Value>) -> Vec<Value> {
    operands.retain(|operand| operand.name() != "TRUE");
    let (free, real): (Vec<_>, Vec<_>) = operands.into_iter().partition(|it| it.name() == "FREE");
    if real.is_empty() && free.len() > 1 {
        let patterns = free.iter().map(|free| free.args()[0].clone()).collect();
        return vec![Value::node("FREE", [Value::chain("|", patterns)])];
    }
    if real.is_empty() { free } else { real }
}

fn release(value: &Value) -> Value {
    match value.view() {
        ("FREE", [x]) => Value::node("REP", [Value::nil(), flatten(x)]).widened(value.span()),
        _ => value.map(release),
    }
}
