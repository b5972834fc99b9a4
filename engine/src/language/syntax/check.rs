//! The rules that a tree must keep beyond the grammar. Later stages rely on them.

use super::MAX_DEPTH;
use super::error::{SyntaxError, SyntaxErrorKind};
use super::tree::{Counter, Expr, ExprKind, Operator, Pred, PredKind, Span, Term, TermKind};
use super::walk::Part;
use crate::base::alphabet::Alphabet;

pub fn check(expr: &Expr, alphabet: &Alphabet) -> Vec<SyntaxError> {
    let mut checker = Checker { alphabet, scope: Vec::new(), errors: Vec::new() };
    checker.visit(Part::Expr(expr), 0);
    checker.errors
}

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Number,
    Word,
}

struct Checker<'a> {
    alphabet: &'a Alphabet,
    /// Bound variables, innermost last, each with the sort of its first use.
    scope: Vec<(&'a str, Option<Sort>)>,
    errors: Vec<SyntaxError>,
}

impl<'a> Checker<'a> {
    fn visit(&mut self, part: Part<'a>, depth: usize) {
        // A level of the text, such as `REP(=1,x;y)`, is at most a few levels of the tree.
        if depth > 2 * MAX_DEPTH {
            return self.report(part.span(), SyntaxErrorKind::TooDeep);
        }
        match part {
            Part::Expr(Expr { kind: ExprKind::Quantified(_, name, bound, body), span }) => {
                if let Some(bound) = bound {
                    self.visit(Part::Pred(bound), depth + 1);
                }
                self.scope.push((name, None));
                self.visit(Part::Expr(body), depth + 1);
                if let (Some((_, Some(Sort::Word))), Some(_)) = (self.scope.pop(), bound) {
                    self.report(*span, SyntaxErrorKind::WordVariableWithPredicate(name.clone()));
                }
                return;
            }
            Part::Expr(expr) => self.expr(expr),
            Part::Term(term) => self.term(term),
            Part::Pred(Pred { kind: PredKind::Congruent { modulus: ..1, .. }, span }) => {
                self.report(*span, SyntaxErrorKind::ZeroModulus);
            }
            Part::Pred(_) => {}
        }
        for child in part.children() {
            self.visit(child, depth + 1);
        }
    }

    fn expr(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Word(word) => self.symbols(word, expr.span),
            ExprKind::Alph(symbols, _) => self.symbols(&String::from_iter(symbols), expr.span),
            ExprKind::Balanced(pairs) => {
                let symbols = pairs.as_flattened();
                self.symbols(&String::from_iter(symbols), expr.span);
                if let Some(at) =
                    (0..symbols.len()).find(|&at| symbols[..at].contains(&symbols[at]))
                {
                    self.report(expr.span, SyntaxErrorKind::RepeatedBracket(symbols[at]));
                }
            }
            ExprKind::WordVariable(name) => self.variable(name, Sort::Word, expr.span),
            ExprKind::Subsequence(pattern) => {
                if let Some(part) = pattern.parts().find(|part| !fits_subsequence(*part)) {
                    self.report(part.span(), SyntaxErrorKind::ComplexSubsequence);
                }
            }
            _ => {}
        }
    }

    fn term(&mut self, term: &Term) {
        match &term.kind {
            TermKind::Variable(name) => self.variable(name, Sort::Number, term.span),
            TermKind::Arithmetic(Operator::Multiply, left, right)
                if !left.is_constant() && !right.is_constant() =>
            {
                self.report(term.span, SyntaxErrorKind::NonlinearProduct);
            }
            &TermKind::Value(base @ 2..=10) => {
                if let Some(&symbol) =
                    self.alphabet.symbols().iter().find(|symbol| !symbol.is_digit(base.into()))
                {
                    self.report(term.span, SyntaxErrorKind::NotADigit { symbol, base });
                }
            }
            TermKind::Value(_) => self.report(term.span, SyntaxErrorKind::BadBase),
            _ => {}
        }
    }

    fn symbols(&mut self, word: &str, span: Span) {
        if let Err(error) = self.alphabet.encode(word) {
            self.report(span, SyntaxErrorKind::Alphabet(error));
        }
    }

    fn variable(&mut self, name: &str, sort: Sort, span: Span) {
        let known = self.scope.iter_mut().rev().find(|(own, _)| *own == name);
        match known.map(|(_, first_use)| *first_use.get_or_insert(sort)) {
            None => self.report(span, SyntaxErrorKind::UnknownVariable(name.to_owned())),
            Some(first_use) if first_use != sort => {
                self.report(span, SyntaxErrorKind::NumberAndWord(name.to_owned()))
            }
            Some(_) => {}
        }
    }

    fn report(&mut self, span: Span, kind: SyntaxErrorKind) {
        self.errors.push(SyntaxError { span, kind });
    }
}

/// Deleting symbols distributes over exactly these constructs, which keeps `SUBSEQ` cheap.
fn fits_subsequence(part: Part) -> bool {
    use ExprKind::{Any, Concat, Counted, Eps, Or, Word};
    match part {
        Part::Expr(expr) => {
            matches!(expr.kind, Word(_) | Eps | Any | Or(_) | Concat(_) | Counted(Counter::Rep, ..))
        }
        Part::Term(term) => term.is_constant(),
        Part::Pred(pred) => pred.kind != PredKind::Pos,
    }
}

impl Term {
    /// Whether the term is built from numbers alone.
    pub fn is_constant(&self) -> bool {
        use TermKind::{Arithmetic, Negate, Number};
        Part::Term(self).preorder().all(|part| {
            matches!(part, Part::Term(Term { kind: Number(_) | Negate(_) | Arithmetic(..), .. }))
        })
    }
}
