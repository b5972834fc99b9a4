//! Questions to the exact evaluator about one word and its factors.

use crate::base::alphabet::{Alphabet, Letter};
use crate::base::budget::{Budget, Limited};
use crate::language::edit::{exactly, number, test, word};
use crate::language::semantics::Language;
use crate::language::syntax::{Expr, ExprKind, PartMut, Quantifier, Term, TermKind};
use crate::sentences::describe::Text;

/// `[start, end]` in the word.
pub type Stretch = [usize; 2];

pub enum Value {
    Number(usize),
    Word(String),
}

pub struct Probe<'a> {
    symbols: Vec<char>,
    letters: Vec<Letter>,
    alphabet: &'a Alphabet,
    budget: &'a Budget,
}

impl Value {
    pub fn text(&self) -> Text {
        match self {
            Value::Number(n) => n.to_string().into(),
            Value::Word(word) => Text::word(word),
        }
    }
}

/// x with the value in place of the free variable, and sums of numbers worked out.
pub fn assigned(x: &Expr, name: &str, value: &Value) -> Expr {
    fn assign(part: PartMut, name: &str, value: &Value) {
        match (part, value) {
            (PartMut::Expr(Expr { kind: ExprKind::Quantified(_, own, pred, _), .. }), _)
                if own == name =>
            {
                pred.iter_mut().for_each(|pred| assign(PartMut::Pred(pred), name, value));
            }
            (PartMut::Expr(x), Value::Word(spelled)) if matches!(&x.kind, ExprKind::WordVariable(own) if own == name) =>
            {
                x.kind = word(spelled).kind;
            }
            (PartMut::Term(term), _) => {
                PartMut::Term(term)
                    .children()
                    .into_iter()
                    .for_each(|child| assign(child, name, value));
                let worked_out = match (&term.kind, value) {
                    (TermKind::Variable(own), Value::Number(n)) if own == name => Some(*n as i64),
                    (TermKind::Arithmetic(operator, s, t), _) => match (&s.kind, &t.kind, operator)
                    {
                        (
                            TermKind::Number(s),
                            TermKind::Number(t),
                            crate::language::syntax::Operator::Add,
                        ) => s.checked_add(*t),
                        (
                            TermKind::Number(s),
                            TermKind::Number(t),
                            crate::language::syntax::Operator::Subtract,
                        ) => s.checked_sub(*t),
                        (TermKind::Number(s), TermKind::Number(t), _) => s.checked_mul(*t),
                        _ => None,
                    },
                    _ => None,
                };
                worked_out
                    .filter(|n| *n >= 0)
                    .into_iter()
                    .for_each(|n| term.kind = TermKind::Number(n));
            }
            (part, _) => part.children().into_iter().for_each(|child| assign(child, name, value)),
        }
    }
    let mut copy = x.clone();
    assign(PartMut::Expr(&mut copy), name, value);
    copy
}

impl<'a> Probe<'a> {
    pub fn new(word: &str, alphabet: &'a Alphabet, budget: &'a Budget) -> Self {
        let letters = alphabet.encode(word).unwrap_or_default();
        Self { symbols: word.chars().take(letters.len()).collect(), letters, alphabet, budget }
    }

    pub fn len(&self) -> usize {
        self.letters.len()
    }

    pub fn symbols(&self) -> &[char] {
        &self.symbols
    }

    pub fn spell(&self, [start, end]: Stretch) -> Text {
        Text::example(&String::from_iter(&self.symbols[start..end]))
    }

    /// Shortest first.
    pub fn factors(&self) -> impl Iterator<Item = Stretch> + use<> {
        let len = self.len();
        (0..=len).flat_map(move |size| (0..=len - size).map(move |start| [start, start + size]))
    }

    /// Tells whether a stretch matches x.
    pub fn matcher(&self, x: &Expr) -> Limited<impl Fn(Stretch) -> Limited<bool>> {
        self.budget.spend(200 * x.parts().count())?;
        let language = Language::new(x, self.alphabet)?;
        Ok(move |[start, end]: Stretch| {
            self.budget.spend(200)?;
            language.contains(&self.letters[start..end], self.budget)
        })
    }

    pub fn holds(&self, x: &Expr) -> Limited<bool> {
        self.matcher(x)?([0, self.len()])
    }

    pub fn first(
        &self,
        x: &Expr,
        stretches: impl Iterator<Item = Stretch>,
    ) -> Limited<Option<Stretch>> {
        let matches = self.matcher(x)?;
        for stretch in stretches {
            if matches(stretch)? {
                return Ok(Some(stretch));
            }
        }
        Ok(None)
    }

    /// The shortest match at each position that has one.
    pub fn occurrences(&self, x: &Expr) -> Limited<Vec<Stretch>> {
        let at = |start| self.first(x, (start..=self.len()).map(|end| [start, end])).transpose();
        (0..self.len()).filter_map(at).collect()
    }

    pub fn blocks(&self, x: &Expr) -> Limited<Vec<Stretch>> {
        let (matches, mut blocks) = (self.matcher(x)?, Vec::<Stretch>::new());
        for place in 0..self.len() {
            match blocks.last_mut() {
                _ if !matches([place, place + 1])? => {}
                Some([_, end]) if *end == place => *end += 1,
                _ => blocks.push([place, place + 1]),
            }
        }
        Ok(blocks)
    }

    /// The term's value on the word, if it is a small natural number.
    pub fn value(&self, term: &Term) -> Limited<Option<usize>> {
        for n in 0..2 * self.len() + 16 {
            if self.holds(&test(term.clone(), exactly(number(n as i64))))? {
                return Ok(Some(n));
            }
        }
        Ok(None)
    }

    /// A small value that makes `EX` true or `FORALL` false, and the body with that value.
    pub fn deciding_value(&self, x: &Expr) -> Limited<Option<(Value, Expr)>> {
        let ExprKind::Quantified(quantifier, name, pred, body) = &x.kind else { return Ok(None) };
        let values: Box<dyn Iterator<Item = Value>> = match body.uses_as_word(name) {
            true => Box::new(
                self.factors()
                    .map(|[start, end]| Value::Word(String::from_iter(&self.symbols[start..end]))),
            ),
            false => Box::new((0..self.len() + 3).map(Value::Number)),
        };
        for value in values {
            if let (Value::Number(n), Some(pred)) = (&value, pred)
                && !self.holds(&test(number(*n as i64), pred.clone()))?
            {
                continue;
            }
            let body = assigned(body, name, &value);
            if self.holds(&body)? == (*quantifier == Quantifier::Exists) {
                return Ok(Some((value, body)));
            }
        }
        Ok(None)
    }
}
