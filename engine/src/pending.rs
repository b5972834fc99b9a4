//! Refuses every question, until the evaluator and the comparison are in place.

use crate::alphabet::{Alphabet, Letter};
use crate::budget::{Budget, Exhausted, Limited};
use crate::syntax::Expr;

pub struct Language;

impl Language {
    pub fn new(_: &Expr, _: &Alphabet) -> Limited<Self> {
        Err(Exhausted::Steps)
    }

    pub fn contains(&self, _: &[Letter], _: &Budget) -> Limited<bool> {
        Err(Exhausted::Steps)
    }
}

pub fn equivalent(_: &Expr, _: &Expr, _: &Alphabet, _: &Budget) -> Option<bool> {
    None
}
