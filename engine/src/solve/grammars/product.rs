//! A grammar and a deterministic automaton, run side by side (Bar-Hillel, Perles and Shamir, 1961).
//! Only the triples that have a word and are reached are built.

use rustc_hash::FxHashMap;

use super::{Cfg, Form, Symbol};
use crate::base::budget::{Budget, Limited, check_table};
use crate::solve::automata::{Dfa, State};

impl Cfg {
    /// The words that `dfa` accepts too.
    pub fn within(&self, dfa: &Dfa, budget: &Budget) -> Limited<Self> {
        let dead = dfa.sink(false);
        let step = |state: usize, letter| {
            let next = dfa.step(state as State, letter);
            (Some(next) != dead).then_some((next as usize, letter))
        };
        let (mut product, ends) = self.product(dfa.states(), &step, budget)?;
        let accepted = ends.into_iter().filter(|end| dfa.is_accepting(end.0 as State));
        product.rules[0] = accepted.map(|end| vec![Symbol::Variable(end.1)]).collect();
        product.simplified(budget)
    }

    /// `step` gives the next state, and the letter that the product has in this one's place. The
    /// start has no rules. For each state that a word leads to from 0, there is a variable instead.
    pub fn product(
        &self,
        states: usize,
        step: &dyn Fn(usize, usize) -> Option<(usize, usize)>,
        budget: &Budget,
    ) -> Limited<(Self, Vec<(usize, usize)>)> {
        let binary = self.binary();
        let mut runs = Runs {
            binary: &binary,
            states,
            step,
            targets: FxHashMap::default(),
            asked: Vec::new(),
        };
        runs.saturate(budget)?;
        let (mut product, mut numbers, mut triples) =
            (Self::default(), FxHashMap::default(), Vec::new());
        let mut number = |triple: [usize; 3], triples: &mut Vec<[usize; 3]>| {
            *numbers.entry(triple).or_insert_with(|| {
                triples.push(triple);
                triples.len()
            })
        };
        let ends = runs
            .known(Symbol::Variable(0), 0)
            .into_iter()
            .map(|to| (to, number([0, 0, to], &mut triples)))
            .collect();
        while let Some(&[variable, from, to]) = triples.get(product.rules.len() - 1) {
            check_table::<[u64; 64]>(triples.len())?;
            let mut forms = Vec::new();
            for form in &binary.rules[variable] {
                let middles = form.first().map_or(vec![from], |&first| runs.known(first, from));
                budget.spend(30 * (1 + middles.len()))?;
                let arrives = |middle: &usize| {
                    form.get(1)
                        .map_or(*middle == to, |&last| runs.known(last, *middle).contains(&to))
                };
                for middle in middles.into_iter().filter(arrives) {
                    let symbol = |(symbol, [from, to]): (&Symbol, [usize; 2])| match *symbol {
                        Symbol::Letter(letter) => {
                            Symbol::Letter(step(from, letter).map_or(0, |it| it.1))
                        }
                        Symbol::Variable(own) => {
                            Symbol::Variable(number([own, from, to], &mut triples))
                        }
                    };
                    forms.push(Form::from_iter(
                        form.iter().zip([[from, middle], [middle, to]]).map(symbol),
                    ));
                }
            }
            product.rules.push(forms);
        }
        Ok((product, ends))
    }
}

struct Runs<'a> {
    binary: &'a Cfg,
    states: usize,
    step: &'a dyn Fn(usize, usize) -> Option<(usize, usize)>,
    /// For a variable and a state: where its words lead from there, sorted.
    targets: FxHashMap<(usize, usize), Vec<usize>>,
    asked: Vec<(usize, usize)>,
}

impl Runs<'_> {
    fn known(&self, symbol: Symbol, from: usize) -> Vec<usize> {
        match symbol {
            Symbol::Letter(letter) => Vec::from_iter((self.step)(from, letter).map(|it| it.0)),
            Symbol::Variable(own) => self.targets.get(&(own, from)).cloned().unwrap_or_default(),
        }
    }

    fn ask(&mut self, symbol: Symbol, from: usize) -> Vec<usize> {
        if let Some(own) = symbol.variable().filter(|&own| !self.targets.contains_key(&(own, from)))
        {
            self.targets.insert((own, from), Vec::new());
            self.asked.push((own, from));
        }
        self.known(symbol, from)
    }

    fn saturate(&mut self, budget: &Budget) -> Limited<()> {
        self.ask(Symbol::Variable(0), 0);
        loop {
            let (asked, mut has_grown) = (self.asked.len(), false);
            check_table::<u32>(asked * (16 + self.states))?;
            for place in (0..asked).rev() {
                let (variable, from) = self.asked[place];
                let mut all = Vec::new();
                for form in &self.binary.rules[variable] {
                    let mut reached = vec![from];
                    for &symbol in form {
                        reached =
                            reached.into_iter().flat_map(|state| self.ask(symbol, state)).collect();
                        budget.spend(25 + 10 * reached.len())?;
                    }
                    all.extend(reached);
                }
                all.sort_unstable();
                all.dedup();
                let count = all.len();
                has_grown |=
                    self.targets.insert((variable, from), all).is_none_or(|old| old.len() < count);
            }
            if !has_grown && asked == self.asked.len() {
                return Ok(());
            }
        }
    }
}
