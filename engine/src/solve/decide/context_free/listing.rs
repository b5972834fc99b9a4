//! A language's words, one length after another, made from its own structure.

use std::rc::Rc;

use crate::base::alphabet::Letter;
use crate::base::budget::{Budget, Limited, check_table};
use crate::language::semantics::core::{Id, Store};
use crate::solve::automata::{Dfa, State};
use crate::solve::grammars::Words;

pub enum Listing {
    Grammar(Words),
    /// The words of an outline, each tried on the node unless the outline is exact.
    Outline(Paths, Option<Id>),
}

pub struct Paths {
    dfa: Rc<Dfa>,
    /// By length and state: whether a word of that length is accepted from there.
    finishes: Vec<Vec<bool>>,
}

impl Listing {
    pub fn of_outline(dfa: Rc<Dfa>, node: Option<Id>) -> Self {
        Self::Outline(Paths { dfa, finishes: Vec::new() }, node)
    }

    /// Sorted. `len` is one more than the last that succeeded.
    pub fn layer(
        &mut self,
        len: usize,
        store: &Store,
        budget: &Budget,
    ) -> Limited<Vec<Vec<Letter>>> {
        match self {
            Self::Grammar(words) => words.next_layer(budget),
            Self::Outline(paths, node) => paths.layer(len, budget, &|word| {
                node.map_or(Ok(true), |id| store.matches(id, word, budget))
            }),
        }
    }
}

impl Paths {
    fn layer(
        &mut self,
        len: usize,
        budget: &Budget,
        keeps: &dyn Fn(&[Letter]) -> Limited<bool>,
    ) -> Limited<Vec<Vec<Letter>>> {
        let dfa = &self.dfa;
        while self.finishes.len() <= len {
            budget.spend(dfa.states() * dfa.letters())?;
            check_table::<bool>(dfa.states() * self.finishes.len())?;
            let finishes = |state: State| match self.finishes.last() {
                Some(shorter) => dfa.row(state).iter().any(|&next| shorter[next as usize]),
                None => dfa.is_accepting(state),
            };
            self.finishes.push((0..dfa.states() as State).map(finishes).collect());
        }
        let (mut layer, mut word) = (Vec::new(), Vec::new());
        let mut waiting = Vec::from_iter(self.finishes[len][0].then_some((0, None, 0)));
        while let Some((kept, letter, state)) = waiting.pop() {
            budget.spend(10 + dfa.letters())?;
            word.truncate(kept);
            word.extend(letter);
            if word.len() == len {
                budget.spend(30 + len)?;
                check_table::<u8>(layer.len() * (40 + len))?;
                layer.extend(keeps(&word)?.then(|| word.clone()));
                continue;
            }
            let steps = dfa
                .row(state)
                .iter()
                .enumerate()
                .rev()
                .filter(|(_, next)| self.finishes[len - word.len() - 1][**next as usize]);
            waiting.extend(steps.map(|(letter, &next)| (word.len(), Some(letter as Letter), next)));
        }
        Ok(layer)
    }
}
