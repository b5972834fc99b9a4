//! How often a grammar's words can use each letter, as a finite union of linear sets (Parikh, 1966).
//!
//! With the order of letters forgotten, a grammar is a system of polynomial equations over such sets.
//! Newton's method reaches its least solution in as many rounds as a group has variables (Hopkins and
//! Kozen, 1999; Esparza, Kiefer and Luttenberger, 2010). A star doubles the sets at worst.

use crate::base::budget::{Budget, Exhausted, Limited};
use crate::solve::grammars::{Cfg, Symbol, variables};

const MAX_LINEAR_SETS: usize = 150;
/// So that no count overflows.
const MAX_COUNT: u32 = 1 << 20;

type Counts = Vec<u32>;

/// The base, plus any number of each period. No period is zero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinearSet {
    pub base: Counts,
    pub periods: Vec<Counts>,
}

type Semilinear = Vec<LinearSet>;

struct Algebra<'a> {
    letters: usize,
    budget: &'a Budget,
}

/// Of each variable. Each must have a word.
pub fn images(grammar: &Cfg, letters: usize, budget: &Budget) -> Limited<Vec<Semilinear>> {
    let algebra = Algebra { letters, budget };
    let mut values = vec![Semilinear::new(); grammar.rules.len()];
    for members in grammar.components() {
        let place = |variable: usize| members.iter().position(|&own| own == variable);
        let forms = || members.iter().flat_map(|&own| &grammar.rules[own]);
        let is_linear = forms().all(|form| variables(form).filter_map(place).count() < 2);
        budget.spend(members.len().pow(2) * 30)?;
        for _ in 0..if is_linear { 1 } else { members.len() + 1 } {
            // A row for each member: a factor for each member, and then the constant.
            let mut rows = vec![vec![Semilinear::new(); members.len() + 1]; members.len()];
            for (row, &left) in rows.iter_mut().zip(&members) {
                for form in &grammar.rules[left] {
                    let holes = form
                        .iter()
                        .enumerate()
                        .filter_map(|(at, it)| Some((at, place(it.variable()?)?)));
                    for (hole, column) in holes.chain([(usize::MAX, members.len())]) {
                        let mut product = algebra.one();
                        for (_, &symbol) in form.iter().enumerate().filter(|it| it.0 != hole) {
                            product = match symbol {
                                Symbol::Letter(letter) => {
                                    algebra.sum(&product, &algebra.letter(letter))?
                                }
                                Symbol::Variable(own) => algebra.sum(&product, &values[own])?,
                            };
                        }
                        algebra.include(&mut row[column], product)?;
                    }
                }
            }
            let solved = algebra.solved(rows)?;
            let mut has_grown = false;
            for (&member, value) in members.iter().zip(solved) {
                has_grown |= algebra.include(&mut values[member], value)?;
            }
            if !has_grown {
                break;
            }
        }
    }
    Ok(values)
}

