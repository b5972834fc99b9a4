//! Number variables as tracks beside the word, projected away at their quantifier, as MONA does.
//!
//! A variable's track is 1 for as many columns as its value, up to its first 0. The word runs up to
//! its first blank. So a value can be 0 or lie past the end, and every input stands for something.
//!
//! This is Büchi's translation of logic into automata (1960). Each quantifier can make the automaton
//! exponentially larger.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Attempt, Bound, Compiler, Failure};
use crate::base::arithmetic::{Relation, add};
use crate::base::budget::{Budget, Limited};
use crate::language::semantics::core::{Amount, Core, Id, Quantity, Variable};
use crate::solve::automata::{Dfa, Direction, Nfa, State, Tally};

const MAX_TRACKS: usize = 7;
/// The two cuts of a factor. No other variable has these names.
const CUTS: [Variable; 2] =
    [Variable { name: u32::MAX - 1, is_word: false }, Variable { name: u32::MAX, is_word: false }];

/// A column is `symbol + (letters + 1) · bits`, where the symbol `letters` is the blank.
#[derive(Clone)]
struct Tracked {
    /// Sorted: the first has the lowest bit.
    variables: Vec<Variable>,
    dfa: Rc<Dfa>,
}

struct Tracks<'a> {
    compiler: &'a mut Compiler,
    budget: &'a Budget,
    blank: usize,
    done: FxHashMap<(Id, Option<Bound>), Tracked>,
}

impl Compiler {
    /// With a `bound`, whatever is not regular is replaced so that the result errs only that way.
    pub(super) fn with_positions(
        &mut self,
        id: Id,
        bound: Option<Bound>,
        budget: &Budget,
    ) -> Attempt<Dfa> {
        let letters = self.store.letters;
        let mut tracks =
            Tracks { compiler: self, budget, blank: letters, done: FxHashMap::default() };
        let Tracked { variables, dfa } = tracks.construct(id, bound)?;
        if !variables.is_empty() {
            return Err(Failure::Unsupported);
        }
        let unpadded = Dfa::explore(
            letters,
            0,
            budget,
            |&state: &State, letter| Ok(dfa.step(state, letter)),
            |&state| dfa.is_accepting(state),
        )?;
        Ok(unpadded.minimized(budget)?)
    }
}

