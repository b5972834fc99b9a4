//! A few hundred words, closed under taking factors, and sets of them as bits.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

use rustc_hash::FxHashMap;

use crate::base::alphabet::{Alphabet, Letter};

const LIMBS: usize = 10;
const CAPACITY: usize = 64 * LIMBS;
/// All words of a length are taken while they fit into this. The rest is for counterexamples.
const SHORT_WORDS: u64 = 400;
const MAX_LEN: usize = 24;

/// A set of samples.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Set([u64; LIMBS]);

impl Set {
    pub const EMPTY_WORD: Set = {
        let mut limbs = [0; LIMBS];
        limbs[0] = 1;
        Set(limbs)
    };

    pub fn has(&self, sample: usize) -> bool {
        self.0[sample / 64] >> (sample % 64) & 1 == 1
    }

    pub fn put(&mut self, sample: usize, present: bool) {
        self.0[sample / 64] |= u64::from(present) << (sample % 64);
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, limb| any | limb) == 0
    }

    pub fn is_subset(self, other: Set) -> bool {
        (self - other).is_empty()
    }

    pub fn len(&self) -> u32 {
        self.0.iter().map(|limb| limb.count_ones()).sum()
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(place, limb)| {
            let rests = std::iter::successors(Some(limb), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| 64 * place + rest.trailing_zeros() as usize)
        })
    }
}

macro_rules! limbwise {
    ($($operator:ident $method:ident $limb:expr;)*) => {$(
        impl $operator for Set {
            type Output = Set;

            fn $method(self, other: Set) -> Set {
                Set(std::array::from_fn(|place| $limb(self.0[place], other.0[place])))
            }
        }
    )*};
}

limbwise! {
    BitAnd bitand u64::bitand;
    BitOr bitor u64::bitor;
    BitXor bitxor u64::bitxor;
    Sub sub |x: u64, y: u64| x & !y;
}

struct Sample {
    word: Vec<Letter>,
    /// This word without its last symbol, and without its first. Both come earlier.
    init: usize,
    tail: usize,
    extensions: Vec<Extensions>,
}

/// `count` samples from `rest` on, which after some word give those from `whole` on. Short words
/// stand in order, so these runs are long. Each lies within a limb, and is moved by two shifts.
struct Extensions {
    rest: u16,
    whole: u16,
    count: u16,
}

/// The empty word comes first.
pub struct Samples {
    samples: Vec<Sample>,
    places: FxHashMap<Vec<Letter>, usize>,
    pub all: Set,
    pub max_len: usize,
}

impl Samples {
    pub fn new(alphabet: &Alphabet) -> Self {
        let mut samples =
            Self { samples: vec![], places: FxHashMap::default(), all: Set::default(), max_len: 0 };
        let fits = |len: &usize| alphabet.words_up_to(*len) <= SHORT_WORDS;
        let len = (1..=MAX_LEN / 2).take_while(fits).last().unwrap_or(1);
        alphabet.words().take_while(|word| word.len() <= len).for_each(|word| samples.push(word));
        samples
    }

    /// Adds the word and its factors, and tells whether that happened. They may not fit.
    pub fn add(&mut self, word: &[Letter]) -> bool {
        if word.len() > MAX_LEN {
            return false;
        }
        let mut new: Vec<&[Letter]> = Vec::new();
        for factor in (1..=word.len()).flat_map(|len| word.windows(len)) {
            if self.place(factor).is_none() && !new.contains(&factor) {
                new.push(factor);
            }
        }
        let added = !new.is_empty() && self.len() + new.len() <= CAPACITY;
        new.into_iter().filter(|_| added).for_each(|factor| self.push(factor.to_vec()));
        added
    }

    fn push(&mut self, word: Vec<Letter>) {
        let place = self.len();
        self.places.insert(word.clone(), place);
        self.all.put(place, true);
        self.max_len = self.max_len.max(word.len());
        let (init, tail) = match word.len() {
            0 => (0, 0),
            len => (self.places[&word[..len - 1]], self.places[&word[1..]]),
        };
        self.samples.push(Sample { word: word.clone(), init, tail, extensions: vec![] });
        for cut in 0..=word.len() {
            let (rest, whole) = (self.places[&word[cut..]] as u16, place as u16);
            let extensions = &mut self.samples[self.places[&word[..cut]]].extensions;
            match extensions.last_mut() {
                Some(run)
                    if [run.rest + run.count, run.whole + run.count] == [rest, whole]
                        && rest % 64 > 0
                        && whole % 64 > 0 =>
                {
                    run.count += 1
                }
                _ => extensions.push(Extensions { rest, whole, count: 1 }),
            }
        }
    }

    pub fn len(&self) -> usize {
        self.samples.len()
    }

    pub fn word(&self, sample: usize) -> &[Letter] {
        &self.samples[sample].word
    }

    pub fn place(&self, word: &[Letter]) -> Option<usize> {
        self.places.get(word).copied()
    }

    pub fn those(&self, test: impl Fn(usize) -> bool) -> Set {
        let mut set = Set::default();
        (0..self.len()).for_each(|sample| set.put(sample, test(sample)));
        set
    }

    /// Whether swapping two neighbouring symbols never takes a sample out of the set.
    pub fn ignores_order(&self, set: Set) -> bool {
        set.iter().all(|sample| {
            let word = self.word(sample);
            (1..word.len()).all(|place| {
                let mut swapped = word.to_vec();
                swapped.swap(place - 1, place);
                self.place(&swapped).is_none_or(|other| set.has(other))
            })
        })
    }

    /// The symbols from `start` up to `end`.
    pub fn factor(&self, sample: usize, start: usize, end: usize) -> usize {
        let prefix = (end..self.word(sample).len()).fold(sample, |at, _| self.samples[at].init);
        (0..start).fold(prefix, |at, _| self.samples[at].tail)
    }

    pub fn concat(&self, left: Set, right: Set) -> Set {
        let mut set = Set::default();
        left.iter().for_each(|start| {
            for &Extensions { rest, whole, count } in &self.samples[start].extensions {
                let bits =
                    (right.0[usize::from(rest / 64)] >> (rest % 64)) & (u64::MAX >> (64 - count));
                set.0[usize::from(whole / 64)] |= bits << (whole % 64);
            }
        });
        set
    }

    /// The samples that have a prefix in the set.
    pub fn starting_in(&self, mut set: Set) -> Set {
        (0..self.len()).for_each(|at| set.put(at, set.has(self.samples[at].init)));
        set
    }

    pub fn ending_in(&self, mut set: Set) -> Set {
        (0..self.len()).for_each(|at| set.put(at, set.has(self.samples[at].tail)));
        set
    }

    /// For each sample, how many of its suffixes are in the set.
    pub fn count_suffixes(&self, set: Set) -> Vec<i64> {
        let mut counts = Vec::with_capacity(self.len());
        for (at, sample) in self.samples.iter().enumerate() {
            counts.push(i64::from(set.has(at)) + counts.get(sample.tail).unwrap_or(&0));
        }
        counts
    }
}