impl Algebra<'_> {
    fn one(&self) -> Semilinear {
        vec![LinearSet { base: vec![0; self.letters], periods: Vec::new() }]
    }

    fn letter(&self, letter: usize) -> Semilinear {
        let mut own = self.one();
        own[0].base[letter] = 1;
        own
    }

    /// The least solution of linear equations, by Gauss's elimination with Arden's rule.
    fn solved(&self, mut rows: Vec<Vec<Semilinear>>) -> Limited<Vec<Semilinear>> {
        for own in 0..rows.len() {
            let repeated = self.star(&std::mem::take(&mut rows[own][own]))?;
            let row = rows[own]
                .iter()
                .map(|entry| self.sum(&repeated, entry))
                .collect::<Limited<Vec<_>>>()?;
            for other in &mut rows {
                let factor = std::mem::take(&mut other[own]);
                for (entry, added) in other.iter_mut().zip(&row) {
                    self.include(entry, self.sum(&factor, added)?)?;
                }
            }
            rows[own] = row;
        }
        Ok(rows.into_iter().filter_map(|mut row| row.pop()).collect())
    }

    fn sum(&self, left: &Semilinear, right: &Semilinear) -> Limited<Semilinear> {
        self.budget.spend(2)?;
        let mut all = Semilinear::new();
        for (one, other) in left.iter().flat_map(|one| right.iter().map(move |other| (one, other)))
        {
            let base =
                Counts::from_iter(one.base.iter().zip(&other.base).map(|(one, other)| one + other));
            if base.iter().any(|&count| count > MAX_COUNT) {
                return Err(Exhausted::Overflow);
            }
            self.include(
                &mut all,
                vec![self.linear(base, [&one.periods[..], &other.periods].concat())?],
            )?;
        }
        Ok(all)
    }

    fn star(&self, repeated: &Semilinear) -> Limited<Semilinear> {
        let mut all = self.one();
        for LinearSet { base, periods } in repeated {
            let (mut own, periods) = (self.one(), [periods, std::slice::from_ref(base)].concat());
            self.include(&mut own, vec![self.linear(base.clone(), periods)?])?;
            all = self.sum(&all, &own)?;
        }
        Ok(all)
    }

    /// Without the periods that the others add up to.
    fn linear(&self, base: Counts, mut periods: Vec<Counts>) -> Limited<LinearSet> {
        self.budget.spend(40 + 10 * self.letters * (1 + periods.len()))?;
        periods.sort_by_key(|period| (period.iter().sum::<u32>(), period.clone()));
        let mut kept = Vec::new();
        for period in periods {
            if !self.spans(&kept, &period)? {
                kept.push(period);
            }
        }
        Ok(LinearSet { base, periods: kept })
    }

    /// Whether some sum of the periods is `target`.
    fn spans(&self, periods: &[Counts], target: &[u32]) -> Limited<bool> {
        let (mut rest, is_zero) = (Some(target.to_vec()), target.iter().all(|&count| count == 0));
        let Some((first, others)) = periods.split_first().filter(|_| !is_zero) else {
            return Ok(is_zero);
        };
        while let Some(own) = rest {
            self.budget.spend(20 + self.letters)?;
            if self.spans(others, &own)? {
                return Ok(true);
            }
            rest = minus(&own, first);
        }
        Ok(false)
    }

    /// False means only that it is not plain to see.
    fn covers(&self, large: &LinearSet, small: &LinearSet) -> Limited<bool> {
        self.budget.spend(10 + self.letters)?;
        let Some(offset) = minus(&small.base, &large.base) else { return Ok(false) };
        for target in small.periods.iter().chain([&offset]) {
            if !self.spans(&large.periods, target)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Adds to a union. Returns whether that may have grown.
    fn include(&self, all: &mut Semilinear, mut added: Semilinear) -> Limited<bool> {
        let mut has_grown = false;
        'next: while let Some(own) = added.pop() {
            for known in all.iter() {
                if self.covers(known, &own)? {
                    continue 'next;
                }
            }
            has_grown = true;
            for place in (0..all.len()).rev() {
                if self.covers(&own, &all[place])? {
                    all.remove(place);
                } else if let Some(whole) =
                    joined(&own, &all[place]).or_else(|| joined(&all[place], &own))
                {
                    all.remove(place);
                    added.push(whole);
                    continue 'next;
                }
            }
            all.push(own);
        }
        if all.len() > MAX_LINEAR_SETS { Err(Exhausted::Memory) } else { Ok(has_grown) }
    }
}

/// If `none` has a period p not at all, and `some` has it at least once, and they agree otherwise.
fn joined(none: &LinearSet, some: &LinearSet) -> Option<LinearSet> {
    let step = minus(&some.base, &none.base).filter(|step| some.periods.contains(step))?;
    let others = some.periods.iter().filter(|period| **period != step);
    others
        .eq(&none.periods)
        .then(|| LinearSet { base: none.base.clone(), periods: some.periods.clone() })
}

fn minus(left: &[u32], right: &[u32]) -> Option<Counts> {
    left.iter().zip(right).map(|(left, right)| left.checked_sub(*right)).collect()
}
