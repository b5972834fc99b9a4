//! Conditions on one weighted count of letters, at the word's end and in each prefix.

use super::claims::{Claim, FAR, UNBOUNDED};
use crate::base::arithmetic::{Relation, add, multiply};
use crate::base::budget::{Budget, Limited};
use crate::language::semantics::core::{Amount, Core, Id, Store};
use crate::solve::automata::Dfa;
use crate::solve::grammars::{Cfg, Move, Pushdown, Symbol};

/// For a weight, and for a value at which a condition changes.
const MAX_STEP: i64 = 12;

/// `sum ≥ 0` or `sum = 0`, as a test or a negated one says it.
pub fn comparison(store: &Store, id: Id) -> Option<(Amount, Relation)> {
    let Core::Test(test) = store.uncomplemented(id) else { return None };
    match (test.relation, id.is_negated()) {
        (Relation::NonNegative, true) => Some((test.sum.negated().offset(-1).ok()?, test.relation)),
        (Relation::NonNegative | Relation::Zero, false) => Some((test.sum.clone(), test.relation)),
        _ => None,
    }
}

/// For "every prefix is x", that x.
pub fn of_each_prefix(store: &Store, id: Id) -> Option<Id> {
    match store.get(!id) {
        Core::Concat(parts) if let [broken, Id::ALL] = parts[..] => Some(!broken),
        _ => None,
    }
}

/// Each letter's weight and the constant, if the amount counts nothing else.
fn weights(store: &Store, amount: &Amount) -> Option<(Vec<i64>, i64)> {
    let (weights, rest) = store.letter_weights(amount).ok()?;
    Some((weights, rest.as_number()?))
}

/// Whether each prefix of each word of the grammar meets `each`, which bounds a count from below.
///
/// A variable's least total and its least prefix are the least solutions of two sets of equations.
/// If the values stop falling, no derivation gets below them, by induction on its height.
pub fn holds_in_prefixes(store: &Store, grammar: &Cfg, each: Id, budget: &Budget) -> Limited<bool> {
    let Some((sum, Relation::NonNegative)) = comparison(store, each) else { return Ok(false) };
    let Some((weights, constant)) = weights(store, &sum) else { return Ok(false) };
    let mut least = vec![None::<[i64; 2]>; grammar.rules.len()];
    for _ in 0..3 * grammar.rules.len() + 3 {
        budget.spend(5 * grammar.size())?;
        let before = least.clone();
        'rules: for (left, form) in grammar.all_rules() {
            let (mut total, mut lowest) = (0, 0);
            for &symbol in form {
                let [own, dip] = match symbol {
                    Symbol::Letter(letter) => [weights[letter]; 2],
                    Symbol::Variable(own) if let Some(known) = least[own] => known,
                    Symbol::Variable(_) => continue 'rules,
                };
                (lowest, total) = (add(total, dip)?.min(lowest), add(total, own)?);
            }
            let old = least[left].unwrap_or([total, lowest]);
            least[left] = Some([old[0].min(total), old[1].min(lowest)]);
        }
        if least == before {
            return least[0].map_or(Ok(true), |[_, lowest]| Ok(add(lowest, constant)? >= 0));
        }
    }
    Ok(false)
}

/// A machine for conditions that all speak of multiples of one count.
pub struct Counter<'a> {
    store: &'a Store,
    at_end: Vec<Id>,
    in_prefixes: Vec<Id>,
    pub weights: Vec<i64>,
    /// Beyond this value, on either side, no condition changes.
    reach: i64,
}

