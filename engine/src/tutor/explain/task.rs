//! What is to be explained, and the questions that every stage asks about its language.

use super::diff::nearest;
use crate::base::alphabet::Alphabet;
use crate::base::budget::{Budget, Limited};
use crate::base::locale::Lang;
use crate::language::syntax::Expr;
use crate::notation::{Acceptor, Given};
use crate::solve::decide::Comparison;
use crate::solve::sampling::{Sampler, Set};

#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub alphabet: &'a Alphabet,
    pub lang: Lang,
    /// The language in Nile, in one or more shapes.
    pub solutions: &'a [Expr],
    /// The language, where there are no `solutions`.
    pub shown: Option<&'a Given>,
    pub attempt: &'a Expr,
    /// The student's last try.
    pub previous: Option<&'a Expr>,
    /// The word to explain. It is used only if the attempt is wrong about it.
    pub word: Option<&'a str>,
}

impl<'a> Task<'a> {
    /// For a first try.
    pub fn new(
        alphabet: &'a Alphabet,
        lang: Lang,
        solutions: &'a [Expr],
        attempt: &'a Expr,
    ) -> Self {
        Self { alphabet, lang, solutions, shown: None, attempt, previous: None, word: None }
    }

    /// With the solution of the nearest shape, against which a proof is likeliest.
    pub(super) fn compare(&self, expr: &Expr, budget: &Budget) -> Option<Comparison> {
        let solution = match self.solutions {
            [] => {
                return self.shown?.compare(&Given::Nile(expr.clone()), self.alphabet, budget).ok();
            }
            [only] => only,
            all => &all[nearest(expr, all)?.0],
        };
        Some(crate::solve::decide::compare(solution, expr, self.alphabet, budget))
    }

    fn accepts(&self, acceptor: Limited<Acceptor>, word: &str, budget: &Budget) -> Option<bool> {
        acceptor.ok()?.accepts(&self.alphabet.encode(word).ok()?, budget).ok()
    }

    /// By the exact evaluator, as are the next two.
    pub(super) fn matches(&self, expr: &Expr, word: &str, budget: &Budget) -> Option<bool> {
        self.accepts(Acceptor::of_nile(expr, self.alphabet), word, budget)
    }

    pub(super) fn is_in_language(&self, word: &str, budget: &Budget) -> Option<bool> {
        match self.solutions.first() {
            Some(solution) => self.matches(solution, word, budget),
            None => self.accepts(self.shown?.acceptor(self.alphabet), word, budget),
        }
    }

    pub(super) fn is_wrong_on(&self, expr: &Expr, word: &str, budget: &Budget) -> Option<bool> {
        Some(self.matches(expr, word, budget)? != self.is_in_language(word, budget)?)
    }

    pub(super) fn samples_in_language(&self, screen: &mut Sampler) -> Limited<Set> {
        match (self.solutions.first(), self.shown) {
            (Some(solution), _) => screen.set(solution),
            (None, Some(shown)) => {
                let mut acceptor = shown.acceptor(self.alphabet)?;
                screen.accepted(|word, budget| acceptor.accepts(word, budget))
            }
            (None, None) => Ok(Set::default()),
        }
    }
}
