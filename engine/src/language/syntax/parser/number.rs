//! The rules for terms and predicates, and the look-ahead that tells them from expressions.

use super::Parser;
use crate::language::syntax::error::{Expected, SyntaxErrorKind};
use crate::language::syntax::token::{Keyword, Token};
use crate::language::syntax::tree::{
    Comparison, ExprKind, Operator, Pred, PredKind, Term, TermKind,
};

impl Parser<'_> {
    /// Whether a predicate starts at `index`.
    pub(super) fn is_predicate(&self, mut index: usize) -> bool {
        while matches!(self.token(index), Token::Not | Token::Open) {
            index += 1;
        }
        matches!(
            self.token(index),
            Token::Compare(_) | Token::Keyword(Keyword::Even | Keyword::Odd | Keyword::Pos)
        )
    }

    /// Whether `t P` starts here. In `1;1<LEN` the first 1 is a word and the second a number.
    pub(super) fn at_test(&self) -> bool {
        use Keyword::{Blocks, Count, Is, Len, Value};
        if matches!(
            self.peek(),
            Token::Keyword(Len | Count | Blocks | Value) | Token::Arithmetic(Operator::Subtract)
        ) {
            return true;
        }
        let mut index = self.at;
        while matches!(self.token(index), Token::Name(_) | Token::Open) {
            index = self.partner[index] + 1;
            if !matches!(self.token(index), Token::Arithmetic(_)) {
                return self.is_predicate(index) || *self.token(index) == Token::Keyword(Is);
            }
            while matches!(self.token(index), Token::Arithmetic(_)) {
                index += 1;
            }
        }
        matches!(self.token(index), Token::Keyword(Len | Count | Blocks | Value))
    }

    pub(super) fn test(&mut self) -> ExprKind {
        let term = self.term();
        let pred = if self.eat(&Token::Keyword(Keyword::Is)) {
            self.parenthesized(Self::predicate)
        } else {
            self.simple_predicate()
        };
        ExprKind::Test(term, pred)
    }

    /// A predicate, or a bare term that stands for `=t`.
    pub(super) fn count(&mut self) -> Pred {
        if self.is_predicate(self.at) {
            return self.predicate();
        }
        let start = self.span();
        let term = self.term();
        self.node(start, PredKind::Compare(Comparison::Equal, term))
    }

    pub(super) fn predicate(&mut self) -> Pred {
        let all: fn(&mut Self) -> Pred = |parser| {
            parser.chain(|parser| parser.eat(&Token::And), Self::simple_predicate, PredKind::And)
        };
        self.nested(|parser| parser.chain(|parser| parser.eat(&Token::Or), all, PredKind::Or))
    }

    fn simple_predicate(&mut self) -> Pred {
        let start = self.span();
        let kind = if *self.peek() == Token::Open {
            return self.parenthesized(Self::predicate);
        } else if let Token::Compare(comparison) = *self.peek() {
            self.advance();
            self.comparison(comparison)
        } else if self.eat(&Token::Not) {
            PredKind::Not(Box::new(self.nested(Self::simple_predicate)))
        } else if self.eat(&Token::Keyword(Keyword::Even)) {
            PredKind::Even
        } else if self.eat(&Token::Keyword(Keyword::Odd)) {
            PredKind::Odd
        } else {
            if !self.eat(&Token::Keyword(Keyword::Pos)) {
                self.unexpected(Expected::Predicate);
                self.eat(&Token::Invalid);
            }
            PredKind::Pos
        };
        self.node(start, kind)
    }

    fn comparison(&mut self, comparison: Comparison) -> PredKind {
        let term = self.term();
        let has_modulus = matches!(comparison, Comparison::Equal | Comparison::NotEqual)
            && (self.eat(&Token::Keyword(Keyword::Mod)) || self.eat(&Token::Name("mod".into())));
        if !has_modulus {
            return PredKind::Compare(comparison, term);
        }
        PredKind::Congruent {
            negated: comparison == Comparison::NotEqual,
            remainder: term,
            modulus: self.number().unwrap_or(1),
        }
    }

    pub(super) fn term(&mut self) -> Term {
        self.nested(|parser| parser.operations(&[Operator::Add, Operator::Subtract], Self::product))
    }

    fn product(&mut self) -> Term {
        self.operations(&[Operator::Multiply], Self::factor)
    }

    fn operations(&mut self, operators: &[Operator], operand: fn(&mut Self) -> Term) -> Term {
        let (start, depth) = (self.span(), self.depth);
        let mut left = operand(self);
        while let Token::Arithmetic(operator) = *self.peek()
            && operators.contains(&operator)
        {
            self.advance();
            self.deepen();
            let right = operand(self);
            left =
                self.node(start, TermKind::Arithmetic(operator, Box::new(left), Box::new(right)));
        }
        self.depth = depth;
        left
    }

    fn factor(&mut self) -> Term {
        let start = self.span();
        let kind = match self.peek().clone() {
            Token::Open => return self.parenthesized(Self::term),
            Token::Name(name) => self.named_term(&name),
            Token::Arithmetic(Operator::Subtract) => {
                self.advance();
                TermKind::Negate(Box::new(self.nested(Self::factor)))
            }
            Token::Keyword(
                keyword @ (Keyword::Len | Keyword::Count | Keyword::Blocks | Keyword::Value),
            ) => {
                self.advance();
                self.measure(keyword)
            }
            Token::Invalid => {
                self.skip_invalid();
                TermKind::Number(0)
            }
            _ => {
                self.unexpected(Expected::Term);
                TermKind::Number(0)
            }
        };
        self.node(start, kind)
    }

    fn measure(&mut self, keyword: Keyword) -> TermKind {
        match keyword {
            Keyword::Count => TermKind::Count(self.parenthesized(Self::argument)),
            Keyword::Blocks => self.parenthesized(|parser| {
                TermKind::Blocks(
                    parser.argument(),
                    parser.eat(&Token::Comma).then(|| parser.argument()),
                )
            }),
            Keyword::Value if *self.peek() == Token::Open && !self.is_predicate(self.at) => {
                TermKind::Value(
                    self.parenthesized(Self::number).unwrap_or(10).try_into().unwrap_or(u8::MAX),
                )
            }
            Keyword::Value => TermKind::Value(2),
            _ => TermKind::Len,
        }
    }

    /// `12`, `n`, or `2n`.
    fn named_term(&mut self, name: &str) -> TermKind {
        let span = self.span();
        let (digits, variable) =
            name.split_at(name.find(|c: char| !c.is_ascii_digit()).unwrap_or(name.len()));
        let number = (!digits.is_empty()).then(|| TermKind::Number(self.value_of(digits)));
        let variable = (!variable.is_empty()).then(|| TermKind::Variable(variable.to_owned()));
        self.advance();
        match (number, variable) {
            (Some(number), Some(variable)) => TermKind::Arithmetic(
                Operator::Multiply,
                Box::new(Term::new(number, span)),
                Box::new(Term::new(variable, span)),
            ),
            (number, variable) => number.or(variable).unwrap_or(TermKind::Number(0)),
        }
    }

    fn number(&mut self) -> Option<i64> {
        match self.peek().clone() {
            Token::Name(digits) if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                let value = self.value_of(&digits);
                self.advance();
                Some(value)
            }
            _ => {
                self.unexpected(Expected::Number);
                None
            }
        }
    }

    fn value_of(&mut self, digits: &str) -> i64 {
        digits.parse().unwrap_or_else(|_| {
            self.error(SyntaxErrorKind::NumberTooLarge);
            1
        })
    }
}
