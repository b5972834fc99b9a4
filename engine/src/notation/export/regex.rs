//! A regular language as a regex, with `|` for the union.

use super::{ExportError, minimal};
use crate::base::alphabet::Alphabet;
use crate::language::syntax::{Counter, Expr, ExprKind};
use crate::notation::{Given, spell};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Union,
    Product,
    Atom,
}

/// The shorter of the language's own shape and that of its minimal DFA.
pub(super) fn regex(given: &Given, alphabet: &Alphabet) -> Result<String, ExportError> {
    let dfa = minimal(given, alphabet);
    let shapes = [given.to_nile(), dfa.as_ref().ok().and_then(|dfa| dfa.to_nile())];
    let written = shapes.iter().flatten().filter_map(|expr| {
        let bare = write(expr, Binding::Union, alphabet, spell::word)?;
        if spell::hides_epsilon(&bare) {
            write(expr, Binding::Union, alphabet, spell::quoted)
        } else {
            Some(bare)
        }
    });
    written.min_by_key(String::len).ok_or(dfa.err().unwrap_or(ExportError::TooLarge))
}

/// `None` unless it is built from the regular operations alone.
fn write(
    expr: &Expr,
    needed: Binding,
    alphabet: &Alphabet,
    word: fn(&str) -> String,
) -> Option<String> {
    let all = |parts: &[Expr], needed| {
        parts.iter().map(|it| write(it, needed, alphabet, word)).collect::<Option<Vec<_>>>()
    };
    let any =
        || Vec::from_iter(alphabet.symbols().iter().map(|it| word(&it.to_string()))).join("|");
    let (text, binding) = match &expr.kind {
        ExprKind::Word(symbols) => (
            symbols.chars().map(|it| word(&it.to_string())).collect(),
            if symbols.chars().count() == 1 { Binding::Atom } else { Binding::Product },
        ),
        ExprKind::Eps => ("ε".into(), Binding::Atom),
        ExprKind::False => ("∅".into(), Binding::Atom),
        ExprKind::Any => (any(), Binding::Union),
        ExprKind::True => (format!("({})*", any()), Binding::Product),
        ExprKind::Or(options) => (all(options, Binding::Union)?.join("|"), Binding::Union),
        ExprKind::Concat(factors) => (all(factors, Binding::Product)?.concat(), Binding::Product),
        ExprKind::Counted(Counter::Rep, None, repeated) => {
            (write(repeated, Binding::Atom, alphabet, word)? + "*", Binding::Product)
        }
        _ => return None,
    };
    Some(if binding < needed { format!("({text})") } else { text })
}
