//! One grammar's leftmost derivations keep in step with each parse tree of another.
//!
//! The large grammar is a stack machine: it replaces the top variable by a right side, or reads the
//! top letter. An *effect* (α, β) of a word says that the machine can read it while turning the top α of
//! any stack into β. Effects compose. Only short ones are kept, so there are finitely many sets of
//! them, and each set that is computed for a word holds true effects only.
//!
//! For each variable of the small grammar, the least sets that its words have are found as a fixed
//! point. If each set of the start turns the large start into the empty stack, each word is in the
//! large language. If one does not, its word is worth trying as a counterexample.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::base::alphabet::Letter;
use crate::base::budget::{Budget, Exhausted, Limited, check_table};
use crate::solve::grammars::{Cfg, Symbol};

/// One byte a symbol, the top in the lowest. No symbol is 0.
type Stack = u64;
/// What is taken, and what is left in its place.
type Effect = (Stack, Stack);
/// Sorted by [`key`].
type Effects = Rc<[Effect]>;

const MAX_DEPTH: u32 = 7;
const MAX_WORD_LEN: usize = 400;
const SYMBOLS: usize = 256;

pub enum Outcome {
    Follows,
    /// The machine did not keep up with this word. It may be in the language all the same.
    LostAt(Vec<Letter>),
}

struct Machine<'a> {
    letters: usize,
    /// Of either side of an effect.
    depth: u32,
    /// Whether the second symbol can ever lie directly below the first. This only saves work.
    may_lie_below: Vec<bool>,
    budget: &'a Budget,
}

/// `slack` is how much deeper than the longest right side an effect may be.
pub fn simulate(
    large: &Cfg,
    small: &Cfg,
    letters: usize,
    slack: u32,
    budget: &Budget,
) -> Limited<Outcome> {
    let is_long =
        large.all_rules().any(|(_, form)| form.len() + slack as usize > MAX_DEPTH as usize);
    let (large, has_empty_word) =
        if is_long { large.binary() } else { large.clone() }.without_epsilon(budget)?;
    if letters + large.rules.len() >= SYMBOLS {
        return Err(Exhausted::Memory);
    }
    let longest = large.all_rules().map(|(_, form)| form.len() as u32).max().unwrap_or(0);
    let mut machine = Machine {
        letters,
        depth: (longest.max(2) + slack).min(MAX_DEPTH),
        may_lie_below: Vec::new(),
        budget,
    };
    machine.find_neighbours(&large)?;
    let of_letters = (0..letters)
        .map(|letter| machine.of_letter(&large, letter))
        .collect::<Limited<Vec<_>>>()?;
    let (small, whole) = (small.binary(), (machine.stack(&[Symbol::Variable(0)]), 0));
    let mut least: Vec<Vec<(Effects, Vec<Letter>)>> = vec![Vec::new(); small.rules.len()];
    let known = |least: &[Vec<(Effects, Vec<Letter>)>], symbol: Option<&Symbol>| match symbol {
        Some(&Symbol::Letter(letter)) => vec![(of_letters[letter].clone(), vec![letter as Letter])],
        Some(&Symbol::Variable(own)) => least[own].clone(),
        None => vec![(Effects::from([(0, 0)]), Vec::new())],
    };
    let mut waiting = VecDeque::new();
    for (left, form) in small.all_rules() {
        machine.join(
            left,
            &known(&least, form.first()),
            &known(&least, form.get(1)),
            &mut waiting,
        )?;
    }
    while let Some((variable, found)) = waiting.pop_front() {
        let (effects, word): &(Effects, Vec<Letter>) = &found;
        budget.spend(
            50 + least[variable]
                .iter()
                .map(|own| 4 + own.0.len().min(effects.len()))
                .sum::<usize>(),
        )?;
        if variable == 0 && !(effects.contains(&whole) || word.is_empty() && has_empty_word) {
            return Ok(Outcome::LostAt(found.1));
        }
        // Only the empty word has the effect that changes nothing, and it stands for no other.
        if least[variable]
            .iter()
            .any(|own| own.1.is_empty() == word.is_empty() && is_subset(&own.0, effects))
        {
            continue;
        }
        least[variable].retain(|own| own.1.is_empty() || !is_subset(effects, &own.0));
        least[variable].push(found.clone());
        let found = [found];
        budget.spend(small.size())?;
        for (left, form) in small.all_rules() {
            if form.first() == Some(&Symbol::Variable(variable)) {
                machine.join(left, &found, &known(&least, form.get(1)), &mut waiting)?;
            }
            if form.get(1) == Some(&Symbol::Variable(variable)) {
                machine.join(left, &known(&least, form.first()), &found, &mut waiting)?;
            }
        }
    }
    Ok(Outcome::Follows)
}

fn depth(stack: Stack) -> u32 {
    (Stack::BITS - stack.leading_zeros()).div_ceil(8)
}

fn top(stack: Stack) -> usize {
    (stack & 0xff) as usize
}

fn bottom(stack: Stack) -> usize {
    (stack >> (8 * depth(stack).saturating_sub(1))) as usize
}

fn key(effect: &Effect) -> (usize, Effect) {
    (top(effect.0), *effect)
}

fn is_subset(small: &[Effect], large: &[Effect]) -> bool {
    let mut rest = large.iter();
    small.len() <= large.len()
        && small.iter().all(|own| rest.find(|other| key(other) >= key(own)) == Some(own))
}

