//! A grammar's words, one length after another. A variable's words are made only as far as the start
//! can use them, so the work grows with the language and not with the alphabet.

use std::collections::BTreeMap;

use super::{Cfg, Symbol, variables};
use crate::base::alphabet::Letter;
use crate::base::budget::{Budget, Limited, check_table};

/// Sorted, and of one length.
type Layer = Vec<Vec<Letter>>;

pub struct Words {
    binary: Cfg,
    /// By variable: how many letters at least stand around it in a word.
    contexts: Vec<usize>,
    /// By variable: those that it can turn into, itself among them.
    units: Vec<Vec<usize>>,
    /// By variable and length. A length without words is left out.
    layers: Vec<BTreeMap<usize, Layer>>,
    next_len: usize,
    bytes: usize,
}

impl Words {
    pub fn new(grammar: &Cfg, budget: &Budget) -> Limited<Self> {
        let binary = grammar.trimmed(budget)?.binary();
        let (shortest, count) = (binary.shortest(budget)?, binary.rules.len());
        let least =
            |symbol: &Symbol| symbol.variable().map_or(1, |it| shortest[it].map_or(0, |own| own.0));
        let (mut contexts, mut steps) = (vec![usize::MAX; count], vec![Vec::new(); count]);
        let mut waiting = vec![(0, 0)];
        while let Some((variable, context)) = waiting.pop() {
            if context >= contexts[variable] {
                continue;
            }
            contexts[variable] = context;
            for form in &binary.rules[variable] {
                budget.spend(20)?;
                for (place, own) in
                    form.iter().enumerate().filter_map(|(place, it)| Some((place, it.variable()?)))
                {
                    let beside = form.get(1 - place).map_or(0, least);
                    waiting.push((own, context.saturating_add(beside)));
                    steps[variable].extend((beside == 0).then_some(own));
                }
            }
        }
        let closure = |variable: usize| {
            let (mut found, mut done) = (vec![variable], 0);
            while let Some(&own) = found.get(done) {
                budget.spend(5 + found.len() * steps[own].len())?;
                steps[own]
                    .iter()
                    .for_each(|next| found.extend((!found.contains(next)).then_some(*next)));
                done += 1;
            }
            Ok(found)
        };
        let units = (0..count).map(closure).collect::<Limited<_>>()?;
        let layers = shortest
            .iter()
            .map(|own| {
                own.filter(|it| it.0 == 0).map(|_| (0, vec![Vec::new()])).into_iter().collect()
            })
            .collect();
        Ok(Self { binary, contexts, units, layers, next_len: 0, bytes: 0 })
    }

    /// Sorted. After a failure, it tries the same length again.
    pub fn next_layer(&mut self, budget: &Budget) -> Limited<Layer> {
        let total = self.next_len;
        let mut due =
            Vec::from_iter((0..self.contexts.len()).filter(|&it| self.contexts[it] < total));
        budget.spend(10 * self.contexts.len())?;
        due.sort_by_key(|&it| std::cmp::Reverse(self.contexts[it]));
        for group in due.chunk_by(|&one, &other| self.contexts[one] == self.contexts[other]) {
            let len = total - self.contexts[group[0]];
            let direct = group.iter().map(|&own| Ok((own, self.by_splits(own, len, budget)?)));
            let direct: BTreeMap<usize, Layer> = direct.collect::<Limited<_>>()?;
            for &variable in group {
                let of_unit = |own: &usize| direct.get(own).or(self.layers[*own].get(&len));
                let count: usize =
                    self.units[variable].iter().filter_map(of_unit).map(Vec::len).sum();
                budget.spend(count * (40 + len))?;
                let mut layer = Vec::from_iter(
                    self.units[variable].iter().filter_map(of_unit).flatten().cloned(),
                );
                layer.sort_unstable();
                layer.dedup();
                self.bytes += layer.len() * (40 + len);
                check_table::<u8>(self.bytes)?;
                self.layers[variable].extend((!layer.is_empty()).then_some((len, layer)));
            }
        }
        self.next_len += 1;
        Ok(self.layers[0].get(&total).cloned().unwrap_or_default())
    }

    /// The words of which no variable of the rule makes all.
    fn by_splits(&self, variable: usize, len: usize, budget: &Budget) -> Limited<Layer> {
        let mut layer = Layer::new();
        for form in &self.binary.rules[variable] {
            let letter = |place: usize| match form.get(place) {
                Some(&Symbol::Letter(letter)) => {
                    BTreeMap::from([(1, vec![vec![letter as Letter]])])
                }
                _ => BTreeMap::from([(0, vec![Vec::new()])]),
            };
            let letters = [letter(0), letter(1)];
            let side = |place: usize| variables(form.get(place..=place).unwrap_or_default()).next();
            let [left, right] =
                [0, 1].map(|place| side(place).map_or(&letters[place], |own| &self.layers[own]));
            let is_whole = |place: usize, own: usize| own == len && side(place).is_some();
            let is_left_shorter = left.len() <= right.len();
            for &own in if is_left_shorter { left } else { right }.range(..=len).map(|it| it.0) {
                let cut = if is_left_shorter { own } else { len - own };
                budget.spend(20)?;
                let Some((heads, tails)) = left.get(&cut).zip(right.get(&(len - cut))) else {
                    continue;
                };
                if !is_whole(0, cut) && !is_whole(1, len - cut) {
                    let bytes = heads.len().saturating_mul(tails.len()).saturating_mul(40 + len);
                    check_table::<u8>(bytes.saturating_add(layer.len() * (40 + len)))?;
                    budget.spend(bytes)?;
                    layer.extend(
                        heads
                            .iter()
                            .flat_map(|head| tails.iter().map(|tail| [&head[..], tail].concat())),
                    );
                }
            }
        }
        Ok(layer)
    }
}
