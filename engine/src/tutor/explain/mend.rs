//! The fewest changes after which a student's own grammar or machine is proved right.
//!
//! Each change is tried on sample words. Those that get fewer of them wrong are changed once more.
//! Only what gets all of them right goes to the prover, whose counterexample becomes a sample.

use crate::base::alphabet::{Alphabet, Letter};
use crate::base::budget::{Budget, Exhausted, Limited};
use crate::notation::{Form, Given, Notation};
use crate::solve::decide::Verdict;

const MAX_RULES: usize = 80;
const MAX_SIZE: usize = 400;
const MAX_MACHINE_EDITS: usize = 40_000;
const MEMBERS: usize = 30;
const MAX_MEMBER_LEN: usize = 14;
const SHORT_WORDS: usize = 40;
/// Of the first changes, so many get a second one anywhere.
const BEAM: usize = 24;
const MAX_PROOFS: usize = 24;
const STEPS_PER_PROOF: u64 = 60_000_000;
/// For copying a candidate and making its recogniser, for each of its rules.
const STEPS_PER_RULE: usize = 150;

/// A word, and whether the solution has it.
type Sample = (Vec<Letter>, bool);

struct Search<'a> {
    solutions: &'a [Given],
    alphabet: &'a Alphabet,
    /// Those that refuted a candidate last come first.
    samples: Vec<Sample>,
    proofs: usize,
    budget: &'a Budget,
}

/// The solutions denote one language. `None` if one or two changes were not found to be enough.
pub fn mended(
    solutions: &[Given],
    attempt: &Notation,
    alphabet: &Alphabet,
    budget: &Budget,
) -> Option<Notation> {
    let is_small = match &attempt.form {
        Form::Grammar(own) => {
            own.rules.iter().map(|rule| rule.1.len()).sum::<usize>() + own.variables.len()
                <= MAX_SIZE
        }
        Form::Machine(own) => {
            let size: usize =
                own.transitions.iter().map(|edge| edge.pop.len() + edge.push.len()).sum();
            size <= MAX_SIZE && own.edit_count(alphabet) <= MAX_MACHINE_EDITS
        }
        Form::Formula(_) => false,
    };
    if !is_small || attempt.rule_count() > MAX_RULES || solutions.is_empty() {
        return None;
    }
    Search { solutions, alphabet, samples: Vec::new(), proofs: 0, budget }.run(attempt).ok()?
}

impl Search<'_> {
    fn run(&mut self, attempt: &Notation) -> Limited<Option<Notation>> {
        self.gather(attempt)?;
        if self.is_proved(attempt)? {
            return Ok(None);
        }
        let faults = self.faults(attempt, &self.samples)?;
        let firsts = self.changes(attempt, &faults);
        if let Some(found) = self.first_right(firsts.iter().map(|own| &own.1))? {
            return Ok(Some(found));
        }
        let mut better = Vec::new();
        for (_, own) in &firsts {
            let mut acceptor = self.acceptor(own)?;
            let mut mends = faults
                .iter()
                .map(|(word, is_in)| Ok(acceptor.accepts(word, self.budget)? == *is_in));
            if mends.find(|it| *it != Ok(false)).transpose()?.is_some() {
                better.push((self.faults(own, &self.samples)?, own));
            }
        }
        better.sort_by_key(|own| own.0.len());
        for (faults, own) in better.iter().take(BEAM) {
            if let Some(found) =
                self.first_right(self.changes(own, faults).iter().map(|own| &own.1))?
            {
                return Ok(Some(found));
            }
        }
        // Two slips in one rule spoil it until both are mended.
        for (rule, own) in firsts.iter().filter_map(|(rule, own)| Some(((*rule)?, own))) {
            if let Some(found) =
                self.first_right(own.with_rule_changed(rule, self.alphabet).iter())?
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Short words, each side's members, and members with a symbol left out.
    fn gather(&mut self, attempt: &Notation) -> Limited<()> {
        let mut words = Vec::from_iter(self.alphabet.words().take(SHORT_WORDS));
        for given in [&self.solutions[0], &Given::Notation(Box::new(attempt.clone()))] {
            let list =
                |share: &Budget| given.members(MAX_MEMBER_LEN, MEMBERS, self.alphabet, share);
            for word in self.budget.lend(self.budget.left() / 20, list).0.into_iter().take(MEMBERS)
            {
                let at = words.len() % word.len().max(1);
                words.extend(word.get(at + 1..).map(|rest| [&word[..at], rest].concat()));
                words.push(word);
            }
        }
        words.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
        words.dedup();
        let mut solution = self.solutions[0].acceptor(self.alphabet)?;
        for word in words {
            let is_in = solution.accepts(&word, self.budget)?;
            self.samples.push((word, is_in));
        }
        Ok(())
    }

    /// Each with the rule that it changes, unless it drops or adds one.
    fn changes(&self, own: &Notation, faults: &[Sample]) -> Vec<(Option<usize>, Notation)> {
        let changed = |rule| {
            own.with_rule_changed(rule, self.alphabet).into_iter().map(move |it| (Some(rule), it))
        };
        let [has_extra, has_missing] =
            [false, true].map(|is_in| faults.iter().any(|own| own.1 == is_in));
        let narrowed = if has_extra { own.narrowed() } else { Vec::new() };
        let widened = if has_missing { own.widened(self.alphabet) } else { Vec::new() };
        // A rule that only does harm should go, and not be bent until it is idle.
        (narrowed.into_iter().map(|it| (None, it)))
            .chain((0..own.rule_count()).flat_map(changed))
            .chain(widened.into_iter().map(|it| (None, it)))
            .collect()
    }

    fn acceptor(&self, own: &Notation) -> Limited<crate::notation::Acceptor> {
        self.budget.spend(STEPS_PER_RULE * (1 + own.rule_count()))?;
        own.acceptor(self.alphabet)
    }

    fn faults(&self, own: &Notation, samples: &[Sample]) -> Limited<Vec<Sample>> {
        let (mut acceptor, mut faults) = (self.acceptor(own)?, Vec::new());
        for sample in samples {
            faults.extend(
                (acceptor.accepts(&sample.0, self.budget)? != sample.1).then(|| sample.clone()),
            );
        }
        Ok(faults)
    }

    fn first_right<'c>(
        &mut self,
        candidates: impl Iterator<Item = &'c Notation>,
    ) -> Limited<Option<Notation>> {
        'candidates: for own in candidates {
            let mut acceptor = self.acceptor(own)?;
            for place in 0..self.samples.len() {
                if acceptor.accepts(&self.samples[place].0, self.budget)? != self.samples[place].1 {
                    self.samples[..=place].rotate_right(1);
                    continue 'candidates;
                }
            }
            if self.is_proved(own)? {
                return Ok(Some(own.clone()));
            }
        }
        Ok(None)
    }

    fn is_proved(&mut self, own: &Notation) -> Limited<bool> {
        self.proofs += 1;
        if self.proofs > MAX_PROOFS {
            return Err(Exhausted::Steps);
        }
        let own = Given::Notation(Box::new(own.clone()));
        for solution in self.solutions {
            let found = self
                .budget
                .lend(STEPS_PER_PROOF, |share| solution.compare(&own, self.alphabet, share))?;
            for (word, is_in) in [(found.missing, true), (found.extra, false)] {
                let word = word.and_then(|word| self.alphabet.encode(&word).ok());
                self.samples.splice(..0, word.map(|word| (word, is_in)));
            }
            if !matches!(found.verdict, Verdict::Undecided { .. }) {
                return Ok(found.verdict != Verdict::Different);
            }
        }
        Ok(false)
    }
}
