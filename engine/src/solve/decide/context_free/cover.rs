//! One grammar covers another if it can derive the other's right sides.
//!
//! Each variable A of the small grammar gets a set of variables X of the large one, with the claim
//! that X derives each word of A. A claim stays if X derives each right side of A, where a variable
//! on that side may stand for any in its own set. Claims are struck out until all stay. Those that are
//! left then hold, by induction on the height of a derivation from A. A variable that has no partner,
//! or only words for rules, is replaced by each of its right sides in turn.

use crate::base::budget::{Budget, Limited, check_table};
use crate::solve::grammars::{Cfg, Form, Symbol};

/// Variables without a partner that are spelt out in one right side.
const MAX_EXPANSIONS: usize = 12;

/// By the large grammar's variables.
type Partners = Vec<bool>;

struct Cover<'a> {
    small: &'a Cfg,
    large: Cfg,
    is_nullable: Partners,
    claims: Vec<Partners>,
    budget: &'a Budget,
}

/// Each variable of `small` must have a word.
pub fn covers(large: &Cfg, small: &Cfg, budget: &Budget) -> Limited<bool> {
    let large = large.binary();
    let is_nullable =
        large.shortest(budget)?.iter().map(|own| matches!(own, Some((0, _)))).collect();
    check_table::<bool>(large.rules.len().saturating_mul(small.rules.len()))?;
    let claims = vec![vec![true; large.rules.len()]; small.rules.len()];
    let mut cover = Cover { small, large, is_nullable, claims, budget };
    let order = small.components().concat();
    loop {
        let before = cover.claims.clone();
        for &left in &order {
            for form in &small.rules[left] {
                cover.claims[left] = cover.narrowed(cover.claims[left].clone(), form, 0)?;
            }
        }
        if !cover.claims[0][0] || cover.claims == before {
            return Ok(cover.claims[0][0]);
        }
    }
}

impl Cover<'_> {
    /// Those of `claimed` that derive the form.
    fn narrowed(&self, mut claimed: Partners, form: &Form, expanded: usize) -> Limited<Partners> {
        if !claimed.contains(&true) {
            return Ok(claimed);
        }
        let derivers = self.derivers(form)?;
        let mut doubtful = Partners::from_iter(
            claimed.iter().zip(&derivers).map(|(claimed, derives)| claimed & !derives),
        );
        let may_expand = |own: usize| {
            !self.claims[own].contains(&true)
                && !self.small.rules[own].iter().flatten().any(|it| *it == Symbol::Variable(own))
        };
        let is_last =
            |own: usize| self.small.rules[own].iter().flatten().all(|it| it.variable().is_none());
        let first = |test: &dyn Fn(usize) -> bool| {
            form.iter().position(|it| it.variable().is_some_and(test))
        };
        let place = first(&may_expand).or_else(|| first(&is_last));
        match place
            .and_then(|at| Some((at, form[at].variable()?)))
            .filter(|_| expanded < MAX_EXPANSIONS)
        {
            Some((at, variable)) => {
                for option in &self.small.rules[variable] {
                    doubtful = self.narrowed(
                        doubtful,
                        &[&form[..at], option, &form[at + 1..]].concat(),
                        expanded + 1,
                    )?;
                }
            }
            None => doubtful.fill(false),
        }
        (0..claimed.len()).for_each(|own| claimed[own] &= derivers[own] || doubtful[own]);
        Ok(claimed)
    }

    /// The chart of Cocke, Younger and Kasami, over a form in place of a word.
    fn derivers(&self, form: &[Symbol]) -> Limited<Partners> {
        let (count, width) = (self.large.rules.len(), form.len() + 1);
        check_table::<bool>((width * width).saturating_mul(count))?;
        self.budget.spend(width * width * (20 + count / 8))?;
        let mut chart = vec![self.is_nullable.clone(); width * width];
        for (start, end) in
            (1..width).flat_map(|len| (0..width - len).map(move |start| (start, start + len)))
        {
            let own = form[start].variable().filter(|_| end == start + 1);
            chart[start * width + end] =
                own.map_or(vec![false; count], |own| self.claims[own].clone());
            let mut has_grown = true;
            while std::mem::take(&mut has_grown) {
                self.budget.spend(self.large.size() * (1 + end - start))?;
                for (left, right) in self.large.all_rules() {
                    let derives = |symbol: Symbol, start: usize, end: usize| match symbol {
                        Symbol::Variable(own) => chart[start * width + end][own],
                        letter => end == start + 1 && form[start] == letter,
                    };
                    let is_new = !chart[start * width + end][left]
                        && match right[..] {
                            [only] => derives(only, start, end),
                            [one, other] => (start..=end)
                                .any(|cut| derives(one, start, cut) && derives(other, cut, end)),
                            _ => false,
                        };
                    chart[start * width + end][left] |= is_new;
                    has_grown |= is_new;
                }
            }
        }
        Ok(chart.swap_remove(form.len()))
    }
}
