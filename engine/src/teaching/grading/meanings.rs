//! The different languages that a class's answers to one exercise denote.
//!
//! Two readings share a meaning only by proof. A regular one is known by its minimal DFA, so the
//! work grows with the number of readings and not with its square.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::{Counterexample, Meaning, Outcome};
use crate::base::alphabet::Alphabet;
use crate::base::budget::Budget;
use crate::base::locale::{Lang, Message};
use crate::language::syntax::Expr;
use crate::notation::find_nile;
use crate::notation::{Agreement, Given};
use crate::sentences::describe;
use crate::solve::automata::Dfa;
use crate::solve::decide;
use crate::tutor::course::Parsed;
use crate::tutor::explain::{Task, first_mistake};
use crate::tutor::judge::{self, Judge, Mark, Verdict, Witness};

const DFA_STEPS: u64 = 1_000_000;
const MAX_KEY_STATES: usize = 500;
const SAMPLE_WORDS: usize = 128;
const SAMPLE_STEPS: u64 = 5_000_000;
/// A reading that is not regular is compared with this many that agree with it on the samples.
const MAX_RIVALS: usize = 8;
const RIVAL_STEPS: u64 = 5_000_000;
/// For naming one mistake, and what all of an exercise's may take beyond that. Most need far less.
const MISTAKE_STEPS: u64 = 4_000_000;
const SPARE_STEPS: u64 = 40_000_000;

#[derive(PartialEq, Eq, Hash)]
enum Print {
    /// Minimal, and so numbered in one way only.
    Regular(Dfa),
    Samples(Vec<bool>),
}

pub(super) struct Meanings<'a> {
    parsed: &'a Parsed,
    lang: Lang,
    /// The first reading of each.
    classes: Vec<(Given, judge::Meaning)>,
    by_text: FxHashMap<String, usize>,
    by_print: FxHashMap<Print, Vec<usize>>,
    right: Option<usize>,
    solutions: OnceCell<Vec<Expr>>,
    spare: Budget,
}

impl<'a> Meanings<'a> {
    pub fn new(parsed: &'a Parsed, lang: Lang) -> Self {
        let (classes, by_text, by_print, right, solutions) = Default::default();
        let spare = Budget::new(SPARE_STEPS);
        Self { parsed, lang, classes, by_text, by_print, right, solutions, spare }
    }

    /// The number of the meaning.
    pub fn intern(&mut self, meaning: &judge::Meaning, judge: &Judge) -> usize {
        let text = meaning.language.text();
        if let Some(&class) = self.by_text.get(text) {
            return class;
        }
        let given = judge.given(&meaning.language).expect("the judge has read it");
        let class = self.classify(given, meaning);
        self.by_text.insert(text.into(), class);
        class
    }

    fn classify(&mut self, given: Given, meaning: &judge::Meaning) -> usize {
        let (alphabet, fresh) = (&self.parsed.alphabet, self.classes.len());
        let class = if meaning.verdict.mark() == Mark::Right {
            *self.right.get_or_insert(fresh)
        } else {
            let print = print(&given, alphabet);
            let is_regular = matches!(print, Print::Regular(_));
            let rivals = self.by_print.entry(print).or_default();
            let is_same = |class: &usize| {
                let (own, known) = &self.classes[*class];
                let compare = || Agreement::of(own, &given, alphabet, &Budget::new(RIVAL_STEPS));
                known.verdict.mark() == meaning.verdict.mark()
                    && (is_regular || matches!(compare().verdict, decide::Verdict::Equivalent(_)))
            };
            let twin = rivals.iter().copied().take(MAX_RIVALS).find(is_same);
            twin.unwrap_or_else(|| *rivals.push_mut(fresh))
        };
        if class == fresh {
            self.classes.push((given, meaning.clone()));
        }
        class
    }

    pub fn text(&self, class: usize) -> &str {
        self.classes[class].1.language.text()
    }

    pub fn outcome(&self, classes: &[usize]) -> Outcome {
        Outcome::of(classes.iter().map(|&class| self.classes[class].1.verdict.mark()))
    }

    /// How it was proved, how far it was searched, or a word that differs.
    pub fn evidence(&self, class: usize) -> String {
        self.classes[class].1.verdict.message(self.lang)
    }

    /// Without its mistake, which costs far more.
    pub fn meaning(&self, class: usize) -> Meaning {
        let ((given, found), text) = (&self.classes[class], self.text(class));
        let (nile, sentence) = match given {
            Given::Nile(expr) => (
                Some(text.into()),
                describe::read_back(expr, &self.parsed.alphabet, self.lang).to_string(),
            ),
            Given::Notation(_) => (None, text.trim().into()),
        };
        let counterexample = match found.verdict.clone() {
            Verdict::Wrong(Witness { word, in_language, .. }) => {
                Some(Counterexample { word, in_language, text: self.evidence(class) })
            }
            _ => None,
        };
        Meaning { nile, sentence, outcome: self.outcome(&[class]), mistake: None, counterexample }
    }

    /// Those that are asked for first are searched for longest.
    pub fn mistake(&self, class: usize) -> Option<String> {
        let (Parsed { alphabet, solutions, solution, .. }, lang) = (self.parsed, self.lang);
        let solutions = self.solutions.get_or_init(|| match &solutions[..] {
            [] => Vec::from_iter(
                find_nile::expression(solution, alphabet, lang).or_else(|| solution.to_nile()),
            ),
            own => own.to_vec(),
        });
        let attempt = &self.classes[class].0.to_nile()?;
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
        return Print::Regular(dfa);
    }
    let (budget, mut acceptor) = (Budget::new(SAMPLE_STEPS), given.acceptor(alphabet).ok());
    let words = alphabet.words().take(SAMPLE_WORDS);
    Print::Samples(
        words.map_while(|word| acceptor.as_mut()?.accepts(&word, &budget).ok()).collect(),
    )
}
