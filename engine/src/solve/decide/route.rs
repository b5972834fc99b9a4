//! The order in which the procedures run, cheapest first, and the one place where their findings turn
//! into a verdict. No word is reported until the direct evaluator has confirmed it.

use super::emptiness::{self, Finding, MAX_WITNESS_LEN};
use super::normal::normal_form;
use super::regular::{Attempt, Compiler, Failure};
use super::search::Sampler;
use super::symbols::distinguished;
use super::verdict::{Comparison, Proof};
use super::{bounded, shared_parts};
use crate::base::alphabet::{Alphabet, Letter};
use crate::base::budget::{Budget, Limited};
use crate::language::semantics::core::{Id, Store};
use crate::language::syntax::Expr;

/// The steps that a procedure gets in the first round, which settles nearly all classroom answers,
/// and in the second.
const QUICK: u64 = 6_000_000;
const THOROUGH: u64 = 100_000_000;
/// How many of the alphabet's first words are tried before any proof, and at most.
const FIRST_WORDS: usize = 15;
const MAX_SHORT_WORDS: usize = 10_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Verdict,
    BothWords,
}

pub struct Route {
    alphabet: Alphabet,
    goal: Goal,
    compiler: Compiler,
    /// The solution and the attempt as written, for the evaluator.
    written: [Id; 2],
    /// For the words only in the solution, and those only in the attempt.
    findings: [Finding; 2],
    /// How many of the alphabet's first words have been tried.
    tried: usize,
    checked_len: usize,
    /// Automata give the very first word. Other procedures give a short one.
    words_are_first: bool,
    /// The side whose word came from sampling, and may be far from the shortest.
    sampled: Option<usize>,
}

impl Route {
    pub fn run(exprs: [&Expr; 2], alphabet: &Alphabet, goal: Goal, budget: &Budget) -> Comparison {
        let alphabet = distinguished(exprs, alphabet);
        let mut store = Store::new(&alphabet);
        let written = exprs.map(|expr| store.lower(expr, &alphabet));
        let mut route = Self {
            alphabet,
            goal,
            compiler: Compiler::new(store),
            written: [Id::ALL; 2],
            findings: [Finding::Open, Finding::Open],
            tried: 0,
            checked_len: 0,
            words_are_first: false,
            sampled: None,
        };
        if let [Ok(solution), Ok(attempt)] = written {
            route.written = [solution, attempt];
            route.decide(budget);
        }
        Comparison::of(&route.findings, route.checked_len, &route.alphabet)
    }

    fn decide(&mut self, budget: &Budget) {
        if self.written[0] == self.written[1] {
            return self.findings.fill(Finding::None(Proof::Renaming));
        }
        let store = &mut self.compiler.store;
        let mut sides = self
            .written
            .map(|id| budget.lend(QUICK, |share| normal_form(store, id, share)).unwrap_or(id));
        if sides[0] == sides[1] {
            return self.findings.fill(Finding::None(Proof::Rewriting));
        }
        // A step that gives up has found nothing, and the next one goes on.
        let regular = budget.lend(QUICK.min(budget.left() / 2), |share| self.regular(sides, share));
        let _ = budget.lend(QUICK, |share| self.short_words(FIRST_WORDS, share));
        self.each_side(sides, QUICK, budget, emptiness::examine);
        let _ = budget.lend(QUICK / 4, |share| self.short_words(MAX_SHORT_WORDS, share));
        if self.is_done() {
            return;
        }
        if regular != Err(Failure::Unsupported) {
            let _ = budget.lend(budget.left() / 2, |share| self.regular(sides, share));
        }
        if self.is_done() || self.is_different() {
            return;
        }
        sides[1] = budget
            .lend(4 * QUICK, |share| shared_parts::aligned(&mut self.compiler, sides, share))
            .unwrap_or(sides[1]);
        self.shared_parts(sides, budget);
        let _ = budget.lend(QUICK, |share| self.long_words(share));
        let steps = if self.is_different() { 4 * QUICK } else { THOROUGH };
        self.each_side(sides, steps, budget, emptiness::examine);
        self.each_side(sides, THOROUGH / 8, budget, |compiler, goal, share| {
            bounded::search_blocks(compiler, goal, share).unwrap_or(Finding::Open)
        });
        if !self.is_different() {
            let _ = budget.lend(THOROUGH / 2, |share| self.short_words(MAX_SHORT_WORDS, share));
            let _ = budget.lend(THOROUGH / 2, |share| self.long_words(share));
        }
    }

    /// Asks, for each side that is open or has only a sampled word, whether it has a word that the other lacks.
    fn each_side(
        &mut self,
        sides: [Id; 2],
        steps: u64,
        budget: &Budget,
        examine: fn(&mut Compiler, Id, &Budget) -> Finding,
    ) {
        for side in 0..2 {
            if self.has_enough()
                || !(self.findings[side] == Finding::Open || self.sampled == Some(side))
            {
                continue;
            }
            let Ok(goal) = self.compiler.store.and([sides[side], !sides[1 - side]]) else {
                continue;
            };
            match budget.lend(steps.min(budget.left() / 3), |share| {
                examine(&mut self.compiler, goal, share)
            }) {
                Finding::Word(word) => {
                    _ = budget.lend(THOROUGH, |share| self.confirm(side, &word, share));
                }
                finding if self.findings[side] == Finding::Open => self.findings[side] = finding,
                _ => {}
            }
        }
    }

