//! What edits may put into an attempt: the solutions' own numbers and words, and everyday conditions.

use rustc_hash::FxHashSet;

use super::{MAX_ADDED_NODES, MAX_MENDED_SIZE};
use crate::base::alphabet::Alphabet;
use crate::base::budget::Limited;
use crate::language::edit::finite_words;
use crate::language::edit::*;
use crate::language::syntax::{
    Comparison, Counter, Expr, ExprKind, Part, Pred, PredKind, TermKind,
};
use crate::sentences::describe::measures;
use crate::solve::sampling::{Sampler, Set};
use crate::tutor::explain::Task;

/// In a larger alphabet, edits try the symbols that the two sides mention first.
const MAX_SYMBOLS_TRIED: usize = 6;
const MAX_TAKEN_FROM_SOLUTIONS: usize = 12;

pub struct Material {
    pub symbols: Vec<char>,
    pub numbers: Vec<i64>,
    pub words: Vec<String>,
    /// Without variables.
    pub preds: Vec<Pred>,
    /// Small parts of the solutions, but no whole one.
    pub parts: Vec<Expr>,
    /// True of every sample in the language, and of others too.
    pub conditions: Vec<(Expr, Set)>,
    /// True of some samples in the language, and of no others.
    pub cases: Vec<(Expr, Set)>,
    /// The most variables that a solution has, but 1 for one that only compares counts, and 2 if
    /// there is no solution.
    pub variables: usize,
    /// Whether the order of a word's symbols can decide if it is in the language.
    pub order_matters: bool,
    /// Whether a solution says "if … then", in so many words or as "not … or".
    pub is_conditional: bool,
    pub all: Set,
    pub alphabet: Alphabet,
}

fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>, most: usize) -> Vec<T> {
    items.into_iter().fold(Vec::new(), |mut kept, item| {
        if kept.len() < most && !kept.contains(&item) {
            kept.push(item);
        }
        kept
    })
}

/// How many variables x has. A comparison of two counts is worth one.
pub fn ties(x: &Expr) -> usize {
    let binders = subexpressions(x).filter(|(_, x)| matches!(x.kind, ExprKind::Quantified(..)));
    let compares = |part| match part {
        Part::Pred(Pred { kind: PredKind::Compare(_, term), .. }) => measures(Part::Term(term)),
        _ => false,
    };
    binders.count().max(x.parts().any(compares).into())
}

fn is_conditional(x: &Expr) -> bool {
    match &x.kind {
        ExprKind::Or(xs) => xs.iter().any(|x| matches!(x.kind, ExprKind::Not(_))),
        kind => matches!(kind, ExprKind::Implies(..)),
    }
}

impl Material {
    pub fn new(task: &Task, target: Set, screen: &mut Sampler) -> Limited<Self> {
        let Task { attempt, solutions, alphabet, .. } = *task;
        let solutions: Vec<_> = solutions.iter().map(without_origins).collect();
        let nodes = || solutions.iter().flat_map(Expr::parts);
        let exprs = || {
            let all = solutions.iter().flat_map(subexpressions).map(|(_, x)| x);
            all.take(MAX_MENDED_SIZE).filter(|x| size(x) <= MAX_MENDED_SIZE)
        };
        let spelled = |x: &Expr| match &x.kind {
            ExprKind::Word(word) => Some(word.clone()),
            _ => None,
        };
        let words = distinct(exprs().filter_map(spelled), MAX_TAKEN_FROM_SOLUTIONS);
        let mentioned: String = (subexpressions(attempt).filter_map(|(_, x)| spelled(x)))
            .chain(words.clone())
            .collect();
        let mut symbols = distinct(
            mentioned.chars().chain(alphabet.symbols().iter().copied()),
            MAX_SYMBOLS_TRIED,
        );
        symbols.sort_by_cached_key(|&symbol| alphabet.letter(symbol).unwrap_or_default());
        let numbers = nodes().filter_map(|part| match part {
            Part::Term(term) if let TermKind::Number(n) = term.kind => Some(n),
            Part::Pred(Pred { kind: PredKind::Congruent { modulus, .. }, .. }) => Some(*modulus),
            Part::Expr(Expr { kind: ExprKind::Word(word), .. }) => {
                Some(word.chars().count() as i64)
            }
            _ => None,
        });
        let numbers = distinct((1..=3).chain(numbers), MAX_TAKEN_FROM_SOLUTIONS);
        let preds = nodes().filter_map(|part| match part {
            Part::Pred(pred) if !has_variable(part) && !measures(part) => Some(pred.clone()),
            _ => None,
        });
        let preds = distinct(preds, MAX_TAKEN_FROM_SOLUTIONS);
        let small =
            |x: &&Expr| x.parts().nth(MAX_ADDED_NODES).is_none() && free_variables(x).is_empty();
        let mut parts = Vec::new();
        for part in distinct(exprs().filter(small), 2 * MAX_TAKEN_FROM_SOLUTIONS) {
            if screen.set(part)? != target {
                parts.push(part.clone());
            }
        }
        let variables = solutions.iter().map(ties).max().unwrap_or(2);
        let (conditions, cases, alphabet) = (vec![], vec![], alphabet.clone());
        let (order_matters, all) = (!screen.samples.ignores_order(target), screen.samples.all);
        let mut material = Self {
            order_matters,
            is_conditional: solutions.iter().any(is_conditional),
            all,
            symbols,
            numbers,
            words,
            preds,
            parts,
            conditions,
            cases,
            variables,
            alphabet,
        };
        let mut candidates = material.everyday(&solutions);
        // An overlooked word or two are a case of their own.
        let wrong = screen.set(attempt)? ^ target;
        let exceptions = wrong.iter().filter(|_| wrong.len() <= 2);
        candidates.extend(exceptions.map(|sample| word(screen.spell(sample))));
        material.sort_out(candidates, target, screen)?;
        Ok(material)
    }

