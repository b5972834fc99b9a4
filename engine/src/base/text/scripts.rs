//! Raised and lowered characters, as in `aⁿ` and `q₀`.

/// The small characters, and beside them the ordinary ones that they stand for.
#[derive(Clone, Copy)]
pub struct Script {
    /// How LaTeX writes it.
    pub mark: char,
    small: &'static str,
    ordinary: &'static str,
}

pub const RAISED: Script =
    Script {
        mark: '^', small: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁱʲᵏˡᵐⁿᵖʳˢᵗᴿ", ordinary: "0123456789+-()ijklmnprstR"
    };
pub const LOWERED: Script =
    Script { mark: '_', small: "₀₁₂₃₄₅₆₇₈₉ₐ", ordinary: "0123456789a" };

impl Script {
    /// The script that `small` is written in.
    pub fn of(small: char) -> Option<Self> {
        [RAISED, LOWERED].into_iter().find(|script| script.small.contains(small))
    }

    pub fn ordinary(self, small: char) -> Option<char> {
        self.pairs().find(|pair| pair.0 == small).map(|pair| pair.1)
    }

    pub fn small(self, ordinary: char) -> Option<char> {
        self.pairs().find(|pair| pair.1 == ordinary).map(|pair| pair.0)
    }

    fn pairs(self) -> impl Iterator<Item = (char, char)> {
        self.small.chars().zip(self.ordinary.chars())
    }
}
