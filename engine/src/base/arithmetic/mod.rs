//! Presburger arithmetic: linear integer formulas, quantifier elimination and satisfiability.
//! It knows nothing of Nile. Every operation is checked, so an overflow is an error and never wraps.

mod branching;
mod eliminate;
mod flow;
mod formula;
mod integer;
mod linear;
mod simplex;
mod solve;
#[cfg(test)]
mod tests;

pub use branching::Branching;
pub use flow::{Edge, Network};
pub use formula::{Formula, Formulas, Shape, Sum, Var};
pub use linear::{Constraint, Linear, Relation, Simplified, add, lcm, multiply};
