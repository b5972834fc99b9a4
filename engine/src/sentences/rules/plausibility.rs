//! Readings that nobody means. They come of a wrong parse, and are better declined.

use super::binding::is_side_condition;
use super::value::Value;
use crate::language::syntax::{Counter, Expr, ExprKind, Part, TermKind};

/// Whether some part is put together in a way that sentences are not.
pub fn is_garbled(value: &Value) -> bool {
    value.nodes().any(|node| match node.view() {
        // Two whole descriptions of the word's shape are two halves of one sequence.
        ("&", parts) => {
            let shapes = parts.iter().filter(|part| is_shape(part)).count();
            shapes > 1 || shapes == 1 && parts.iter().any(is_stray_part)
        }
        // A condition on variables is no alternative to a form.
        ("|", parts) => parts.iter().any(is_side_condition) && parts.iter().any(has_shape),
        // The count would be read on the repetition itself.
        ("REP", [count, _]) => count.nodes().any(|term| matches!(term.name(), "COUNT" | "LEN")),
        _ => false,
    })
}

fn is_shape(value: &Value) -> bool {
    match value.view() {
        (";", parts) => parts.iter().all(|part| part.as_text().is_some() || part.name() == "REP"),
        ("REP", [count, _]) => count.name() == "=",
        ("|", parts) => parts.iter().all(|part| part.as_text().is_some()),
        _ => value.as_text().is_some(),
    }
}

/// "n b's" beside a sequence was meant as a part of it.
fn is_stray_part(value: &Value) -> bool {
    matches!(value.view(), ("HAS", [count, _]) if count.nodes().any(|it| it.name() == "VAR"))
}

fn has_shape(value: &Value) -> bool {
    value.nodes().any(|node| node.name() == ";")
}

/// Whether the reading takes many words to say "all words", "no word" or "a single symbol".
pub fn is_vacuous(expr: &Expr, same: impl Fn(&Expr, &Expr) -> bool) -> bool {
    if expr.parts().all(is_plain) || is_plain_contradiction(expr) {
        return false;
    }
    let is_length = |part| matches!(part, Part::Term(term) if term.kind == TermKind::Len);
    let any = || Expr::from(ExprKind::Any);
    let longer = ExprKind::Concat(vec![any(), any(), ExprKind::True.into()]).into();
    let members = match expr.parts().any(is_length) {
        true => expr.clone(),
        false => ExprKind::And(vec![expr.clone(), longer]).into(),
    };
    same(&members, &ExprKind::False.into()) || same(expr, &ExprKind::True.into())
}

/// Whether the node may be part of "any word", "only a's and b's" or a list of words.
fn is_plain(part: Part) -> bool {
    use ExprKind::*;
    let Part::Expr(Expr { kind, .. }) = part else { return false };
    matches!(
        kind,
        True | False | Any | Eps | Word(_) | Or(_) | Alph(..) | Cons(_) | Counted(Counter::Rep, ..)
    )
}

/// "Has no b and ends with ab" is a slip that students do make, and deserves its verdict.
fn is_plain_contradiction(expr: &Expr) -> bool {
    let counter = |expr: &Expr| {
        let expr = if let ExprKind::Not(inner) = &expr.kind { inner } else { expr };
        match &expr.kind {
            ExprKind::Counted(counter, None, x) if matches!(x.kind, ExprKind::Word(_)) => {
                Some(*counter)
            }
            _ => None,
        }
    };
    let ExprKind::And(conditions) = &expr.kind else { return false };
    matches!(&conditions[..], [one, other] if counter(one).zip(counter(other)).is_some_and(|it| it.0 != it.1))
}
