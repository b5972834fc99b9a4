//! Context-free grammars as plain data, and their textbook algorithms. They know nothing of Nile, and
//! a PDA comes here as a grammar.

mod ambiguity;
mod outline;
mod product;
mod pushdown;
#[cfg(test)]
pub mod random;
mod simplify;
#[cfg(test)]
mod tests;
mod words;

pub use ambiguity::Ambiguity;
pub use pushdown::{Move, Pushdown};
pub use words::Words;

use crate::base::alphabet::Letter;
use crate::base::budget::{Budget, Limited};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Symbol {
    /// Of the alphabet, unless a product has given it another meaning.
    Letter(usize),
    Variable(usize),
}

/// A right side.
pub type Form = Vec<Symbol>;

/// Variable 0 is the start, and always exists.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cfg {
    /// By variable.
    pub rules: Vec<Vec<Form>>,
}

impl Symbol {
    pub fn variable(self) -> Option<usize> {
        if let Self::Variable(variable) = self { Some(variable) } else { None }
    }

    fn renamed(self, rename: impl Fn(usize) -> usize) -> Self {
        self.variable().map_or(self, |variable| Self::Variable(rename(variable)))
    }
}

pub fn variables(form: &[Symbol]) -> impl Iterator<Item = usize> + '_ {
    form.iter().filter_map(|symbol| symbol.variable())
}

impl Default for Cfg {
    /// The empty language.
    fn default() -> Self {
        Self { rules: vec![Vec::new()] }
    }
}

impl Cfg {
    pub fn add(&mut self, forms: Vec<Form>) -> Symbol {
        self.rules.push(forms);
        Symbol::Variable(self.rules.len() - 1)
    }

    /// Takes in another grammar, and returns its start.
    pub fn embed(&mut self, other: &Self) -> Symbol {
        let first = self.rules.len();
        let form = |form: &Form| form.iter().map(|it| it.renamed(|own| own + first)).collect();
        self.rules.extend(other.rules.iter().map(|forms| forms.iter().map(form).collect()));
        Symbol::Variable(first)
    }

    pub fn starting_at(&self, variable: usize) -> Self {
        let mut own = Self::default();
        own.embed(self);
        own.rules[0] = vec![vec![Symbol::Variable(variable + 1)]];
        own
    }

    pub fn mirrored(&self) -> Self {
        let mut own = self.clone();
        own.rules.iter_mut().flatten().for_each(|form| form.reverse());
        own
    }

    /// Each with its left side.
    pub fn all_rules(&self) -> impl Iterator<Item = (usize, &Form)> {
        self.rules
            .iter()
            .enumerate()
            .flat_map(|(left, forms)| forms.iter().map(move |it| (left, it)))
    }

    pub fn size(&self) -> usize {
        self.rules.len() + self.all_rules().map(|(_, form)| 1 + form.len()).sum::<usize>()
    }

    /// By variable: the length of a shortest word, and the rule that starts it. Lengths saturate.
    pub fn shortest(&self, budget: &Budget) -> Limited<Vec<Option<(usize, usize)>>> {
        let mut best = vec![None::<(usize, usize)>; self.rules.len()];
        loop {
            budget.spend(3 * self.size())?;
            let mut has_changed = false;
            for (left, forms) in self.rules.iter().enumerate().rev() {
                for (rule, form) in forms.iter().enumerate() {
                    let len = form.iter().try_fold(0, |sum: usize, symbol| {
                        Some(sum.saturating_add(
                            symbol.variable().map_or(Some(1), |it| Some(best[it]?.0))?,
                        ))
                    });
                    if let Some(len) = len.filter(|&len| best[left].is_none_or(|old| len < old.0)) {
                        (best[left], has_changed) = (Some((len, rule)), true);
                    }
                }
            }
            if !has_changed {
                return Ok(best);
            }
        }
    }

    /// The word that comes of `start` if `choose` picks the rule for each leftmost variable.
    pub fn derive(
        &self,
        start: usize,
        budget: &Budget,
        mut choose: impl FnMut(usize) -> usize,
    ) -> Limited<Vec<Letter>> {
        let (mut word, mut waiting) = (Vec::new(), vec![Symbol::Variable(start)]);
        while let Some(symbol) = waiting.pop() {
            budget.spend(30)?;
            match symbol {
                Symbol::Letter(letter) => word.push(letter as Letter),
                Symbol::Variable(own) => waiting.extend(self.rules[own][choose(own)].iter().rev()),
            }
        }
        Ok(word)
    }

    /// The groups of variables that lead to each other (Kosaraju). Each uses only earlier ones.
    pub fn components(&self) -> Vec<Vec<usize>> {
        let mut users = vec![Vec::new(); self.rules.len()];
        self.all_rules()
            .for_each(|(left, form)| variables(form).for_each(|own| users[own].push(left)));
        let (mut finished, mut is_seen) = (Vec::new(), vec![false; users.len()]);
        let mut waiting = Vec::from_iter((0..users.len()).map(|variable| (variable, false)));
        while let Some((variable, is_done)) = waiting.pop() {
            if is_done {
                finished.push(variable);
            } else if !std::mem::replace(&mut is_seen[variable], true) {
                waiting.push((variable, true));
                waiting.extend(users[variable].iter().map(|&user| (user, false)));
            }
        }
        let mut components = Vec::new();
        for &root in finished.iter().rev() {
            let (mut members, mut waiting) = (Vec::new(), vec![root]);
            while let Some(variable) = waiting.pop() {
                if std::mem::replace(&mut is_seen[variable], false) {
                    members.push(variable);
                    waiting.extend(self.rules[variable].iter().flat_map(|form| variables(form)));
                }
            }
            components.extend((!members.is_empty()).then_some(members));
        }
        components
    }
}
