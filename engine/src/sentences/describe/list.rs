//! The read-back that a student confirms. Where a sentence would nest, it is a list.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Describer, Text, sentence};
use crate::base::alphabet::Alphabet;
use crate::base::locale::Lang;
use crate::language::edit::finite_words;
use crate::language::syntax::{Expr, ExprKind, Part};

/// A sentence with more conditions than this is hard to hold in mind.
const MAX_IN_A_SENTENCE: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReadBack {
    /// A sentence, or the head of a list.
    pub text: Text,
    pub items: Vec<ReadBack>,
}

pub fn read_back(expr: &Expr, alphabet: &Alphabet, lang: Lang) -> ReadBack {
    let is_long =
        matches!(&expr.kind, ExprKind::And(xs) | ExprKind::Or(xs) if xs.len() > MAX_IN_A_SENTENCE);
    if finite_words(expr).is_some() || !(is_long || nests(expr)) {
        return ReadBack { text: sentence(expr, alphabet, lang), items: Vec::new() };
    }
    let list = Describer::new(expr, alphabet, lang).list(expr);
    ReadBack {
        text: Text::from(lang.pick("All words for which ", "Alle Wörter, für die ")) + list.text,
        ..list
    }
}

fn nests(x: &Expr) -> bool {
    operands(x).iter().any(|own| !operands(own).is_empty() || is_bound(own))
}

/// What a connective joins. A choice of words is one condition.
fn operands(x: &Expr) -> Vec<&Expr> {
    match &x.kind {
        _ if finite_words(x).is_some() => Vec::new(),
        ExprKind::And(xs) | ExprKind::Or(xs) => xs.iter().collect(),
        ExprKind::Implies(x, y) | ExprKind::Iff(x, y) | ExprKind::Xor(x, y) => vec![x, y],
        ExprKind::Not(x) if !operands(x).is_empty() => vec![x],
        _ => Vec::new(),
    }
}

/// Its wording ends in "for some n", which would seem to reach over the whole sentence.
fn is_bound(x: &Expr) -> bool {
    matches!(&x.kind, ExprKind::Quantified(crate::language::syntax::Quantifier::Exists, ..))
}

impl Describer<'_> {
    /// Its head can follow "for which".
    fn list(&self, x: &Expr) -> ReadBack {
        let (negated, x) = match &x.kind {
            ExprKind::Not(inner) => (true, &**inner),
            _ => (false, x),
        };
        let (en, de) = match (&x.kind, negated) {
            (ExprKind::And(_), false) => ("all of these hold:", "all dies gilt:"),
            (ExprKind::And(_), true) => {
                ("at least one of these is false:", "mindestens eins hiervon falsch ist:")
            }
            (ExprKind::Or(_), false) => {
                ("at least one of these holds:", "mindestens eins hiervon gilt:")
            }
            (ExprKind::Or(_), true) => ("none of these holds:", "nichts hiervon gilt:"),
            (ExprKind::Implies(..), false) => (
                "the second of these holds if the first does:",
                "das Zweite gilt, falls das Erste gilt:",
            ),
            (ExprKind::Implies(..), true) => (
                "the first of these holds and the second does not:",
                "das Erste gilt und das Zweite nicht:",
            ),
            (ExprKind::Iff(..), false) | (ExprKind::Xor(..), true) => {
                ("both of these hold, or neither:", "beides hiervon gilt oder keins:")
            }
            (ExprKind::Iff(..) | ExprKind::Xor(..), _) => {
                ("exactly one of these holds:", "genau eins hiervon gilt:")
            }
            _ => ("this holds:", "dies gilt:"),
        };
        let text = Text::from(self.lang.pick(en, de)).tagged(self.numbers.of(Part::Expr(x)));
        ReadBack { text, items: operands(x).into_iter().map(|own| self.item(own)).collect() }
    }

    fn item(&self, x: &Expr) -> ReadBack {
        // Two plain conditions with "and" are easier on one line.
        let is_pair = matches!(&x.kind, ExprKind::And(xs) if xs.len() == 2) && !nests(x);
        if operands(x).is_empty() || is_pair {
            let word = Text::from(self.lang.pick("the word", "das Wort"));
            return ReadBack { text: self.about(x, true, &word).capitalised(), items: Vec::new() };
        }
        let list = self.list(x);
        ReadBack {
            text: (Text::from(self.lang.pick("", "Es ist so, dass ")) + list.text).capitalised(),
            ..list
        }
    }
}

/// On one line, for a terminal or a cell.
impl fmt::Display for ReadBack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.text)?;
        self.items.iter().try_for_each(|item| write!(f, " [{item}]"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_would_nest_is_a_list() {
        let alphabet = Alphabet::new("ab").unwrap();
        let read = |nile| {
            read_back(
                &crate::language::syntax::parse(nile, &alphabet).unwrap(),
                &alphabet,
                Lang::En,
            )
            .to_string()
        };
        assert_eq!(read("BEGIN(a)&END(b)"), "All words that start with an a and end with a b.");
        assert_eq!(
            read("EPS|BEGIN(a)&END(b)|HAS(aa)&(END(a)|LEN EVEN)"),
            "All words for which at least one of these holds: [The word is empty.] \
             [The word starts with an a and the word ends with a b.] \
             [All of these hold: [The word contains aa.] [At least one of these holds: \
             [The word ends with an a.] [The word has even length.]]]"
        );
    }
}