impl Tracks<'_> {
    fn columns(&self, tracks: usize) -> usize {
        (self.blank + 1) << tracks
    }

    /// The symbol and the bits of a column.
    fn split(&self, column: usize) -> (usize, usize) {
        (column % (self.blank + 1), column / (self.blank + 1))
    }

    fn tracked(&self, variables: Vec<Variable>, dfa: &Dfa) -> Attempt<Tracked> {
        Ok(Tracked { variables, dfa: Rc::new(dfa.minimized(self.budget)?) })
    }

    fn node(&mut self, id: Id, bound: Option<Bound>) -> Attempt<Tracked> {
        if let Some(known) = self.done.get(&(id, bound)) {
            return Ok(known.clone());
        }
        let built = if self.compiler.store.is_closed(id) {
            Err(Failure::Unsupported)
        } else {
            self.construct(id, bound)
        };
        let tracked = match built {
            Err(Failure::Unsupported) => {
                let dfa = self.plain(id, bound)?;
                self.on_whole_word(&dfa)?
            }
            other => other?,
        };
        self.done.insert((id, bound), tracked.clone());
        Ok(tracked)
    }

    fn plain(&mut self, id: Id, bound: Option<Bound>) -> Attempt<Rc<Dfa>> {
        match bound {
            Some(bound) => Ok(self.compiler.outline(id, bound, self.budget)?),
            None => self.compiler.dfa(id, Direction::Forward, self.budget),
        }
    }

    fn construct(&mut self, id: Id, bound: Option<Bound>) -> Attempt<Tracked> {
        match self.compiler.store.get(id) {
            Core::Not(inner) => {
                let Tracked { variables, dfa } = self.node(inner, bound.map(Bound::opposite))?;
                Ok(Tracked { variables, dfa: Rc::new(Dfa::clone(&dfa).complement()) })
            }
            Core::And(parts) if !parts.is_empty() => {
                let parts = parts
                    .iter()
                    .map(|&part| self.node(part, bound))
                    .collect::<Attempt<Vec<_>>>()?;
                parts[1..].iter().try_fold(parts[0].clone(), |all, part| self.both(&all, part))
            }
            Core::Test(test) => self.test(&test.sum, test.relation),
            Core::Exists(variable, body) if !variable.is_word => {
                let body = self.node(body, bound)?;
                self.project(body, variable)
            }
            Core::Between(cuts, body) => {
                let body = self.plain(body, bound)?;
                let is_at = |cut: usize| {
                    self.test(
                        &cuts[cut].minus(&Amount::unknown(Quantity::Variable(CUTS[cut])))?,
                        Relation::Zero,
                    )
                };
                let places = [is_at(0)?, is_at(1)?];
                (0..2).rev().try_fold(self.between_cuts(&body)?, |factor, cut| {
                    self.project(self.both(&factor, &places[cut])?, CUTS[cut])
                })
            }
            _ => Err(Failure::Unsupported),
        }
    }

    fn on_whole_word(&self, dfa: &Dfa) -> Attempt<Tracked> {
        let step = |&state: &Result<State, bool>, symbol| {
            Ok(state.and_then(|state| {
                if symbol == self.blank {
                    Err(dfa.is_accepting(state))
                } else {
                    Ok(dfa.step(state, symbol))
                }
            }))
        };
        let accepts = |state: &Result<State, bool>| {
            state.map_or_else(|answer| answer, |state| dfa.is_accepting(state))
        };
        self.tracked(Vec::new(), &Dfa::explore(self.columns(0), Ok(0), self.budget, step, accepts)?)
    }

    /// The state is `Ok(None)` before the first cut, `Ok(Some(_))` between the cuts, and then the answer.
    fn between_cuts(&self, dfa: &Dfa) -> Attempt<Tracked> {
        let step = |&state: &Result<Option<State>, bool>, column| {
            let (symbol, bits) = self.split(column);
            let (before_first, before_second) = (bits & 1 == 1, bits & 2 == 2);
            Ok(state.and_then(|inside| match (inside.is_none() && before_first, before_second) {
                (false, false) => Err(dfa.is_accepting(inside.unwrap_or(0))),
                (true, false) => Err(false),
                _ if symbol == self.blank => Err(false),
                (true, true) => Ok(None),
                (false, true) => Ok(Some(dfa.step(inside.unwrap_or(0), symbol))),
            }))
        };
        let accepts = |state: &Result<Option<State>, bool>| {
            state.map_or_else(|answer| answer, |inside| dfa.is_accepting(inside.unwrap_or(0)))
        };
        self.tracked(
            CUTS.to_vec(),
            &Dfa::explore(self.columns(2), Ok(None), self.budget, step, accepts)?,
        )
    }

    /// Each track that still runs adds its factor in every column. The word's own track is the highest.
    fn test(&self, sum: &Amount, relation: Relation) -> Attempt<Tracked> {
        let (mut variables, mut factors) = (Vec::new(), Vec::new());
        for &(quantity, factor) in sum.without(Quantity::Len).terms() {
            let Quantity::Variable(variable) = quantity else { return Err(Failure::Unsupported) };
            variables.push(variable);
            factors.push(factor);
        }
        if variables.len() > MAX_TRACKS {
            return Err(Failure::Unsupported);
        }
        factors.push(sum.factor(Quantity::Len));
        let step = |&running: &u32, column| {
            let (symbol, bits) = self.split(column);
            let running =
                running & (bits | usize::from(symbol != self.blank) << variables.len()) as u32;
            let mut gains =
                factors.iter().enumerate().filter(|(track, _)| running >> track & 1 == 1);
            Ok((running, gains.try_fold(0, |total, (_, &factor)| add(total, factor))?))
        };
        let tally = Tally::explore(
            self.columns(variables.len()),
            (1 << factors.len()) - 1,
            self.budget,
            step,
            |_| Ok(0),
        )?;
        let dfa = tally.test(sum.constant, relation, self.budget)?.ok_or(Failure::Unsupported)?;
        self.tracked(variables, &dfa)
    }

    fn both(&self, left: &Tracked, right: &Tracked) -> Attempt<Tracked> {
        let mut variables = [&left.variables[..], &right.variables].concat();
        variables.sort_unstable();
        variables.dedup();
        if variables.len() > MAX_TRACKS {
            return Err(Failure::Unsupported);
        }
        let product = self
            .widened(left, &variables)?
            .intersection(&self.widened(right, &variables)?, self.budget)?;
        self.tracked(variables, &product)
    }

    fn widened(&self, narrow: &Tracked, variables: &[Variable]) -> Limited<Dfa> {
        let tracks: Vec<usize> = narrow
            .variables
            .iter()
            .map(|own| variables.partition_point(|other| other < own))
            .collect();
        let old = |column| {
            let (symbol, bits) = self.split(column);
            symbol
                + (self.blank + 1)
                    * tracks.iter().rev().fold(0, |own, track| own << 1 | bits >> track & 1)
        };
        narrow.dfa.relabelled(self.columns(variables.len()), old, self.budget)
    }

    fn project(
        &self,
        Tracked { mut variables, dfa }: Tracked,
        variable: Variable,
    ) -> Attempt<Tracked> {
        let Ok(track) = variables.binary_search(&variable) else {
            return Ok(Tracked { variables, dfa });
        };
        variables.remove(track);
        let with_bit = |column, bit: usize| {
            let (symbol, bits) = self.split(column);
            symbol
                + (self.blank + 1)
                    * ((bits >> track << 1 | bit) << track | bits & ((1 << track) - 1))
        };
        // The value may lie beyond everything else, so its track may run on alone.
        let mut accepting: Vec<bool> =
            (0..dfa.states() as State).map(|state| dfa.is_accepting(state)).collect();
        let mut changed = true;
        while std::mem::take(&mut changed) {
            self.budget.spend(dfa.states())?;
            for state in (0..dfa.states()).rev() {
                if !accepting[state]
                    && accepting[dfa.step(state as State, with_bit(self.blank, 1)) as usize]
                {
                    (accepting[state], changed) = (true, true);
                }
            }
        }
        let dead = dfa.sink(false);
        let columns: Vec<_> = (0..self.columns(variables.len()))
            .map(|column| [with_bit(column, 0), with_bit(column, 1)])
            .collect();
        let mut nfa = Nfa::new(columns.len());
        nfa.start.push(0);
        for (state, &accepts) in accepting.iter().enumerate() {
            let successors = |column: usize| {
                columns[column].into_iter().map(|old| dfa.step(state as State, old))
            };
            nfa.push_state(accepts, self.budget, |column, targets| {
                targets.extend(successors(column).filter(|&target| Some(target) != dead))
            })?;
        }
        nfa.universal = dfa.sink(true);
        self.tracked(variables, &nfa.determinized(self.budget)?)
    }
}
