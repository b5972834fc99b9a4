//! The language as a sequence: "an a, then any number of b's, then an even number of c's".
//!
//! A beginning P is continued only if P followed by something is the language. The most that can
//! follow is what the automaton accepts from all the states that P reaches.

use rustc_hash::FxHashSet;

use super::everyday::{amounts, symbols};
use super::{Phrase, length};
use crate::base::alphabet::Alphabet;
use crate::base::budget::{Budget, Limited};
use crate::language::edit::{at_least, concat, or, rep, word};
use crate::language::syntax::{Expr, ExprKind};
use crate::solve::automata::{Dfa, State};
use crate::solve::sampling::{Sampler, Set};

const MAX_STATES: usize = 64;
const MAX_PIECES: usize = 6;
/// So many of the shortest beginnings of each length are continued.
const BEAM: usize = 40;
/// "All words that consist of ", less the "then" before a piece.
const FRAME_CHARS: usize = 20;

fn pieces(
    dfa: &Dfa,
    target: Set,
    alphabet: &Alphabet,
    screen: &mut Sampler,
) -> Limited<Vec<Phrase>> {
    let own = symbols(alphabet);
    let samples = &screen.samples;
    // Only factors of the language's words can be pieces of it.
    let factors = samples.those(|sample| {
        (0..dfa.states() as State)
            .any(|state| dfa.settled(dfa.run(state, samples.word(sample))) != Some(false))
    });
    let spelled = |most| {
        (factors - Set::EMPTY_WORD)
            .iter()
            .filter(|&sample| samples.word(sample).len() <= most)
            .map(|sample| word(screen.spell(sample)))
            .take(120)
            .collect::<Vec<_>>()
    };
    let (words, short) = (spelled(5), spelled(3));
    let mut items: Vec<Expr> = short.clone();
    items.push(ExprKind::Any.into());
    let very_short = &short[..short.len().min(12)];
    for (place, first) in very_short.iter().enumerate() {
        items.extend(very_short[..place].iter().map(|second| or([second.clone(), first.clone()])));
    }
    items.extend(generators(target, screen));
    let mut found = [words, items.clone(), vec![ExprKind::True.into()]].concat();
    found.extend(
        items.into_iter().flat_map(|item| [rep(None, item.clone()), rep(at_least(1), item)]),
    );
    let counted = own.iter().map(|&symbol| word(symbol)).chain([ExprKind::Any.into()]);
    found.extend(counted.flat_map(|item| {
        amounts(dfa.states().min(5)).into_iter().map(move |pred| rep(pred, item.clone()))
    }));
    let mut pieces = Vec::new();
    for expr in found {
        let set = screen.set(&expr)?;
        if set.is_subset(factors) {
            let cost = length(&concat([expr.clone(), word(own[0])]), alphabet)
                .saturating_sub(2 * FRAME_CHARS);
            pieces.push(Phrase { expr, set, cost });
        }
    }
    pieces.sort_by_cached_key(|piece| piece.cost as u64);
    let mut seen = FxHashSet::default();
    pieces.retain(|piece| seen.insert(piece.set));
    Ok(pieces)
}

/// The words of the language that are not two of its words in a row, if they are few.
fn generators(target: Set, screen: &Sampler) -> Option<Expr> {
    let nonempty = target - Set::EMPTY_WORD;
    let least = nonempty - screen.samples.concat(nonempty, nonempty);
    (1..=6)
        .contains(&least.len())
        .then(|| or(least.iter().map(|sample| word(screen.spell(sample)))))
}

/// The sequence, with neighbouring words as one.
fn spelled_together(mut pieces: Vec<Expr>) -> Expr {
    pieces.dedup_by(|next, kept| {
        let (ExprKind::Word(next), ExprKind::Word(kept)) = (&next.kind, &mut kept.kind) else {
            return false;
        };
        kept.push_str(next);
        true
    });
    concat(pieces)
}

pub fn sequences(
    dfa: &Dfa,
    target: Set,
    atoms: &[Phrase],
    alphabet: &Alphabet,
    screen: &mut Sampler,
    budget: &Budget,
) -> Limited<Vec<Expr>> {
    if dfa.states() > MAX_STATES || target.is_empty() {
        return Ok(vec![]);
    }
    let pieces = pieces(dfa, target, alphabet, screen)?;
    let samples = &screen.samples;
    budget.spend(20 * dfa.states() * samples.len())?;
    let states = || 0..dfa.states() as State;
    let reaching: Vec<_> = states()
        .map(|state| samples.those(|sample| dfa.run(0, samples.word(sample)) == state))
        .collect();
    let accepted: Vec<_> = states()
        .map(|state| samples.those(|sample| dfa.is_accepting(dfa.run(state, samples.word(sample)))))
        .collect();

    let (mut found, mut seen) = (Vec::new(), FxHashSet::from_iter([Set::EMPTY_WORD]));
    let mut beam = vec![(0, Vec::new(), Set::EMPTY_WORD)];
    for _ in 0..MAX_PIECES {
        let mut next = Vec::new();
        for ((cost, beginning, before), piece) in
            beam.iter().flat_map(|state| pieces.iter().map(move |piece| (state, piece)))
        {
            budget.spend(2 * samples.len())?;
            let set = samples.concat(*before, piece.set);
            let reached = (0..dfa.states()).filter(|&state| !(set & reaching[state]).is_empty());
            let rest = reached.fold(samples.all, |rest, state| rest & accepted[state]);
            if rest.is_empty() || samples.concat(set, rest) != target {
                continue;
            }
            let sequence: Vec<Expr> =
                [beginning.as_slice(), std::slice::from_ref(&piece.expr)].concat();
            if set == target {
                found.push(spelled_together(sequence));
                continue;
            }
            let last = atoms.iter().filter(|_| beginning.len() < 2).find(|atom| atom.set == rest);
            found.extend(last.map(|last| {
                spelled_together([&sequence[..], std::slice::from_ref(&last.expr)].concat())
            }));
            next.push((cost + piece.cost, sequence, set));
        }
        next.sort_by_cached_key(|(cost, ..)| *cost as u64);
        next.retain(|(.., set)| seen.insert(*set));
        next.truncate(BEAM);
        beam = next;
    }
    Ok(found)
}
