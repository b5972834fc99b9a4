//! The conditions that a description of one language may be made of, with their samples and cost.

use rustc_hash::FxHashSet;

use super::{Phrase, effort, everyday};
use crate::base::alphabet::Alphabet;
use crate::base::budget::Limited;
use crate::language::edit::{not, or, word};
use crate::solve::automata::Dfa;
use crate::solve::sampling::{Sampler, Set};

const MAX_LISTED: u32 = 8;
/// "All words that ", which a sentence says once.
const FRAME_CHARS: usize = 15;

/// Conditions and their negations, no two with the same samples, the shortest first. Those about
/// longer words come only where they hold of all the language or of nothing else.
pub fn atoms(
    dfa: &Dfa,
    target: Set,
    alphabet: &Alphabet,
    screen: &mut Sampler,
) -> Limited<Vec<Phrase>> {
    let all = screen.samples.all;
    let words = (1..screen.samples.len()).map(|sample| word(screen.spell(sample)));
    let about_words = words.flat_map(|x| everyday::places(&x).into_iter().chain([x]));
    // The language, or what it lacks, may be just a few words.
    let lists =
        [target, all - target].into_iter().filter(|set| (2..=MAX_LISTED).contains(&set.len()));
    let lists = lists.map(|set| or(set.iter().map(|sample| word(screen.spell(sample)))));
    let about_words: Vec<_> = about_words.chain(lists).map(|x| (x, false)).collect();
    let mut atoms = Vec::new();
    for (expr, is_everyday) in everyday::conditions(dfa.states(), alphabet)
        .into_iter()
        .map(|x| (x, true))
        .chain(about_words)
    {
        let set = screen.set(&expr)?;
        for (expr, set) in [(expr.clone(), set), (not(expr), all - set)] {
            let one_sided = set.is_subset(target) || (target - Set::EMPTY_WORD).is_subset(set);
            if is_everyday || one_sided {
                atoms.push(Phrase {
                    cost: effort(&expr, alphabet).saturating_sub(FRAME_CHARS),
                    expr,
                    set,
                });
            }
        }
    }
    atoms.sort_by_cached_key(|atom| atom.cost as u64);
    let mut seen = FxHashSet::default();
    atoms.retain(|atom| seen.insert(atom.set));
    Ok(atoms)
}
