//! That a grammar lacks no word, by induction on the word's length.
//!
//! Each variable has a claim: a set of words that it is said to derive. A claim stays if each of its
//! words can be cut along one of the variable's rules, so that each variable's piece is in its own
//! claim. No rule is empty or a lone variable, so the pieces are shorter than the word. Claims are
//! struck out until all stay, and those that are left hold by induction. A variable whose claim
//! was struck out stands for its rules.
//!
//! A word is a walk of its letters' weights. Heights near its start and its end are told apart, and
//! the others fall into at most three wide cells. Each real walk has a path through the cells, and a
//! cut counts only if it fits at all heights that its cells stand for. So finite automata decide it.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::claims::{self, Claim, FAR};
use crate::base::budget::{Budget, Limited, check_table};
use crate::solve::automata::State;
use crate::solve::grammars::{Cfg, Form, Symbol};

/// How far from the walk's start and end heights are told apart.
const NEAR: i64 = (FAR - 2) / 2;
/// Of the symbols that are still to be matched, once variables have been replaced by their rules.
const MAX_PENDING: usize = 10;

/// The cells for the walks with one total. A cell is named by its height.
struct Line {
    total: i64,
    /// The lowest, the highest, and for a far total the one between start and end.
    wide: Vec<i64>,
}

/// Symbols that are still to be matched, as a place in `Cutter::rests`.
type Rest = u32;
const NOTHING: Rest = 0;

/// A piece that is being read: its symbol with those after it, its first cell, and its claim's state.
type Piece = (Rest, i64, State);

struct Cutter<'a> {
    /// By variable, with no lone variable.
    forms: Vec<Vec<Form>>,
    claims: Vec<Option<Claim>>,
    weights: &'a [i64],
    /// Each a first symbol, the others, and the number of all.
    rests: Vec<(Symbol, Rest, usize)>,
    places: FxHashMap<(Symbol, Rest), Rest>,
    /// What a rest may start with, once struck variables are replaced.
    openings: FxHashMap<Rest, Vec<Rest>>,
    budget: &'a Budget,
}

/// Whether the grammar has each word of `goal`, and ε if that is needed.
pub fn has_all(
    grammar: &Cfg,
    goal: &Claim,
    needs_empty_word: bool,
    weights: &[i64],
    budget: &Budget,
) -> Limited<bool> {
    let (grammar, has_empty_word) = grammar.without_epsilon(budget)?;
    if needs_empty_word && !has_empty_word {
        return Ok(false);
    }
    let mut cutter = Cutter {
        forms: (0..grammar.rules.len())
            .map(|own| without_units(&grammar, own, budget))
            .collect::<Limited<_>>()?,
        claims: claims::guessed(&grammar, weights, &goal.dfa, budget)?
            .into_iter()
            .map(Some)
            .collect(),
        weights,
        rests: vec![(Symbol::Letter(0), NOTHING, 0)],
        places: FxHashMap::default(),
        openings: FxHashMap::default(),
        budget,
    };
    let (order, mut has_struck) = (grammar.components().concat(), true);
    while std::mem::take(&mut has_struck) {
        for &variable in &order {
            if let Some(claim) = cutter.claims[variable].clone().filter(|own| !own.is_fact)
                && !cutter.cuts(&claim, &cutter.forms[variable].clone())?
            {
                (cutter.claims[variable], has_struck) = (None, true);
                cutter.openings.clear();
            }
        }
    }
    cutter.cuts(goal, &[&cutter.forms[0][..], &[vec![Symbol::Variable(0)]]].concat())
}

fn without_units(grammar: &Cfg, variable: usize, budget: &Budget) -> Limited<Vec<Form>> {
    let (mut seen, mut waiting, mut forms) = (FxHashSet::default(), vec![variable], Vec::new());
    while let Some(own) = waiting.pop() {
        for form in grammar.rules[own].iter().filter(|_| !seen.contains(&own)) {
            budget.spend(30)?;
            match form[..] {
                [Symbol::Variable(next)] => waiting.push(next),
                _ => forms.push(form.clone()),
            }
        }
        seen.insert(own);
    }
    Ok(forms)
}

