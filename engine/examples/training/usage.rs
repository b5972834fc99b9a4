//! Which rules earn their keep. One that no right reading needs only makes room for wrong ones.

use std::collections::{BTreeMap, BTreeSet};

use nile::sentences::rules;
use nile::sentences::score::{Fit, LabelledAnswer, fit};

use crate::Fallible;

pub fn print(answers: &[LabelledAnswer]) -> Fallible<()> {
    let mut counts = BTreeMap::<&str, [usize; 2]>::new();
    for answer in answers {
        let (alphabet, labels) = answer.labels()?;
        let Ok((parses, applied)) = rules::trace(&answer.text, &alphabet, answer.lang) else {
            continue;
        };
        let is_wrong = fit(&parses.readings[0].expr, &labels, &alphabet) == Fit::Differs;
        for line in BTreeSet::from_iter(applied.iter().map(|own| own.line)) {
            counts.entry(line).or_default()[usize::from(is_wrong)] += 1;
        }
    }
    counts.iter().for_each(|(line, [right, wrong])| println!("{right}\t{wrong}\t{line}"));
    Ok(())
}
