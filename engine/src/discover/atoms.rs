//! The everyday conditions that descriptions are made of.

use rustc_hash::FxHashSet;

use super::{Phrase, effort};
use crate::alphabet::Alphabet;
use crate::automata::Dfa;
use crate::budget::Limited;
use crate::edit::*;
use crate::rank::Rank;
use crate::screen::{Screen, Set};
use crate::syntax::{
    self, Comparison, Counter, Expr, ExprKind, Operator, Portion, Pred, PredKind, Quantifier,
    TermKind,
};

/// In a larger alphabet, conditions are tried on the first symbols only.
const MAX_SYMBOLS: usize = 10;
const MAX_PLACE: usize = 16;
const MAX_LISTED: u32 = 8;
/// "All words that ", which a sentence says once.
const FRAME_CHARS: usize = 15;

pub fn symbols(alphabet: &Alphabet) -> &[char] {
    &alphabet.symbols()[..alphabet.size().min(MAX_SYMBOLS)]
}

fn congruent(remainder: i64, modulus: i64) -> Pred {
    PredKind::Congruent { negated: false, remainder: number(remainder), modulus }.into()
}

/// An automaton can count no further than it has states.
pub fn amounts(states: usize) -> Vec<Pred> {
    let most = states.clamp(3, 12) as i64;
    let mut preds = vec![PredKind::Even.into(), PredKind::Odd.into()];
    for n in 1..=most {
        preds.extend(
            [Comparison::Equal, Comparison::AtLeast, Comparison::AtMost]
                .map(|own| compare(own, number(n))),
        );
    }
    preds.extend(
        (3..=most.min(8))
            .flat_map(|modulus| (0..modulus).map(move |rest| congruent(rest, modulus))),
    );
    preds
}

fn everyday(states: usize, alphabet: &Alphabet) -> Vec<Expr> {
    let own = symbols(alphabet);
    let singles = || own.iter().map(|&symbol| word(symbol));
    let few = &own[..own.len().min(4)];
    let pairs = || few.iter().flat_map(|&s| few.iter().map(move |&t| (s, t)));
    let len = || TermKind::Len.into();
    let every = |pred, body| {
        Expr::from(ExprKind::Quantified(Quantifier::Forall, "pos".into(), pred, Box::new(body)))
    };
    let at_each = |step, x| at(shifted(variable("pos"), step), x);

    let mut found: Vec<Expr> =
        vec![ExprKind::True.into(), ExprKind::False.into(), ExprKind::Eps.into()];
    for counter in [Counter::Has, Counter::Begin, Counter::End, Counter::Rep] {
        found.extend(
            singles()
                .chain(pairs().map(|(s, t)| word(format!("{s}{t}"))))
                .map(|x| counted(counter, None, x)),
        );
    }
    for pred in amounts(states) {
        found.push(test(len(), pred.clone()));
        found.extend(singles().map(|symbol| has(pred.clone(), symbol)));
    }
    for place in 1..=states.min(MAX_PLACE) as i64 {
        found.extend(
            singles()
                .flat_map(|x| [at(number(place), x.clone()), at(shifted(len(), 1 - place), x)]),
        );
    }
    for (s, t) in pairs() {
        let implies = |step| {
            ExprKind::Implies(Box::new(at_each(0, word(s))), Box::new(at_each(step, word(t))))
                .into()
        };
        found.extend([every(None, implies(1)), every(None, implies(-1))]);
        found.push(every(
            None,
            ExprKind::Implies(
                Box::new(at_each(0, word(s))),
                Box::new(at_each(1, word(format!("{t}{t}")))),
            )
            .into(),
        ));
        found.push(has(None, concat([word(s), ExprKind::True.into(), word(t)])));
        found.extend(amounts(2).into_iter().map(|pred| has(pred, word(format!("{s}{t}")))));
        found.extend(
            few.iter()
                .map(|u| Expr::from(ExprKind::Subsequence(Box::new(word(format!("{s}{t}{u}")))))),
        );
        if s < t {
            found.extend([
                rep(None, or([word(s), word(t)])),
                ExprKind::Alternate(Box::new(word(s)), Box::new(word(t))).into(),
            ]);
            for pred in amounts(states)
                .into_iter()
                .filter(|pred| !matches!(pred.kind, PredKind::Compare(..)))
            {
                let both = |operator| {
                    test(arithmetic(operator, count(word(s)), count(word(t))), pred.clone())
                };
                found.extend([both(Operator::Add), both(Operator::Subtract)]);
            }
        }
    }
    for &symbol in few {
        for parity in [PredKind::Even, PredKind::Odd] {
            let places = PredKind::And(vec![PredKind::Pos.into(), parity.into()]);
            found.push(every(Some(places.into()), at_each(0, word(symbol))));
        }
        for (width, least) in [(2, 1), (3, 1), (3, 2), (4, 1), (4, 2), (5, 1), (5, 2)] {
            let window = Box::new(test(len(), exactly(number(width))));
            let demand = Box::new(has(at_least(least), word(symbol)));
            let each = Box::new(ExprKind::Implies(window, demand).into());
            found.push(ExprKind::Every(Portion::Factor, each).into());
        }
        for pred in amounts(3) {
            found.push(
                ExprKind::EveryBlock(Box::new(word(symbol)), Box::new(test(len(), pred.clone())))
                    .into(),
            );
            found.push(test(TermKind::Blocks(Box::new(word(symbol)), None), pred.clone()));
            found.extend(
                [Counter::Begin, Counter::End]
                    .map(|counter| counted(counter, pred.clone(), word(symbol))),
            );
        }
    }
    let base = alphabet.size().clamp(2, 10) as u8;
    let values = (2..=states.clamp(3, 16) as i64)
        .flat_map(|modulus| (0..modulus).map(move |rest| congruent(rest, modulus)));
    let values = values.map(|pred| test(TermKind::Value(base), pred));
    found.extend(values.filter(|x| syntax::check(x, alphabet).is_empty()));
    found
}

/// Conditions and their negations, no two with the same samples, the shortest first. Those about
/// longer words come only where they hold of all the language or of nothing else.
pub fn atoms(
    dfa: &Dfa,
    target: Set,
    alphabet: &Alphabet,
    screen: &mut Screen,
) -> Limited<Vec<Phrase>> {
    let all = screen.samples.all;
    let words = (1..screen.samples.len()).map(|sample| word(screen.spell(sample)));
    let about_words = words.flat_map(|x| {
        let counted = |counter| counted(counter, None, x.clone());
        [
            counted(Counter::Has),
            counted(Counter::Begin),
            counted(Counter::End),
            counted(Counter::Rep),
            x,
        ]
    });
    // The language, or what it lacks, may be just a few words.
    let lists =
        [target, all - target].into_iter().filter(|set| (2..=MAX_LISTED).contains(&set.len()));
    let lists = lists.map(|set| or(set.iter().map(|sample| word(screen.spell(sample)))));
    let about_words: Vec<_> = about_words.chain(lists).map(|x| (x, false)).collect();
    let mut atoms = Vec::new();
    for (expr, is_everyday) in
        everyday(dfa.states(), alphabet).into_iter().map(|x| (x, true)).chain(about_words)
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
    atoms.rank_by(|atom| atom.cost as u64);
    let mut seen = FxHashSet::default();
    atoms.retain(|atom| seen.insert(atom.set));
    Ok(atoms)
}
