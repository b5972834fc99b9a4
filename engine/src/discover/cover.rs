//! The language as an "or" of cases, or as an "and" of conditions: both are set covers.

use super::Phrase;
use crate::budget::{Budget, Limited};
use crate::edit::{and, counted, not, or};
use crate::rank::Rank;
use crate::screen::Set;
use crate::syntax::{Counter, Expr, ExprKind};

const MAX_PARTS: usize = 5;
/// So many of the shortest atoms are also tried in pairs.
const PAIRED: usize = 300;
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
        xs.rank_by(place_in_word);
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
    let paired = &atoms[..atoms.len().min(PAIRED)];
    let pairs = paired
        .iter()
        .enumerate()
        .flat_map(|(place, x)| paired[..place].iter().map(move |y| [y, x]));
    let same =
        pairs.filter(|[x, y]| x.set ^ y.set == all - target).min_by_key(|[x, y]| x.cost + y.cost);
    found.extend(same.map(|pair| {
        let [x, y] = pair.map(|atom| Box::new(atom.expr.clone()));
        if place_in_word(&x) <= place_in_word(&y) {
            ExprKind::Iff(x, y)
        } else {
            ExprKind::Iff(y, x)
        }
        .into()
    }));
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

/// What is said of the start comes first, and what is said of the end last.
fn place_in_word(x: &Expr) -> u64 {
    match &x.kind {
        ExprKind::Not(x) => place_in_word(x),
        ExprKind::Counted(Counter::Begin, ..) => 0,
        ExprKind::Counted(Counter::End, ..) => 2,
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
    let mut parts = Vec::new();
    for (first, &own) in sets.iter().enumerate() {
        if own.is_subset(goal) {
            parts.push(Part { atoms: [first; 2], covers: own, cost: atoms[first].cost });
            continue;
        }
        budget.spend(if first < PAIRED { 4 * first } else { 1 })?;
        for second in (0..first).filter(|_| first < PAIRED) {
            let covers = own & sets[second];
            if covers.is_subset(goal) && !covers.is_empty() {
                let cost = atoms[first].cost + atoms[second].cost + 2 * JOINT_CHARS;
                parts.push(Part { atoms: [second, first], covers, cost });
            }
        }
    }
    parts.rank_by(|part| part.cost as u64 * 1000 / u64::from(part.covers.len() + 1).isqrt());
    let mut choices: Vec<Part> = Vec::new();
    for part in parts {
        let is_beaten =
            choices.iter().any(|own| own.cost <= part.cost && part.covers.is_subset(own.covers));
        // A part that covers little stays if nothing else covers that, such as the empty word.
        let is_needed = || {
            !part.covers.is_subset(choices.iter().fold(Set::default(), |all, own| all | own.covers))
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
