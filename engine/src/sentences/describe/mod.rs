//! Nile read back as an English or German sentence.
//!
//! An expression becomes a [`clause`], which is free of word order, or a [`noun`] where it is a
//! piece of the word. Each construct has an exact general wording, and the common shapes have idioms.

mod amount;
mod clause;
mod condition;
mod grammar;
mod list;
mod neighbours;
mod noun;
mod number;
mod numbering;
mod position;
mod quantifier;
mod relative;
mod statement;
#[cfg(test)]
mod tests;
mod text;

use std::cell::Cell;

pub(crate) use amount::Counting;
use clause::{Clause, Junction};
pub(crate) use condition::constant_bound;
pub(crate) use grammar::Case;
use grammar::Number;

pub use list::{ReadBack, read_back};
pub(crate) use number::{measures, mirrored};
pub(crate) use numbering::Numbering;
pub(crate) use position::{Side, neighbour, offset};
pub(crate) use text::text;
pub use text::{Piece, Role, Text};

use crate::base::alphabet::Alphabet;
use crate::base::locale::Lang;
use crate::language::edit::finite_words;
use crate::language::syntax::{Expr, ExprKind, Part};

/// "All words that contain exactly three a's."
pub fn sentence(expr: &Expr, alphabet: &Alphabet, lang: Lang) -> Text {
    Describer::new(expr, alphabet, lang).language(expr).capitalised() + "."
}

/// Puts the nodes of one tree into words. Nodes of other trees come out without their numbers.
pub(crate) struct Describer<'a> {
    pub lang: Lang,
    alphabet: &'a Alphabet,
    numbers: Numbering,
    /// How many clauses enclose the one that is being worded.
    depth: Cell<usize>,
}

impl<'a> Describer<'a> {
    pub fn new(root: &Expr, alphabet: &'a Alphabet, lang: Lang) -> Self {
        Self { lang, alphabet, numbers: Numbering::new(root), depth: Cell::new(0) }
    }

    /// "all words that …", in the nominative or accusative.
    pub fn language(&self, x: &Expr) -> Text {
        let lang = self.lang;
        let all_words = Text::from(lang.pick("all words", "alle Wörter"));
        let text = match &x.kind {
            ExprKind::True => all_words,
            ExprKind::False => lang.pick("no word at all", "gar kein Wort").into(),
            ExprKind::Eps => lang.pick("only the empty word", "nur das leere Wort").into(),
            ExprKind::Palindrome => lang.pick("all palindromes", "alle Palindrome").into(),
            ExprKind::Alph(symbols, inner) => {
                let symbols = symbols.iter().map(|symbol| Text::word(&symbol.to_string()));
                let symbols = Text::list(symbols, ", ", ", ");
                let words = text!(lang, "{0} over {{1}}", "{0} über {{1}}", all_words, symbols);
                if inner.kind == ExprKind::True { words } else { self.restricted(words, inner) }
            }
            ExprKind::Not(inner) if finite_words(inner).is_some() => {
                let words = self.listed(&[inner], Case::Dative);
                text!(lang, "{0} except {1}", "{0} außer {1}", all_words, words)
            }
            _ if finite_words(x).is_some() => {
                text!(lang, "only {0}", "nur {0}", self.listed(&[x], Case::Nominative))
            }
            ExprKind::Or(xs) if xs.iter().any(|x| matches!(x.kind, ExprKind::Word(_))) => {
                let (words, others): (Vec<_>, Vec<_>) =
                    xs.iter().partition(|x| finite_words(x).is_some());
                let others =
                    Clause::joined(Junction::Or, others.into_iter().map(|x| self.clause(x)));
                let (words, others) =
                    (self.listed(&words, Case::Nominative), others.relative(lang, Number::Plural));
                text!(lang, "{0}, and all words {1}", "{0} und alle Wörter, {1}", words, others)
            }
            _ => self.restricted(all_words, x),
        };
        text.tagged(self.numbers.of(Part::Expr(x)))
    }

    fn restricted(&self, words: Text, x: &Expr) -> Text {
        words + self.lang.pick(" ", ", ") + self.relative(x)
    }

    pub fn alphabet(&self) -> &Alphabet {
        self.alphabet
    }

    /// A word as it is spelt, and anything else as a noun in the accusative.
    pub fn name(&self, x: &Expr) -> Text {
        match &x.kind {
            ExprKind::Word(word) => Text::example(word),
            _ => self.noun(x, Case::Accusative).whole(),
        }
    }

    /// A sentence that says of one word that it matches x, or that it doesn't.
    pub fn about(&self, x: &Expr, holds: bool, word: &Text) -> Text {
        let clause = self.clause(x);
        if holds { clause } else { clause.negated() }.about(self.lang, word) + "."
    }

    /// "that contain …", after a plural.
    pub fn relative(&self, x: &Expr) -> Text {
        self.clause(x).relative(self.lang, Number::Plural)
    }

    /// "the words ab and ba", for expressions with [`finite_words`].
    fn listed(&self, xs: &[&Expr], case: Case) -> Text {
        let spelled = |&x: &&Expr| {
            let words = finite_words(x).unwrap_or_default().into_iter();
            Vec::from_iter(
                words.map(|word| Text::word(word).tagged(self.numbers.of(Part::Expr(x)))),
            )
        };
        let words: Vec<_> = xs.iter().flat_map(spelled).collect();
        let (en, de) = match words.len() {
            1 if xs[0].kind == ExprKind::Eps => return self.noun(xs[0], case).whole(),
            1 => ("the word {0}", case.if_dative("dem Wort {0}", "das Wort {0}")),
            _ => ("the words {0}", case.if_dative("den Wörtern {0}", "die Wörter {0}")),
        };
        text!(self.lang, en, de, Text::list(words, ", ", Junction::And.word(self.lang)))
    }
}
