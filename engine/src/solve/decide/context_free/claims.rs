//! Guesses what each variable of a grammar derives. A wrong guess costs a proof, and no more.

use crate::base::budget::{Budget, Exhausted, Limited};
use crate::solve::automata::{Dfa, State};
use crate::solve::grammars::{Cfg, Symbol};

/// A total of this size stands for all that are larger too.
pub const FAR: i64 = 8;
/// Totals are followed up to this size.
const FOLLOWED: i64 = 30;
const MAX_CLASSES: usize = 300;
pub const UNBOUNDED: [i64; 2] = [i64::MIN, i64::MAX];

/// The nonempty words that an automaton accepts and whose letters' weights add up as given.
#[derive(Clone)]
pub struct Claim {
    pub dfa: Dfa,
    /// Between `-FAR` and `FAR`.
    pub totals: Vec<i64>,
    /// The least and the greatest sum of a prefix that is neither empty nor the whole word.
    pub inner: [i64; 2],
    /// Whether it is known to hold.
    pub is_fact: bool,
}

impl Claim {
    pub fn regular(dfa: Dfa) -> Self {
        Self { dfa, totals: (-FAR..=FAR).collect(), inner: UNBOUNDED, is_fact: false }
    }
}

/// Each variable is to derive the words that the weights, its own outline and `frame` cannot tell
/// from its own. The grammar has no rule for ε.
pub fn guessed(
    grammar: &Cfg,
    weights: &[i64],
    frame: &Dfa,
    budget: &Budget,
) -> Limited<Vec<Claim>> {
    let totals = totals(grammar, weights, budget)?;
    let lowest = lowest_prefixes(grammar, weights, 1, budget)?;
    let highest = lowest_prefixes(grammar, weights, -1, budget)?;
    let alike = budget.lend(budget.left() / 4, |share| alike(grammar, frame, share)).ok();
    let claim = |variable: usize| {
        let own = grammar.starting_at(variable).trimmed(budget)?;
        let mut dfa = own.outline(weights.len(), budget)?;
        if own.is_strongly_regular() {
            return Ok(Claim { is_fact: true, ..Claim::regular(dfa) });
        }
        if let Some(alike) = &alike {
            dfa = dfa.intersection(&alike[variable], budget)?.minimized(budget)?;
        }
        let has = |total: i64| totals[variable] >> (total + FOLLOWED) & 1 == 1;
        let is_claimed =
            |&total: &i64| has(total) && (total.abs() < FAR || has(total + total / FAR));
        let bound = |lowest: i64| if lowest < -FOLLOWED { -i64::MAX } else { lowest };
        Ok(Claim {
            totals: (-FAR..=FAR).filter(is_claimed).collect(),
            inner: [bound(lowest[variable]), -bound(highest[variable])],
            ..Claim::regular(dfa)
        })
    };
    (0..grammar.rules.len()).map(claim).collect()
}

/// Starts each variable at `start`, and applies the rules until nothing changes.
fn fixed_point<T: Clone + PartialEq>(
    grammar: &Cfg,
    start: T,
    mut apply: impl FnMut(&[T], usize, &[Symbol]) -> Limited<T>,
) -> Limited<Vec<T>> {
    let mut values = vec![start; grammar.rules.len()];
    loop {
        let before = values.clone();
        for (left, form) in grammar.all_rules() {
            values[left] = apply(&values, left, form)?;
        }
        if values == before {
            return Ok(values);
        }
    }
}

/// By variable, as bits from `-FOLLOWED` on.
fn totals(grammar: &Cfg, weights: &[i64], budget: &Budget) -> Limited<Vec<u64>> {
    let shifted = |set: u64, by: i64| {
        (if by < 0 { set >> -by } else { set << by }) & ((2 << (2 * FOLLOWED)) - 1)
    };
    fixed_point(grammar, 0, |sets, left, form| {
        budget.spend(40 * form.len())?;
        let add = |sum: u64, symbol: &Symbol| match *symbol {
            Symbol::Letter(letter) => shifted(sum, weights[letter]),
            Symbol::Variable(own) => (-FOLLOWED..=FOLLOWED)
                .filter(|total| sets[own] >> (total + FOLLOWED) & 1 == 1)
                .fold(0, |all, total| all | shifted(sum, total)),
        };
        Ok(sets[left] | form.iter().fold(1 << FOLLOWED, add))
    })
}

/// By variable, with each weight times `sign`. Below `-FOLLOWED`, it may fall for ever.
fn lowest_prefixes(
    grammar: &Cfg,
    weights: &[i64],
    sign: i64,
    budget: &Budget,
) -> Limited<Vec<i64>> {
    const NONE: i64 = 1 << 40;
    let floored = |value: i64| if value < -FOLLOWED { -NONE } else { value };
    let least = fixed_point(grammar, [NONE; 2], |least, left, form| {
        budget.spend(10 * form.len())?;
        let (mut total, mut lowest) = (0, NONE);
        for (place, &symbol) in form.iter().enumerate() {
            let [own, dip] = match symbol {
                Symbol::Letter(letter) => [sign * weights[letter], NONE],
                Symbol::Variable(own) if least[own][0] == NONE => return Ok(least[left]),
                Symbol::Variable(own) => least[own],
            };
            lowest = lowest.min(if place == 0 { dip } else { total + dip.min(0) });
            total += own;
        }
        Ok([least[left][0].min(floored(total)), least[left][1].min(floored(lowest))])
    })?;
    Ok(least.iter().map(|own| own[1]).collect())
}

/// By variable: the words that move the automaton's states as one of its own does.
fn alike(grammar: &Cfg, dfa: &Dfa, budget: &Budget) -> Limited<Vec<Dfa>> {
    let (letters, binary) = (dfa.letters(), grammar.binary());
    let mut classes = vec![Vec::from_iter(0..dfa.states() as State)];
    // By class: a word of it. By class and letter: the next.
    let (mut words, mut next) = (vec![Vec::new()], Vec::new());
    while let Some(moves) = classes.get(next.len() / letters) {
        let (from, letter) = (next.len() / letters, next.len() % letters);
        budget.spend(20 + 2 * classes.len() + moves.len())?;
        let moved = Vec::from_iter(moves.iter().map(|&state| dfa.step(state, letter)));
        let class = classes.iter().position(|own| *own == moved).unwrap_or(classes.len());
        if class == MAX_CLASSES {
            return Err(Exhausted::Memory);
        } else if class == classes.len() {
            classes.push(moved);
            words.push([&words[from][..], &[letter]].concat());
        }
        next.push(class);
    }
    let step = |class: usize, letter: &usize| next[class * letters + letter];
    let sets = fixed_point(&binary, vec![false; classes.len()], |sets, left, form| {
        let of = |symbol: Option<&Symbol>| match symbol {
            Some(Symbol::Letter(letter)) => vec![step(0, letter)],
            Some(&Symbol::Variable(own)) => (0..words.len()).filter(|&it| sets[own][it]).collect(),
            None => vec![0],
        };
        let (heads, tails, mut set) = (of(form.first()), of(form.get(1)), sets[left].clone());
        budget.spend(30 + words.len() + 5 * heads.len() * tails.len())?;
        for &head in &heads {
            tails.iter().for_each(|&tail| set[words[tail].iter().fold(head, step)] = true);
        }
        Ok(set)
    })?;
    let automaton = |set: &Vec<bool>| {
        let step = |&class: &u32, letter| Ok(step(class as usize, &letter) as u32);
        Dfa::explore(letters, 0, budget, step, |&class| set[class as usize])
    };
    sets[..grammar.rules.len()].iter().map(automaton).collect()
}
