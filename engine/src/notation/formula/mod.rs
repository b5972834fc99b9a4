//! Regexes and sets. A set is a regex with variables and conditions, so one reader serves both. It
//! yields the meaning as Nile, and typesets what it reads as it goes.

mod bind;
mod condition;
mod habits;
mod pattern;
mod portion;
mod prose;
mod reader;
mod respell;
mod term;

use std::collections::BTreeSet;
use std::ops::Range;

pub(super) use pattern::may_join_by_plus;

use super::build;
use super::view::{Binding, Piece, Role, or_epsilon};
use crate::base::alphabet::{Alphabet, Letter};
use crate::base::budget::{Budget, Limited};
use crate::language::semantics::Language;
use crate::language::syntax::{Comparison, Expr, ExprKind, Pred, PredKind, Quantifier, TermKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula {
    pub(super) expr: Expr,
    pub(super) pieces: Vec<Piece>,
    pub(super) symbols: BTreeSet<char>,
    /// The outermost union, each of its options as factors.
    options: Vec<Vec<Factor>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Factor {
    expr: Expr,
    pieces: Range<usize>,
}

impl Formula {
    /// Cuts a member of a regex into what the outermost factors match.
    pub(super) fn factors(
        &self,
        word: &[Letter],
        alphabet: &Alphabet,
        budget: &Budget,
    ) -> Limited<Vec<Binding>> {
        let language = |factors: &[Factor]| {
            Language::new(
                &build::concat(factors.iter().map(|factor| factor.expr.clone())),
                alphabet,
            )
        };
        let mut bindings = Vec::new();
        for factors in &self.options {
            if !language(factors)?.contains(word, budget)? {
                continue;
            }
            let mut rest = word;
            for (place, factor) in factors.iter().enumerate() {
                budget.spend(100 * factors.len())?;
                let (own, later) =
                    (language(&factors[place..=place])?, language(&factors[place + 1..])?);
                for (head, tail) in (0..=rest.len()).rev().map(|cut| rest.split_at(cut)) {
                    if own.contains(head, budget)? && later.contains(tail, budget)? {
                        let part = self.pieces[factor.pieces.clone()].to_vec();
                        bindings.push(Binding {
                            part,
                            value: or_epsilon(&alphabet.decode(head)).into(),
                        });
                        rest = tail;
                        break;
                    }
                }
            }
            break;
        }
        Ok(bindings)
    }

    /// Values of a set's exponents that give this member, as far as small values do.
    pub(super) fn exponents(
        &self,
        word: &[Letter],
        alphabet: &Alphabet,
        budget: &Budget,
    ) -> Limited<Vec<Binding>> {
        let holds = |expr: &Expr| Language::new(expr, alphabet)?.contains(word, budget);
        let options = match &self.expr.kind {
            ExprKind::Or(options) => options.as_slice(),
            _ => std::slice::from_ref(&self.expr),
        };
        let mut bindings = Vec::new();
        for option in options {
            if !holds(option)? {
                continue;
            }
            let mut fixed = option.clone();
            while let Some((name, _)) = quantifier(&mut fixed, bindings.len()) {
                let part = vec![Piece::new(super::glyph::with_lowered_index(name), Role::Variable)];
                if option.parts().any(|part| bind::is_word_variable(part, name))
                    || bind::is_measure(name)
                {
                    break;
                }
                let mut found = None;
                for value in 0..=word.len() {
                    let mut trial = fixed.clone();
                    if let Some((_, bound)) = quantifier(&mut trial, bindings.len()) {
                        let exactly = PredKind::Compare(
                            Comparison::Equal,
                            TermKind::Number(value as i64).into(),
                        );
                        *bound = Some(bind::both(bound.take(), exactly.into()));
                    }
                    if holds(&trial)? {
                        found = Some((value, trial));
                        break;
                    }
                }
                let Some((value, trial)) = found else { break };
                fixed = trial;
                bindings.push(Binding { part, value: value.to_string() });
            }
            break;
        }
        Ok(bindings)
    }
}

/// The variable and bound at this place in the opening run of `EX`.
fn quantifier(expr: &mut Expr, place: usize) -> Option<(&str, &mut Option<Pred>)> {
    let ExprKind::Quantified(Quantifier::Exists, name, bound, body) = &mut expr.kind else {
        return None;
    };
    if place == 0 { Some((name, bound)) } else { quantifier(body, place - 1) }
}
