//! The network's vocabulary.

use std::collections::BTreeSet;

use nile::sentences::network::{self, Item};
use nile::sentences::score::LabelledAnswer;

use crate::Fallible;

pub fn print(answers: &[LabelledAnswer]) -> Fallible<()> {
    let mut words = BTreeSet::new();
    for answer in answers {
        let items = network::items(&answer.text, &answer.labels()?.0);
        words.extend(items.into_iter().filter(Item::is_prose).map(|item| item.text));
    }
    words.iter().for_each(|word| println!("{word}"));
    Ok(())
}