impl Machine<'_> {
    fn code(&self, symbol: Symbol) -> usize {
        match symbol {
            Symbol::Letter(letter) => 1 + letter,
            Symbol::Variable(variable) => 1 + self.letters + variable,
        }
    }

    fn stack(&self, form: &[Symbol]) -> Stack {
        form.iter().rfold(0, |below, &symbol| below << 8 | self.code(symbol) as Stack)
    }

    fn find_neighbours(&mut self, grammar: &Cfg) -> Limited<()> {
        let (mut table, mut waiting) = (vec![false; SYMBOLS * SYMBOLS], Vec::new());
        for (_, form) in grammar.all_rules() {
            waiting.extend(form.windows(2).map(|two| (two[0], self.code(two[1]))));
        }
        self.budget.spend(SYMBOLS * SYMBOLS / 16)?;
        while let Some((above, below)) = waiting.pop() {
            self.budget.spend(10)?;
            if !std::mem::replace(&mut table[self.code(above) * SYMBOLS + below], true) {
                let forms = above.variable().into_iter().flat_map(|own| &grammar.rules[own]);
                waiting.extend(forms.filter_map(|form| Some((*form.last()?, below))));
            }
        }
        self.may_lie_below = table;
        Ok(())
    }

    /// The letter is on top, or comes there by expanding the top variable again and again.
    fn of_letter(&self, grammar: &Cfg, letter: usize) -> Limited<Effects> {
        let (mut found, mut waiting) =
            (FxHashSet::default(), vec![(self.stack(&[Symbol::Letter(letter)]), 0)]);
        while let Some(effect) = waiting.pop() {
            if found.insert(effect) {
                self.budget.spend(5 * grammar.size())?;
                let expansions = grammar
                    .all_rules()
                    .map(|(left, form)| (self.stack(&[Symbol::Variable(left)]), self.stack(form)));
                waiting.extend(expansions.filter_map(|expansion| self.then(expansion, effect)));
            }
        }
        Ok(sorted(found.into_iter().collect()))
    }

    /// One effect, and then the other.
    fn then(&self, (taken, left): Effect, (needed, pushed): Effect) -> Option<Effect> {
        let shared = 8 * depth(left).min(depth(needed));
        let on = |above: Stack, below: Stack| {
            (depth(above) + depth(below) <= self.depth).then(|| above | below << (8 * depth(above)))
        };
        let (kept, dug) = (left >> shared, needed >> shared);
        let is_possible =
            dug == 0 || taken == 0 || self.may_lie_below[bottom(taken) * SYMBOLS + top(dug)];
        ((left ^ needed) & ((1 << shared) - 1) == 0 && is_possible)
            .then(|| on(taken, dug).zip(on(pushed, kept)))?
    }

    /// Queues each head with each tail, as words of the variable.
    fn join(
        &self,
        variable: usize,
        heads: &[(Effects, Vec<Letter>)],
        tails: &[(Effects, Vec<Letter>)],
        waiting: &mut VecDeque<(usize, (Effects, Vec<Letter>))>,
    ) -> Limited<()> {
        for (head, tail) in heads.iter().flat_map(|head| tails.iter().map(move |tail| (head, tail)))
        {
            let word = [&head.1[..], &tail.1].concat();
            let mut all = Vec::new();
            for &first in head.0.iter() {
                let start = |symbol: usize| tail.0.partition_point(|own| top(own.0) < symbol);
                let is_open = first.1 == 0 || tail.1.is_empty();
                let fitting = if is_open {
                    &tail.0[..]
                } else {
                    &tail.0[start(top(first.1))..start(top(first.1) + 1)]
                };
                self.budget.spend(15 + 4 * fitting.len())?;
                all.extend(fitting.iter().filter_map(|&second| self.then(first, second)));
            }
            self.budget.spend(60 + word.len() + 15 * all.len())?;
            check_table::<Effect>((waiting.len() + 1) * (16 + all.len()))?;
            if word.len() > MAX_WORD_LEN {
                return Err(Exhausted::Memory);
            }
            waiting.push_back((variable, (sorted(all), word)));
        }
        Ok(())
    }
}

fn sorted(mut effects: Vec<Effect>) -> Effects {
    effects.sort_unstable_by_key(key);
    effects.dedup();
    effects.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_effects_in_one_do_what_they_do_in_turn() {
        let (budget, may_lie_below) = (&Budget::default(), vec![true; SYMBOLS * SYMBOLS]);
        let machine = Machine { letters: 2, depth: MAX_DEPTH, may_lie_below, budget };
        let symbols = |stack: Stack| stack.to_le_bytes()[..depth(stack) as usize].to_vec();
        let apply = |(taken, left): Effect, stack: Vec<u8>| {
            Some([&symbols(left), stack.strip_prefix(&symbols(taken)[..])?].concat())
        };
        let (mut random, mut joined) = (fastrand::Rng::with_seed(0), 0);
        for _ in 0..2_000 {
            let [a, b, c, d] = [(); 4]
                .map(|()| (0..random.u8(..=3)).fold(0, |below, _| below << 8 | random.u64(1..=2)));
            if let Some((taken, left)) = machine.then((a, b), (c, d)) {
                let in_turn = apply((a, b), symbols(taken)).and_then(|own| apply((c, d), own));
                assert_eq!(in_turn, Some(symbols(left)));
                joined += 1;
            }
        }
        assert!(joined > 500);
    }
}