impl<'a> Counter<'a> {
    pub fn new(store: &'a Store, conditions: &[Id], budget: &Budget) -> Option<Self> {
        let in_prefixes =
            Vec::from_iter(conditions.iter().filter_map(|&id| of_each_prefix(store, id)));
        let at_end = Vec::from_iter(
            conditions.iter().copied().filter(|&id| of_each_prefix(store, id).is_none()),
        );
        let leaves = store.leaves(&[&at_end[..], &in_prefixes].concat(), budget).ok()?;
        let tests = leaves
            .iter()
            .map(|&id| weights(store, &comparison(store, id)?.0))
            .collect::<Option<Vec<_>>>()?;
        let first = &tests.first()?.0;
        let is_alike = |own: &[i64]| {
            [1, -1]
                .iter()
                .any(|sign| own.iter().zip(first).all(|(own, first)| *own == sign * first))
        };
        let reach = tests.iter().map(|own| own.1.saturating_abs()).max()?;
        let is_small =
            reach <= MAX_STEP && first.iter().all(|weight| (-MAX_STEP..=MAX_STEP).contains(weight));
        (is_small && tests.iter().all(|own| is_alike(&own.0))).then(|| Self {
            store,
            at_end,
            in_prefixes,
            weights: first.clone(),
            reach,
        })
    }

    /// One that has all words of the outline that meet the conditions.
    pub fn claim(&self, outline: Dfa) -> Option<Claim> {
        let allowed = |conditions: &[Id]| {
            Vec::from_iter(
                (-FAR..=FAR).filter(|&value| conditions.iter().all(|&id| self.holds(id, value))),
            )
        };
        let (heights, mut totals) = (allowed(&self.in_prefixes), allowed(&self.at_end));
        totals.retain(|own| heights.contains(own));
        let (lowest, highest) = (*heights.first()?, *heights.last()?);
        let inner = [
            if lowest == -FAR { UNBOUNDED[0] } else { lowest },
            if highest == FAR { UNBOUNDED[1] } else { highest },
        ];
        (self.reach < FAR).then_some(Claim { totals, inner, ..Claim::regular(outline) })
    }

    /// A state is a value within the reach, or says that the stack holds how far beyond it that is.
    pub fn grammar(&self, budget: &Budget) -> Limited<Cfg> {
        let beyond = self.reach + 1;
        // Node 0 is the value 0.
        let node = |value: i64| value.rem_euclid(2 * beyond + 1) as usize;
        let mut machine =
            Pushdown { moves: vec![Vec::new(); 2 * beyond as usize + 1], ..Pushdown::default() };
        let all = |conditions: &[Id], value| conditions.iter().all(|&id| self.holds(id, value));
        for value in (-beyond..=beyond).filter(|&value| all(&self.in_prefixes, value)) {
            machine.accepting.extend(all(&self.at_end, value).then(|| node(value)));
            for (letter, &weight) in self.weights.iter().enumerate() {
                let mut ends = vec![(Move::Read(letter), node(value), value)];
                for _ in 0..weight.abs() {
                    budget.spend(50 * ends.len())?;
                    let mut later = Vec::new();
                    for (own, from, value) in ends {
                        machine.moves.push(Vec::new());
                        let here = machine.moves.len() - 1;
                        machine.moves[from].push((own, here));
                        later.extend(
                            self.steps(value, weight.signum())
                                .into_iter()
                                .map(|(own, next)| (own, here, next)),
                        );
                    }
                    ends = later;
                }
                ends.into_iter()
                    .for_each(|(own, from, value)| machine.moves[from].push((own, node(value))));
            }
        }
        machine.grammar(budget)
    }

    /// The first symbol on the stack is 0, and each further one is 1.
    fn steps(&self, value: i64, step: i64) -> Vec<(Move, i64)> {
        match (value.abs() > self.reach, (value + step).abs() > self.reach) {
            (true, _) if value.signum() == step => vec![(Move::Push(1), value)],
            (true, _) => vec![(Move::Pop(1), value), (Move::Pop(0), value + step)],
            (false, true) => vec![(Move::Push(0), value + step)],
            (false, false) => vec![(Move::Silent, value + step)],
        }
    }

    fn holds(&self, id: Id, value: i64) -> bool {
        let holds = match self.store.uncomplemented(id) {
            Core::Test(test) => weights(self.store, &test.sum).is_some_and(|(own, constant)| {
                let sign = if own == self.weights { 1 } else { -1 };
                multiply(sign, value).is_ok_and(|own| test.relation.holds(own + constant))
            }),
            _ => self.store.conjuncts(id.positive()).iter().all(|&part| self.holds(part, value)),
        };
        holds != id.is_negated()
    }
}
