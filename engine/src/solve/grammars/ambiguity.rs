//! Whether a word has two parse trees. That is undecidable in general. A grammar whose LR(1) table
//! has no conflict has no such word (Knuth, 1965), and each LL(1) grammar is among those. Nor has its
//! mirror image. Otherwise words are tried in order.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Cfg, Form, Symbol, Words, variables};
use crate::base::alphabet::Letter;
use crate::base::budget::{Budget, Limited, check_table};

const MAX_TRIED_LEN: usize = 24;
const END: usize = usize::MAX;

/// The rules of a leftmost derivation: each a variable, and a place among its rules.
pub type Derivation = Vec<(usize, usize)>;

#[derive(Clone, Debug, PartialEq)]
pub enum Ambiguity {
    /// Proved.
    None,
    Word(Vec<Letter>, [Derivation; 2]),
    Searched {
        checked_len: usize,
    },
}

/// A rule by its number, the place of the dot, and the letter that must follow.
type Item = (usize, usize, usize);

impl Cfg {
    pub fn ambiguity(&self, budget: &Budget) -> Ambiguity {
        let is_lr =
            |own: &Self| budget.lend(budget.left() / 4, |share| own.is_lr(share)) == Ok(true);
        if is_lr(self) || is_lr(&self.mirrored()) {
            return Ambiguity::None;
        }
        let mut checked_len = 0;
        let mut search = || {
            let mut words = Words::new(self, budget)?;
            for len in 0..=MAX_TRIED_LEN {
                for word in words.next_layer(budget)? {
                    if let Ok(both) = self.derivations(&word, budget)?.try_into() {
                        return Ok(Some(Ambiguity::Word(word, both)));
                    }
                }
                checked_len = len;
            }
            Limited::Ok(None)
        };
        search().ok().flatten().unwrap_or(Ambiguity::Searched { checked_len })
    }

    /// At most two.
    pub fn derivations(&self, word: &[Letter], budget: &Budget) -> Limited<Vec<Derivation>> {
        let mut chart = FxHashMap::<[usize; 3], Vec<Derivation>>::default();
        let spans = (0..=word.len())
            .flat_map(|len| (0..=word.len() - len).map(move |start| (start, start + len)));
        for (start, end) in spans {
            // Through ε-rules and units, variables on one span depend on each other.
            let mut has_grown = true;
            while std::mem::take(&mut has_grown) {
                for (left, forms) in self.rules.iter().enumerate() {
                    for (rule, form) in forms.iter().enumerate() {
                        let mut partial = vec![(start, vec![(left, rule)])];
                        for &symbol in form {
                            budget.spend(10 + 12 * partial.len() * (1 + end - start))?;
                            partial = extended(partial, symbol, &word[..end], &chart);
                        }
                        for (_, own) in partial.into_iter().filter(|own| own.0 == end) {
                            let known = chart.entry([left, start, end]).or_default();
                            if known.len() < 2 && !known.contains(&own) {
                                budget.spend(20 * own.len())?;
                                known.push(own);
                                has_grown = true;
                            }
                        }
                    }
                }
            }
        }
        Ok(chart.remove(&[0, 0, word.len()]).unwrap_or_default())
    }

    fn is_lr(&self, budget: &Budget) -> Limited<bool> {
        let (shortest, top) = (self.shortest(budget)?, vec![Symbol::Variable(0)]);
        let useful =
            self.all_rules().filter(|(_, form)| variables(form).all(|it| shortest[it].is_some()));
        let rules: Vec<(usize, &Form)> = [(END, &top)].into_iter().chain(useful).collect();
        let mut firsts = vec![BTreeSet::new(); self.rules.len()];
        let first = |form: &[Symbol], then: Option<usize>, firsts: &[BTreeSet<usize>]| {
            let mut found = BTreeSet::new();
            for &symbol in form {
                match symbol {
                    Symbol::Letter(letter) => found.extend([letter]),
                    Symbol::Variable(own) => found.extend(&firsts[own]),
                }
                if !symbol.variable().is_some_and(|own| matches!(shortest[own], Some((0, _)))) {
                    return found;
                }
            }
            found.extend(then);
            found
        };
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            budget.spend(60 * self.size())?;
            for &(left, form) in &rules[1..] {
                first(form, None, &firsts)
                    .into_iter()
                    .for_each(|own| has_grown |= firsts[left].insert(own));
            }
        }
        let (mut seen, mut kernels) = (FxHashSet::default(), vec![vec![(0, 0, END)]]);
        while let Some(mut waiting) = kernels.pop() {
            let (mut items, mut successors) =
                (BTreeSet::<Item>::new(), BTreeMap::<Symbol, Vec<Item>>::new());
            while let Some(item @ (rule, dot, then)) = waiting.pop() {
                budget.spend(30)?;
                if items.insert(item)
                    && let Some(&symbol) = rules[rule].1.get(dot)
                {
                    budget.spend(60 + rules.len())?;
                    successors.entry(symbol).or_default().push((rule, dot + 1, then));
                    let letters = first(&rules[rule].1[dot + 1..], Some(then), &firsts);
                    for own in
                        (0..rules.len()).filter(|&own| Symbol::Variable(rules[own].0) == symbol)
                    {
                        waiting.extend(letters.iter().map(|&then| (own, 0, then)));
                    }
                }
            }
            let (mut reduced, complete) =
                (BTreeSet::new(), items.iter().filter(|it| it.1 == rules[it.0].1.len()));
            if complete
                .into_iter()
                .any(|it| !reduced.insert(it.2) || successors.contains_key(&Symbol::Letter(it.2)))
            {
                return Ok(false);
            }
            for mut kernel in successors.into_values() {
                kernel.sort_unstable();
                kernels.extend(seen.insert(kernel.clone()).then_some(kernel));
            }
            check_table::<[Item; 64]>(seen.len())?;
        }
        Ok(true)
    }
}

/// Each beginning of a rule's derivation, with the place that it has reached, taken over one more
/// symbol. Two for each place are enough.
fn extended(
    partial: Vec<(usize, Derivation)>,
    symbol: Symbol,
    word: &[Letter],
    chart: &FxHashMap<[usize; 3], Vec<Derivation>>,
) -> Vec<(usize, Derivation)> {
    let mut longer = Vec::<(usize, Derivation)>::new();
    for (at, before) in partial {
        let Symbol::Variable(variable) = symbol else {
            let fits = word.get(at).is_some_and(|&own| Symbol::Letter(own.into()) == symbol);
            longer.extend(fits.then_some((at + 1, before)));
            continue;
        };
        for end in at..=word.len() {
            for own in chart.get(&[variable, at, end]).into_iter().flatten() {
                if longer.iter().filter(|it| it.0 == end).count() < 2 {
                    longer.push((end, [&before[..], own].concat()));
                }
            }
        }
    }
    longer
}
