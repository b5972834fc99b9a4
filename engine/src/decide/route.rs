//! The order in which the procedures run, cheapest first, and the one place where their findings turn
//! into a verdict. No word is reported until the direct evaluator has confirmed it.

use super::regular::{Attempt, Compiler, Failure};
use super::search::Sampler;
use super::verdict::{Comparison, Proof, Verdict};
use crate::alphabet::{Alphabet, Letter};
use crate::budget::{Budget, Limited};
use crate::semantics::core::{Id, Store};
use crate::syntax::Expr;

/// The longest word that we ask the evaluator to confirm.
pub const MAX_WITNESS_LEN: usize = 100_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Verdict,
    BothWords,
}

/// What is known about the words that one language has and the other lacks.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Open,
    None(Proof),
    Word(Vec<Letter>),
}

pub struct Route<'a> {
    alphabet: &'a Alphabet,
    goal: Goal,
    compiler: Compiler,
    /// The solution and the attempt as written, for the evaluator.
    written: [Id; 2],
    /// For the words only in the solution, and those only in the attempt.
    findings: [Finding; 2],
    /// How many of the alphabet's first words have been tried.
    tried: usize,
    checked_len: usize,
}

impl<'a> Route<'a> {
    pub fn run(
        exprs: [&Expr; 2],
        alphabet: &'a Alphabet,
        goal: Goal,
        budget: &Budget,
    ) -> Comparison {
        let mut store = Store::new(alphabet);
        let written = exprs.map(|expr| store.lower(expr, alphabet));
        let mut route = Self {
            alphabet,
            goal,
            compiler: Compiler::new(store),
            written: [Id::ALL; 2],
            findings: [Finding::Open, Finding::Open],
            tried: 0,
            checked_len: 0,
        };
        if let [Ok(solution), Ok(attempt)] = written {
            route.written = [solution, attempt];
            route.decide(budget);
        }
        route.comparison()
    }

    fn decide(&mut self, budget: &Budget) {
        if self.written[0] == self.written[1] {
            return self.findings.fill(Finding::None(Proof::Renaming));
        }
        let _ = budget.lend(budget.left() / 2, |share| self.regular(self.written, share));
        let _ = budget.lend(20_000_000, |share| self.short_words(2_000, share));
        let _ = budget.lend(20_000_000, |share| self.long_words(share));
    }

    fn is_different(&self) -> bool {
        self.findings.iter().any(|finding| matches!(finding, Finding::Word(_)))
    }

    fn is_done(&self) -> bool {
        !self.findings.contains(&Finding::Open)
            || (self.goal == Goal::Verdict && self.is_different())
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
                Some(word) => {
                    let confirmed = self.offer(&word, budget)?;
                    debug_assert!(
                        confirmed == Some(side) || self.findings[side] == Finding::Word(word)
                    );
                }
            }
        }
        Ok(())
    }

    /// Goes on through the alphabet's words, in order, until `limit` have been tried.
    fn short_words(&mut self, limit: usize, budget: &Budget) -> Limited<()> {
        for word in self.alphabet.words().take(limit).skip(self.tried) {
            if self.is_done() {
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
            if let Ok(Some(_)) =
                budget.lend(budget.left() / 8 + 1, |share| self.offer(&word, share))
            {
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

    fn comparison(&self) -> Comparison {
        let verdict = match self.findings {
            [Finding::None(one), Finding::None(other)] => Verdict::Equivalent(one.max(other)),
            _ if self.is_different() => Verdict::Different,
            _ => Verdict::Undecided { checked_len: self.checked_len },
        };
        let [missing, extra] = self.findings.each_ref().map(|finding| match finding {
            Finding::Word(word) => Some(self.alphabet.decode(word)),
            _ => None,
        });
        let [no_missing, no_extra] =
            self.findings.each_ref().map(|finding| matches!(finding, Finding::None(_)));
        Comparison { verdict, missing, extra, no_missing, no_extra }
    }
}
