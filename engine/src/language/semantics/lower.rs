//! Defines each construct of Nile by the core language.

use super::core::{Amount, Id, Quantity, Store, Variable};
use crate::base::alphabet::Alphabet;
use crate::base::arithmetic::Relation;
use crate::base::budget::Limited;
use crate::language::syntax::{
    Comparison, Counter, Expr, ExprKind, Operator, Portion, Pred, PredKind, Quantifier, Term,
    TermKind,
};

impl Store {
    /// `expr` must have passed [`crate::language::syntax::check`] with this alphabet.
    pub fn lower(&mut self, expr: &Expr, alphabet: &Alphabet) -> Limited<Id> {
        Lowering { store: self, alphabet, scope: Vec::new() }.expr(expr)
    }
}

struct Lowering<'a> {
    store: &'a mut Store,
    alphabet: &'a Alphabet,
    scope: Vec<(&'a str, Variable)>,
}

impl<'a> Lowering<'a> {
    fn expr(&mut self, expr: &'a Expr) -> Limited<Id> {
        match &expr.kind {
            ExprKind::Word(word) => self.word(word),
            ExprKind::WordVariable(name) => self.store.word_variable(self.variable(name)),
            ExprKind::Eps => Ok(Id::EPSILON),
            ExprKind::True => Ok(Id::ALL),
            ExprKind::False => Ok(Id::NOTHING),
            ExprKind::Any => self.store.symbol(self.store.all_symbols()),
            ExprKind::Palindrome => self.store.palindrome(),
            ExprKind::Balanced(pairs) => self.store.balanced(&self.alphabet.encode_pairs(pairs)),
            ExprKind::Not(x) => Ok(!self.expr(x)?),
            ExprKind::And(xs) => self.each(xs, Self::expr, Store::and),
            ExprKind::Or(xs) => self.each(xs, Self::expr, Store::or),
            ExprKind::Concat(xs) => self.each(xs, Self::expr, Store::concat),
            ExprKind::Implies(x, y) => self.pair(x, y, |store, x, y| store.or([!x, y])),
            ExprKind::Iff(x, y) => self.pair(x, y, |store, x, y| Ok(!store.xor(x, y)?)),
            ExprKind::Xor(x, y) => self.pair(x, y, Store::xor),
            ExprKind::Counted(counter, count, x) => {
                let x = self.expr(x)?;
                self.counted(*counter, count.as_ref(), x)
            }
            ExprKind::Alternate(x, y) => self.pair(x, y, |store, x, y| {
                let pair = store.concat([y, x])?;
                let parts =
                    [store.or([x, Id::EPSILON])?, store.star(pair)?, store.or([y, Id::EPSILON])?];
                store.concat(parts)
            }),
            ExprKind::Cons(items) => self.consists(items),
            ExprKind::Alph(symbols, x) => {
                let letters = symbols.iter().filter_map(|&symbol| self.alphabet.letter(symbol));
                let symbol = self.store.symbol(letters.fold(0, |set, letter| set | 1 << letter))?;
                let parts = [self.store.star(symbol)?, self.expr(x)?];
                self.store.and(parts)
            }
            ExprKind::Range(first, last, x) => {
                let (from, to, x) =
                    (self.term(first)?.offset(-1)?, self.term(last)?, self.expr(x)?);
                self.store.between(from, to, x)
            }
            ExprKind::At(place, x) => self.at(place, x),
            ExprKind::Test(term, pred) => {
                let value = self.term(term)?;
                self.pred(pred, &value)
            }
            ExprKind::Quantified(quantifier, name, bound, body) => {
                self.quantified(*quantifier, name, bound.as_ref(), body)
            }
            ExprKind::Reverse(x) => self.expr(x).and_then(|x| self.store.reverse(x)),
            ExprKind::Subsequence(x) => {
                self.scattered(x).and_then(|x| self.store.concat([x, Id::ALL]))
            }
            ExprKind::Every(portion, x) => {
                let broken = !self.expr(x)?;
                Ok(!match portion {
                    Portion::Prefix => self.store.concat([broken, Id::ALL])?,
                    Portion::Suffix => self.store.concat([Id::ALL, broken])?,
                    Portion::Factor => self.store.concat([Id::ALL, broken, Id::ALL])?,
                })
            }
            ExprKind::EveryBlock(x, y) => self.pair(x, y, |store, x, y| {
                store.test(Amount::unknown(Quantity::Blocks(x, !y)), Relation::Zero)
            }),
        }
    }

