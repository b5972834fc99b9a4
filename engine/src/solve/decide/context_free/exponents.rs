//! The part of a grammar's language within a bounded regular one, as Nile (Ginsburg and Spanier, 1964).
//!
//! In a DFA whose cycles share no state, how often a word takes each transition fixes the word. So
//! the grammar is run beside the DFA with transitions for letters, and its semilinear image is exact.
//! Each linear set follows one path, and gives the exponents of the cycles on that.

use super::semilinear::{LinearSet, images};
use crate::base::alphabet::{Alphabet, Letter};
use crate::base::budget::Budget;
use crate::language::edit;
use crate::language::syntax::{Comparison, Expr, ExprKind, Operator, Term};
use crate::solve::automata::{Dfa, State};
use crate::solve::decide::bounded::cycle_steps;
use crate::solve::decide::regular::{Attempt, Failure};
use crate::solve::grammars::{Cfg, Symbol};

const MAX_STATES: usize = 120;

/// A word, and how often it stands: this many times, and so many more for each period.
struct Block {
    word: Vec<Letter>,
    base: u32,
    factors: Vec<u32>,
}

pub fn is_bounded(dfa: &Dfa) -> bool {
    dfa.states() <= MAX_STATES && cycle_steps(dfa).is_some()
}

pub fn within(grammar: &Cfg, frame: &Dfa, alphabet: &Alphabet, budget: &Budget) -> Attempt<Expr> {
    let onward = (frame.states() <= MAX_STATES)
        .then(|| cycle_steps(frame))
        .flatten()
        .ok_or(Failure::Unsupported)?;
    let (dead, letters) = (frame.sink(false), frame.letters());
    let all = (0..frame.states()).flat_map(|state| (0..letters).map(move |letter| (state, letter)));
    let transitions = Vec::from_iter(
        all.filter(|&(state, letter)| Some(frame.step(state as State, letter)) != dead),
    );
    let number = |state, letter| transitions.binary_search(&(state, letter)).ok();
    let step =
        |state, letter| Some((frame.step(state as State, letter) as usize, number(state, letter)?));
    let (mut product, ends) = grammar.product(frame.states(), &step, budget)?;
    let mut options = Vec::new();
    for (_, variable) in ends.into_iter().filter(|end| frame.is_accepting(end.0 as State)) {
        product.rules[0] = vec![vec![Symbol::Variable(variable)]];
        for set in images(&product.simplified(budget)?, transitions.len(), budget)?.swap_remove(0) {
            budget.spend(100 * transitions.len())?;
            options.push(expression(blocks(set, frame, &onward, &number), alphabet));
        }
    }
    Ok(if options.is_empty() { ExprKind::False.into() } else { edit::or(options) })
}

fn blocks(
    mut set: LinearSet,
    frame: &Dfa,
    onward: &[Option<(Letter, State)>],
    number: &dyn Fn(usize, usize) -> Option<usize>,
) -> Vec<Block> {
    let (mut blocks, mut state, mut is_entry) = (Vec::<Block>::new(), 0, true);
    loop {
        if is_entry && onward[state].is_some() {
            let steps = std::iter::successors(Some(state), |&own| {
                onward[own].map(|it| it.1 as usize).filter(|&it| it != state)
            });
            let cycle = Vec::from_iter(
                steps.filter_map(|own| Some((onward[own]?.0, number(own, onward[own]?.0.into())?))),
            );
            // Only a whole round takes the cycle's last transition.
            let last = cycle[cycle.len() - 1].1;
            let (base, factors) =
                (set.base[last], set.periods.iter().map(|period| period[last]).collect());
            cycle.iter().for_each(|&(_, own)| set.base[own] -= base);
            blocks.push(Block { word: cycle.iter().map(|it| it.0).collect(), base, factors });
        }
        let left = (0..frame.letters())
            .filter_map(|letter| Some((letter as Letter, number(state, letter)?)));
        let left = left.filter(|&(_, own)| set.base[own] > 0);
        let stays = |letter| onward[state].is_some_and(|it| it.0 == letter);
        let Some((letter, own)) = left.max_by_key(|&(letter, _)| stays(letter)) else {
            return blocks;
        };
        set.base[own] -= 1;
        blocks.push(Block { word: vec![letter], base: 1, factors: vec![0; set.periods.len()] });
        (is_entry, state) = (!stays(letter), frame.step(state as State, letter.into()) as usize);
    }
}

/// As a person would write it.
fn expression(mut blocks: Vec<Block>, alphabet: &Alphabet) -> Expr {
    blocks.retain(|block| block.base > 0 || block.factors.iter().any(|&factor| factor > 0));
    blocks.dedup_by(|next, own| {
        let is_same = next.word == own.word;
        if is_same {
            own.base += next.base;
            own.factors.iter_mut().zip(&next.factors).for_each(|(own, next)| *own += next);
        }
        is_same
    });
    let periods = blocks.first().map_or(0, |block| block.factors.len());
    let letters = "nmkijlpq".chars().filter(|&it| !alphabet.contains(it)).map(String::from);
    let mut names = letters.chain((1..).map(|number| format!("n{number}")));
    // A period that only one block has needs no name.
    let mut bound = Vec::new();
    for period in (0..periods)
        .filter(|&own| blocks.iter().filter(|it| it.factors[own] > 0).count() > 1)
        .collect::<Vec<_>>()
    {
        let least = blocks
            .iter()
            .filter_map(|it| it.base.checked_div(it.factors[period]))
            .min()
            .unwrap_or(0);
        blocks.iter_mut().for_each(|block| block.base -= least * block.factors[period]);
        bound.push((period, names.next().unwrap_or_default(), least));
    }
    let mut parts = Vec::<Expr>::new();
    for Block { word, base, factors } in blocks {
        let word = alphabet.decode(&word);
        let is_free =
            |period: &usize| factors[*period] > 0 && bound.iter().all(|own| own.0 != *period);
        let free = Vec::from_iter((0..periods).filter(is_free).map(|period| factors[period]));
        let term = |(period, name, _): &(usize, String, u32)| match factors[*period] {
            0 => None,
            1 => Some(edit::variable(name)),
            factor => Some(edit::arithmetic(
                Operator::Multiply,
                edit::number(factor.into()),
                edit::variable(name),
            )),
        };
        let sum: Option<Term> = bound
            .iter()
            .filter_map(term)
            .reduce(|one, other| edit::arithmetic(Operator::Add, one, other));
        let comparison = if free.contains(&1) { Comparison::AtLeast } else { Comparison::Equal };
        match (sum, parts.last_mut().map(|last| &mut last.kind)) {
            (Some(sum), _) => parts.push(edit::rep(
                edit::compare(comparison, edit::shifted(sum, base.into())),
                edit::word(&word),
            )),
            _ if free.contains(&1) => parts.push(edit::rep(
                (base > 0).then(|| edit::at_least(base.into())),
                edit::word(&word),
            )),
            _ if base == 0 => {}
            (_, Some(ExprKind::Word(before))) => *before += &word.repeat(base as usize),
            _ => parts.push(edit::word(word.repeat(base as usize))),
        }
        let steps = free.iter().filter(|_| !free.contains(&1));
        parts.extend(steps.map(|&step| edit::rep(None, edit::word(word.repeat(step as usize)))));
    }
    let body = if parts.is_empty() { ExprKind::Eps.into() } else { edit::concat(parts) };
    bound.iter().rfold(body, |body, (_, name, least)| {
        edit::exists(name, (*least > 0).then(|| edit::at_least((*least).into())), body)
    })
}
