//! Rewritings that keep the language.

use rustc_hash::FxHashMap;

use super::{Cfg, Form, Symbol, variables};
use crate::base::budget::{Budget, Limited};

/// A variable with one rule of up to this length is spelt out, however often it is used.
const SHORT_RULE: usize = 2;
/// Each nullable variable in a rule doubles it.
const MAX_NULLABLE: usize = 4;

impl Cfg {
    /// Without useless variables, needless ones, and twins.
    pub fn simplified(&self, budget: &Budget) -> Limited<Self> {
        let mut own = self.trimmed(budget)?;
        loop {
            let size = (own.rules.len(), own.size());
            own = own.inlined().merged(budget)?.trimmed(budget)?;
            if (own.rules.len(), own.size()) >= size {
                return Ok(own);
            }
        }
    }

    /// Each variable has a word, and is reached. They are numbered in that order.
    pub fn trimmed(&self, budget: &Budget) -> Limited<Self> {
        budget.spend(40 * self.size())?;
        let shortest = self.shortest(budget)?;
        let (mut numbers, mut order) = (vec![None; self.rules.len()], vec![0]);
        numbers[0] = Some(0);
        let mut rules = Vec::new();
        while let Some(&left) = order.get(rules.len()) {
            let is_useful = |form: &&Form| {
                variables(form).all(|it| shortest[it].is_some())
                    && form[..] != [Symbol::Variable(left)]
            };
            let mut number = |symbol: &Symbol| match *symbol {
                Symbol::Variable(own) => Symbol::Variable(*numbers[own].get_or_insert_with(|| {
                    order.push(own);
                    order.len() - 1
                })),
                letter => letter,
            };
            let forms = self.rules[left].iter().filter(is_useful);
            let mut forms =
                Vec::from_iter(forms.map(|form| Form::from_iter(form.iter().map(&mut number))));
            forms.sort_unstable();
            forms.dedup();
            rules.push(forms);
        }
        Ok(Self { rules })
    }

    /// No right side has more than two symbols. The variables keep their numbers.
    pub fn binary(&self) -> Self {
        let (mut own, mut tails) = (self.clone(), FxHashMap::default());
        for (left, forms) in self.rules.iter().enumerate() {
            for (rule, form) in forms.iter().enumerate().filter(|(_, form)| form.len() > 2) {
                let tail =
                    form[1..form.len() - 1].iter().rfold(form[form.len() - 1], |tail, &head| {
                        *tails
                            .entry((head, tail))
                            .or_insert_with(|| own.add(vec![vec![head, tail]]))
                    });
                own.rules[left][rule] = vec![form[0], tail];
            }
        }
        own
    }

    /// The same words but for ε, with no rule for that. And whether ε was one of them.
    pub fn without_epsilon(&self, budget: &Budget) -> Limited<(Self, bool)> {
        let shortest = self.shortest(budget)?;
        let is_nullable = |symbol: &Symbol| {
            symbol.variable().is_some_and(|it| matches!(shortest[it], Some((0, _))))
        };
        if self
            .all_rules()
            .any(|(_, form)| form.iter().filter(|it| is_nullable(it)).count() > MAX_NULLABLE)
        {
            return self.binary().without_epsilon(budget);
        }
        budget.spend(self.size() << MAX_NULLABLE)?;
        let variants = |form: &Form| {
            let mut all = vec![Form::new()];
            for symbol in form {
                let without = if is_nullable(symbol) { all.clone() } else { Vec::new() };
                all.iter_mut().for_each(|own| own.push(*symbol));
                all.extend(without);
            }
            all.into_iter().filter(|own| !own.is_empty())
        };
        let rules =
            self.rules.iter().map(|forms| forms.iter().flat_map(variants).collect()).collect();
        Ok((Self { rules }.trimmed(budget)?, is_nullable(&Symbol::Variable(0))))
    }

    /// Spells out variables that only pass work on. None of those uses another in the same round.
    fn inlined(&self) -> Self {
        let (mut uses, mut is_unit) = (vec![0; self.rules.len()], vec![false; self.rules.len()]);
        for (_, form) in self.all_rules() {
            for variable in variables(form) {
                uses[variable] += 1;
                is_unit[variable] = form.len() == 1;
            }
        }
        let (mut is_chosen, mut is_barred) = (vec![false; uses.len()], vec![false; uses.len()]);
        for (left, forms) in self.rules.iter().enumerate().skip(1) {
            let is_slight = match &forms[..] {
                [only] => uses[left] == 1 || only.len() <= SHORT_RULE,
                _ => uses[left] == 1 && is_unit[left],
            };
            let used = || forms.iter().flat_map(|form| variables(form));
            if is_slight && !is_barred[left] && used().all(|it| it != left && !is_chosen[it]) {
                is_chosen[left] = true;
                used().for_each(|it| is_barred[it] = true);
            }
        }
        let spelt = |symbol: &Symbol| {
            symbol.variable().filter(|&it| is_chosen[it]).map(|it| &self.rules[it])
        };
        let forms = |form: &Form| match &form[..] {
            [only] if let Some(forms) = spelt(only) => forms.clone(),
            _ => vec![
                form.iter()
                    .flat_map(|it| spelt(it).map_or(vec![*it], |own| own[0].clone()))
                    .collect(),
            ],
        };
        let mut rules =
            Vec::from_iter(self.rules.iter().map(|own| Vec::from_iter(own.iter().flat_map(forms))));
        // A start that only hands over becomes a twin of its successor.
        if let [only] = &rules[0][..]
            && let [Symbol::Variable(next)] = only[..]
        {
            rules[0] = rules[next].clone();
        }
        Self { rules }
    }

    /// Merges the variables that have the same rules, once they are merged (bisimulation).
    fn merged(&self, budget: &Budget) -> Limited<Self> {
        let (mut classes, mut count) = (vec![0; self.rules.len()], 1);
        loop {
            budget.spend(40 * self.size())?;
            let (mut known, mut rules) = (FxHashMap::default(), Vec::new());
            let class = |(left, forms): (usize, &Vec<Form>)| {
                let form = |form: &Form| {
                    Form::from_iter(form.iter().map(|it| it.renamed(|own| classes[own])))
                };
                let mut forms = Vec::from_iter(forms.iter().map(form));
                forms.sort_unstable();
                forms.dedup();
                *known.entry((classes[left], forms)).or_insert_with_key(|(_, forms)| {
                    rules.push(forms.clone());
                    rules.len() - 1
                })
            };
            classes = self.rules.iter().enumerate().map(class).collect();
            // Classes are numbered as they first occur, so the same classes have the same numbers.
            if std::mem::replace(&mut count, rules.len()) == rules.len() {
                return Ok(Self { rules });
            }
        }
    }
}
