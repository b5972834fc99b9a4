//! The small automata that a practice exercise shows, and their right-linear grammars.

use std::collections::BTreeSet;

use crate::base::alphabet::Alphabet;
use crate::language::syntax::{Counter, Expr, ExprKind};
use crate::solve::automata::{Dfa, State};

/// State 0 is the start.
pub struct Automaton {
    accepting: Vec<bool>,
    edges: BTreeSet<(usize, char, usize)>,
}

/// The symbols of a regex, after a dummy for its start, and which may follow each.
struct Positions {
    symbols: Vec<char>,
    follow: Vec<BTreeSet<usize>>,
}

impl Positions {
    /// Adds x after the positions in `last`, and returns those at which it may end.
    fn append(&mut self, x: &Expr, last: Vec<usize>) -> Option<Vec<usize>> {
        match &x.kind {
            ExprKind::Eps => Some(last),
            ExprKind::Word(word) => Some(word.chars().fold(last, |last, symbol| {
                let new = self.symbols.len();
                self.symbols.push(symbol);
                self.follow.push(BTreeSet::new());
                last.iter().for_each(|&before| _ = self.follow[before].insert(new));
                vec![new]
            })),
            ExprKind::Concat(xs) => xs.iter().try_fold(last, |last, x| self.append(x, last)),
            ExprKind::Or(xs) => {
                let ends = xs.iter().map(|x| self.append(x, last.clone()));
                Some(ends.collect::<Option<Vec<_>>>()?.concat())
            }
            ExprKind::Counted(Counter::Rep, None, x) => {
                let inside = self.symbols.len();
                let ends = self.append(x, last.clone())?;
                let first: Vec<_> = self.follow[last[0]].range(inside..).copied().collect();
                ends.iter().for_each(|&end| self.follow[end].extend(&first));
                Some([last, ends].concat())
            }
            _ => None,
        }
    }
}

impl Automaton {
    pub fn of_dfa(dfa: &Dfa, alphabet: &Alphabet) -> Self {
        let states = 0..dfa.states() as State;
        let edges = states.clone().flat_map(|from| {
            let row = alphabet.symbols().iter().zip(dfa.row(from));
            row.map(move |(&symbol, &to)| (from as usize, symbol, to as usize))
        });
        Self { edges: edges.collect(), accepting: states.map(|at| dfa.is_accepting(at)).collect() }
    }

    /// The follow automaton (Ilie and Yu, 2003), which is what a textbook would draw. `None` unless
    /// the expression has only words, `|`, `;` and stars.
    pub fn of_regex(regex: &Expr) -> Option<Self> {
        let mut positions = Positions { symbols: vec![' '], follow: vec![BTreeSet::new()] };
        let last = positions.append(regex, vec![0])?;
        let Positions { symbols, follow } = positions;
        let mut states = Vec::new();
        let mut state_of = |position: usize| {
            let key = (&follow[position], last.contains(&position));
            states.iter().position(|own| *own == key).unwrap_or_else(|| {
                states.push(key);
                states.len() - 1
            })
        };
        let mut edges = BTreeSet::new();
        for (position, next) in follow.iter().enumerate() {
            let from = state_of(position);
            edges.extend(next.iter().map(|&next| (from, symbols[next], state_of(next))));
        }
        Some(Self { accepting: states.iter().map(|state| state.1).collect(), edges })
    }

    pub fn states(&self) -> usize {
        self.accepting.len()
    }

    pub fn is_deterministic(&self) -> bool {
        let mut pairs = self.edges.iter().zip(self.edges.iter().skip(1));
        pairs.all(|(edge, next)| (edge.0, edge.1) != (next.0, next.1))
    }

    pub fn typed(&self) -> String {
        let accepting = (0..self.states()).filter(|&state| self.accepting[state]);
        let accepting: Vec<_> = accepting.map(|state| format!("q{state}")).collect();
        let edges = self.edges.iter().map(|(from, read, to)| format!("q{from} -> q{to}: {read}\n"));
        format!("start: q0\naccept: {}\n{}", accepting.join(", "), String::from_iter(edges))
    }

    /// One line for each state but a trap.
    pub fn rules(&self) -> Vec<String> {
        let leaving = |state: usize| self.edges.iter().filter(move |edge| edge.0 == state);
        let is_trap =
            |state: usize| !self.accepting[state] && leaving(state).all(|edge| edge.2 == state);
        let kept: Vec<_> = (0..self.states()).filter(|&state| !is_trap(state)).collect();
        let name =
            |state: usize| Some("SABCDEFGH".chars().zip(&kept).find(|own| *own.1 == state)?.0);
        let rule = |&state: &usize| {
            let steps = leaving(state).filter_map(|&(_, read, to)| Some([read, name(to)?]));
            let stop = self.accepting[state].then(|| "ε".into());
            let bodies: Vec<_> = steps.map(String::from_iter).chain(stop).collect();
            format!("{} -> {}", name(state).unwrap_or_default(), bodies.join(" | "))
        };
        kept.iter().map(rule).collect()
    }
}
