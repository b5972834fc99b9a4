//! Finds a rational point with `sum ≥ 0` for each given sum: the simplex method on a dense tableau
//! of exact fractions, with Bland's rule against cycling.
//! The method (Dantzig, 1947) walks from corner to corner of the region. That is exponential at worst,
//! and takes a few steps a row in practice.

use super::formula::{Sum, Var};
use super::linear::{add, gcd, multiply};
use crate::base::budget::{Budget, Limited, check_table};

pub struct Point {
    /// Numerator and positive denominator. A variable that isn't listed is 0.
    pub values: Vec<(Var, i64, i64)>,
    /// The places of the sums that are 0 here and define the point.
    pub tight: Vec<usize>,
}

/// The variables come first in this order, then the sums.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Name {
    Variable(Var),
    Sum(usize),
}

/// `name · denominator = Σ cells[c] · columns[c] + the last cell`.
struct Row {
    name: Name,
    denominator: i64,
    cells: Vec<i64>,
}

struct Tableau {
    rows: Vec<Row>,
    /// These are all 0 at the current point.
    columns: Vec<Name>,
}

pub fn feasible_point(sums: &[Sum], budget: &Budget) -> Limited<Option<Point>> {
    let mut tableau = Tableau::new(sums, budget)?;
    // Variables have no sign, so they leave the columns for good.
    for column in 0..tableau.columns.len() {
        let candidates = tableau.constraints().filter(|(_, row)| row.cells[column] != 0);
        let sparsest = candidates.min_by_key(|(index, _)| sums[*index].terms().len());
        if let Some((row, _)) = sparsest {
            tableau.pivot(row, column, budget)?;
        }
    }
    while let Some((index, row)) =
        tableau.constraints().filter(|(_, row)| row.value() < 0).min_by_key(|(_, row)| row.name)
    {
        let raising = (0..tableau.columns.len()).filter(|&column| row.cells[column] > 0);
        let Some(column) = raising.min_by_key(|&column| tableau.columns[column]) else {
            return Ok(None);
        };
        tableau.pivot(index, column, budget)?;
    }
    Ok(Some(tableau.point()))
}

impl Row {
    fn value(&self) -> i64 {
        self.cells[self.cells.len() - 1]
    }

    fn reduce(&mut self) {
        let mut divisor = self.denominator;
        for &cell in &self.cells {
            if divisor == 1 {
                return;
            }
            divisor = gcd(cell, divisor);
        }
        self.denominator /= divisor;
        self.cells.iter_mut().for_each(|cell| *cell /= divisor);
    }
}

impl Tableau {
    fn new(sums: &[Sum], budget: &Budget) -> Limited<Self> {
        let mut variables: Vec<Var> = sums.iter().flat_map(Sum::keys).collect();
        variables.sort_unstable();
        variables.dedup();
        let cells = sums.len().saturating_mul(variables.len() + 1);
        check_table::<i64>(cells)?;
        budget.spend(2 * cells + 30 * sums.len())?;
        let row = |(index, sum): (usize, &Sum)| {
            let mut cells = vec![0; variables.len() + 1];
            cells[variables.len()] = sum.constant;
            for &(var, factor) in sum.terms() {
                cells[variables.partition_point(|&other| other < var)] = factor;
            }
            Row { name: Name::Sum(index), denominator: 1, cells }
        };
        Ok(Self {
            rows: sums.iter().enumerate().map(row).collect(),
            columns: variables.iter().copied().map(Name::Variable).collect(),
        })
    }

    fn constraints(&self) -> impl Iterator<Item = (usize, &Row)> {
        self.rows.iter().enumerate().filter(|(_, row)| matches!(row.name, Name::Sum(_)))
    }

    fn pivot(&mut self, index: usize, column: usize, budget: &Budget) -> Limited<()> {
        budget.spend(self.rows.len() + self.columns.len())?;
        let row = &mut self.rows[index];
        std::mem::swap(&mut row.name, &mut self.columns[column]);
        let pivot = std::mem::replace(&mut row.cells[column], -row.denominator);
        row.denominator = pivot.abs();
        row.cells.iter_mut().for_each(|cell| *cell *= -pivot.signum());
        let denominator = row.denominator;
        let solved: Vec<(usize, i64)> =
            row.cells.iter().copied().enumerate().filter(|&(_, cell)| cell != 0).collect();

        for (_, other) in self.rows.iter_mut().enumerate().filter(|(own, _)| *own != index) {
            let factor = std::mem::take(&mut other.cells[column]);
            if factor == 0 {
                continue;
            }
            if denominator != 1 {
                other.denominator = multiply(other.denominator, denominator)?;
                for cell in &mut other.cells {
                    *cell = multiply(*cell, denominator)?;
                }
            }
            for &(place, cell) in &solved {
                other.cells[place] = add(other.cells[place], multiply(cell, factor)?)?;
            }
            budget.spend(
                solved.len() + if other.denominator == 1 { 0 } else { 3 * other.cells.len() },
            )?;
            other.reduce();
        }
        Ok(())
    }

    fn point(&self) -> Point {
        let value = |row: &Row| match row.name {
            Name::Variable(var) => Some((var, row.value(), row.denominator)),
            Name::Sum(_) => None,
        };
        let tight = |name: &Name| match *name {
            Name::Sum(index) => Some(index),
            Name::Variable(_) => None,
        };
        Point {
            values: self.rows.iter().filter_map(value).collect(),
            tight: self.columns.iter().filter_map(tight).collect(),
        }
    }
}
