//! The translator that has learnt from sentences: a small network, run by `rten`.
//! `docs/network.md` says how it is built and trained.
//!
//! A text becomes [`input`] items, and a [`search`] writes Nile in [`moves`].

mod input;
mod lesson;
mod moves;
mod numerals;
mod search;
mod vocabulary;
mod weights;

pub use input::Item;
pub use lesson::{Lesson, sizes};
pub use weights::{install, was_missed};

use crate::base::alphabet::Alphabet;
use crate::language::syntax::Expr;

/// A longer text is left to the rules. Hardly any sentence that the network learnt from is.
const MAX_ITEMS: usize = 220;

#[derive(Default)]
pub struct Opinion {
    /// Likeliest first, each well formed and with its probability.
    pub readings: Vec<(Expr, f32)>,
    /// The probability that the text describes no language.
    pub none: f32,
}

pub fn items(text: &str, alphabet: &Alphabet) -> Vec<Item> {
    input::items(text, alphabet, std::array::from_fn(|slot| slot))
}

pub fn read(items: &[Item], alphabet: &Alphabet) -> Opinion {
    let search = |network: &_| {
        search::search(network, items, alphabet).expect("the weights fit this engine")
    };
    let is_short = items.len() <= MAX_ITEMS + alphabet.size();
    is_short.then(|| weights::with_network(search)).flatten().unwrap_or_default()
}