    fn everyday(&self, solutions: &[Expr]) -> Vec<Expr> {
        let symbols = || self.symbols.iter().map(|&symbol| word(symbol));
        let pairs = || self.symbols.iter().flat_map(|&s| self.symbols.iter().map(move |&t| (s, t)));
        let two = pairs().map(|(s, t)| format!("{s}{t}"));
        let words: Vec<_> = symbols().chain(two.chain(self.words.clone()).map(word)).collect();
        let mut preds = vec![PredKind::Even.into(), PredKind::Odd.into()];
        for comparison in [Comparison::Equal, Comparison::AtLeast, Comparison::AtMost] {
            preds.extend(self.numbers.iter().map(|&n| compare(comparison, number(n))));
        }
        preds.extend(self.preds.clone());

        let mut found =
            vec![ExprKind::Eps.into(), ExprKind::Palindrome.into(), ExprKind::Any.into()];
        found.extend(self.parts.clone());
        found.extend(words.clone());
        for counter in [Counter::Has, Counter::Begin, Counter::End, Counter::Rep] {
            found.extend(words.iter().map(|word| counted(counter, None, word.clone())));
        }
        for pred in preds {
            found.extend(symbols().map(|symbol| has(pred.clone(), symbol)));
            found.push(test(TermKind::Len, pred));
        }
        for (s, t) in pairs().filter(|(s, t)| s != t) {
            found.push(has(None, concat([word(s), ExprKind::True.into(), word(t)])));
            for comparison in [Comparison::Equal, Comparison::AtLeast, Comparison::Greater] {
                found.push(test(count(word(s)), compare(comparison, count(word(t)))));
            }
        }
        // What a solution's sequence looks like when its counts are let go.
        for (_, x) in solutions.iter().flat_map(subexpressions).take(100) {
            let ExprKind::Concat(xs) = &x.kind else { continue };
            let loosened = xs.iter().map(|x| match &x.kind {
                ExprKind::Counted(Counter::Rep, _, item) if finite_words(item).is_some() => {
                    Some(rep(None, (**item).clone()))
                }
                _ => finite_words(x).map(|_| x.clone()),
            });
            found.extend(loosened.collect::<Option<Vec<_>>>().map(concat));
        }
        found
    }

    /// Keeps the smallest of those candidates and their negations that mean the same.
    fn sort_out(
        &mut self,
        candidates: Vec<Expr>,
        target: Set,
        screen: &mut Sampler,
    ) -> Limited<()> {
        let all = screen.samples.all;
        let mut useful = Vec::new();
        for candidate in candidates {
            let set = screen.set(&candidate)?;
            let is_useful = |set: Set| target.is_subset(set) || set.is_subset(target);
            if is_useful(all - set) {
                useful.push((not(candidate.clone()), all - set));
            }
            if is_useful(set) {
                useful.push((candidate, set));
            }
        }
        useful.sort_by_cached_key(|(x, _)| x.parts().count() as u64);
        let mut seen = FxHashSet::from_iter([target, all, Set::default()]);
        useful.retain(|(_, set)| seen.insert(*set));
        (self.conditions, self.cases) =
            useful.into_iter().partition(|(_, set)| target.is_subset(*set));
        Ok(())
    }
}
