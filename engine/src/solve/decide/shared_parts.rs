//! Parts that are not regular, under `|`, `;` and `REP`. Read as fresh symbols, they leave two regular
//! languages. An inclusion between those holds whatever the symbols stand for. Nothing follows if it fails.

use rustc_hash::FxHashMap;

use super::emptiness::{self, Finding};
use super::regular::{Attempt, Compiler, Failure};
use crate::base::budget::{Budget, Limited};
use crate::language::semantics::core::{Amount, Core, Id, Store};
use crate::solve::automata::{Dfa, Direction, State};

const MAX_PARTS: usize = 6;

/// For each side, whether it is proved to lie within the other.
pub fn inclusions(compiler: &mut Compiler, sides: [Id; 2], budget: &Budget) -> Attempt<[bool; 2]> {
    let mut abstraction = Abstraction { compiler, parts: Vec::new(), budget };
    let [left, right] = [abstraction.dfa(sides[0])?, abstraction.dfa(sides[1])?];
    Ok(left.differences(&right, Direction::Forward, budget)?.map(|word| word.is_none()))
}

struct Abstraction<'a> {
    compiler: &'a mut Compiler,
    parts: Vec<Id>,
    budget: &'a Budget,
}

impl Abstraction<'_> {
    fn dfa(&mut self, id: Id) -> Attempt<Dfa> {
        let (real, budget) = (self.compiler.store.letters, self.budget);
        let letters = real + MAX_PARTS;
        let options = self.compiler.store.disjuncts(id);
        let dfa = match (
            self.compiler.small_dfa(id, Direction::Forward, budget),
            self.compiler.store.get(id),
        ) {
            // A word that stands for words of the alphabet is also one of "all words".
            _ if id == Id::ALL => Dfa::constant(letters, true),
            (None, Core::Concat(parts)) if !parts.is_empty() => {
                let parts =
                    parts.iter().map(|&part| self.dfa(part)).collect::<Attempt<Vec<_>>>()?;
                Dfa::concatenation(&parts.iter().collect::<Vec<_>>(), budget)?
            }
            (None, Core::Repeat { times, body })
                if let Ok(times) = self.compiler.lasso(times, budget) =>
            {
                self.dfa(body)?.repetition(&times, budget)?
            }
            (None, _) if options.len() > 1 => {
                let neither = |others: Dfa, &option| {
                    Attempt::Ok(
                        others
                            .intersection(&self.dfa(option)?.complement(), budget)?
                            .minimized(budget)?,
                    )
                };
                options.iter().try_fold(Dfa::constant(letters, true), neither)?.complement()
            }
            (None, _) => {
                if !self.parts.contains(&id) {
                    self.parts.push(id);
                }
                let index = self
                    .parts
                    .iter()
                    .position(|&part| part == id)
                    .filter(|&index| index < MAX_PARTS)
                    .ok_or(Failure::Unsupported)?;
                let is_nullable = self.compiler.store.matches(id, &[], budget)?;
                // The symbol stands for the part's non-empty words.
                let step = |&read: &State, letter| {
                    Ok(if read == 0 && letter == real + index { 1 } else { 2 })
                };
                Dfa::explore(letters, 0, budget, step, |&read| {
                    read == 1 || (read == 0 && is_nullable)
                })?
            }
            (Some(own), _) => {
                let step = |state: &Option<State>, letter| {
                    Ok(state.filter(|_| letter < real).map(|state| own.step(state, letter)))
                };
                Dfa::explore(letters, Some(0), budget, step, |state| {
                    state.is_some_and(|state| own.is_accepting(state))
                })?
            }
        };
        Ok(dfa.minimized(budget)?)
    }
}

/// The right side, with each of its inner parts replaced by one of the left's that is proved equivalent.
pub fn aligned(compiler: &mut Compiler, [left, right]: [Id; 2], budget: &Budget) -> Limited<Id> {
    let (models, parts) =
        (inner_parts(compiler, left, budget)?, inner_parts(compiler, right, budget)?);
    let mut replaced = FxHashMap::default();
    for &part in parts.iter().filter(|part| !models.contains(part)) {
        for &model in &models {
            let goals = [compiler.store.and([part, !model])?, compiler.store.and([model, !part])?];
            let is_empty = |goal| {
                budget.lend(budget.left() / 4, |share| {
                    matches!(emptiness::examine(compiler, goal, share), Finding::None(_))
                })
            };
            if goals.into_iter().all(is_empty) {
                replaced.insert(part, model);
                break;
            }
        }
    }
    if replaced.is_empty() { Ok(right) } else { replace(&mut compiler.store, right, &mut replaced) }
}

/// The closed operands of concatenations and repetitions that are not regular, outermost first.
fn inner_parts(compiler: &mut Compiler, root: Id, budget: &Budget) -> Limited<Vec<Id>> {
    let (mut parts, mut waiting) = (Vec::new(), std::collections::VecDeque::from([root]));
    while let Some(id) = waiting.pop_front().filter(|_| parts.len() < MAX_PARTS) {
        budget.spend(50)?;
        let node = compiler.store.get(id);
        for child in node.children() {
            if compiler.store.is_closed(child)
                && !parts.contains(&child)
                && compiler.small_dfa(child, Direction::Forward, budget).is_none()
            {
                let is_count = matches!(node, Core::Repeat { times, .. } if times == child);
                if !is_count {
                    parts.extend((!matches!(node, Core::And(_) | Core::Not(_))).then_some(child));
                    waiting.push_back(child);
                }
            }
        }
    }
    Ok(parts)
}

fn replace(store: &mut Store, id: Id, replaced: &mut FxHashMap<Id, Id>) -> Limited<Id> {
    if let Some(&known) = replaced.get(&id) {
        return Ok(known);
    }
    let result =
        store.rebuild(id, &mut |store, child| replace(store, child, replaced), &Amount::unknown)?;
    replaced.insert(id, result);
    Ok(result)
}
