//! The manual's definitions, word for word, as the oracle of the tests. It shares no code with the
//! real evaluator, and takes exponential time.
//!
//! It tries numbers only up to a bound that grows with the word and with each nested quantifier. That
//! is enough for the small constants of the random expressions, and wrong in general.

use crate::base::alphabet::Alphabet;
use crate::language::syntax::{
    Comparison, Counter, Expr, ExprKind, Operator, Portion, Pred, PredKind, Quantifier, Term,
    TermKind,
};

pub fn matches(expr: &Expr, word: &str, alphabet: &Alphabet) -> bool {
    let word: Vec<char> = word.chars().collect();
    Scope { alphabet, numbers: Vec::new(), words: Vec::new() }.matches(expr, &word)
}

#[derive(Clone)]
struct Scope<'a> {
    alphabet: &'a Alphabet,
    numbers: Vec<(&'a str, i64)>,
    words: Vec<(&'a str, Vec<char>)>,
}

type Test<'t> = &'t dyn Fn(&[char]) -> bool;

fn split(w: &[char], left: Test, right: Test) -> bool {
    (0..=w.len()).any(|cut| left(&w[..cut]) && right(&w[cut..]))
}

/// Whether `w` is exactly `n` non-empty pieces.
fn power(w: &[char], n: usize, piece: Test) -> bool {
    if n == 0 {
        w.is_empty()
    } else {
        split(w, &|u| !u.is_empty() && piece(u), &|v| power(v, n - 1, piece))
    }
}

fn star(w: &[char], piece: Test) -> bool {
    (0..=w.len()).any(|n| power(w, n, piece))
}

fn reversed(w: &[char]) -> Vec<char> {
    w.iter().rev().copied().collect()
}

impl<'a> Scope<'a> {
    fn matches(&self, expr: &'a Expr, w: &[char]) -> bool {
        let is = |x: &'a Expr| move |u: &[char]| self.matches(x, u);
        let anything: Test = &|_| true;
        match &expr.kind {
            ExprKind::Word(word) => word.chars().eq(w.iter().copied()),
            ExprKind::WordVariable(name) => {
                self.words.iter().rev().find(|(own, _)| own == name).unwrap().1 == w
            }
            ExprKind::Eps => w.is_empty(),
            ExprKind::True => true,
            ExprKind::False => false,
            ExprKind::Any => w.len() == 1,
            ExprKind::Palindrome => reversed(w) == w,
            ExprKind::Balanced(pairs) => {
                let mut rest = w.to_vec();
                rest.retain(|symbol| pairs.as_flattened().contains(symbol));
                while let Some(at) =
                    rest.windows(2).position(|two| pairs.iter().any(|own| own == two))
                {
                    rest.drain(at..at + 2);
                }
                rest.is_empty()
            }
            ExprKind::Not(x) => !is(x)(w),
            ExprKind::And(xs) => xs.iter().all(|x| is(x)(w)),
            ExprKind::Or(xs) => xs.iter().any(|x| is(x)(w)),
            ExprKind::Concat(xs) => self.sequence(xs, w),
            ExprKind::Implies(x, y) => !is(x)(w) || is(y)(w),
            ExprKind::Iff(x, y) => is(x)(w) == is(y)(w),
            ExprKind::Xor(x, y) => is(x)(w) != is(y)(w),
            ExprKind::Counted(counter, count, x) => self.counted(*counter, count.as_ref(), x, w),
            ExprKind::Alternate(x, y) => {
                let pairs = |u: &[char]| star(u, &|pair| split(pair, &is(y), &is(x)));
                split(w, &|u| u.is_empty() || is(x)(u), &|v| {
                    split(v, &pairs, &|u| u.is_empty() || is(y)(u))
                })
            }
            ExprKind::Cons(items) => {
                star(w, &|u| items.iter().any(|(_, x)| is(x)(u)))
                    && items.iter().all(|(count, x)| {
                        count.as_ref().is_none_or(|count| self.allows(count, self.count(x, w), w))
                    })
            }
            ExprKind::Alph(symbols, x) => {
                w.iter().all(|symbol| symbols.contains(symbol)) && is(x)(w)
            }
            ExprKind::Range(first, last, x) => {
                self.range(self.value(first, w), self.value(last, w), x, w)
            }
            ExprKind::At(place, x) => {
                let place = self.value(place, w);
                let last = if is_choice_of_words(x) { w.len() as i64 } else { place };
                (place..=last).any(|last| self.range(place, last, x, w))
            }
            ExprKind::Test(term, pred) => self.allows(pred, self.value(term, w), w),
            ExprKind::Quantified(quantifier, name, bound, x) => {
                let mut scopes = self.bind(name, bound.as_ref(), x, w).into_iter();
                if *quantifier == Quantifier::Exists {
                    scopes.any(|scope| scope.matches(x, w))
                } else {
                    scopes.all(|scope| scope.matches(x, w))
                }
            }
            ExprKind::Reverse(x) => is(x)(&reversed(w)),
            ExprKind::Subsequence(x) => (0..1u32 << w.len()).any(|kept| {
                is(x)(
                    &(0..w.len()).filter(|i| kept >> i & 1 == 1).map(|i| w[i]).collect::<Vec<_>>(),
                )
            }),
            ExprKind::Every(Portion::Prefix, x) => !split(w, &|u| !is(x)(u), anything),
            ExprKind::Every(Portion::Suffix, x) => !split(w, anything, &|u| !is(x)(u)),
            ExprKind::Every(Portion::Factor, x) => {
                !split(w, anything, &|v| split(v, &|u| !is(x)(u), anything))
            }
            ExprKind::EveryBlock(x, y) => self.blocks(x, w).into_iter().all(is(y)),
        }
    }

    fn sequence(&self, xs: &'a [Expr], w: &[char]) -> bool {
        match xs {
            [] => w.is_empty(),
            [first, rest @ ..] => {
                split(w, &|u| self.matches(first, u), &|v| self.sequence(rest, v))
            }
        }
    }

    fn counted(&self, counter: Counter, count: Option<&'a Pred>, x: &'a Expr, w: &[char]) -> bool {
        let is_x: Test = &|u| self.matches(x, u);
        let (begins, ends): (Test, Test) =
            (&|u| split(u, is_x, &|_| true), &|u| split(u, &|_| true, is_x));
        let run = |u: &[char]| {
            let padding = if is_x(&[]) { self.horizon(w) } else { 0 };
            let fits = |n: i64| {
                count.is_none_or(|count| (n..=n + padding).any(|n| self.allows(count, n, w)))
            };
            (0..=u.len()).any(|n| power(u, n, is_x) && fits(n as i64))
        };
        match (counter, count) {
            (Counter::Rep, _) => run(w),
            (Counter::Has, None) => self.count(x, w) >= 1,
            (Counter::Has, Some(count)) => self.allows(count, self.count(x, w), w),
            (Counter::Begin, None) => begins(w),
            (Counter::End, None) => ends(w),
            (Counter::Begin, Some(_)) => split(w, &run, &|v| v.is_empty() || !begins(v)),
            (Counter::End, Some(_)) => split(w, &|u| u.is_empty() || !ends(u), &run),
        }
    }

    fn range(&self, first: i64, last: i64, x: &'a Expr, w: &[char]) -> bool {
        1 <= first
            && first - 1 <= last
            && last <= w.len() as i64
            && self.matches(x, &w[first as usize - 1..last as usize])
    }

    fn horizon(&self, w: &[char]) -> i64 {
        4 * self.numbers.iter().fold(w.len() as i64, |largest, &(_, value)| largest.max(value)) + 14
    }

    fn bind(&self, name: &'a str, bound: Option<&'a Pred>, body: &Expr, w: &[char]) -> Vec<Self> {
        if body.uses_as_word(name) {
            let words = self.alphabet.words().take_while(|word| word.len() <= w.len() + 1);
            let with = |word: Vec<_>| Self {
                words: [&self.words[..], &[(name, self.alphabet.decode(&word).chars().collect())]]
                    .concat(),
                ..self.clone()
            };
            return words.map(with).collect();
        }
        let values = (0..=self.horizon(w))
            .filter(|&value| bound.is_none_or(|bound| self.allows(bound, value, w)));
        values
            .map(|value| Self {
                numbers: [&self.numbers[..], &[(name, value)]].concat(),
                ..self.clone()
            })
            .collect()
    }

    fn count(&self, x: &'a Expr, w: &[char]) -> i64 {
        (0..=w.len())
            .filter(|&start| split(&w[start..], &|u| self.matches(x, u), &|_| true))
            .count() as i64
    }

    fn blocks<'w>(&self, x: &'a Expr, w: &'w [char]) -> Vec<&'w [char]> {
        w.split(|symbol| !self.matches(x, &[*symbol])).filter(|block| !block.is_empty()).collect()
    }

    fn value(&self, term: &'a Term, w: &[char]) -> i64 {
        match &term.kind {
            TermKind::Number(number) => *number,
            TermKind::Variable(name) => {
                self.numbers.iter().rev().find(|(own, _)| own == name).unwrap().1
            }
            TermKind::Len => w.len() as i64,
            TermKind::Count(x) => self.count(x, w),
            TermKind::Blocks(x, y) => self
                .blocks(x, w)
                .into_iter()
                .filter(|block| y.as_ref().is_none_or(|y| self.matches(y, block)))
                .count() as i64,
            TermKind::Value(base) => {
                i64::from_str_radix(&format!("0{}", String::from_iter(w)), (*base).into()).unwrap()
            }
            TermKind::Negate(operand) => -self.value(operand, w),
            TermKind::Arithmetic(Operator::Add, left, right) => {
                self.value(left, w) + self.value(right, w)
            }
            TermKind::Arithmetic(Operator::Subtract, left, right) => {
                self.value(left, w) - self.value(right, w)
            }
            TermKind::Arithmetic(Operator::Multiply, left, right) => {
                self.value(left, w) * self.value(right, w)
            }
        }
    }

    fn allows(&self, pred: &'a Pred, value: i64, w: &[char]) -> bool {
        match &pred.kind {
            PredKind::Compare(comparison, term) => {
                let order = value.cmp(&self.value(term, w));
                match comparison {
                    Comparison::Equal => order.is_eq(),
                    Comparison::NotEqual => order.is_ne(),
                    Comparison::Less => order.is_lt(),
                    Comparison::AtMost => order.is_le(),
                    Comparison::Greater => order.is_gt(),
                    Comparison::AtLeast => order.is_ge(),
                }
            }
            PredKind::Congruent { negated, remainder, modulus } => {
                ((value - self.value(remainder, w)) % modulus == 0) != *negated
            }
            PredKind::Even => value % 2 == 0,
            PredKind::Odd => value % 2 != 0,
            PredKind::Pos => 1 <= value && value <= w.len() as i64,
            PredKind::Not(inner) => !self.allows(inner, value, w),
            PredKind::And(preds) => preds.iter().all(|pred| self.allows(pred, value, w)),
            PredKind::Or(preds) => preds.iter().any(|pred| self.allows(pred, value, w)),
        }
    }
}

fn is_choice_of_words(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Or(options) => options.iter().all(is_choice_of_words),
        kind => matches!(kind, ExprKind::Word(_)),
    }
}
