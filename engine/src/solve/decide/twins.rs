//! That two factors are alike, spelled out by positions.

use crate::base::budget::Limited;
use crate::language::semantics::core::{Amount, Core, Id, Quantity, Store};

/// A factor that starts after `from` symbols, and the way in which it is read.
pub struct Side {
    pub from: Amount,
    pub reversed: bool,
}

/// For a [`Core::Palindrome`] or a [`Core::Copy`].
pub fn spelled_out(store: &mut Store, node: &Core) -> Limited<Id> {
    let (start, len) =
        (Side { from: Amount::number(0), reversed: false }, Amount::unknown(Quantity::Len));
    let Core::Copy(gap) = *node else {
        return agree(store, [&start, &Side { from: Amount::number(0), reversed: true }], &len);
    };
    let half = store.fresh(false);
    let size = Amount::unknown(Quantity::Variable(half));
    let second = Side { from: size.offset(gap.into())?, reversed: false };
    let halves_fit = store.length_is(&second.from.plus(&size)?)?;
    let halves_differ =
        agree(store, [&start, &second], &size).and_then(|alike| store.and([halves_fit, !alike]))?;
    let parts = [store.exists(half, halves_fit)?, !store.exists(half, halves_differ)?];
    store.and(parts)
}

/// No symbol in one factor of this size differs from its twin in the other.
pub fn agree(store: &mut Store, sides: [&Side; 2], size: &Amount) -> Limited<Id> {
    let index = store.fresh(false);
    let offset = Amount::unknown(Quantity::Variable(index));
    let from_the_end = size.minus(&offset)?.offset(-1)?;
    let is_mirrored = sides[0].reversed != sides[1].reversed;
    let (own, twin) = (
        sides[0].from.plus(&offset)?,
        sides[1].from.plus(if is_mirrored { &from_the_end } else { &offset })?,
    );
    let mut cases = Vec::new();
    for letter in 0..store.letters {
        let (symbol, other) =
            (store.symbol(1 << letter)?, store.symbol(store.all_symbols() ^ 1 << letter)?);
        let pair = [
            store.between(own.clone(), own.offset(1)?, symbol)?,
            store.between(twin.clone(), twin.offset(1)?, other)?,
        ];
        cases.push(store.and(pair)?);
    }
    // Within one mirrored factor, the first half has every pair.
    let limit = if is_mirrored && sides[0].from == sides[1].from { &from_the_end } else { size };
    let parts = [store.or(cases)?, !store.at_most(limit, &offset)?];
    Ok(!store.and(parts).and_then(|differs| store.exists(index, differs))?)
}
