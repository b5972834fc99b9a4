//! Finite automata and their algorithms. They know nothing of Nile: a letter is a small number.

mod dfa;
mod minimize;
mod moves;
mod nfa;
mod product;
mod splits;
mod tally;
#[cfg(test)]
mod tests;
mod wiring;

pub use dfa::{Dfa, State};
pub use moves::Moves;
pub use nfa::Nfa;
pub use product::Direction;
pub use splits::Splits;
pub use tally::Tally;
pub use wiring::Lasso;
