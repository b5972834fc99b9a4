//! How one answer fared, and the five measures of a translator.

use std::io::{self, Write};

use nile::base::budget::Budget;
use nile::language::syntax::{self, Expr};
use nile::notation::Given;
use nile::sentences::score::{Fit, Outcome, fit, score};
use nile::solve::decide::Verdict;

use super::method::Said;
use super::{Case, paper};

pub struct Fared {
    pub outcome: Outcome,
    is_description: bool,
    /// Of each reading or guess, in order.
    pub fits: Vec<Fit>,
    is_sure: bool,
    /// For a wrong answer or a non-description: whether the solution is among what is offered.
    is_flattered: Option<bool>,
}

impl Fared {
    pub fn of(case: &Case, said: &Said) -> Self {
        let offered = match said {
            Said::Readings(offered) | Said::Guesses(offered) => &offered[..],
            _ => &[],
        };
        let fits = Vec::from_iter(offered.iter().map(|own| fit_of(own, &case.labels, case)));
        let is_sure = matches!(said, Said::Readings(_));
        let outcome = match said {
            Said::Failed(_) => Outcome::Declined,
            _ => score(fits.first().copied().filter(|_| is_sure), &case.labels),
        };
        let own =
            case.answer.solution.as_ref().and_then(|nile| syntax::parse(nile, &case.alphabet).ok());
        let solution = own.or_else(|| case.exercise.as_ref()?.1.to_nile());
        let solution =
            solution.filter(|own| fit(own, &case.labels, &case.alphabet) == Fit::Differs);
        let is_flattered = solution.map(|solution| {
            offered
                .iter()
                .any(|own| fit_of(own, std::slice::from_ref(&solution), case) != Fit::Differs)
        });
        Self { outcome, is_description: !case.labels.is_empty(), fits, is_sure, is_flattered }
    }
}

fn fit_of(reading: &Given, labels: &[Expr], case: &Case) -> Fit {
    let with = |label: &Expr| {
        let found = reading.compare(
            &Given::Nile(label.clone()),
            &case.alphabet,
            &Budget::new(paper::STEPS),
        );
        match found.map(|found| found.verdict) {
            Ok(Verdict::Equivalent(_)) => Fit::Proved,
            Ok(Verdict::Undecided { .. }) => Fit::Unproved,
            _ => Fit::Differs,
        }
    };
    match reading {
        Given::Nile(expr) => fit(expr, labels, &case.alphabet),
        Given::Notation(_) => labels.iter().map(with).max().unwrap_or(Fit::Differs),
    }
}

pub fn write(out: &mut impl Write, all: &[Fared]) -> io::Result<()> {
    let is_fair = |fit: &Fit| *fit != Fit::Differs;
    let of_descriptions = |holds: &dyn Fn(&Fared) -> bool| {
        Vec::from_iter(all.iter().filter(|own| own.is_description).map(holds))
    };
    let measures = [
        (
            "The right meaning is a reading or a guess",
            of_descriptions(&|own| own.fits.iter().any(is_fair)),
        ),
        ("It comes first", of_descriptions(&|own| own.fits.first().is_some_and(is_fair))),
        ("It needs no confirming", of_descriptions(&|own| own.is_sure && is_fair(&own.fits[0]))),
        (
            "A verdict on a wrong reading",
            all.iter().map(|own| own.outcome == Outcome::Misread).collect(),
        ),
        (
            "A wrong answer is offered the solution",
            all.iter().filter_map(|own| own.is_flattered).collect(),
        ),
    ];
    for (name, cases) in measures {
        let (count, total) = (cases.iter().filter(|holds| **holds).count(), cases.len());
        writeln!(
            out,
            "{name:42}{count:6} of {total:<6}{:6.1}%",
            100.0 * count as f64 / total.max(1) as f64
        )?;
    }
    let unproved =
        all.iter().filter(|own| own.fits.iter().find(|own| is_fair(own)) == Some(&Fit::Unproved));
    writeln!(
        out,
        "Counted as right because no word tells it from its label, with no proof: {}",
        unproved.count()
    )
}
