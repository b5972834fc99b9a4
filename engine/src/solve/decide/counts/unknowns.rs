//! The marks, automata and unknowns that a goal's formula speaks of.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::cuts::{Cut, Guesses, Origin};
use crate::base::alphabet::Letter;
use crate::base::arithmetic::{Formula, Formulas, Relation, Sum, Var};
use crate::base::budget::{Budget, Limited};
use crate::language::semantics::core::{Amount, Core, Id, Quantity, Variable};
use crate::solve::automata::{Dfa, Direction, Tally};
use crate::solve::decide::regular::{Bound, Compiler};

/// A place in the word. Marks may coincide, and their order is not known in advance.
pub type Mark = usize;
pub const START: Mark = 0;
pub const END: Mark = 1;

/// From one mark to another.
pub type Stretch = [Mark; 2];
pub const WHOLE: Stretch = [START, END];

/// The solver's variables for a node's free ones.
pub type Scope = Vec<(Variable, Var)>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Unknown {
    Length,
    /// How often the letter stands before the mark.
    Before(Mark, Letter),
    Total(Rc<Tally>, Stretch),
    /// 1 if the marks are in order and the automaton accepts between them. With a third mark, it reads
    /// one extra letter there.
    Accepts(Rc<Dfa>, Stretch, Option<Mark>),
    /// The value that an existential quantifier takes, if the word is in the goal.
    Witness(Id, Stretch, Scope),
    /// A variable on its way to elimination. No mark may depend on it.
    Bound(Variable),
    /// Whether a node holds, or what a measure is, where all we know is that it is the same each time.
    Truth(Id, Stretch, Scope),
    Measure(Quantity, Stretch),
}

pub struct Unknowns<'a> {
    pub compiler: &'a mut Compiler,
    pub formulas: Formulas<'a>,
    pub goal: Id,
    /// Marks and stretches are in the order of reading.
    pub direction: Direction,
    /// The nodes that the goal both asserts and denies.
    pub shared: FxHashSet<Id>,
    pub unknowns: Vec<Unknown>,
    vars: FxHashMap<Unknown, Var>,
    /// What each mark from 2 on stands for.
    pub marks: Vec<Origin>,
    /// Facts that hold for some choice of the marks, whatever the word.
    pub lemmas: Vec<Formula>,
    pub guesses: Guesses,
    /// The marks at which every denied cut is tried, and those for single cuts.
    pub pool: Vec<Mark>,
    pub crossings: Vec<(Cut, Mark)>,
    /// Whether more guesses could make the formula tighter.
    pub is_rough: bool,
    pub translated: FxHashMap<(Id, Bound, Stretch, Scope), Formula>,
}

impl<'a> Unknowns<'a> {
    pub fn new(compiler: &'a mut Compiler, goal: Id, budget: &'a Budget) -> Limited<Self> {
        let (mut seen, mut waiting, mut direction) =
            (FxHashSet::default(), vec![goal], Direction::Forward);
        while let Some(id) = waiting.pop() {
            budget.spend(20)?;
            let node = compiler.store.get(id.positive());
            if node
                .amounts()
                .iter()
                .flat_map(Amount::keys)
                .any(|quantity| !compiler.reads_forward(quantity))
            {
                direction = Direction::Backward;
            }
            if seen.insert(id) && !matches!(node, Core::Test(_)) {
                waiting.extend(node.children().map(|child| child.negated_if(id.is_negated())));
            }
        }
        Ok(Self {
            compiler,
            formulas: Formulas::new(budget),
            goal,
            direction,
            shared: seen.iter().copied().filter(|&id| seen.contains(&!id)).collect(),
            unknowns: Vec::new(),
            vars: FxHashMap::default(),
            marks: Vec::new(),
            lemmas: Vec::new(),
            guesses: Guesses::None,
            pool: Vec::new(),
            crossings: Vec::new(),
            is_rough: false,
            translated: FxHashMap::default(),
        })
    }

    pub fn var(&mut self, unknown: Unknown) -> Var {
        *self.vars.entry(unknown).or_insert_with_key(|unknown| {
            self.unknowns.push(unknown.clone());
            Var(self.unknowns.len() as u32 - 1)
        })
    }

    pub fn meaning(&self, var: Var) -> &Unknown {
        &self.unknowns[var.0 as usize]
    }

    pub fn has_inner_marks(&self) -> bool {
        !self.marks.is_empty()
    }

    /// Whether the variable has one value for the whole formula.
    pub fn is_rigid(&self, var: Var) -> bool {
        !matches!(self.meaning(var), Unknown::Bound(_))
    }

    pub fn truth(&mut self, unknown: Unknown) -> Limited<Formula> {
        let var = self.var(unknown);
        self.formulas.atom(Sum::unknown(var).offset(-1)?, Relation::NonNegative)
    }

    pub fn with_truth(&mut self, formula: Formula, var: Var, value: bool) -> Limited<Formula> {
        self.formulas.substitute(formula, var, &Sum::number(value.into()), 1)
    }

    pub fn accepts(&mut self, dfa: Rc<Dfa>, stretch: Stretch) -> Limited<Formula> {
        let is_ordered = stretch[0] == START || stretch[1] == END || stretch[0] == stretch[1];
        match dfa.settled(0) {
            Some(answer) if is_ordered || !answer => Ok(answer.into()),
            _ if stretch[0] == stretch[1] => Ok(dfa.is_accepting(0).into()),
            // On a stretch in the wrong order the answer doesn't matter, so complements share an unknown.
            None if !dfa.is_accepting(0) => Ok(!self.truth(Unknown::Accepts(
                Rc::new(Dfa::clone(&dfa).complement()),
                stretch,
                None,
            ))?),
            _ => self.truth(Unknown::Accepts(dfa, stretch, None)),
        }
    }

    /// That the marks stand in this order.
    pub fn ordered(&mut self, marks: &[Mark]) -> Limited<Formula> {
        let anything = Rc::new(Dfa::constant(self.compiler.store.letters, true));
        let pairs = marks
            .windows(2)
            .map(|pair| self.accepts(anything.clone(), [pair[0], pair[1]]))
            .collect::<Limited<Vec<_>>>()?;
        self.formulas.all(pairs)
    }

    /// The weighted number of letters in the stretch.
    pub fn weighed(&mut self, weights: &[i64], [from, to]: Stretch) -> Limited<Sum> {
        let mut terms = Vec::new();
        for (mark, sign) in [(to, 1), (from, -1)].into_iter().filter(|&(mark, _)| mark != START) {
            for (letter, &weight) in weights.iter().enumerate().filter(|(_, weight)| **weight != 0)
            {
                terms.push((self.var(Unknown::Before(mark, letter as Letter)), sign * weight));
            }
        }
        Sum::new(terms, 0)
    }

    pub fn length(&mut self, stretch: Stretch) -> Limited<Sum> {
        self.weighed(&vec![1; self.compiler.store.letters], stretch)
    }

    pub fn outline(&mut self, id: Id, bound: Bound) -> Limited<Rc<Dfa>> {
        let dfa = self.compiler.outline(id, bound, self.formulas.budget)?;
        Ok(if self.direction == Direction::Forward {
            dfa
        } else {
            Rc::new(dfa.reversed(self.formulas.budget)?)
        })
    }
}