    fn shared_parts(&mut self, sides: [Id; 2], budget: &Budget) {
        let inclusions =
            budget.lend(QUICK, |share| shared_parts::inclusions(&mut self.compiler, sides, share));
        for (finding, is_included) in self.findings.iter_mut().zip(inclusions.unwrap_or_default()) {
            if is_included && *finding == Finding::Open {
                *finding = Finding::None(Proof::SharedParts);
            }
        }
    }

    /// Takes a word from a procedure that is sure of it.
    fn confirm(&mut self, side: usize, word: &[Letter], budget: &Budget) -> Limited<()> {
        self.offer(word, budget)?;
        debug_assert!(
            matches!(self.findings[side], Finding::Word(_)),
            "the evaluator refutes {word:?}"
        );
        Ok(())
    }

    fn is_different(&self) -> bool {
        self.findings.iter().any(|finding| matches!(finding, Finding::Word(_)))
    }

    fn has_enough(&self) -> bool {
        self.goal == Goal::Verdict && self.is_different()
    }

    fn is_done(&self) -> bool {
        !self.findings.contains(&Finding::Open) || self.has_enough()
    }

    /// Whether `word` could still be the first that differs on some side.
    fn can_improve_on(&self, word: &[Letter]) -> bool {
        let is_open = |finding: &Finding| match finding {
            Finding::Open => true,
            Finding::None(_) => false,
            Finding::Word(known) => {
                !self.words_are_first && (word.len(), word) < (known.len(), &known[..])
            }
        };
        self.findings.iter().any(is_open) && !self.has_enough()
    }

    /// Records `word` if the evaluator finds it on one side only and no shorter one is known there.
    fn offer(&mut self, word: &[Letter], budget: &Budget) -> Limited<Option<usize>> {
        let store = &self.compiler.store;
        let in_solution = store.matches(self.written[0], word, budget)?;
        let side = usize::from(!in_solution);
        let is_known = matches!(&self.findings[side], Finding::Word(known) if (known.len(), &known[..]) <= (word.len(), word));
        if is_known || store.matches(self.written[1], word, budget)? == in_solution {
            return Ok(None);
        }
        debug_assert!(
            !matches!(self.findings[side], Finding::None(_)),
            "a word refutes {:?}",
            self.findings[side]
        );
        self.findings[side] = Finding::Word(word.to_vec());
        Ok(Some(side))
    }

    fn regular(&mut self, [solution, attempt]: [Id; 2], budget: &Budget) -> Attempt<()> {
        for (side, word) in
            self.compiler.differences(solution, attempt, budget)?.into_iter().enumerate()
        {
            match word {
                _ if self.is_done() => {}
                None => self.findings[side] = Finding::None(Proof::Automata),
                Some(word) if word.len() > MAX_WITNESS_LEN => return Err(Failure::Unsupported),
                Some(word) => self.confirm(side, &word, budget)?,
            }
        }
        self.words_are_first = true;
        Ok(())
    }

    /// Goes on through the alphabet's words, in order, until `limit` have been tried.
    fn short_words(&mut self, limit: usize, budget: &Budget) -> Limited<()> {
        for word in self.alphabet.words().take(limit).skip(self.tried) {
            if !self.can_improve_on(&word) {
                break;
            }
            self.offer(&word, budget)?;
            self.tried += 1;
            if self.alphabet.words_up_to(word.len()) == self.tried as u64 {
                self.checked_len = word.len();
            }
        }
        Ok(())
    }

    /// Tries members and near-members of both sides, and shortens what it finds.
    fn long_words(&mut self, budget: &Budget) -> Limited<()> {
        let mut sampler = Sampler::new(&self.compiler.store, self.written);
        while !self.is_done() && !self.is_different() {
            let mut word = sampler.next(&self.compiler.store, budget)?;
            if let Ok(Some(side)) =
                budget.lend(budget.left() / 8 + 1, |share| self.offer(&word, share))
            {
                self.sampled = Some(side);
                while let Some(shorter) = self.shortened(&word, budget)? {
                    word = shorter;
                }
            }
        }
        Ok(())
    }

    /// A word that still differs, with a factor or two single letters taken out.
    fn shortened(&mut self, word: &[Letter], budget: &Budget) -> Limited<Option<Vec<Letter>>> {
        let places = |len: usize| {
            (0..=word.len() - len)
                .filter(move |&start| start == 0 || word[start - 1] != word[start + len - 1])
        };
        let factors = (1..=word.len()).rev().flat_map(|len| {
            places(len).map(move |start| [&word[..start], &word[start + len..]].concat())
        });
        let singles: Vec<usize> = if word.is_empty() { Vec::new() } else { places(1).collect() };
        let pairs = singles.iter().flat_map(|&first| {
            singles
                .iter()
                .filter(move |&&second| second > first)
                .map(move |&second| (first, second))
        });
        for shorter in pairs
            .map(|(first, second)| {
                [&word[..first], &word[first + 1..second], &word[second + 1..]].concat()
            })
            .chain(factors)
        {
            if self.offer(&shorter, budget)?.is_some() {
                return Ok(Some(shorter));
            }
        }
        Ok(None)
    }
}
