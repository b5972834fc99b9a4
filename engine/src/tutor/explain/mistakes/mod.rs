//! The catalogue of mistakes, one file each.
//!
//! A mistake knows the edits that would mend it, the question that it asks, and how to recognise
//! it where no repair is found. The question is built from the student's own expression.

/// An attempt and a solution for which the mistake is named first, and a pair for which it is not
/// named at all.
macro_rules! examples {
    (fires: $wrong:literal => $right:literal, not: $other:literal => $its_right:literal,) => {
        #[test]
        fn fires_on_its_example_only() {
            let named = crate::tutor::explain::tests::kinds($wrong, $right);
            assert_eq!(named.first().map(String::as_str), Some(MISTAKE.kind), "{named:?}");
            let named = crate::tutor::explain::tests::kinds($other, $its_right);
            assert!(!named.contains(&MISTAKE.kind.to_owned()), "{named:?}");
        }
    };
}

mod finding;

pub use finding::{Evidence, Finding};

use super::repair::Site;
use crate::language::syntax::{Counter, Expr, ExprKind, Pred, Term, TermKind};
use crate::sentences::describe::Text;
use crate::solve::sampling::Set;

pub const LAST_RESORT: u32 = 6;

pub struct Mistake {
    pub kind: &'static str,
    /// From 0 for a classic slip to [`LAST_RESORT`]. It decides between equally small repairs.
    pub rarity: u32,
    /// What might stand at the site instead, had the student made this mistake there.
    pub mend: fn(&Site) -> Vec<Expr>,
    /// Asks before it tells, and never gives the repair away.
    pub ask: fn(&Finding) -> Text,
    /// If an attempt shows this mistake even without a repair, the samples that it gets wrong by it.
    pub suspect: fn(&Evidence) -> Option<Set>,
}

mod and_for_if;
mod and_for_or;
mod any_number_for_at_least_one;
mod anywhere_for_in_a_row;
mod at_least_one_for_any_number;
mod bound_reversed;
mod case_missing;
mod case_too_many;
mod complement;
mod condition_missing;
mod condition_too_many;
mod counts_not_tied;
mod counts_tied;
mod directly_for_somewhere;
mod edge_of_word;
mod empty_word_forgotten;
mod empty_word_let_in;
mod every_or_some;
mod exactly_or_bound;
mod implication_reversed;
mod in_a_row_for_anywhere;
mod length_for_count;
mod many_for_once;
mod negation_flipped;
mod negation_scope;
mod not_true_of_all;
mod off_by_one;
mod once_for_many;
mod only_a_special_case;
mod only_examples;
mod order_imposed;
mod order_not_stated;
mod order_reversed;
mod parity_swapped;
mod part_for_whole;
mod part_missing;
mod part_too_many;
mod ratio_reversed;
mod repetition_scope;
mod sequence_or_choice;
mod somewhere_for_directly;
mod strict_or_not;
mod symbol_overlooked;
mod symbols_swapped;
mod together_or_apart;
mod true_of_others_too;
mod whole_for_part;
mod wrong_condition;
mod wrong_count;
mod wrong_number;
mod wrong_place;
mod wrong_relation;
mod wrong_side;
mod wrong_symbol;

/// Where two mistakes propose the same edit, or are both suspected, the earlier one gives the name.
pub const CATALOGUE: &[Mistake] = &[
    empty_word_forgotten::MISTAKE,
    empty_word_let_in::MISTAKE,
    any_number_for_at_least_one::MISTAKE,
    at_least_one_for_any_number::MISTAKE,
    complement::MISTAKE,
    anywhere_for_in_a_row::MISTAKE,
    in_a_row_for_anywhere::MISTAKE,
    directly_for_somewhere::MISTAKE,
    somewhere_for_directly::MISTAKE,
    wrong_side::MISTAKE,
    wrong_place::MISTAKE,
    strict_or_not::MISTAKE,
    ratio_reversed::MISTAKE,
    parity_swapped::MISTAKE,
    and_for_or::MISTAKE,
    implication_reversed::MISTAKE,
    negation_scope::MISTAKE,
    only_examples::MISTAKE,
    and_for_if::MISTAKE,
    edge_of_word::MISTAKE,
    together_or_apart::MISTAKE,
    part_for_whole::MISTAKE,
    whole_for_part::MISTAKE,
    exactly_or_bound::MISTAKE,
    bound_reversed::MISTAKE,
    condition_too_many::MISTAKE,
    case_too_many::MISTAKE,
    counts_tied::MISTAKE,
    order_not_stated::MISTAKE,
    order_reversed::MISTAKE,
    order_imposed::MISTAKE,
    symbols_swapped::MISTAKE,
    repetition_scope::MISTAKE,
    many_for_once::MISTAKE,
    every_or_some::MISTAKE,
    off_by_one::MISTAKE,
    counts_not_tied::MISTAKE,
    wrong_symbol::MISTAKE,
    length_for_count::MISTAKE,
    symbol_overlooked::MISTAKE,
    negation_flipped::MISTAKE,
    once_for_many::MISTAKE,
    part_too_many::MISTAKE,
    wrong_number::MISTAKE,
    case_missing::MISTAKE,
    condition_missing::MISTAKE,
    wrong_relation::MISTAKE,
    wrong_count::MISTAKE,
    sequence_or_choice::MISTAKE,
    part_missing::MISTAKE,
    wrong_condition::MISTAKE,
    true_of_others_too::MISTAKE,
    only_a_special_case::MISTAKE,
    not_true_of_all::MISTAKE,
];

/// The few parts that set the most samples right. Of equally good ones, the earlier come first.
fn most_helpful<'a>(
    parts: impl Iterator<Item = &'a (Expr, Set)>,
    gain: impl Fn(Set) -> u32,
) -> impl Iterator<Item = &'a Expr> {
    let mut parts: Vec<_> = parts.collect();
    parts.sort_by_cached_key(|(_, set)| !gain(*set));
    parts.into_iter().take(6).map(|(part, _)| part)
}

/// What is counted in the whole word, and how often.
fn counting(x: &Expr) -> Option<(&Pred, &Expr)> {
    match &x.kind {
        ExprKind::Counted(Counter::Has, Some(pred), item) => Some((pred, item)),
        ExprKind::Test(Term { kind: TermKind::Count(item), .. }, pred) => Some((pred, item)),
        _ => None,
    }
}

/// The symbol and its count, for a word such as aaa.
fn as_run(spelled: &str) -> Option<(char, i64)> {
    let (symbol, count) = (spelled.chars().next()?, spelled.chars().count());
    spelled.chars().all(|own| own == symbol).then_some((symbol, count as i64))
}

/// The vocabulary that the mistakes are written in.
mod prelude {
    pub(super) use super::{
        Evidence, Finding, LAST_RESORT, Mistake, as_run, counting, most_helpful,
    };
    pub(super) use crate::language::edit::finite_words;
    pub use crate::language::edit::*;
    pub use crate::language::syntax::Comparison::*;
    pub use crate::language::syntax::Counter::{self, *};
    pub use crate::language::syntax::ExprKind::*;
    pub use crate::language::syntax::Operator::*;
    pub use crate::language::syntax::PredKind::{self, Compare, Even, Odd};
    pub use crate::language::syntax::Quantifier::*;
    pub use crate::language::syntax::{Expr, Part, PartMut, Portion, Pred, Term, TermKind};
    pub(super) use crate::sentences::describe::{
        Case, Counting, Side, Text, constant_bound, measures, mirrored, neighbour, offset, text,
    };
    pub use crate::solve::sampling::Set;
    pub use crate::tutor::explain::repair::{Material, Site, ties};
}
