//! What a parse costs.

use std::ops::Add;

/// The `rank` picks among the parses of a text. The `strain` is the part of it that comes of
/// fallbacks, such as a skipped verb or a missing "and": with too much, the parse is a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub rank: u32,
    pub strain: u32,
}

impl Cost {
    /// Up to `usual`, it is a preference that casts no doubt.
    pub fn new(rank: u32, usual: u32) -> Self {
        Self { rank, strain: rank.saturating_sub(usual) }
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { rank: self.rank + other.rank, strain: self.strain + other.strain }
    }
}
