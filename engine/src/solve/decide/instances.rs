//! To show that some number exists, its least values are tried. A goal that denies only those has
//! more words than the one that denies all, so finding none is a proof.

use super::counts;
use super::emptiness::Finding;
use super::normal::normal_form;
use super::regular::{Attempt, Bound, Compiler};
use crate::base::budget::{Budget, Limited};
use crate::language::semantics::Replacement;
use crate::language::semantics::core::{Amount, Core, Id, Quantity, Store};

const VALUES_TRIED: u64 = 2;

pub fn examine(compiler: &mut Compiler, goal: Id, budget: &Budget) -> Attempt<Finding> {
    let wider = instantiated(&mut compiler.store, goal, Bound::Upper, budget)?;
    if wider == goal {
        return Ok(Finding::Open);
    }
    let wider = normal_form(&mut compiler.store, wider, budget)?;
    Ok(match counts::examine(compiler, wider, budget)? {
        Finding::Word(word) if !compiler.store.matches(goal, &word, budget)? => Finding::Open,
        finding => finding,
    })
}

fn instantiated(store: &mut Store, id: Id, bound: Bound, budget: &Budget) -> Limited<Id> {
    budget.spend(200)?;
    match store.get(id) {
        Core::Not(inner) => Ok(!instantiated(store, inner, bound.opposite(), budget)?),
        Core::And(_) | Core::Concat(_) => store.rebuild(
            id,
            &mut |store, part| instantiated(store, part, bound, budget),
            &Amount::unknown,
        ),
        Core::Exists(variable, body) if bound == Bound::Lower && !variable.is_word => {
            let least = store.range_of(Quantity::Variable(variable), body).min;
            let least = least.min(u32::MAX.into());
            let instance = |value| {
                let value = Replacement::Number(Amount::number(value as i64));
                let body = store.substitute(body, variable, &value)?;
                instantiated(store, body, bound, budget)
            };
            let cases = (least..least + VALUES_TRIED).map(instance).collect::<Limited<Vec<_>>>()?;
            store.or(cases)
        }
        _ => Ok(id),
    }
}
