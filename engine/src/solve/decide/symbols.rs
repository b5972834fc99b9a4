//! Symbols that neither side names behave alike, so the first of them can stand for all.

use crate::base::alphabet::Alphabet;
use crate::language::syntax::{Expr, ExprKind, Part, Term, TermKind};

/// A part of `alphabet` on which the expressions have the same first differences as on all of it.
pub fn distinguished(exprs: [&Expr; 2], alphabet: &Alphabet) -> Alphabet {
    if alphabet.size() <= 3 {
        return alphabet.clone();
    }
    let mut named = String::new();
    for part in exprs.into_iter().flat_map(Expr::parts) {
        match part {
            Part::Expr(Expr { kind: ExprKind::Word(word), .. }) => named.push_str(word),
            Part::Expr(Expr { kind: ExprKind::Alph(symbols, _), .. }) => named.extend(symbols),
            Part::Expr(Expr { kind: ExprKind::Balanced(pairs), .. }) => {
                named.extend(pairs.as_flattened())
            }
            // These tell any two symbols apart.
            Part::Expr(Expr { kind: ExprKind::Palindrome | ExprKind::WordVariable(_), .. })
            | Part::Term(Term { kind: TermKind::Value(_), .. }) => return alphabet.clone(),
            _ => {}
        }
    }
    named.extend(alphabet.symbols().iter().copied().find(|&symbol| !named.contains(symbol)));
    let kept: String =
        alphabet.symbols().iter().filter(|&&symbol| named.contains(symbol)).collect();
    Alphabet::new(&kept).unwrap_or_else(|_| alphabet.clone())
}
