//! A grammar with exactly the words of a node, for the families that textbooks have: regular parts,
//! one count, brackets, mirrored words, and two parts that one number ties together.

use super::counter::{Counter, comparison};
use crate::base::arithmetic::Relation;
use crate::base::budget::Budget;
use crate::language::semantics::core::{Amount, Core, Id, Quantity, Variable};
use crate::solve::automata::{Dfa, Direction, State};
use crate::solve::decide::regular::{Attempt, Compiler, Failure};
use crate::solve::grammars::{Cfg, Form, Symbol};

/// Of a number that is spelt out.
const MAX_COPIES: i64 = 12;

/// How a regular part makes its words. A student's grammar is easiest to follow from the same end.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    LeftToRight,
    OutsideIn,
}

struct Builder<'a> {
    compiler: &'a mut Compiler,
    style: Style,
    budget: &'a Budget,
    grammar: Cfg,
}

pub fn of_node(compiler: &mut Compiler, id: Id, style: Style, budget: &Budget) -> Attempt<Cfg> {
    let mut builder = Builder { compiler, style, budget, grammar: Cfg::default() };
    let start = builder.node(id)?;
    builder.grammar.rules[0] = vec![vec![start]];
    Ok(builder.grammar.simplified(budget)?)
}

pub fn of_dfa(dfa: &Dfa, style: Style, budget: &Budget) -> Attempt<Cfg> {
    let (letters, own) =
        (Vec::from_iter((0..dfa.letters()).map(Symbol::Letter)), Symbol::Variable(0));
    let forms = match style {
        Style::LeftToRight => Vec::from_iter(letters.iter().map(|&letter| vec![letter, own])),
        Style::OutsideIn => {
            vec![vec![Symbol::Variable(1)], vec![Symbol::Variable(1), own, Symbol::Variable(1)]]
        }
    };
    let all = Cfg {
        rules: vec![
            [forms, vec![Form::new()]].concat(),
            letters.iter().map(|&it| vec![it]).collect(),
        ],
    };
    Ok(all.within(dfa, budget)?)
}

