//! The paper's table. `docs/models.md` defines each column.

use std::io::{self, Write};

use nile::base::budget::Budget;
use nile::language::syntax::Expr;
use nile::notation::Given;
use nile::solve::decide::Verdict;
use nile::tutor::explain::diff::diff;

use super::Case;
use super::method::Said;

pub const STEPS: u64 = 100_000_000;
/// The words that decide “complete” and “sound”, shortest first.
const EXAMPLE_WORDS: usize = 500;
const COLUMNS: [&str; 5] = ["RQ1 verdict", "RQ2 meaning", "RQ3 shape", "complete", "sound"];

/// One for each column. `None` where it does not apply.
pub type Marks = [Option<bool>; 5];

pub fn marks(case: &Case, said: &Said, translates: bool, max_distance: usize) -> Marks {
    // The paper leaves out what is no description.
    if case.labels.is_empty() {
        return [None; 5];
    }
    let verdict = |left: &Given, right: &Given| {
        left.compare(right, &case.alphabet, &Budget::new(STEPS))
            .map_or(Verdict::Undecided { checked_len: 0 }, |found| found.verdict)
    };
    let labels: Vec<Given> = case.labels.iter().cloned().map(Given::Nile).collect();
    let has_right_verdict = case.exercise.as_ref().map(|(_, solution)| {
        let is_right = |readings: &[Given]| {
            readings.iter().any(|reading| verdict(solution, reading) != Verdict::Different)
        };
        match said {
            Said::Readings(readings) => is_right(readings) == is_right(&labels),
            Said::Opinion(opinion) => *opinion == is_right(&labels),
            _ => false,
        }
    });
    let Said::Readings(readings) = said else {
        let missed = translates.then_some(false);
        return [has_right_verdict, missed, missed, missed, missed];
    };
    let first = &readings[0];
    let meant: Vec<usize> = (0..labels.len())
        .filter(|&label| verdict(&labels[label], first) != Verdict::Different)
        .collect();
    let has_shape = first.to_nile().is_some_and(|expr| {
        meant.iter().any(|&label| distance(&expr, &case.labels[label]) <= max_distance)
    });
    let [complete, sound] =
        on_examples(case, &labels[meant.first().copied().unwrap_or(0)], first).unwrap_or_default();
    [has_right_verdict, Some(!meant.is_empty()), Some(has_shape), Some(complete), Some(sound)]
}

/// How many nodes of the two trees the diff does not pair with an equal one.
fn distance(reading: &Expr, label: &Expr) -> usize {
    let found = diff(reading, label);
    found
        .attempt
        .iter()
        .chain(&found.target)
        .filter(|change| **change != nile::tutor::explain::diff::Change::Same)
        .count()
}

fn on_examples(case: &Case, label: &Given, reading: &Given) -> Option<[bool; 2]> {
    let (mut label, mut reading) =
        (label.acceptor(&case.alphabet).ok()?, reading.acceptor(&case.alphabet).ok()?);
    let (budget, mut counts) = (Budget::new(STEPS), [[0; 2]; 2]);
    for word in case.alphabet.words().take(EXAMPLE_WORDS) {
        counts[usize::from(label.accepts(&word, &budget).ok()?)]
            [usize::from(reading.accepts(&word, &budget).ok()?)] += 1;
    }
    let [[wrong_rejected, wrong_accepted], [right_rejected, _]] = counts;
    Some([right_rejected == 0, wrong_accepted == 0 || wrong_rejected > wrong_accepted])
}

pub fn write_table(
    out: &mut impl Write,
    rows: &[(Option<&str>, Marks)],
    order: &[&str],
) -> io::Result<()> {
    writeln!(
        out,
        "{:8}{:>8}{}",
        "",
        "answers",
        COLUMNS.map(|name| format!("{name:>20}")).concat()
    )?;
    let mut write_row = |name: &str, belongs: &dyn Fn(Option<&str>) -> bool| {
        let own: Vec<&Marks> = rows
            .iter()
            .filter(|row| belongs(row.0) && row.1 != [None; 5])
            .map(|row| &row.1)
            .collect();
        let cell = |column: usize| {
            let marks: Vec<bool> = own.iter().filter_map(|marks| marks[column]).collect();
            format!("{:>20}", percentage(marks.iter().filter(|&&hit| hit).count(), marks.len()))
        };
        if own.is_empty() {
            Ok(())
        } else {
            writeln!(
                out,
                "{name:8}{:8}{}",
                own.len(),
                String::from_iter((0..COLUMNS.len()).map(cell))
            )
        }
    };
    order.iter().try_for_each(|&id| write_row(id, &|exercise| exercise == Some(id)))?;
    write_row("other", &|exercise| exercise.is_none())?;
    write_row("all", &|_| true)?;
    writeln!(
        out,
        "In percent, with 95% Wilson intervals. Texts that are no description are left out."
    )
}

fn percentage(hits: usize, total: usize) -> String {
    const Z: f64 = 1.96;
    if total == 0 {
        return "–".into();
    }
    let (hits, total) = (hits as f64, total as f64);
    let spread = Z * (hits * (total - hits) / total + Z * Z / 4.0).sqrt();
    let [low, high] = [-spread, spread]
        .map(|offset| (100.0 * (hits + Z * Z / 2.0 + offset) / (total + Z * Z)).abs());
    format!("{:.1} ({low:.1}–{high:.1})", 100.0 * hits / total)
}

#[cfg(test)]
mod tests {
    #[test]
    fn intervals_match_published_ones() {
        // Newcombe, “Two-sided confidence intervals for the single proportion” (1998), table I.
        let found =
            [(81, 263), (0, 20), (1, 29)].map(|(hits, total)| super::percentage(hits, total));
        assert_eq!(found, ["30.8 (25.5–36.6)", "0.0 (0.0–16.1)", "3.4 (0.6–17.2)"]);
    }
}
