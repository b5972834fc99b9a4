//! The automaton that reads a word and guesses its marks. A state holds what is left of the formula,
//! so a run ends as soon as that is false, and forgets each automaton that no longer matters.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::graph::{Graph, Label};
use super::unknowns::{END, Mark, START, Stretch, Unknown, Unknowns};
use crate::base::alphabet::Letter;
use crate::base::arithmetic::{Formula, Var, add};
use crate::base::budget::{Limited, check_table};
use crate::solve::automata::{Dfa, State};

/// One bit a mark.
type Marks = u32;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Configuration {
    /// A mark that the formula no longer speaks of counts as placed.
    placed: Marks,
    formula: Formula,
    /// By unknown: the state of its automaton, or 0.
    states: Vec<State>,
}

/// What a formula speaks of.
struct Needs {
    vars: Vec<Var>,
    marks: Marks,
}

struct Explorer<'p, 'a> {
    unknowns: &'p mut Unknowns<'a>,
    /// The place of each unknown that edges add to.
    counters: Vec<Var>,
    needs: FxHashMap<Formula, Rc<Needs>>,
    decided: FxHashMap<(Formula, Var, bool), Formula>,
}

fn has(marks: Marks, mark: Mark) -> bool {
    marks >> mark & 1 == 1
}

fn is_running(placed: Marks, [from, to]: Stretch) -> bool {
    has(placed, from) && !has(placed, to)
}

impl Unknowns<'_> {
    /// The graph of all runs, and for each node at which runs end, what their counts must satisfy.
    pub fn machine(&mut self, formula: Formula) -> Limited<(Graph, Vec<(usize, Formula)>)> {
        let is_counter = |var: &Var| {
            matches!(self.meaning(*var), Unknown::Length | Unknown::Before(..) | Unknown::Total(..))
        };
        let counters: Vec<Var> =
            (0..self.unknowns.len() as u32).map(Var).filter(is_counter).collect();
        let start = Configuration { placed: 0, formula, states: vec![0; self.unknowns.len()] };
        let mut graph = Graph::new(counters.clone());
        let mut explorer = Explorer {
            unknowns: self,
            counters,
            needs: FxHashMap::default(),
            decided: FxHashMap::default(),
        };
        let (mut numbers, mut waiting, mut endings) =
            (FxHashMap::default(), vec![(0, start)], Vec::new());
        while let Some((node, configuration)) = waiting.pop() {
            check_table::<State>(numbers.len() * (32 + 2 * configuration.states.len()))?;
            for (label, gains, next) in explorer.moves(&configuration)? {
                let target = *numbers.entry(next).or_insert_with_key(|next: &Configuration| {
                    let number = graph.add_node();
                    if has(next.placed, END) {
                        endings.push((number, next.formula))
                    } else {
                        waiting.push((number, next.clone()))
                    }
                    number
                });
                graph.add_edge(node, target, label, gains)?;
            }
        }
        Ok((graph, endings))
    }
}

impl Explorer<'_, '_> {
    /// Places some marks, and then reads a letter or ends the word.
    fn moves(&mut self, from: &Configuration) -> Limited<Vec<(Label, Vec<i64>, Configuration)>> {
        let mut moves = Vec::new();
        let open = self.needs(from.formula)?.marks & !from.placed & !(1 << START | 1 << END);
        let subsets = std::iter::successors(Some(0), |&subset: &Marks| {
            (subset != open).then(|| subset.wrapping_sub(open) & open)
        });
        for now in subsets.chain([open | 1 << END]) {
            let mut gains = vec![0; self.counters.len()];
            let Some(placed) = self.place(from, now | (1 << START & !from.placed), &mut gains)?
            else {
                continue;
            };
            if has(now, END) {
                moves.push((Label::None, gains, self.trimmed(placed)?));
                continue;
            }
            for letter in 0..self.unknowns.compiler.store.letters {
                let mut gains = gains.clone();
                if let Some(next) = self.read(&placed, letter, &mut gains)? {
                    moves.push((Label::Single(letter as Letter), gains, self.trimmed(next)?));
                }
            }
        }
        Ok(moves)
    }

    fn place(
        &mut self,
        from: &Configuration,
        now: Marks,
        gains: &mut [i64],
    ) -> Limited<Option<Configuration>> {
        let mut next = Configuration { placed: from.placed | now, ..from.clone() };
        for &var in &self.needs(from.formula)?.vars {
            let state = &mut next.states[var.0 as usize];
            let answer = match self.unknowns.meaning(var) {
                Unknown::Total(tally, [first, last])
                    if has(now, *last) && has(next.placed, *first) =>
                {
                    self.gain(gains, var, tally.closing(*state))?;
                    None
                }
                Unknown::Accepts(dfa, stretch, via) => {
                    reached_marks(dfa, state, *stretch, *via, now, next.placed)
                }
                _ => None,
            };
            next.formula = self.decide(next.formula, var, answer)?;
            if next.formula == Formula::FALSE {
                return Ok(None);
            }
        }
        Ok(Some(next))
    }

