//! The language as an "or" of cases, or as an "and" of conditions: both are set covers.

use rustc_hash::FxHashMap;

use super::Phrase;
use crate::base::budget::{Budget, Limited};
use crate::language::edit::{and, counted, not, or};
use crate::language::syntax::{Counter, Expr, ExprKind};
use crate::solve::sampling::Set;

const MAX_PARTS: usize = 5;
/// So many of the shortest atoms are also tried in pairs: of those that cover a part of the goal,
/// and of those that cover it all.
const PAIRED: [usize; 2] = [300, 40];
/// So many of the parts that no shorter one contains take part in a cover.
const MAX_CHOICES: usize = 40;
const JOINT_CHARS: usize = 5;

/// One or two atoms, and what they cover.
#[derive(Clone, Copy)]
struct Part {
    atoms: [usize; 2],
    covers: Set,
    cost: usize,
}

pub fn combinations(
    atoms: &[Phrase],
    target: Set,
    all: Set,
    budget: &Budget,
) -> Limited<Vec<Expr>> {
    let mut found = Vec::new();
    let in_order = |mut xs: Vec<Expr>| {
        xs.sort_by_cached_key(place_in_word);
        xs
    };
    let spell = |parts: Vec<Part>, inner: fn(Vec<Expr>) -> Expr| {
        let atoms = |part: Part| {
            let mut places = part.atoms.to_vec();
            places.dedup();
            inner(in_order(places.into_iter().map(|place| atoms[place].expr.clone()).collect()))
        };
        in_order(parts.into_iter().map(atoms).collect())
    };
    found.extend(
        cheapest(atoms, |set| set, target, Set::default(), budget)?
            .map(|cases| or(spell(cases, and))),
    );
    // Conditions cover the words outside of the language.
    let conditions = |free| cheapest(atoms, |set| all - set, all - target, free, budget);
    found.extend(conditions(Set::default())?.map(|conditions| and(spell(conditions, or))));
    if Set::EMPTY_WORD.is_subset(target) {
        let or_empty = |conditions| or([ExprKind::Eps.into(), and(spell(conditions, or))]);
        found.extend(conditions(Set::EMPTY_WORD)?.map(or_empty));
    }
    found.extend(found.iter().filter_map(with_one_verb).collect::<Vec<_>>());
    let by_set: FxHashMap<_, _> = atoms.iter().map(|atom| (atom.set, atom)).collect();
    for (differing, joined) in
        [(all - target, ExprKind::Iff as fn(_, _) -> _), (target, ExprKind::Xor)]
    {
        let pairs = atoms.iter().filter_map(|x| Some([x, *by_set.get(&(x.set ^ differing))?]));
        found.extend(pairs.min_by_key(|[x, y]| x.cost + y.cost).map(|[x, y]| {
            let mut pair = in_order(vec![x.expr.clone(), y.expr.clone()]);
            Expr::from(joined(Box::new(pair.remove(0)), Box::new(pair.remove(0))))
        }));
    }
    Ok(found)
}

/// "End with ab or ba" for "end with ab or end with ba", and likewise "contain neither … nor …".
fn with_one_verb(x: &Expr) -> Option<Expr> {
    let (cases, is_denied) = match &x.kind {
        ExprKind::Or(xs) => (xs.clone(), false),
        ExprKind::And(xs) => (xs.iter().cloned().map(not).collect(), true),
        _ => return None,
    };
    let ExprKind::Counted(verb, ..) = cases[0].kind else { return None };
    let object = |case: Expr| match case.kind {
        ExprKind::Counted(own, None, object) if own == verb && own != Counter::Rep => Some(*object),
        _ => None,
    };
    let joined =
        counted(verb, None, or(cases.into_iter().map(object).collect::<Option<Vec<_>>>()?));
    Some(if is_denied { not(joined) } else { joined })
}

/// What is said of the start comes first, then what is said of the end, and last any "in which".
fn place_in_word(x: &Expr) -> u64 {
    match &x.kind {
        ExprKind::Not(x) => place_in_word(x),
        ExprKind::Counted(Counter::Begin, ..) => 0,
        ExprKind::Counted(Counter::End, ..) => 2,
        ExprKind::Quantified(..) | ExprKind::Every(..) | ExprKind::EveryBlock(..) => 3,
        _ => 1,
    }
}

/// The cheapest parts that together cover `goal`, and beyond it at most `free`.
fn cheapest(
    atoms: &[Phrase],
    covered: impl Fn(Set) -> Set,
    goal: Set,
    free: Set,
    budget: &Budget,
) -> Limited<Option<Vec<Part>>> {
    let sets: Vec<_> = atoms.iter().map(|atom| covered(atom.set) - free).collect();
    let (mut parts, mut paired, mut room) = (Vec::new(), Vec::<usize>::new(), PAIRED);
    for (first, &own) in sets.iter().enumerate() {
        if own.is_subset(goal) {
            parts.push(Part { atoms: [first; 2], covers: own, cost: atoms[first].cost });
            continue;
        }
        let room = &mut room[usize::from(goal.is_subset(own))];
        if *room == 0 || (own & goal).is_empty() {
            continue;
        }
        *room -= 1;
        budget.spend(4 * paired.len())?;
        for &second in &paired {
            let covers = own & sets[second];
            if covers.is_subset(goal) && !covers.is_empty() {
                let cost = atoms[first].cost + atoms[second].cost + 2 * JOINT_CHARS;
                parts.push(Part { atoms: [second, first], covers, cost });
            }
        }
        paired.push(first);
    }
    parts.sort_by_cached_key(|part| {
        part.cost as u64 * 1000 / u64::from(part.covers.len() + 1).isqrt()
    });
    let mut choices: Vec<Part> = Vec::new();
    for part in parts {
        let is_beaten =
            choices.iter().any(|own| own.cost <= part.cost && part.covers.is_subset(own.covers));
        // A part that covers little stays if it is the empty word, or nothing else covers that.
        let is_needed = || {
            let covered = choices.iter().fold(Set::default(), |all, own| all | own.covers);
            part.covers == Set::EMPTY_WORD || !part.covers.is_subset(covered)
        };
        if !is_beaten && (choices.len() < MAX_CHOICES || is_needed()) {
            budget.spend(10 * choices.len())?;
            choices.push(part);
        }
    }
    let mut best = None;
    branch(&choices, goal, &mut Vec::new(), &mut best, budget)?;
    Ok(best.map(|(_, parts)| parts).filter(|parts: &Vec<Part>| !parts.is_empty()))
}

fn branch(
    choices: &[Part],
    open: Set,
    taken: &mut Vec<Part>,
    best: &mut Option<(usize, Vec<Part>)>,
    budget: &Budget,
) -> Limited<()> {
    let cost: usize = taken.iter().map(|part| part.cost + JOINT_CHARS).sum();
    if cost >= best.as_ref().map_or(super::MAX_SENTENCE_CHARS * 2 / 3, |(least, _)| *least) {
        return Ok(());
    }
    budget.spend(2 * choices.len())?;
    let Some(sample) = open.iter().next() else {
        *best = Some((cost, taken.clone()));
        return Ok(());
    };
    for part in choices.iter().filter(|part| part.covers.has(sample)) {
        if taken.len() < MAX_PARTS {
            taken.push(*part);
            branch(choices, open - part.covers, taken, best, budget)?;
            taken.pop();
        }
    }
    Ok(())
}
