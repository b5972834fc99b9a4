//! Whether a grammar has a word in a Boolean mix of regular languages and comparisons of counts.
//!
//! One automaton follows all the regular parts and says what each letter adds to each count. The
//! grammar is run beside it. For each last state, what is left of the goal is a formula on how often
//! the product's rules are used, and `Branching` decides that exactly.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::base::alphabet::Letter;
use crate::base::arithmetic::{Branching, Formula, Formulas, Sum, Var};
use crate::base::budget::{Budget, Exhausted, Limited, check_table};
use crate::language::semantics::core::{Core, Id, Store};
use crate::solve::automata::{Dfa, Direction, State, Tally};
use crate::solve::decide::emptiness::{Finding, MAX_WITNESS_LEN};
use crate::solve::decide::regular::{Attempt, Compiler, Failure};
use crate::solve::decide::verdict::Proof;
use crate::solve::grammars::{Cfg, Symbol, variables};

enum Watcher {
    Regular(Rc<Dfa>),
    Count(Tally),
}

/// A letter, and what it adds for each watcher.
type Step = (Letter, Vec<i64>);

struct Watch {
    watchers: Vec<(Id, Watcher)>,
    /// Each watcher's state.
    states: Vec<Vec<State>>,
    /// By state and letter: the next state, and a place in `steps`.
    next: Vec<(usize, usize)>,
    steps: Vec<Step>,
}

pub fn examine(
    compiler: &mut Compiler,
    grammar: &Cfg,
    goal: Id,
    budget: &Budget,
) -> Attempt<Finding> {
    let letters = compiler.store.letters;
    let watch = Watch::new(watchers(compiler, goal, budget)?, letters, budget)?;
    let (mut product, ends) = grammar.product(
        watch.states.len(),
        &|state, letter| Some(watch.next[state * letters + letter]),
        budget,
    )?;
    let mut best = None::<Vec<Letter>>;
    for (end, variable) in ends {
        product.rules[0] = vec![vec![Symbol::Variable(variable)]];
        let word = watch.word(&compiler.store, goal, &product, end, budget)?;
        best = best.into_iter().chain(word).min_by_key(Vec::len);
    }
    let is_regular = watch.watchers.iter().all(|own| matches!(own.1, Watcher::Regular(_)));
    Ok(best.map_or(
        Finding::None(if is_regular { Proof::Automata } else { Proof::Counts }),
        Finding::Word,
    ))
}

fn watchers(compiler: &mut Compiler, goal: Id, budget: &Budget) -> Attempt<Vec<(Id, Watcher)>> {
    let (mut found, mut waiting) = (Vec::<(Id, Watcher)>::new(), vec![goal]);
    while let Some(id) = waiting.pop().map(Id::positive) {
        budget.spend(20 + found.len())?;
        let watcher =
            match (compiler.small_dfa(id, Direction::Forward, budget), compiler.store.get(id)) {
                _ if found.iter().any(|own| own.0 == id) => continue,
                (Some(dfa), _) => Watcher::Regular(dfa),
                (_, Core::And(parts)) => {
                    waiting.extend_from_slice(&parts);
                    continue;
                }
                (_, Core::Test(test))
                    if let Ok(tally) = compiler.tally(&test.sum, Direction::Forward, budget) =>
                {
                    Watcher::Count(tally)
                }
                _ => Watcher::Regular(compiler.dfa(id, Direction::Forward, budget)?),
            };
        found.push((id, watcher));
    }
    if compiler.store.is_closed(goal) { Ok(found) } else { Err(Failure::Unsupported) }
}

