//! Bounded languages: those within u₀v₁*u₁…vₘ*uₘ. On a word of that shape, with unknown exponents,
//! a node is a Presburger formula over the exponents (`symbolic`), which the solver decides.
//! This goes back to Ginsburg and Spanier (1964). The cost is the solver's, so exponential at worst.

mod symbolic;

use self::symbolic::{Run, Symbolic};
use super::emptiness::{Finding, MAX_WITNESS_LEN};
use super::regular::{Attempt, Bound, Compiler, Failure};
use super::verdict::Proof;
use crate::base::alphabet::Letter;
use crate::base::arithmetic::Sum;
use crate::base::budget::{Budget, Exhausted};
use crate::language::semantics::core::Id;
use crate::solve::automata::{Dfa, State};

const MAX_PATTERNS: usize = 300;

/// Each part is a word, and whether it may repeat any number of times.
type Pattern = Vec<(Vec<Letter>, bool)>;

pub fn examine(compiler: &mut Compiler, goal: Id, budget: &Budget) -> Attempt<Finding> {
    let mut outlines = vec![compiler.outline(goal, Bound::Upper, budget)?];
    for &part in compiler.store.conjuncts(goal).iter() {
        outlines.push(compiler.outline(part, Bound::Upper, budget)?);
    }
    budget
        .spend(outlines.iter().map(|outline| outline.states().pow(2) * outline.letters()).sum())?;
    let patterns = outlines
        .iter()
        .filter_map(|outline| patterns(outline))
        .min_by_key(Vec::len)
        .ok_or(Failure::Unsupported)?;
    Ok(shortest(compiler, goal, &patterns, budget)?
        .map_or(Finding::None(Proof::Bounded), Finding::Word))
}

/// Looks among the words of at most three blocks, however long those are. That proves nothing.
pub fn search_blocks(compiler: &mut Compiler, goal: Id, budget: &Budget) -> Attempt<Finding> {
    let letters = compiler.store.letters.min(3) as Letter;
    let triples = (0..letters.pow(3))
        .map(|code| [code / letters / letters, code / letters % letters, code % letters]);
    let patterns: Vec<Pattern> = triples
        .filter(|[a, b, c]| letters == 1 || (a != b && b != c))
        .map(|triple| triple.map(|letter| (vec![letter], true)).to_vec())
        .collect();
    Ok(shortest(compiler, goal, &patterns, budget)?.map_or(Finding::Open, Finding::Word))
}

fn shortest(
    compiler: &mut Compiler,
    goal: Id,
    patterns: &[Pattern],
    budget: &Budget,
) -> Attempt<Option<Vec<Letter>>> {
    let (open, fixed): (Vec<_>, Vec<_>) =
        patterns.iter().partition(|pattern| pattern.iter().any(|(_, repeats)| *repeats));
    let mut best: Option<Vec<Letter>> = None;
    for pattern in fixed {
        let word: Vec<Letter> = pattern.iter().flat_map(|(word, _)| word).copied().collect();
        if best.as_ref().is_none_or(|best| word.len() < best.len())
            && compiler.store.matches(goal, &word, budget)?
        {
            best = Some(word);
        }
    }
    let mut symbolic = Symbolic::new(compiler, budget);
    for pattern in open {
        let (mut runs, mut parts, mut length) = (Vec::<Run>::new(), Vec::new(), Sum::number(0));
        for (word, repeats) in pattern {
            let mut times = Sum::number(1);
            if *repeats {
                let exponent = symbolic::unused_var(&runs);
                parts.push(symbolic.formulas.natural(exponent)?);
                times = Sum::unknown(exponent);
            }
            length = length.plus_scaled(&times, word.len() as i64)?;
            match runs.last_mut() {
                Some(last) if *last.word == **word => last.times = last.times.plus(&times)?,
                _ => runs.push(Run { word: word[..].into(), times }),
            }
        }
        parts.push(symbolic.holds(goal, &runs)?);
        if let Some(best) = &best {
            parts.push(!symbolic.formulas.at_most(&Sum::number(best.len() as i64), &length)?);
        }
        let formula = symbolic.formulas.all(parts)?;
        let Some(model) = symbolic.formulas.minimize(formula, &length)? else { continue };
        if model.value(&length)? > MAX_WITNESS_LEN as i64 {
            return Err(Exhausted::Memory.into());
        }
        let spelled = runs.iter().map(|run| Ok(run.word.repeat(model.value(&run.times)? as usize)));
        best = Some(spelled.collect::<Attempt<Vec<_>>>()?.concat());
    }
    Ok(best)
}

/// The transitions from which a word can still be accepted.
fn exits(dfa: &Dfa, state: State) -> impl Iterator<Item = (Letter, State)> {
    let dead = dfa.sink(false);
    (0..).zip(dfa.row(state).iter().copied()).filter(move |&(_, next)| Some(next) != dead)
}

/// By state, its step along its cycle. `None` if two cycles share a state.
pub fn cycle_steps(dfa: &Dfa) -> Option<Vec<Option<(Letter, State)>>> {
    let reaches = Vec::from_iter((0..dfa.states() as State).map(|state| dfa.reachable(state)));
    let step = |state: State| {
        let mut returning =
            exits(dfa, state).filter(|&(_, next)| reaches[next as usize][state as usize]);
        let first = returning.next();
        returning.next().is_none().then_some(first)
    };
    (0..dfa.states() as State).map(step).collect()
}

/// Patterns that together have the automaton's words, if no two of its cycles share a state.
fn patterns(dfa: &Dfa) -> Option<Vec<Pattern>> {
    let onward = cycle_steps(dfa)?;
    let (mut patterns, mut waiting) = (Vec::new(), vec![(0, Pattern::new())]);
    while let Some((entry, mut pattern)) = waiting.pop() {
        let mut cycle = vec![entry];
        while let Some((_, next)) =
            onward[cycle[cycle.len() - 1] as usize].filter(|&(_, next)| next != entry)
        {
            cycle.push(next);
        }
        let letter_from = |&state: &State| onward[state as usize].map(|(letter, _)| letter);
        pattern.extend(
            cycle.iter().map(letter_from).collect::<Option<Vec<_>>>().map(|word| (word, true)),
        );
        for state in cycle {
            patterns.extend(dfa.is_accepting(state).then(|| pattern.clone()));
            for (letter, next) in
                exits(dfa, state).filter(|&exit| Some(exit) != onward[state as usize])
            {
                waiting.push((next, [&pattern[..], &[(vec![letter], false)]].concat()));
            }
            pattern.extend(letter_from(&state).map(|letter| (vec![letter], false)));
        }
        if patterns.len() + waiting.len() > MAX_PATTERNS {
            return None;
        }
    }
    Some(patterns)
}
