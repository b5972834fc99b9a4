//! The rules for expressions, from the loosest operator to the tightest.

use super::Parser;
use crate::language::syntax::error::{Expected, SyntaxErrorKind};
use crate::language::syntax::token::{Keyword, Token};
use crate::language::syntax::tree::{
    Comparison, Counter, Expr, ExprKind, Operator, Pred, Quantifier,
};

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Expr {
        self.nested(|parser| {
            let start = parser.span();
            let mut left = parser.implication();
            while parser.eat(&Token::Iff) {
                parser.deepen();
                let right = parser.implication();
                left = parser.node(start, ExprKind::Iff(Box::new(left), Box::new(right)));
            }
            left
        })
    }

    pub(super) fn at_expression(&self) -> bool {
        use Keyword::{Even, Is, Mod, Odd, Pos};
        match self.peek() {
            Token::Keyword(keyword) => !matches!(keyword, Is | Mod | Even | Odd | Pos),
            Token::Name(_)
            | Token::Quoted(_)
            | Token::QuantifierSign(_)
            | Token::Open
            | Token::Not => true,
            _ => false,
        }
    }

    pub(super) fn argument(&mut self) -> Box<Expr> {
        Box::new(self.expression())
    }

    fn implication(&mut self) -> Expr {
        let start = self.span();
        let premise = self.chain(|parser| parser.eat(&Token::Or), Self::conjunction, ExprKind::Or);
        if !self.eat(&Token::Implies) {
            return premise;
        }
        let conclusion = self.nested(Self::implication);
        self.node(start, ExprKind::Implies(Box::new(premise), Box::new(conclusion)))
    }

    fn conjunction(&mut self) -> Expr {
        self.chain(|parser| parser.eat(&Token::And), Self::concatenation, ExprKind::And)
    }

    fn concatenation(&mut self) -> Expr {
        let joins = |parser: &mut Self| {
            !(parser.in_cons && parser.is_predicate(parser.at + 1)) && parser.eat(&Token::Concat)
        };
        self.chain(joins, Self::negation, ExprKind::Concat)
    }

    fn negation(&mut self) -> Expr {
        let start = self.span();
        if self.eat(&Token::Not) {
            let operand = self.nested(Self::negation);
            return self.node(start, ExprKind::Not(Box::new(operand)));
        }
        let expr = self.primary();
        self.skip_regex_operators();
        expr
    }

    fn skip_regex_operators(&mut self) {
        while let Token::Arithmetic(operator @ (Operator::Add | Operator::Multiply)) = *self.peek()
        {
            self.error(if operator == Operator::Add {
                SyntaxErrorKind::RegexPlus
            } else {
                SyntaxErrorKind::RegexStar
            });
            self.advance();
            if self.at_expression() {
                self.nested(Self::primary);
            }
        }
    }

    fn primary(&mut self) -> Expr {
        let start = self.span();
        let kind = match self.peek().clone() {
            _ if self.at_test() => self.test(),
            Token::Open => return self.parenthesized(Self::expression),
            Token::QuantifierSign(quantifier) => return self.quantified(quantifier),
            Token::Keyword(Keyword::Quantifier(quantifier)) => return self.quantified(quantifier),
            Token::Keyword(keyword) => self.construct(keyword),
            Token::Name(name) => {
                self.advance();
                if self.variables.contains(&name) {
                    ExprKind::WordVariable(name)
                } else {
                    ExprKind::Word(name)
                }
            }
            Token::Quoted(word) => {
                self.advance();
                if word.is_empty() { ExprKind::Eps } else { ExprKind::Word(word) }
            }
            Token::Invalid => {
                self.skip_invalid();
                ExprKind::True
            }
            _ => {
                self.unexpected(Expected::Expression);
                ExprKind::True
            }
        };
        self.node(start, kind)
    }

    /// An unknown keyword takes its arguments with it, since we can't tell what they should be.
    pub(super) fn skip_invalid(&mut self) {
        self.advance();
        if *self.peek() == Token::Open {
            self.at = self.partner[self.at];
            self.advance();
        }
    }

    fn construct(&mut self, keyword: Keyword) -> ExprKind {
        if !self.at_expression() {
            self.unexpected(Expected::Expression);
        }
        self.advance();
        match keyword {
            Keyword::Eps => ExprKind::Eps,
            Keyword::True => ExprKind::True,
            Keyword::False => ExprKind::False,
            Keyword::Any => ExprKind::Any,
            Keyword::Palindrome => ExprKind::Palindrome,
            Keyword::Balanced => ExprKind::Balanced(self.parenthesized(Self::bracket_pairs)),
            Keyword::Counter(counter) => self.counted(counter),
            Keyword::Alternate => self.pair(ExprKind::Alternate),
            Keyword::Xor => self.pair(ExprKind::Xor),
            Keyword::EveryBlock => self.pair(ExprKind::EveryBlock),
            Keyword::Reverse => ExprKind::Reverse(self.parenthesized(Self::argument)),
            Keyword::Subsequence => ExprKind::Subsequence(self.parenthesized(Self::argument)),
            Keyword::Every(portion) => ExprKind::Every(portion, self.parenthesized(Self::argument)),
            Keyword::Cons => ExprKind::Cons(self.parenthesized(Self::cons_items)),
            Keyword::Alph => self.alph(),
            Keyword::Range => self.parenthesized(Self::range),
            Keyword::At => self.parenthesized(Self::at),
            // These are read elsewhere, or have their error. They are named so that a new keyword
            // can't pass for TRUE.
            Keyword::Quantifier(_)
            | Keyword::Len
            | Keyword::Count
            | Keyword::Blocks
            | Keyword::Value
            | Keyword::Is
            | Keyword::Mod
            | Keyword::Even
            | Keyword::Odd
            | Keyword::Pos => ExprKind::True,
        }
    }

    fn comma(&mut self) {
        self.expect(&Token::Comma, ',');
    }

    fn pair(&mut self, join: fn(Box<Expr>, Box<Expr>) -> ExprKind) -> ExprKind {
        self.parenthesized(|parser| {
            let first = parser.argument();
            parser.comma();
            join(first, parser.argument())
        })
    }

    fn counted(&mut self, counter: Counter) -> ExprKind {
        self.parenthesized(|parser| {
            let has_count = parser.is_predicate(parser.at) || parser.comma_follows();
            let count = has_count.then(|| {
                let count = parser.count();
                parser.comma();
                count
            });
            ExprKind::Counted(counter, count, parser.argument())
        })
    }

    /// Whether a comma comes before the enclosing bracket closes.
    fn comma_follows(&self) -> bool {
        let mut index = self.at;
        loop {
            match self.token(index) {
                Token::Comma => return true,
                Token::Close | Token::CloseSquare | Token::End => return false,
                _ => index = self.partner[index] + 1,
            }
        }
    }

    fn cons_items(&mut self) -> Vec<(Option<Pred>, Expr)> {
        let outer = std::mem::replace(&mut self.in_cons, true);
        let mut items = Vec::new();
        while items.is_empty() || self.eat(&Token::Comma) || self.eat(&Token::Concat) {
            let count = self.is_predicate(self.at).then(|| {
                let count = self.predicate();
                self.comma();
                count
            });
            items.push((count, self.expression()));
        }
        self.in_cons = outer;
        items
    }

    fn alph(&mut self) -> ExprKind {
        let symbols = self.parenthesized(|parser| {
            let mut symbols = Vec::new();
            loop {
                match parser.peek() {
                    Token::Name(text) | Token::Quoted(text) if !text.is_empty() => {
                        symbols.extend(text.chars());
                        parser.advance();
                    }
                    _ => parser.unexpected(Expected::Symbol),
                }
                if !parser.eat(&Token::Comma) {
                    return symbols;
                }
            }
        });
        self.expect(&Token::Colon, ':');
        ExprKind::Alph(symbols, self.argument())
    }

    fn bracket_pairs(&mut self) -> Vec<[char; 2]> {
        let mut pairs = Vec::new();
        loop {
            match self.peek() {
                Token::Name(text) | Token::Quoted(text)
                    if let Ok(pair) = Vec::from_iter(text.chars()).try_into() =>
                {
                    pairs.push(pair);
                    self.advance();
                }
                _ => self.unexpected(Expected::BracketPair),
            }
            if !self.eat(&Token::Comma) {
                return pairs;
            }
        }
    }

    fn range(&mut self) -> ExprKind {
        let from = self.term();
        self.comma();
        let to = self.term();
        self.comma();
        ExprKind::Range(from, to, self.argument())
    }

    fn at(&mut self) -> ExprKind {
        self.eat(&Token::Compare(Comparison::Equal));
        let place = self.term();
        self.comma();
        ExprKind::At(place, self.argument())
    }

    /// `EX(i,j,P):x`, or `∃i,j(P)[x]`.
    fn quantified(&mut self, quantifier: Quantifier) -> Expr {
        let start = self.span();
        let (outer_variables, outer_depth) = (self.variables.len(), self.depth);
        self.advance();
        let (names, bound) = if *self.peek() == Token::Open {
            self.parenthesized(|parser| {
                (parser.variable_names(), parser.eat(&Token::Comma).then(|| parser.predicate()))
            })
        } else {
            (
                self.variable_names(),
                (*self.peek() == Token::Open).then(|| self.parenthesized(Self::predicate)),
            )
        };
        self.variables.extend(names.iter().cloned());
        let mut body = match *self.peek() {
            Token::QuantifierSign(inner) => self.nested(|parser| parser.quantified(inner)),
            Token::OpenSquare => self.bracketed(
                (&Token::OpenSquare, '['),
                (&Token::CloseSquare, ']'),
                Self::expression,
            ),
            _ => {
                self.expect(&Token::Colon, ':');
                self.expression()
            }
        };
        self.variables.truncate(outer_variables);
        self.depth = outer_depth;
        for name in names.into_iter().rev() {
            body = self
                .node(start, ExprKind::Quantified(quantifier, name, bound.clone(), Box::new(body)));
        }
        body
    }

    fn variable_names(&mut self) -> Vec<String> {
        let mut names = Vec::new();
        loop {
            match self.peek() {
                Token::Name(name) if name.starts_with(|c: char| c.is_ascii_lowercase()) => {
                    names.push(name.clone());
                    self.advance();
                }
                _ => self.unexpected(Expected::Variable),
            }
            if *self.peek() != Token::Comma || !matches!(self.token(self.at + 1), Token::Name(_)) {
                return names;
            }
            self.advance();
            self.deepen();
        }
    }
}