impl Watch {
    fn new(watchers: Vec<(Id, Watcher)>, letters: usize, budget: &Budget) -> Limited<Self> {
        let start = vec![0; watchers.len()];
        let mut watch =
            Self { watchers, states: vec![start.clone()], next: Vec::new(), steps: Vec::new() };
        let (mut states, mut steps) = (FxHashMap::from_iter([(start, 0)]), FxHashMap::default());
        while let Some(from) = watch.states.get(watch.next.len() / letters) {
            budget.spend(60 + 10 * from.len())?;
            check_table::<u64>(watch.next.len() * (8 + from.len()))?;
            let letter = watch.next.len() % letters;
            let step = |((_, watcher), &state): (&(Id, Watcher), &State)| match watcher {
                Watcher::Regular(dfa) => (dfa.step(state, letter), 0),
                Watcher::Count(tally) => tally.step(state, letter),
            };
            let (to, gains): (Vec<State>, Vec<i64>) =
                watch.watchers.iter().zip(from).map(step).unzip();
            let to = *states.entry(to).or_insert_with_key(|to| {
                watch.states.push(to.clone());
                watch.states.len() - 1
            });
            let step = *steps.entry((letter as Letter, gains)).or_insert_with_key(|step| {
                watch.steps.push(step.clone());
                watch.steps.len() - 1
            });
            watch.next.push((to, step));
        }
        Ok(watch)
    }

    /// A word of the product that ends in this state and meets the goal.
    fn word(
        &self,
        store: &Store,
        goal: Id,
        product: &Cfg,
        end: usize,
        budget: &Budget,
    ) -> Limited<Option<Vec<Letter>>> {
        let mut formulas = Formulas::new(budget);
        // The regular parts alone often rule the state out.
        let unknown = |watcher: usize| Ok(Sum::unknown(Var(watcher as u32)));
        if self.formula(store, goal, end, &unknown, &mut formulas)? == Formula::FALSE {
            return Ok(None);
        }
        let grammar = product.simplified(budget)?;
        let total = |gain: &dyn Fn(&Step) -> i64| {
            let steps = (0..)
                .map(Var)
                .zip(grammar.all_rules())
                .flat_map(|(rule, (_, form))| form.iter().map(move |it| (rule, *it)));
            Sum::new(
                steps.filter_map(|(rule, it)| {
                    if let Symbol::Letter(own) = it {
                        Some((rule, gain(&self.steps[own])))
                    } else {
                        None
                    }
                }),
                0,
            )
        };
        let formula = self.formula(
            store,
            goal,
            end,
            &|watcher| total(&|step| step.1[watcher]),
            &mut formulas,
        )?;
        let rules =
            grammar.all_rules().map(|(left, form)| (left, variables(form).collect())).collect();
        let branching = Branching { variables: grammar.rules.len(), rules };
        let Some(uses) = branching.uses(formula, &total(&|_| 1)?, &mut formulas)? else {
            return Ok(None);
        };
        if uses.iter().any(|&count| count > MAX_WITNESS_LEN as i64) {
            return Err(Exhausted::Memory);
        }
        let (mut order, mut word, mut waiting) = (
            branching.derivation(uses, budget)?.into_iter(),
            Vec::new(),
            vec![Symbol::Variable(0)],
        );
        let forms = Vec::from_iter(grammar.all_rules().map(|it| it.1));
        while let Some(symbol) = waiting.pop() {
            match symbol {
                Symbol::Letter(step) => word.push(self.steps[step].0),
                Symbol::Variable(_) => {
                    waiting.extend(forms[order.next().ok_or(Exhausted::Steps)?].iter().rev())
                }
            }
        }
        Ok(Some(word))
    }

    /// `total` gives what a word adds for a watcher.
    fn formula(
        &self,
        store: &Store,
        id: Id,
        end: usize,
        total: &dyn Fn(usize) -> Limited<Sum>,
        formulas: &mut Formulas,
    ) -> Limited<Formula> {
        formulas.budget.spend(20 + self.watchers.len())?;
        let place = self.watchers.iter().position(|own| own.0 == id.positive());
        let formula = match (
            place.map(|it| (it, &self.watchers[it].1, self.states[end][it])),
            store.uncomplemented(id),
        ) {
            (Some((_, Watcher::Regular(dfa), state)), _) => {
                Formula::FALSE.negated_if(dfa.is_accepting(state))
            }
            (Some((place, Watcher::Count(tally), state)), Core::Test(test)) => formulas.atom(
                total(place)?.offset(tally.closing(state))?.offset(test.sum.constant)?,
                test.relation,
            )?,
            _ => {
                let parts = store.conjuncts(id.positive());
                let parts =
                    parts.iter().map(|&part| self.formula(store, part, end, total, formulas));
                let parts = parts.collect::<Limited<Vec<_>>>()?;
                formulas.all(parts)?
            }
        };
        Ok(formula.negated_if(id.is_negated()))
    }
}