impl Builder<'_> {
    fn node(&mut self, id: Id) -> Attempt<Symbol> {
        self.budget.spend(300)?;
        if let Some(dfa) = self.compiler.small_dfa(id, Direction::Forward, self.budget) {
            return Ok(self.grammar.embed(&of_dfa(&dfa, self.style, self.budget)?));
        }
        if let Some(counter) =
            Counter::new(&self.compiler.store, &self.compiler.store.conjuncts(id), self.budget)
        {
            return Ok(self.grammar.embed(&counter.grammar(self.budget)?));
        }
        let store = &mut self.compiler.store;
        let once_or_more = store.at_most(&Amount::number(1), &Amount::unknown(Quantity::Times))?;
        let forms = match (store.uncomplemented(id).clone(), id.is_negated()) {
            (Core::And(parts), false) => return self.intersection(&parts),
            (Core::And(parts), true) => {
                parts.iter().map(|&part| Ok(vec![self.node(!part)?])).collect::<Attempt<_>>()?
            }
            (Core::Concat(parts), false) => vec![self.row(&parts)?],
            (Core::Repeat { times, body }, false) if times == Id::ALL || times == once_or_more => {
                let body = self.node(body)?;
                vec![Form::from_iter(
                    (times != Id::ALL).then_some(body).into_iter().chain([self.star(body)]),
                )]
            }
            (Core::Reverse(inner), is_negated) => {
                let inner =
                    of_node(self.compiler, inner.negated_if(is_negated), self.style, self.budget)?;
                return Ok(self.grammar.embed(&inner.mirrored()));
            }
            (Core::Palindrome, false) => {
                let middles = self.letters().map(|it| vec![it]).chain([Form::new()]).collect();
                return Ok(
                    self.around(self.letters().map(|it| [vec![it], vec![it]]).collect(), middles)
                );
            }
            (Core::Palindrome, true) => {
                let any = self.node(Id::ALL)?;
                let pairs = self
                    .letters()
                    .flat_map(|one| self.letters().map(move |other| vec![one, any, other]));
                let differing = pairs.filter(|form| form[0] != form[2]).collect();
                return Ok(
                    self.around(self.letters().map(|it| [vec![it], vec![it]]).collect(), differing)
                );
            }
            (Core::Copy(0), true) => self.non_copies(),
            (Core::Nested(pairs), false) => {
                let (own, letter) = (self.next_variable(), |own: u8| Symbol::Letter(own.into()));
                let others = self
                    .letters()
                    .filter(|it| !pairs.as_flattened().iter().any(|own| letter(*own) == *it));
                let nested =
                    pairs.iter().map(|&[open, close]| vec![letter(open), own, letter(close), own]);
                nested.chain(others.map(|it| vec![it, own])).chain([Form::new()]).collect()
            }
            (Core::Exists(variable, body), false) => return self.tied(variable, body),
            _ => return Err(Failure::Unsupported),
        };
        Ok(self.grammar.add(forms))
    }

    fn letters(&self) -> impl Iterator<Item = Symbol> + use<> {
        (0..self.compiler.store.letters).map(Symbol::Letter)
    }

    fn next_variable(&self) -> Symbol {
        Symbol::Variable(self.grammar.rules.len())
    }

    fn row(&mut self, parts: &[Id]) -> Attempt<Form> {
        parts.iter().map(|&part| self.node(part)).collect()
    }

    fn star(&mut self, body: Symbol) -> Symbol {
        self.around(vec![[vec![body], Form::new()]], vec![Form::new()])
    }

    /// Any number of the pairs, one inside the other, around one of the middles.
    fn around(&mut self, pairs: Vec<[Form; 2]>, middles: Vec<Form>) -> Symbol {
        let own = [self.next_variable()];
        self.grammar.add(
            pairs
                .iter()
                .map(|[left, right]| [left, &own[..], right].concat())
                .chain(middles)
                .collect(),
        )
    }

    /// A word of odd length, or two of them with different middles.
    fn non_copies(&mut self) -> Vec<Form> {
        let any = self.grammar.add(self.letters().map(|it| vec![it]).collect());
        let odd = Vec::from_iter(
            self.letters()
                .map(|middle| self.around(vec![[vec![any], vec![any]]], vec![vec![middle]])),
        );
        let pairs = odd.iter().flat_map(|&one| {
            odd.iter().map(move |&other| if one == other { vec![one] } else { vec![one, other] })
        });
        pairs.collect()
    }

    /// Regular parts, and one that is not.
    fn intersection(&mut self, parts: &[Id]) -> Attempt<Symbol> {
        let (regular, others): (Vec<Id>, Vec<Id>) = parts.iter().partition(|&&part| {
            self.compiler.small_dfa(part, Direction::Forward, self.budget).is_some()
        });
        if regular.is_empty() {
            return Err(Failure::Unsupported);
        }
        let [regular, other] = [regular, others].map(|parts| self.compiler.store.and(parts));
        let dfa = self.compiler.dfa(regular?, Direction::Forward, self.budget)?;
        let other = of_node(self.compiler, other?, self.style, self.budget)?;
        Ok(self.grammar.embed(&other.within(&dfa, self.budget)?))
    }

    /// A sequence in which two parts have the variable.
    fn tied(&mut self, variable: Variable, body: Id) -> Attempt<Symbol> {
        let store = &mut self.compiler.store;
        let (own, closed): (Vec<Id>, Vec<Id>) =
            store.conjuncts(body).iter().partition(|&&part| store.mentions(part, variable));
        if !closed.is_empty() {
            let own = store.and(own)?;
            let (fresh, own) = store.open(variable, own)?;
            let parts = [&closed[..], &[store.exists(fresh, own)?]].concat();
            return self.intersection(&parts);
        }
        let (sequences, bounds): (Vec<Id>, Vec<Id>) =
            own.iter().partition(|&&part| store.facts(part).reads_word);
        let least = match bounds[..] {
            [] => 0,
            [bound]
                if let Some((sum, Relation::NonNegative)) = comparison(store, bound)
                    && sum.terms() == [(Quantity::Variable(variable), 1)] =>
            {
                copies(-sum.constant)?
            }
            _ => return Err(Failure::Unsupported),
        };
        let [sequence] = sequences[..] else { return Err(Failure::Unsupported) };
        let Core::Concat(parts) = store.get(sequence) else { return Err(Failure::Unsupported) };
        let places =
            Vec::from_iter((0..parts.len()).filter(|&at| store.mentions(parts[at], variable)));
        let [first, last] = places[..] else { return Err(Failure::Unsupported) };
        let [before, middle, after] =
            [&parts[..first], &parts[first + 1..last], &parts[last + 1..]].map(|own| self.row(own));
        let tied = if variable.is_word {
            vec![self.mirrored([parts[first], parts[last]], variable, middle?)?]
        } else {
            let [left, inner_left] = self.counted(parts[first], variable, Direction::Forward)?;
            let [right, inner_right] = self.counted(parts[last], variable, Direction::Backward)?;
            let inner = self.around(
                vec![[left.clone(), right.clone()]],
                vec![[inner_left, middle?, inner_right].concat()],
            );
            [left.repeat(least), vec![inner], right.repeat(least)].concat()
        };
        Ok(self.grammar.add(vec![[before?, tied, after?].concat()]))
    }

    /// A word with regular conditions, the middle, and that word's reverse.
    fn mirrored(&mut self, ends: [Id; 2], variable: Variable, middle: Form) -> Attempt<Symbol> {
        let store = &mut self.compiler.store;
        let word = store.word_variable(variable)?;
        let (reverse, mut conditions, mut uses) = (store.reverse(word)?, Vec::new(), Vec::new());
        for (side, end) in ends.into_iter().enumerate() {
            for &part in store.conjuncts(end).iter() {
                match () {
                    _ if part == word || part == reverse => uses.push((side, part)),
                    _ if side == 0 => conditions.push(part),
                    _ => conditions.push(store.reverse(part)?),
                }
            }
        }
        if !matches!(uses[..], [(0, one), (1, other)] if one != other) {
            return Err(Failure::Unsupported);
        }
        let condition = store.and(conditions)?;
        let dfa = self
            .compiler
            .small_dfa(condition, Direction::Forward, self.budget)
            .ok_or(Failure::Unsupported)?;
        let first = self.grammar.rules.len();
        for state in 0..dfa.states() as State {
            let steps = self
                .letters()
                .zip(dfa.row(state))
                .map(|(it, &next)| vec![it, Symbol::Variable(first + next as usize), it]);
            self.grammar
                .add(steps.chain(dfa.is_accepting(state).then(|| middle.clone())).collect());
        }
        Ok(Symbol::Variable(first))
    }

    /// For a part with k·n + c items, or at least or at most so many: what it has for each n, and what
    /// it has once. The first stands outside, where `direction` starts to read.
    fn counted(
        &mut self,
        part: Id,
        variable: Variable,
        direction: Direction,
    ) -> Attempt<[Form; 2]> {
        let store = &self.compiler.store;
        let (mut allowed, mut tests) = (store.all_symbols(), Vec::new());
        for &own in store.conjuncts(part).iter() {
            match store.get(own) {
                Core::Repeat { times: Id::ALL, body }
                    if let Core::Symbol(symbols) = store.get(body) =>
                {
                    allowed &= symbols
                }
                _ => tests.push(own),
            }
        }
        let [test] = tests[..] else { return Err(Failure::Unsupported) };
        let store = &mut self.compiler.store;
        let repeated = if let Core::Repeat { times, body } = store.get(test) {
            Some((times, body))
        } else {
            None
        };
        let (sum, relation) =
            comparison(store, repeated.map_or(test, |it| it.0)).ok_or(Failure::Unsupported)?;
        let (factor, measured) =
            (sum.factor(Quantity::Variable(variable)), sum.without(Quantity::Variable(variable)));
        // The count of items has the other sign than the variable.
        let (sign, mut gap) = (-factor.signum(), Form::new());
        let mut item = match repeated {
            Some((_, body))
                if measured.terms() == [(Quantity::Times, sign)]
                    && allowed == store.all_symbols() =>
            {
                vec![self.node(body)?]
            }
            Some(_) => return Err(Failure::Unsupported),
            None => {
                let (weights, rest) = store.letter_weights(&measured)?;
                if rest.as_number().is_none() || weights.iter().any(|&own| own != 0 && own != sign)
                {
                    return Err(Failure::Unsupported);
                }
                let letters = |weight: i64| {
                    Vec::from_iter(
                        (0..weights.len())
                            .filter(|&it| weights[it] == weight && allowed >> it & 1 == 1)
                            .map(|it| vec![Symbol::Letter(it)]),
                    )
                };
                let (counted, other) =
                    (self.grammar.add(letters(sign)), self.grammar.add(letters(0)));
                gap.push(self.star(other));
                vec![gap[0], counted]
            }
        };
        if direction == Direction::Backward {
            item.reverse();
        }
        let is_bound = relation == Relation::NonNegative;
        let item = self
            .grammar
            .add([item].into_iter().chain((is_bound && sign < 0).then(Form::new)).collect());
        let mut once = vec![item; copies(-sign * sum.constant)?];
        once.extend((is_bound && sign > 0).then(|| self.star(item)));
        once.extend(gap);
        if direction == Direction::Backward {
            once.reverse();
        }
        Ok([vec![item; copies(factor.saturating_abs())?], once])
    }
}

fn copies(count: i64) -> Attempt<usize> {
    if (0..=MAX_COPIES).contains(&count) { Ok(count as usize) } else { Err(Failure::Unsupported) }
}
