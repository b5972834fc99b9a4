//! The different languages that a class's answers to one exercise denote.
//!
//! Two readings share a meaning only by proof. A regular one is known by its minimal DFA, so the
//! work grows with the number of readings and not with its square.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::{Counterexample, Meaning, Outcome};
use crate::alphabet::Alphabet;
use crate::automata::Dfa;
use crate::budget::Budget;
use crate::course::Parsed;
use crate::decide::Verdict;
use crate::explain::{Task, first_mistake};
use crate::lang::{Lang, Message};
use crate::notation::{Agreement, Given};
use crate::syntax::Expr;
use crate::{describe, discover};

const DFA_STEPS: u64 = 1_000_000;
const MAX_KEY_STATES: usize = 500;
const SAMPLE_WORDS: usize = 128;
const SAMPLE_STEPS: u64 = 5_000_000;
/// A reading that is not regular is compared with this many that agree with it on the samples.
const MAX_RIVALS: usize = 8;
const RIVAL_STEPS: u64 = 5_000_000;
const VERDICT_STEPS: u64 = 100_000_000;
/// For naming one mistake, and what all of an exercise's may take beyond that. Most need far less.
const MISTAKE_STEPS: u64 = 4_000_000;
const SPARE_STEPS: u64 = 40_000_000;

#[derive(PartialEq, Eq, Hash)]
enum Print {
    Regular(Vec<u32>),
    Samples(Vec<bool>),
}

pub(super) struct Meanings<'a> {
    parsed: &'a Parsed,
    lang: Lang,
    /// The first reading of each, and how it compares with the solution.
    classes: Vec<(Reading, Agreement)>,
    by_text: FxHashMap<String, usize>,
    by_print: FxHashMap<Print, Vec<usize>>,
    right: Option<usize>,
    solutions: OnceCell<Vec<Expr>>,
    spare: Budget,
}

pub(super) struct Reading {
    /// Nile, or the notation as typed.
    pub text: String,
    pub given: Given,
}

impl<'a> Meanings<'a> {
    pub fn new(parsed: &'a Parsed, lang: Lang) -> Self {
        let (classes, by_text, by_print, right, solutions) = Default::default();
        let spare = Budget::new(SPARE_STEPS);
        Self { parsed, lang, classes, by_text, by_print, right, solutions, spare }
    }

    /// The number of the reading's meaning.
    pub fn intern(&mut self, reading: Reading) -> usize {
        if let Some(&class) = self.by_text.get(&reading.text) {
            return class;
        }
        let text = reading.text.clone();
        let class = self.classify(reading);
        self.by_text.insert(text, class);
        class
    }

    fn classify(&mut self, reading: Reading) -> usize {
        let alphabet = &self.parsed.alphabet;
        let compare =
            |one: &Given, steps| Agreement::of(one, &reading.given, alphabet, &Budget::new(steps));
        let is_proved = |found: &Agreement| matches!(found.verdict, Verdict::Equivalent(_));
        let print = print(&reading.given, alphabet);
        let is_regular = matches!(print, Print::Regular(_));
        let rivals = self.by_print.entry(print).or_default();
        // An answer that may be right gets its own try at a proof, as it would from the tutor.
        let is_same = |class: &&usize| {
            let (own, found) = &self.classes[**class];
            is_regular
                || (found.verdict == Verdict::Different
                    && is_proved(&compare(&own.given, RIVAL_STEPS)))
        };
        if let Some(&class) = rivals.iter().take(MAX_RIVALS).find(is_same) {
            return class;
        }
        let found = compare(&self.parsed.solution, VERDICT_STEPS);
        let twin = || {
            let is_twin =
                |class: &usize| is_proved(&compare(&self.classes[*class].0.given, RIVAL_STEPS));
            rivals.iter().copied().take(MAX_RIVALS).find(is_twin)
        };
        let class = match found.verdict {
            Verdict::Equivalent(_) => *self.right.get_or_insert(self.classes.len()),
            Verdict::Different => self.classes.len(),
            Verdict::Undecided { .. } => twin().unwrap_or(self.classes.len()),
        };
        if !rivals.contains(&class) {
            rivals.push(class);
        }
        if class == self.classes.len() {
            self.classes.push((reading, found));
        }
        class
    }

    pub fn text(&self, class: usize) -> &str {
        &self.classes[class].0.text
    }

    pub fn outcome(&self, class: usize) -> Outcome {
        match self.classes[class].1.verdict {
            Verdict::Equivalent(_) => Outcome::Right,
            Verdict::Different => Outcome::Wrong,
            Verdict::Undecided { .. } => Outcome::NotProved,
        }
    }

    /// How it was proved, how far it was searched, or a word that differs.
    pub fn evidence(&self, class: usize) -> String {
        self.classes[class].1.message(self.lang)
    }

    /// Without its mistake, which costs far more.
    pub fn meaning(&self, class: usize) -> Meaning {
        let (Reading { text, given }, found) = &self.classes[class];
        let (nile, sentence) = match given {
            Given::Nile(expr) => (
                Some(text.clone()),
                describe::sentence(expr, &self.parsed.alphabet, self.lang).to_string(),
            ),
            Given::Notation(_) => (None, text.trim().into()),
        };
        let counterexample = found.word.clone().map(|(word, in_language)| Counterexample {
            word,
            in_language,
            text: self.evidence(class),
        });
        Meaning { nile, sentence, outcome: self.outcome(class), mistake: None, counterexample }
    }

    /// Those that are asked for first are searched for longest.
    pub fn mistake(&self, class: usize) -> Option<String> {
        let (Parsed { alphabet, solutions, solution, .. }, lang) = (self.parsed, self.lang);
        let solutions = self.solutions.get_or_init(|| match &solutions[..] {
            [] => Vec::from_iter(
                discover::expression(solution, alphabet, lang).or_else(|| solution.to_nile()),
            ),
            own => own.to_vec(),
        });
        let attempt = &self.classes[class].0.given.to_nile()?;
        let task = Task { shown: Some(solution), ..Task::new(alphabet, lang, solutions, attempt) };
        let own = Budget::new(MISTAKE_STEPS + self.spare.left());
        let mistake = first_mistake(&task, &own);
        _ = self.spare.spend(self.spare.left().saturating_sub(own.left()) as usize);
        mistake
    }
}

fn print(given: &Given, alphabet: &Alphabet) -> Print {
    let budget = Budget::new(DFA_STEPS);
    let dfa = given.dfa(alphabet, &budget).and_then(|dfa| dfa.minimized(&budget).ok());
    if let Some(dfa) = dfa.filter(|dfa| dfa.states() <= MAX_KEY_STATES) {
        return Print::Regular(in_order(&dfa));
    }
    let (budget, mut acceptor) = (Budget::new(SAMPLE_STEPS), given.acceptor(alphabet).ok());
    let words = alphabet.words().take(SAMPLE_WORDS);
    Print::Samples(
        words.map_while(|word| acceptor.as_mut()?.accepts(&word, &budget).ok()).collect(),
    )
}

/// Its table, with the states numbered as they are first reached.
fn in_order(dfa: &Dfa) -> Vec<u32> {
    let (mut order, mut numbers, mut table) = (vec![0], vec![None; dfa.states()], Vec::new());
    numbers[0] = Some(0);
    let mut next = 0;
    while let Some(&state) = order.get(next) {
        table.push(u32::from(dfa.is_accepting(state)));
        for &target in dfa.row(state) {
            table.push(*numbers[target as usize].get_or_insert_with(|| {
                order.push(target);
                order.len() as u32 - 1
            }));
        }
        next += 1;
    }
    table
}
