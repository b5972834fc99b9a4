//! DFAs, NFAs and PDAs as a teacher draws them: with named states, and words on transitions.

mod draw;
mod parse;

use std::collections::BTreeSet;
use std::iter::once;

use super::finite::Finite;
use super::glyph::with_lowered_index;
use super::pushdown::{Action, Graph};
use super::view::Configuration;
use crate::base::alphabet::Alphabet;
use crate::base::budget::{Budget, Limited};
use crate::solve::automata::Dfa;

/// States are places in `states`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Machine {
    pub states: Vec<String>,
    pub initial: Vec<usize>,
    pub accepting: Vec<usize>,
    pub transitions: Vec<Transition>,
    /// Only a PDA has one.
    pub stack: Option<Stack>,
}

/// `pop` and `push` are places in [`Stack::symbols`], top first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Transition {
    pub from: usize,
    pub to: usize,
    pub read: String,
    pub pop: Vec<usize>,
    pub push: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack {
    pub symbols: Vec<String>,
    pub initial: Option<usize>,
    pub acceptance: Acceptance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Acceptance {
    FinalState,
    EmptyStack,
    Both,
}

impl Acceptance {
    /// As it stands after `accept by:`.
    pub fn typed(self) -> &'static str {
        match self {
            Self::FinalState => "final state",
            Self::EmptyStack => "empty stack",
            Self::Both => "both",
        }
    }

    pub fn read(text: &str) -> Option<Self> {
        let all = [Self::FinalState, Self::EmptyStack, Self::Both];
        all.into_iter().find(|own| own.typed().eq_ignore_ascii_case(text))
    }
}

impl Machine {
    pub(super) fn of_dfa(dfa: &Dfa, alphabet: &Alphabet) -> Self {
        let states = 0..dfa.states();
        let edges = |from: usize| {
            let edge = move |(&to, &symbol): (&u32, &char)| Transition {
                from,
                to: to as usize,
                read: symbol.into(),
                ..Transition::default()
            };
            dfa.row(from as u32).iter().zip(alphabet.symbols()).map(edge)
        };
        Self {
            states: states.clone().map(|state| with_lowered_index(&format!("q{state}"))).collect(),
            initial: vec![0],
            accepting: states.clone().filter(|&state| dfa.is_accepting(state as u32)).collect(),
            transitions: states.flat_map(edges).collect(),
            stack: None,
        }
    }

    pub(super) fn add_state(&mut self, name: &str) -> usize {
        self.states.push(name.into());
        self.states.len() - 1
    }

    /// A label with such a symbol becomes one transition for each symbol.
    pub(super) fn part_labels(&mut self, is_odd: fn(char) -> bool) {
        for mut edge in std::mem::take(&mut self.transitions) {
            while edge.read.contains(is_odd) && edge.read.chars().nth(1).is_some() {
                let to = self.add_state(&format!("r{}", self.states.len()));
                let read = edge.read.remove(0).into();
                self.transitions.push(Transition {
                    from: edge.from,
                    to,
                    read,
                    ..Transition::default()
                });
                edge.from = to;
            }
            self.transitions.push(edge);
        }
    }

    /// State n is node n + 1. A run's first mark is its initial state, the others are transitions.
    pub(super) fn graph(&self) -> Graph {
        let mut graph = Graph::new(self.states.len() + 1);
        let bottom = self.stack.as_ref().and_then(|stack| stack.initial).map(Action::Push);
        for &state in &self.initial {
            graph.path(0, bottom.into_iter().chain([Action::Mark(state)]), state + 1);
        }
        for (number, transition) in self.transitions.iter().enumerate() {
            let actions = (transition.pop.iter().copied().map(Action::Pop))
                .chain(transition.read.chars().map(Action::Read))
                .chain(transition.push.iter().rev().copied().map(Action::Push))
                .chain(once(Action::Mark(number)));
            graph.path(transition.from + 1, actions, transition.to + 1);
        }
        graph.needs_empty_stack = self.acceptance() != Acceptance::FinalState;
        graph.accepting = match self.acceptance() {
            Acceptance::EmptyStack => (1..=self.states.len()).collect(),
            _ => self.accepting.iter().map(|state| state + 1).collect(),
        };
        graph
    }

    /// The run with these marks of [`Self::graph`].
    pub(super) fn replay(&self, marks: &[usize]) -> Vec<Configuration> {
        let mut contents: Vec<usize> =
            self.stack.iter().filter_map(|stack| stack.initial).collect();
        let mut read = 0;
        let configuration = |(place, &mark): (usize, &usize)| {
            let mut state = mark;
            if place > 0 {
                let transition = &self.transitions[mark];
                state = transition.to;
                read += transition.read.chars().count();
                contents.truncate(contents.len() - transition.pop.len());
                contents.extend(transition.push.iter().rev());
            }
            let names = |stack: &Stack| {
                contents.iter().rev().map(|&symbol| stack.symbols[symbol].clone()).collect()
            };
            let (name, stack) = (self.states[state].clone(), self.stack.as_ref().map(names));
            Configuration { state, name, read, stack }
        };
        marks.iter().enumerate().map(configuration).collect()
    }

    /// For each prefix of the word, the states that a finite automaton can be in after it.
    pub fn active_states(&self, word: &str, budget: &Budget) -> Limited<Vec<Vec<usize>>> {
        let mut leaving = vec![Vec::new(); self.states.len()];
        self.transitions.iter().for_each(|edge| leaving[edge.from].push(edge));
        let mut active = vec![BTreeSet::new(); word.chars().count() + 1];
        let mut waiting: Vec<_> = self.initial.iter().map(|&state| (0, word, state)).collect();
        while let Some((read, rest, state)) = waiting.pop() {
            if active[read].insert(state) {
                budget.spend(10 * (1 + leaving[state].len()))?;
                waiting.extend(leaving[state].iter().filter_map(|edge| {
                    Some((
                        read + edge.read.chars().count(),
                        rest.strip_prefix(&edge.read)?,
                        edge.to,
                    ))
                }));
            }
        }
        Ok(active.into_iter().map(Vec::from_iter).collect())
    }

    pub(super) fn finite(&self) -> Option<Finite> {
        self.stack.is_none().then(|| Finite {
            states: self.states.len(),
            initial: self.initial.clone(),
            accepting: self.accepting.clone(),
            edges: self
                .transitions
                .iter()
                .map(|edge| (edge.from, edge.read.clone(), edge.to))
                .collect(),
        })
    }

    fn acceptance(&self) -> Acceptance {
        self.stack.as_ref().map_or(Acceptance::FinalState, |stack| stack.acceptance)
    }
}
