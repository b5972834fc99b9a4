//! A language in Nile or in a classical notation, and how two such are compared.

use super::error::Note;
use super::{Acceptor, Form, Notation};
use crate::base::alphabet::{Alphabet, Letter};
use crate::base::budget::{Budget, Exhausted, Limited};
use crate::base::locale::Lang;
use crate::language::syntax::Expr;
use crate::solve::automata::{Dfa, Direction};
use crate::solve::decide::context_free::{self, Side};
use crate::solve::decide::{self, Comparison, Proof, Verdict};
use crate::solve::grammars::Cfg;

/// How many words are listed, or tried in order.
pub const MAX_TRIED_WORDS: u64 = 100_000;
const STEPS_FOR_A_GRAMMAR: u64 = 50_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Given {
    Nile(Expr),
    Notation(Box<Notation>),
}

pub(crate) enum Plain {
    Nile(Expr),
    Grammar(Cfg),
}

impl Plain {
    fn side(&self) -> Side<'_> {
        match self {
            Self::Nile(expr) => Side::Nile(expr),
            Self::Grammar(grammar) => Side::Grammar(grammar),
        }
    }
}

impl Given {
    pub fn to_nile(&self) -> Option<Expr> {
        match self {
            Self::Nile(expr) => Some(expr.clone()),
            Self::Notation(notation) => notation.to_nile(),
        }
    }

    /// Whether it is a PDA, or a grammar that is not linear on one side.
    pub fn needs_stack(&self) -> bool {
        matches!(self, Self::Notation(own) if own.finite().is_none() && !matches!(own.form, Form::Formula(_)))
    }

    /// As the prover takes it.
    pub(crate) fn plain(&self, alphabet: &Alphabet, budget: &Budget) -> Limited<Plain> {
        match self {
            Self::Notation(own) if let Some(grammar) = own.grammar(alphabet, budget) => {
                grammar.map(Plain::Grammar)
            }
            _ => Ok(Plain::Nile(self.to_nile().expect("a formula is Nile"))),
        }
    }

    /// Shortest first, then in the alphabet's order. It stops after the length with which there are
    /// `enough`. Where the budget runs out, it gives the words until then.
    pub fn members(
        &self,
        max_len: usize,
        enough: usize,
        alphabet: &Alphabet,
        budget: &Budget,
    ) -> (Vec<Vec<Letter>>, Limited<()>) {
        match self.plain(alphabet, budget) {
            Ok(own) => context_free::members(own.side(), max_len, enough, alphabet, budget),
            Err(cause) => (Vec::new(), Err(cause)),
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
            && !self.needs_stack()
            && !attempt.needs_stack()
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
            _ => self.compare_grammars(attempt, alphabet, budget),
        }
    }

    fn compare_grammars(
        &self,
        attempt: &Self,
        alphabet: &Alphabet,
        budget: &Budget,
    ) -> Limited<Comparison> {
        let mut search = Search::new([self, attempt], alphabet)?;
        let proved = budget.lend(budget.left() / 4 * 3, |share| {
            let plain = |given: &Self| {
                share.lend(STEPS_FOR_A_GRAMMAR, |share| given.plain(alphabet, share))
            };
            let sides = [plain(self)?, plain(attempt)?];
            let mut membership = |word: &[Letter], budget: &Budget| search.membership(word, budget);
            context_free::compare(
                sides.each_ref().map(Plain::side),
                alphabet,
                &mut membership,
                share,
            )
        });
        proved.or_else(|_| search.run(alphabet, budget))
    }

    /// `None` unless the language is found to be regular.
    pub fn dfa(&self, alphabet: &Alphabet, budget: &Budget) -> Option<Dfa> {
        match self {
            Self::Notation(notation) if let Some(finite) = notation.finite() => {
                finite.to_dfa(alphabet, budget).ok()
            }
            _ => match self.plain(alphabet, budget).ok()? {
                Plain::Nile(expr) => decide::minimal_dfa(&expr, alphabet, budget),
                Plain::Grammar(own) => {
                    own.is_strongly_regular().then(|| own.outline(alphabet.size(), budget).ok())?
                }
            },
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

    fn membership(&mut self, word: &[Letter], budget: &Budget) -> Limited<[bool; 2]> {
        Ok([self.acceptors[0].accepts(word, budget)?, self.acceptors[1].accepts(word, budget)?])
    }

    fn try_word(&mut self, word: &[Letter], budget: &Budget) -> Limited<()> {
        let [in_solution, in_attempt] = self.membership(word, budget)?;
        let found = &mut self.found[usize::from(in_attempt)];
        if in_solution != in_attempt && found.as_ref().is_none_or(|old| word.len() < old.len()) {
            *found = Some(word.into());
        }
        Ok(())
    }

    /// For a machine that is too large for a grammar: words in order.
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
        let [missing, extra] = self.found.map(|word| Some(alphabet.decode(&word?)));
        let verdict = if missing.is_some() || extra.is_some() {
            Verdict::Different
        } else {
            Verdict::Undecided { checked_len }
        };
        Ok(Comparison { verdict, missing, extra, no_missing: false, no_extra: false })
    }
}