impl Line {
    fn new(total: i64) -> Self {
        let ends = [total.min(0) - NEAR - 1, total.max(0) + NEAR + 1];
        let between = (total.abs() == FAR).then_some(total / 2);
        Self { total, wide: ends.into_iter().chain(between).collect() }
    }

    /// Where a letter of this weight may lead. A walk may stay in a wide cell.
    fn steps(&self, cell: i64, weight: i64) -> Vec<i64> {
        let mut cells = vec![cell];
        for _ in 0..weight.abs() {
            let onward =
                cells.iter().map(|own| (own + weight.signum()).clamp(self.wide[0], self.wide[1]));
            let staying = cells.iter().copied().filter(|own| self.wide.contains(own));
            cells = onward.chain(staying).collect();
            cells.sort_unstable();
            cells.dedup();
        }
        cells
    }

    /// The least and the greatest sum of a piece from one cell to the other.
    fn sums(&self, from: i64, to: i64) -> [i64; 2] {
        let is_wide = self.wide.iter().any(|own| (from.min(to)..=from.max(to)).contains(own));
        let sum = to - from;
        [
            if is_wide && sum <= 0 { -i64::MAX } else { sum },
            if is_wide && sum >= 0 { i64::MAX } else { sum },
        ]
    }
}

impl Cutter<'_> {
    /// Whether each word of the claim can be cut along one of the forms.
    fn cuts(&mut self, claim: &Claim, forms: &[Form]) -> Limited<bool> {
        let mut firsts = Vec::new();
        for form in forms {
            let rest = self.rest(form, NOTHING);
            self.open(rest, 0, &mut firsts)?;
        }
        firsts.sort_unstable();
        firsts.dedup();
        let is_possible =
            |total: &&i64| **total == 0 || self.weights.iter().any(|own| own * **total > 0);
        for total in Vec::from_iter(claim.totals.iter().filter(is_possible)) {
            if !self.cuts_on(&Line::new(*total), claim, &firsts)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The subset construction. Of two sets of pieces in one place, only the smaller one can fail first.
    fn cuts_on(&mut self, line: &Line, claim: &Claim, firsts: &[Piece]) -> Limited<bool> {
        let mut least = FxHashMap::<(i64, State), Vec<Vec<Piece>>>::default();
        let (mut waiting, dead) =
            (VecDeque::from([(0, 0, firsts.to_vec())]), claim.dfa.sink(false));
        while let Some((from, state, pieces)) = waiting.pop_front() {
            for (letter, &next) in
                claim.dfa.row(state).iter().enumerate().filter(|it| Some(*it.1) != dead)
            {
                for cell in line.steps(from, self.weights[letter]) {
                    let (later, is_whole) = self.read(line, &pieces, letter, cell)?;
                    if cell == line.total && claim.dfa.is_accepting(next) && !is_whole {
                        return Ok(false);
                    }
                    let ([low, high], known) =
                        (line.sums(0, cell), least.entry((cell, next)).or_default());
                    self.budget.spend(known.len() * (4 + later.len() / 2))?;
                    let may_go_on = low <= claim.inner[1] && high >= claim.inner[0];
                    if may_go_on && !known.iter().any(|own| is_subset(own, &later)) {
                        known.retain(|own| !is_subset(&later, own));
                        known.push(later.clone());
                        check_table::<Piece>(waiting.len() * (4 + later.len()))?;
                        waiting.push_back((cell, next, later));
                    }
                }
            }
        }
        Ok(true)
    }

    /// The pieces after a letter that leads to this cell, and whether a form may end with it.
    fn read(
        &mut self,
        line: &Line,
        pieces: &[Piece],
        letter: usize,
        cell: i64,
    ) -> Limited<(Vec<Piece>, bool)> {
        self.budget.spend(60 + 20 * pieces.len())?;
        let (mut later, mut is_whole) = (Vec::new(), false);
        for &(rest, start, state) in pieces {
            let (symbol, after, _) = self.rests[rest as usize];
            let may_end = match symbol.variable().and_then(|own| self.claims[own].as_ref()) {
                None => symbol == Symbol::Letter(letter),
                Some(claim) => {
                    let (next, [low, high]) =
                        (claim.dfa.step(state, letter), line.sums(start, cell));
                    if claim.dfa.settled(next) != Some(false)
                        && low >= claim.inner[0]
                        && high <= claim.inner[1]
                    {
                        later.push((rest, start, next));
                    }
                    let mut totals = low.clamp(-FAR, FAR)..=high.clamp(-FAR, FAR);
                    claim.dfa.is_accepting(next) && totals.all(|own| claim.totals.contains(&own))
                }
            };
            is_whole |= may_end && after == NOTHING;
            if may_end && after != NOTHING {
                self.open(after, cell, &mut later)?;
            }
        }
        later.sort_unstable();
        later.dedup();
        Ok((later, is_whole))
    }

    /// Starts the first piece of a rest in this cell.
    fn open(&mut self, rest: Rest, cell: i64, pieces: &mut Vec<Piece>) -> Limited<()> {
        if !self.openings.contains_key(&rest) {
            let (mut seen, mut waiting, mut found) = (FxHashSet::default(), vec![rest], Vec::new());
            while let Some(own) = waiting.pop() {
                self.budget.spend(60)?;
                let (symbol, after, len) = self.rests[own as usize];
                match symbol.variable().filter(|&it| self.claims[it].is_none()) {
                    _ if !seen.insert(own) => {}
                    None => found.push(own),
                    Some(struck) => {
                        for form in self.forms[struck]
                            .clone()
                            .iter()
                            .filter(|it| len + it.len() <= MAX_PENDING)
                        {
                            waiting.push(self.rest(form, after));
                        }
                    }
                }
            }
            self.openings.insert(rest, found);
        }
        self.budget.spend(10 * self.openings[&rest].len())?;
        for &own in &self.openings[&rest] {
            // Where a piece started matters only if its sum does.
            let claim =
                self.rests[own as usize].0.variable().and_then(|it| self.claims[it].as_ref());
            pieces.push((own, if claim.is_some_and(|it| !it.is_fact) { cell } else { 0 }, 0));
        }
        Ok(())
    }

    fn rest(&mut self, form: &[Symbol], after: Rest) -> Rest {
        form.iter().rfold(after, |after, &symbol| {
            *self.places.entry((symbol, after)).or_insert_with(|| {
                self.rests.push((symbol, after, 1 + self.rests[after as usize].2));
                self.rests.len() as Rest - 1
            })
        })
    }
}

/// Both are sorted.
fn is_subset(small: &[Piece], large: &[Piece]) -> bool {
    let mut rest = large.iter();
    small.len() <= large.len()
        && small.iter().all(|own| rest.find(|other| *other >= own) == Some(own))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_real_walk_has_a_path_through_the_cells_with_its_sums() {
        for seed in 0..500 {
            let mut random = fastrand::Rng::with_seed(seed);
            let weights = Vec::from_iter((0..25).map(|_| random.i64(-3..=3)));
            let heights = Vec::from_iter((0..=25).map(|len| weights[..len].iter().sum::<i64>()));
            let (total, line) = (heights[25], Line::new(heights[25].clamp(-FAR, FAR)));
            let cell = |height: i64| match height * total.signum() {
                along if total.abs() < FAR || along <= NEAR => {
                    height.clamp(line.wide[0], line.wide[1])
                }
                along if along < total.abs() - NEAR => line.wide[2],
                _ => (height - total + line.total).clamp(line.wide[0], line.wide[1]),
            };
            for (at, &weight) in weights.iter().enumerate() {
                assert!(line.steps(cell(heights[at]), weight).contains(&cell(heights[at + 1])));
                for &end in &heights[at..] {
                    let [low, high] = line.sums(cell(heights[at]), cell(end));
                    assert!((low..=high).contains(&(end - heights[at])), "{heights:?}");
                }
            }
        }
    }
}
