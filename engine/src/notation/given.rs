//! A language in Nile or in a classical notation, and how two such are compared.

use super::error::Note;
use super::{Acceptor, Notation};
use crate::base::alphabet::{Alphabet, Letter};
use crate::base::budget::{Budget, Exhausted, Limited};
use crate::base::locale::Lang;
use crate::language::syntax::Expr;
use crate::solve::automata::{Dfa, Direction};
use crate::solve::decide::{self, Comparison, Proof, Verdict};

/// How many words are tried in order, to list a language or to search for a difference.
pub const MAX_TRIED_WORDS: u64 = 100_000;
const LONG_WORDS: usize = 3_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Given {
    Nile(Expr),
    Notation(Box<Notation>),
}

impl Given {
    pub fn to_nile(&self) -> Option<Expr> {
        match self {
            Self::Nile(expr) => Some(expr.clone()),
            Self::Notation(notation) => notation.to_nile(),
        }
    }

    /// Against a PDA, or a grammar that is not linear on one side, words can only be tried.
    pub fn allows_proofs(&self) -> bool {
        match self {
            Self::Nile(_) => true,
            Self::Notation(notation) => notation.finite().is_some() || notation.to_nile().is_some(),
        }
    }

    pub fn acceptor(&self, alphabet: &Alphabet) -> Limited<Acceptor> {
        match self {
            Self::Nile(expr) => Acceptor::of_nile(expr, alphabet),
            Self::Notation(notation) => notation.acceptor(alphabet),
        }
    }

    pub fn notes(&self, lang: Lang) -> Vec<String> {
        match self {
            Self::Nile(_) => Vec::new(),
            Self::Notation(notation) => notation.notes(lang),
        }
    }

    /// Those of its notes that are about the file that it was imported from.
    pub fn file_notes(&self) -> Vec<String> {
        let Self::Notation(notation) = self else { return Vec::new() };
        let of_file =
            |note: &Note| if let Note::OfFile(text) = note { Some(text.clone()) } else { None };
        notation.notes.iter().filter_map(of_file).collect()
    }

    /// The same text but for its spelling and the notes on that.
    fn is_spelled_like(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Notation(own), Self::Notation(other)) if own.form == other.form)
    }

    /// `self` is the solution. It fails only if not even the empty word could be tried.
    pub fn compare(
        &self,
        attempt: &Self,
        alphabet: &Alphabet,
        budget: &Budget,
    ) -> Limited<Comparison> {
        let has_automaton =
            |given: &Self| matches!(given, Self::Notation(notation) if notation.finite().is_some());
        if (has_automaton(self) || has_automaton(attempt))
            && let Some(comparison) = budget
                .lend(budget.left() / 4, |share| self.compare_automata(attempt, alphabet, share))
        {
            return Ok(comparison);
        }
        match (self.to_nile(), attempt.to_nile()) {
            (Some(solution), Some(attempt)) => {
                Ok(decide::compare(&solution, &attempt, alphabet, budget))
            }
            _ if self.is_spelled_like(attempt) => {
                Ok(decided([None, None], Proof::Renaming, alphabet))
            }
            _ => Search::new([self, attempt], alphabet)?.run(alphabet, budget),
        }
    }

    /// `None` unless the language is found to be regular.
    pub fn dfa(&self, alphabet: &Alphabet, budget: &Budget) -> Option<Dfa> {
        match self {
            Self::Notation(notation) if let Some(finite) = notation.finite() => {
                finite.to_dfa(alphabet, budget).ok()
            }
            _ => decide::minimal_dfa(&self.to_nile()?, alphabet, budget),
        }
    }

    fn compare_automata(
        &self,
        attempt: &Self,
        alphabet: &Alphabet,
        budget: &Budget,
    ) -> Option<Comparison> {
        let words = self
            .dfa(alphabet, budget)?
            .differences(&attempt.dfa(alphabet, budget)?, Direction::Forward, budget)
            .ok()?;
        let mut check = Search::new([self, attempt], alphabet).ok()?;
        words.iter().flatten().try_for_each(|word| check.try_word(word, budget)).ok()?;
        (check.found == words).then(|| decided(words, Proof::Automata, alphabet))
    }
}

/// `words` are the missing and the extra one, and `proof` shows that there is none where none is given.
fn decided(words: [Option<Vec<Letter>>; 2], proof: Proof, alphabet: &Alphabet) -> Comparison {
    let [missing, extra] = words.map(|word| Some(alphabet.decode(&word?)));
    let (no_missing, no_extra) = (missing.is_none(), extra.is_none());
    let verdict =
        if no_missing && no_extra { Verdict::Equivalent(proof) } else { Verdict::Different };
    Comparison { verdict, missing, extra, no_missing, no_extra }
}

struct Search {
    acceptors: [Acceptor; 2],
    /// The shortest word yet that only the one side holds.
    found: [Option<Vec<Letter>>; 2],
}

impl Search {
    fn new([solution, attempt]: [&Given; 2], alphabet: &Alphabet) -> Limited<Self> {
        Ok(Self {
            acceptors: [solution.acceptor(alphabet)?, attempt.acceptor(alphabet)?],
            found: [None, None],
        })
    }

    fn try_word(&mut self, word: &[Letter], budget: &Budget) -> Limited<()> {
        let [in_solution, in_attempt] =
            self.acceptors.each_mut().map(|acceptor| acceptor.accepts(word, budget));
        let found = &mut self.found[usize::from(in_attempt?)];
        if in_solution? != in_attempt? && found.as_ref().is_none_or(|old| word.len() < old.len()) {
            *found = Some(word.into());
        }
        Ok(())
    }

    /// Words in order, and then long runs, on which counting goes wrong.
    fn run(mut self, alphabet: &Alphabet, budget: &Budget) -> Limited<Comparison> {
        let first_untried = budget.lend(budget.left() / 4, |share| {
            let mut words = (0..).zip(alphabet.words());
            words.find(|(tried, word)| {
                *tried == MAX_TRIED_WORDS
                    || self.found.iter().all(Option::is_some)
                    || self.try_word(word, share).is_err()
            })
        });
        let checked_len = first_untried
            .and_then(|(_, word)| word.len().checked_sub(1))
            .ok_or(Exhausted::Steps)?;
        if self.found == [None, None] {
            let mut random = fastrand::Rng::with_seed(0);
            let mut words = std::iter::repeat_with(|| runs(&mut random, alphabet.size() as Letter))
                .take(LONG_WORDS);
            budget.lend(budget.left() / 4, |share| {
                words.any(|word| self.try_word(&word, share).is_err())
            });
        }
        let [missing, extra] = self.found.map(|word| Some(alphabet.decode(&word?)));
        let verdict = if missing.is_some() || extra.is_some() {
            Verdict::Different
        } else {
            Verdict::Undecided { checked_len }
        };
        Ok(Comparison { verdict, missing, extra, no_missing: false, no_extra: false })
    }
}

/// Up to four runs, whose lengths are near small multiples of one number.
fn runs(random: &mut fastrand::Rng, letters: Letter) -> Vec<Letter> {
    let unit = random.usize(2..16);
    let run = |_| {
        let piece: Vec<Letter> =
            (0..[1, 1, 1, 2][random.usize(..4)]).map(|_| random.u8(..letters)).collect();
        piece.repeat(unit * [0, 1, 1, 2][random.usize(..4)] + [0, 0, 1][random.usize(..3)])
    };
    (0..4).flat_map(run).collect()
}