    fn each<T>(
        &mut self,
        items: &'a [T],
        mut lower: impl FnMut(&mut Self, &'a T) -> Limited<Id>,
        join: fn(&mut Store, Vec<Id>) -> Limited<Id>,
    ) -> Limited<Id> {
        let parts = items.iter().map(|item| lower(self, item)).collect::<Limited<_>>()?;
        join(self.store, parts)
    }

    fn pair(
        &mut self,
        x: &'a Expr,
        y: &'a Expr,
        join: fn(&mut Store, Id, Id) -> Limited<Id>,
    ) -> Limited<Id> {
        let (x, y) = (self.expr(x)?, self.expr(y)?);
        join(self.store, x, y)
    }

    fn word(&mut self, word: &str) -> Limited<Id> {
        self.alphabet.encode(word).map_or(Ok(Id::NOTHING), |letters| self.store.word(&letters))
    }

    fn variable(&self, name: &str) -> Variable {
        self.scope
            .iter()
            .rev()
            .find(|(own, _)| *own == name)
            .expect("a checked expression binds its variables")
            .1
    }

    fn counted(&mut self, counter: Counter, count: Option<&'a Pred>, x: Id) -> Limited<Id> {
        match (counter, count) {
            (Counter::Rep, None) => self.store.star(x),
            (Counter::Has, None) => self.store.concat([Id::ALL, x, Id::ALL]),
            (Counter::Begin, None) => self.store.concat([x, Id::ALL]),
            (Counter::End, None) => self.store.concat([Id::ALL, x]),
            (Counter::Has, Some(count)) => self.pred(count, &Amount::unknown(Quantity::Count(x))),
            (_, Some(count)) => {
                let times = self.pred(count, &Amount::unknown(Quantity::Times))?;
                if counter == Counter::Rep {
                    return self.store.repeat(times, x);
                }
                if !self.store.facts(times).reads_word {
                    return self.outer_run(counter, times, x);
                }
                // The count is measured on the whole word, so it must be settled outside the run.
                let variable = self.store.fresh(false);
                let value = Amount::unknown(Quantity::Variable(variable));
                let times = self.store.equal(&Amount::unknown(Quantity::Times), &value)?;
                let parts = [self.pred(count, &value)?, self.outer_run(counter, times, x)?];
                let body = self.store.and(parts)?;
                self.store.exists(variable, body)
            }
        }
    }

    /// The whole run of `x` at the beginning or the end.
    fn outer_run(&mut self, side: Counter, times: Id, x: Id) -> Limited<Id> {
        let from_side =
            |outer, inner| if side == Counter::Begin { [outer, inner] } else { [inner, outer] };
        let goes_on = self.store.concat(from_side(x, Id::ALL))?;
        let parts =
            from_side(self.store.repeat(times, x)?, self.store.or([Id::EPSILON, !goes_on])?);
        self.store.concat(parts)
    }

    fn consists(&mut self, items: &'a [(Option<Pred>, Expr)]) -> Limited<Id> {
        let (mut pieces, mut parts) = (Vec::new(), Vec::new());
        for (count, x) in items {
            let x = self.expr(x)?;
            pieces.push(x);
            if let Some(count) = count {
                parts.push(self.pred(count, &Amount::unknown(Quantity::Count(x)))?);
            }
        }
        let piece = self.store.or(pieces)?;
        parts.push(self.store.star(piece)?);
        self.store.and(parts)
    }

    fn at(&mut self, place: &'a Term, x: &'a Expr) -> Limited<Id> {
        let from = self.term(place)?.offset(-1)?;
        let Some(mut words) = x.as_choice_of_words() else {
            let x = self.expr(x)?;
            return self.store.between(from.clone(), from.offset(1)?, x);
        };
        let len = |word: &&str| word.chars().count();
        words.sort_by_key(len);
        let mut cases = Vec::new();
        for group in words.chunk_by(|left, right| len(left) == len(right)) {
            let options = group.iter().map(|word| self.word(word)).collect::<Limited<Vec<_>>>()?;
            let choice = self.store.or(options)?;
            cases.push(self.store.between(
                from.clone(),
                from.offset(len(&group[0]) as i64)?,
                choice,
            )?);
        }
        self.store.or(cases)
    }

    fn quantified(
        &mut self,
        quantifier: Quantifier,
        name: &'a str,
        bound: Option<&'a Pred>,
        body: &'a Expr,
    ) -> Limited<Id> {
        let universal = quantifier == Quantifier::Forall;
        let variable = self.store.fresh(body.uses_as_word(name));
        let value = Amount::unknown(Quantity::Variable(variable));
        let bound = bound.map_or(Ok(Id::ALL), |bound| self.pred(bound, &value))?;
        self.scope.push((name, variable));
        let body = self.expr(body)?.negated_if(universal);
        self.scope.pop();
        let body = self.store.and([bound, body])?;
        Ok(self.store.exists(variable, body)?.negated_if(universal))
    }

    /// The words of `x` with anything allowed before each symbol.
    fn scattered(&mut self, x: &'a Expr) -> Limited<Id> {
        match &x.kind {
            ExprKind::Or(xs) => self.each(xs, Self::scattered, Store::or),
            ExprKind::Concat(xs) => self.each(xs, Self::scattered, Store::concat),
            ExprKind::Counted(counter, count, x) => {
                self.scattered(x).and_then(|x| self.counted(*counter, count.as_ref(), x))
            }
            ExprKind::Word(word) => {
                let symbols = word
                    .chars()
                    .map(|symbol| self.word(&symbol.to_string()))
                    .collect::<Limited<Vec<_>>>()?;
                self.store.concat(symbols.into_iter().flat_map(|symbol| [Id::ALL, symbol]))
            }
            _ => self.expr(x).and_then(|x| self.store.concat([Id::ALL, x])),
        }
    }

    fn pred(&mut self, pred: &'a Pred, value: &Amount) -> Limited<Id> {
        match &pred.kind {
            PredKind::Compare(comparison, term) => {
                let other = self.term(term)?;
                Ok(match comparison {
                    Comparison::Equal => self.store.equal(value, &other)?,
                    Comparison::NotEqual => !self.store.equal(value, &other)?,
                    Comparison::AtMost => self.store.at_most(value, &other)?,
                    Comparison::Greater => !self.store.at_most(value, &other)?,
                    Comparison::AtLeast => self.store.at_most(&other, value)?,
                    Comparison::Less => !self.store.at_most(&other, value)?,
                })
            }
            PredKind::Congruent { negated, remainder, modulus } => {
                let difference = value.minus(&self.term(remainder)?)?;
                Ok(self
                    .store
                    .test(difference, Relation::MultipleOf(*modulus))?
                    .negated_if(*negated))
            }
            PredKind::Even => self.store.test(value.clone(), Relation::MultipleOf(2)),
            PredKind::Odd => Ok(!self.store.test(value.clone(), Relation::MultipleOf(2))?),
            PredKind::Pos => {
                let bounds = [
                    self.store.at_most(&Amount::number(1), value)?,
                    self.store.at_most(value, &Amount::unknown(Quantity::Len))?,
                ];
                self.store.and(bounds)
            }
            PredKind::Not(inner) => Ok(!self.pred(inner, value)?),
            PredKind::And(preds) => {
                self.each(preds, |lowering, pred| lowering.pred(pred, value), Store::and)
            }
            PredKind::Or(preds) => {
                self.each(preds, |lowering, pred| lowering.pred(pred, value), Store::or)
            }
        }
    }

    fn term(&mut self, term: &'a Term) -> Limited<Amount> {
        let quantity = match &term.kind {
            TermKind::Number(number) => return Ok(Amount::number(*number)),
            TermKind::Negate(operand) => return Ok(self.term(operand)?.negated()),
            TermKind::Arithmetic(operator, left, right) => {
                let (left, right) = (self.term(left)?, self.term(right)?);
                return match (operator, left.as_number()) {
                    (Operator::Add, _) => left.plus(&right),
                    (Operator::Subtract, _) => left.minus(&right),
                    (Operator::Multiply, Some(factor)) => right.scaled(factor),
                    (Operator::Multiply, None) => {
                        left.scaled(right.as_number().expect("a checked product is linear"))
                    }
                };
            }
            TermKind::Variable(name) => Quantity::Variable(self.variable(name)),
            TermKind::Len => Quantity::Len,
            TermKind::Count(x) => Quantity::Count(self.expr(x)?),
            TermKind::Blocks(x, y) => {
                Quantity::Blocks(self.expr(x)?, y.as_ref().map_or(Ok(Id::ALL), |y| self.expr(y))?)
            }
            TermKind::Value(base) => Quantity::Value(*base),
        };
        Ok(Amount::unknown(quantity))
    }
}

impl Expr {
    /// The words, if this is a non-empty word or a `|` of such. `AT` gives these a rule of their own.
    pub fn as_choice_of_words(&self) -> Option<Vec<&str>> {
        match &self.kind {
            ExprKind::Word(word) => Some(vec![word]),
            ExprKind::Or(options) => Some(
                options.iter().map(Expr::as_choice_of_words).collect::<Option<Vec<_>>>()?.concat(),
            ),
            _ => None,
        }
    }
}
