//! Work is bounded by counted steps and never by the clock, so every device gives the same answer.

use std::cell::Cell;

use crate::base::locale::{Lang, Message};
use crate::say;

/// The most bytes that one table of one algorithm may hold. Few are alive at once.
pub const MAX_TABLE_BYTES: usize = 64 << 20;

/// Steps left. A step is a few nanoseconds of work, and allocates a few bytes at most.
#[derive(Debug)]
pub struct Budget {
    steps: Cell<u64>,
}

/// Why an algorithm gave up. It is never evidence for a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exhausted {
    Steps,
    Memory,
    Overflow,
}

pub type Limited<T> = Result<T, Exhausted>;

impl Budget {
    /// What one request may use: a few seconds at worst.
    pub const DEFAULT_STEPS: u64 = 1_000_000_000;

    pub fn new(steps: u64) -> Self {
        Self { steps: Cell::new(steps) }
    }

    pub fn left(&self) -> u64 {
        self.steps.get()
    }

    #[inline]
    pub fn spend(&self, steps: usize) -> Limited<()> {
        let left = self.steps.get().checked_sub(steps as u64);
        self.steps.set(left.unwrap_or(0));
        left.map(|_| ()).ok_or(Exhausted::Steps)
    }

    /// Runs `job` on at most `steps` of this budget, so that its failure leaves the rest.
    pub fn lend<T>(&self, steps: u64, job: impl FnOnce(&Budget) -> T) -> T {
        let lent = steps.min(self.left());
        let share = Budget::new(lent);
        let result = job(&share);
        self.steps.set(self.left().saturating_sub(lent - share.left()));
        result
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(Self::DEFAULT_STEPS)
    }
}

/// Refuses a table of `entries` values of `T` that would pass [`MAX_TABLE_BYTES`].
#[inline]
pub fn check_table<T>(entries: usize) -> Limited<()> {
    if entries > MAX_TABLE_BYTES / size_of::<T>() { Err(Exhausted::Memory) } else { Ok(()) }
}

impl Message for Exhausted {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::Steps => say!(
                lang,
                "This needs more steps than the limit for one request allows.",
                "Das braucht mehr Rechenschritte, als für eine Anfrage erlaubt sind."
            ),
            Self::Memory => say!(
                lang,
                "This needs a table larger than the limit of {} MB.",
                "Das braucht eine Tabelle über der Grenze von {} MB.",
                MAX_TABLE_BYTES >> 20
            ),
            Self::Overflow => say!(
                lang,
                "A number in this calculation passes the limit of 64 bits.",
                "Eine Zahl in dieser Rechnung überschreitet die Grenze von 64 Bit."
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_loan_costs_only_what_was_lent() {
        let budget = Budget::new(100);
        assert_eq!(budget.lend(30, |share| share.spend(31)), Err(Exhausted::Steps));
        assert_eq!(budget.lend(30, |share| share.spend(5)), Ok(()));
        assert_eq!(budget.left(), 65);
    }
}
