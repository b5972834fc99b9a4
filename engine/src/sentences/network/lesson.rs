//! One example for the training script, which knows neither words nor Nile.

use serde::Serialize;

use super::input::{FEATURE_ROWS, MAX_FEATURES, SYMBOL_SLOTS, items};
use super::moves::{Move, NONE, NUMBER, PIECES, WORD, moves};
use crate::base::alphabet::Alphabet;
use crate::language::syntax::Expr;

/// What the script must know to build the network.
#[derive(Serialize)]
pub struct Sizes {
    feature_rows: u32,
    max_features: usize,
    pieces: usize,
    word: usize,
    number: usize,
}

pub fn sizes() -> Sizes {
    let (feature_rows, max_features) = (FEATURE_ROWS, MAX_FEATURES);
    Sizes { feature_rows, max_features, pieces: PIECES.len(), word: WORD, number: NUMBER }
}

#[derive(Serialize)]
pub struct Lesson {
    /// The features of each item.
    pub items: Vec<Vec<u32>>,
    /// Each move's piece, and the items that it may point at.
    pub moves: Vec<(usize, Vec<usize>)>,
}

impl Lesson {
    /// Without a label, the text describes nothing. `None` if the network could not write the label.
    pub fn new(
        text: &str,
        alphabet: &Alphabet,
        label: Option<&Expr>,
        random: &mut fastrand::Rng,
    ) -> Option<Self> {
        let mut slots: [usize; SYMBOL_SLOTS] = std::array::from_fn(|slot| slot);
        // Mostly the first few are shuffled, since most alphabets are small.
        let shuffled =
            if random.u8(..10) == 0 { SYMBOL_SLOTS } else { alphabet.size().min(SYMBOL_SLOTS) };
        random.shuffle(&mut slots[..shuffled]);
        let items = items(text, alphabet, slots);
        let moves = label.map_or(Some(vec![Move::Piece(NONE)]), |label| moves(label, &items))?;
        let moves = moves.iter().map(|own| (own.piece(), own.sources(&items).collect())).collect();
        Some(Self { items: items.into_iter().map(|item| item.features).collect(), moves })
    }
}