    fn read(
        &mut self,
        from: &Configuration,
        letter: usize,
        gains: &mut [i64],
    ) -> Limited<Option<Configuration>> {
        let mut next = from.clone();
        let length = self.unknowns.var(Unknown::Length);
        self.gain(gains, length, 1)?;
        for &var in &self.needs(from.formula)?.vars {
            let (state, mut answer) = (&mut next.states[var.0 as usize], None);
            match self.unknowns.meaning(var) {
                &Unknown::Before(mark, own)
                    if !has(from.placed, mark) && usize::from(own) == letter =>
                {
                    self.gain(gains, var, 1)?
                }
                Unknown::Total(tally, stretch) if is_running(from.placed, *stretch) => {
                    let (target, gain) = tally.step(*state, letter);
                    *state = target;
                    self.gain(gains, var, gain)?;
                }
                Unknown::Accepts(dfa, stretch, _) if is_running(from.placed, *stretch) => {
                    *state = dfa.step(*state, letter);
                    answer = dfa.settled(*state);
                }
                _ => {}
            }
            next.formula = self.decide(next.formula, var, answer)?;
        }
        Ok((next.formula != Formula::FALSE).then_some(next))
    }

    fn gain(&self, gains: &mut [i64], var: Var, by: i64) -> Limited<()> {
        let total = &mut gains[self.counters.partition_point(|&other| other < var)];
        *total = add(*total, by)?;
        Ok(())
    }

    fn decide(&mut self, formula: Formula, var: Var, answer: Option<bool>) -> Limited<Formula> {
        self.unknowns.formulas.budget.spend(5)?;
        let Some(answer) = answer else { return Ok(formula) };
        if let Some(&known) = self.decided.get(&(formula, var, answer)) {
            return Ok(known);
        }
        let decided = self.unknowns.with_truth(formula, var, answer)?;
        check_table::<[u64; 4]>(self.decided.len())?;
        self.decided.insert((formula, var, answer), decided);
        Ok(decided)
    }

    /// Forgets what the formula no longer speaks of, so that more configurations are equal.
    fn trimmed(&mut self, mut configuration: Configuration) -> Limited<Configuration> {
        self.unknowns.formulas.budget.spend(100 + configuration.states.len())?;
        let needs = self.needs(configuration.formula)?;
        configuration.placed |= !needs.marks & !(1 << END);
        let mut states = vec![0; configuration.states.len()];
        for &var in &needs.vars {
            if let Unknown::Total(_, stretch) | Unknown::Accepts(_, stretch, _) =
                self.unknowns.meaning(var)
                && is_running(configuration.placed, *stretch)
            {
                states[var.0 as usize] = configuration.states[var.0 as usize];
            }
        }
        Ok(Configuration { states, ..configuration })
    }

    fn needs(&mut self, formula: Formula) -> Limited<Rc<Needs>> {
        if let Some(known) = self.needs.get(&formula) {
            return Ok(known.clone());
        }
        let vars = self.unknowns.formulas.variables(formula)?;
        let marks_of = |&var: &Var| match *self.unknowns.meaning(var) {
            Unknown::Before(mark, _) => 1 << mark,
            Unknown::Total(_, [from, to]) => 1 << from | 1 << to,
            Unknown::Accepts(_, [from, to], via) => 1 << from | 1 << to | 1 << via.unwrap_or(to),
            _ => 0,
        };
        let needs = Rc::new(Needs {
            marks: vars.iter().map(marks_of).fold(0, |all, own: Marks| all | own),
            vars,
        });
        self.needs.insert(formula, needs.clone());
        Ok(needs)
    }
}

/// Moves an automaton past the marks placed `now`, and gives its answer if that is settled.
fn reached_marks(
    dfa: &Dfa,
    state: &mut State,
    [from, to]: Stretch,
    via: Option<Mark>,
    now: Marks,
    placed: Marks,
) -> Option<bool> {
    let meets_via = via.is_some_and(|via| has(now, via));
    if !has(placed, from) {
        return (meets_via || has(now, to)).then_some(false);
    }
    if meets_via {
        *state = dfa.step(*state, dfa.letters() - 1);
    }
    if has(now, to) { Some(dfa.is_accepting(*state)) } else { dfa.settled(*state) }
}
