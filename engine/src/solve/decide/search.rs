//! Long words that are likely to show a difference: rough members of either side, the same with a
//! small change, and runs whose lengths are near the numbers in the expressions. The seed is fixed.

use fastrand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::alphabet::Letter;
use crate::base::arithmetic::Relation;
use crate::base::budget::{Budget, Limited};
use crate::language::semantics::core::{Core, Id, Quantity, Store, Symbols, Variable};

const MAX_SAMPLE_LEN: usize = 400;

pub struct Sampler {
    rng: Rng,
    roots: [Id; 2],
    constants: Vec<usize>,
    /// How many words have been made. Later ones are longer.
    made: usize,
    numbers: FxHashMap<Variable, i64>,
    words: FxHashMap<Variable, Vec<Letter>>,
}

impl Sampler {
    pub fn new(store: &Store, roots: [Id; 2]) -> Self {
        let (mut constants, mut seen, mut waiting) =
            (vec![1], FxHashSet::default(), roots.to_vec());
        while let Some(id) = waiting.pop() {
            if !seen.insert(id.positive()) {
                continue;
            }
            let node = store.uncomplemented(id);
            waiting.extend(node.children());
            let modulus = if let Core::Test(test) = node
                && let Relation::MultipleOf(modulus) = test.relation
            {
                Some(modulus)
            } else {
                None
            };
            let numbers = node.amounts().iter().map(|amount| amount.constant.abs()).chain(modulus);
            constants.extend(
                numbers
                    .filter(|&number| number < MAX_SAMPLE_LEN as i64)
                    .map(|number| number as usize),
            );
        }
        constants.sort_unstable();
        constants.dedup();
        Self {
            rng: Rng::with_seed(0),
            roots,
            constants,
            made: 0,
            numbers: FxHashMap::default(),
            words: FxHashMap::default(),
        }
    }

    pub fn next(&mut self, store: &Store, budget: &Budget) -> Limited<Vec<Letter>> {
        self.made += 1;
        let mut word = Vec::new();
        if self.made.is_multiple_of(4) {
            self.runs(store, &mut word);
        } else {
            let root = self.roots[self.rng.usize(..2)];
            self.member(store, root, &mut word, budget)?;
        }
        word.truncate(MAX_SAMPLE_LEN);
        budget.spend(100 + word.len())?;
        if self.rng.bool() {
            let place = self.rng.usize(..=word.len());
            let end = word.len().min(place + self.rng.usize(..2));
            let inserted = self.rng.bool().then(|| self.letter(store.all_symbols()));
            word.splice(place..end, inserted);
        }
        Ok(word)
    }

    fn size(&mut self) -> usize {
        match self.rng.u8(..3) {
            0 => (self.constants[self.rng.usize(..self.constants.len())] + self.rng.usize(..3))
                .saturating_sub(1),
            1 => self.rng.usize(..4),
            _ => self.rng.usize(..6 + self.made / 64),
        }
    }

    fn letter(&mut self, symbols: Symbols) -> Letter {
        let skipped = self.rng.u32(..symbols.count_ones());
        (0..skipped).fold(symbols, |rest, _| rest & (rest - 1)).trailing_zeros() as Letter
    }

    fn random_word(&mut self, store: &Store, len: usize) -> Vec<Letter> {
        (0..len.min(MAX_SAMPLE_LEN)).map(|_| self.letter(store.all_symbols())).collect()
    }

    fn runs(&mut self, store: &Store, word: &mut Vec<Letter>) {
        let shared = self.size();
        for _ in 0..self.rng.usize(1..=4) {
            let (len, times) =
                (1 + self.rng.usize(..4) / 3, if self.rng.bool() { shared } else { self.size() });
            word.extend(self.random_word(store, len).repeat(times));
        }
    }

    /// Appends a word that follows the node's shape. Negations and counts are left to chance.
    fn member(
        &mut self,
        store: &Store,
        id: Id,
        word: &mut Vec<Letter>,
        budget: &Budget,
    ) -> Limited<()> {
        budget.spend(20)?;
        match store.get(id) {
            _ if word.len() >= MAX_SAMPLE_LEN => {}
            Core::Symbol(symbols) => word.push(self.letter(symbols)),
            Core::Word(own) => word.extend_from_slice(&own),
            Core::Concat(parts) => {
                parts.iter().try_for_each(|&part| self.member(store, part, word, budget))?
            }
            Core::Repeat { times, body } => {
                let count = self.allowed(store, times, Quantity::Times);
                (0..count).try_for_each(|_| self.member(store, body, word, budget))?;
            }
            Core::Exists(variable, body) => {
                let size = self.size();
                let value = self.random_word(store, size);
                self.numbers.insert(variable, size as i64);
                self.words.insert(variable, value);
                self.member(store, body, word, budget)?;
            }
            Core::WordVariable(variable) => {
                word.extend(self.words.get(&variable).into_iter().flatten())
            }
            Core::Reverse(inner) => {
                let start = word.len();
                self.member(store, inner, word, budget)?;
                word[start..].reverse();
            }
            Core::Palindrome => {
                let size = self.size();
                let half = self.random_word(store, size);
                word.extend(half.iter().chain(half.iter().rev().skip(self.rng.usize(..2))));
            }
            Core::Nested(pairs) => {
                let mut awaited = Vec::new();
                for _ in 0..self.size() {
                    let [open, close] = pairs[self.rng.usize(..pairs.len())];
                    word.push(open);
                    awaited.push(close);
                    while self.rng.bool() {
                        word.extend(awaited.pop());
                    }
                }
                word.extend(awaited.iter().rev());
            }
            _ => self.member_of_mix(store, id, word, budget)?,
        }
        Ok(())
    }

    fn member_of_mix(
        &mut self,
        store: &Store,
        id: Id,
        word: &mut Vec<Letter>,
        budget: &Budget,
    ) -> Limited<()> {
        let mut options =
            if id.is_negated() { store.disjuncts(id) } else { store.conjuncts(id).to_vec() };
        options.retain(|&part| {
            part != id && (id.is_negated() || !matches!(store.uncomplemented(part), Core::Test(_)))
        });
        if let Some(part) = self.rng.choice(options) {
            return self.member(store, part, word, budget);
        }
        let len = self.allowed(store, id, Quantity::Len);
        word.extend(self.random_word(store, len));
        Ok(())
    }

    /// A value of `quantity` that `condition` doesn't rule out, if a few tries find one.
    fn allowed(&mut self, store: &Store, condition: Id, quantity: Quantity) -> usize {
        let first = self.size();
        let known = |value: usize| {
            let numbers = &self.numbers;
            move |own: Quantity| match own {
                Quantity::Variable(variable) => numbers.get(&variable).copied(),
                _ => (own == quantity).then_some(value as i64),
            }
        };
        (first..first + 4)
            .chain(0..64)
            .find(|&value| store.allows(condition, &known(value)) != Some(false))
            .unwrap_or(first)
    }
}
