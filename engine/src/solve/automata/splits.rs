//! The ways in which a word can be cut into a word of one automaton and a word of another.

use super::dfa::{Dfa, State};
use crate::base::budget::{Budget, Limited};

pub struct Splits {
    /// The words that have a cut.
    pub whole: Dfa,
    /// Whether no word has two.
    pub is_unique: bool,
    /// Over one more letter: the words with that letter at their first cut, and at their last.
    pub extremes: [Dfa; 2],
}

/// Where an operand's word must hold the extra letter.
#[derive(Clone, Copy, PartialEq)]
enum Marked {
    Nowhere,
    AtTheEnd,
    BeforeALetter,
    AfterALetter,
}

impl Splits {
    pub fn new(head: &Dfa, tail: &Dfa, budget: &Budget) -> Limited<Self> {
        let joined = |in_head, in_tail| {
            let operands = [marked(head, in_head, budget)?, marked(tail, in_tail, budget)?];
            Dfa::concatenation(&[&operands[0], &operands[1]], budget)?.minimized(budget)
        };
        let at_a_cut = joined(Marked::AtTheEnd, Marked::Nowhere)?;
        let without =
            |other: Dfa| at_a_cut.intersection(&other.complement(), budget)?.minimized(budget);
        let extremes = [
            without(joined(Marked::Nowhere, Marked::AfterALetter)?)?,
            without(joined(Marked::BeforeALetter, Marked::Nowhere)?)?,
        ];
        Ok(Self {
            whole: Dfa::concatenation(&[head, tail], budget)?.minimized(budget)?,
            is_unique: extremes[0] == at_a_cut,
            extremes,
        })
    }
}

fn marked(dfa: &Dfa, place: Marked, budget: &Budget) -> Limited<Dfa> {
    // Beside the state: whether the mark was read, and whether a letter was, since the start or the mark.
    let step = |&key: &Option<(State, (bool, bool))>, letter| {
        Ok(key.and_then(|(state, (has_mark, has_letter))| match place {
            Marked::AtTheEnd if has_mark => None,
            _ if letter < dfa.letters() => Some((dfa.step(state, letter), (has_mark, true))),
            Marked::Nowhere => None,
            Marked::AfterALetter if !has_letter => None,
            _ => (!has_mark).then_some((state, (true, false))),
        }))
    };
    let accepts = |key: &Option<(State, (bool, bool))>| {
        key.is_some_and(|(state, (has_mark, has_letter))| {
            dfa.is_accepting(state)
                && has_mark == (place != Marked::Nowhere)
                && (has_letter || place != Marked::BeforeALetter)
        })
    };
    Dfa::explore(dfa.letters() + 1, Some((0, (false, false))), budget, step, accepts)?
        .minimized(budget)
}
