//! Injects one error at a time into sound Nile, and scores local repair on it.

use fastrand::Rng;

use super::edits::neighbours;
use super::search::best_fix;
use crate::base::alphabet::Alphabet;
use crate::language::definitions::Reader;
use crate::language::definitions::lexeme::{Lexeme, binders, lexemes};

/// What stands in place of an operator or a separator: habits from elsewhere, and plain mix-ups.
const WRONG_SIGNS: [(&str, &[&str]); 10] = [
    ("&", &["&&", " AND ", ",", "+"]),
    ("|", &["||", " OR ", "+", ","]),
    (";", &[".", ",", ":", "*"]),
    (",", &[";", ":", "."]),
    (":", &[";", ",", "."]),
    ("!", &["~", "NOT ", "-"]),
    ("->", &["=>", ">"]),
    ("=", &["==", ":"]),
    (">=", &["=>"]),
    ("<=", &["=<"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    NeighbouringKey,
    DoubledCharacter,
    DroppedCharacter,
    MisspeltVariable,
    LostSeparator,
    LostBracket,
    WrongOperator,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub injected: u32,
    /// Of those, how many still parse. No syntax check can find them, and they count as missed.
    pub unseen: u32,
    pub proposed: u32,
    /// The fix edits within one character of the damage, or restores the tree.
    pub found: u32,
    /// The fix restores the original tree.
    pub fixed: u32,
}

impl Damage {
    pub const SPELLING: [Self; 4] = [
        Self::NeighbouringKey,
        Self::DoubledCharacter,
        Self::DroppedCharacter,
        Self::MisspeltVariable,
    ];
    pub const GRAMMAR: [Self; 3] = [Self::LostSeparator, Self::LostBracket, Self::WrongOperator];

    /// The damaged text, and where. `None` if the text offers no place for it.
    fn inflict(self, text: &str, random: &mut Rng) -> Option<(String, usize)> {
        let lexemes = lexemes(text);
        let variables = binders(&lexemes);
        let wrong_signs = |lexeme: &Lexeme| WRONG_SIGNS.iter().find(|sign| sign.0 == lexeme.text);
        let fits = |lexeme: &&Lexeme| match self {
            Self::MisspeltVariable => variables.iter().any(|variable| variable.text == lexeme.text),
            Self::LostSeparator => [",", ":", ";", "&", "|"].contains(&lexeme.text),
            Self::LostBracket => lexeme.nesting() != 0,
            Self::WrongOperator => wrong_signs(lexeme).is_some(),
            _ => lexeme.text.starts_with(|char: char| char.is_ascii_uppercase()),
        };
        let lexeme = random.choice(lexemes.iter().filter(fits).collect::<Vec<_>>())?;
        let (offset, char) = random.choice(lexeme.text.char_indices().collect::<Vec<_>>())?;
        let mut range = lexeme.span.start + offset..lexeme.span.start + offset + char.len_utf8();
        let new: String = match self {
            Self::NeighbouringKey | Self::MisspeltVariable => {
                random.choice(neighbours(char))?.into()
            }
            Self::DoubledCharacter => [char, char].iter().collect(),
            Self::WrongOperator => {
                range = lexeme.span.start..lexeme.span.end;
                (*random.choice(wrong_signs(lexeme)?.1)?).into()
            }
            _ => String::new(),
        };
        Some(([&text[..range.start], &new, &text[range.end..]].concat(), range.start))
    }
}

/// Damages each expression once. Those that do not parse to begin with are left out.
pub fn benchmark(expressions: &[(Alphabet, String)], damage: Damage, seed: u64) -> Score {
    let (mut random, mut score) = (Rng::with_seed(seed), Score::default());
    for (alphabet, text) in expressions {
        let reader = Reader::new(alphabet);
        let (Ok(original), Some((damaged, place))) =
            (reader.read(text), damage.inflict(text, &mut random))
        else {
            continue;
        };
        score.injected += 1;
        score.unseen += u32::from(reader.read(&damaged).is_ok());
        let Some(fix) = best_fix(&damaged, &|text| reader.read(text)) else { continue };
        let is_restored = fix.draft.expr == original.expr;
        score.proposed += 1;
        score.found += u32::from(is_restored || fix.changes[0].at.abs_diff(place) <= 1);
        score.fixed += u32::from(is_restored);
    }
    score
}

impl Score {
    /// Precision, recall and F1, for `hits` being `found` or `fixed`.
    pub fn rates(&self, hits: u32) -> [f64; 3] {
        [(hits, self.proposed), (hits, self.injected), (2 * hits, self.proposed + self.injected)]
            .map(|(part, whole)| f64::from(part) / f64::from(whole.max(1)))
    }
}

impl std::iter::Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), |sum, score| Self {
            injected: sum.injected + score.injected,
            unseen: sum.unseen + score.unseen,
            proposed: sum.proposed + score.proposed,
            found: sum.found + score.found,
            fixed: sum.fixed + score.fixed,
        })
    }
}
