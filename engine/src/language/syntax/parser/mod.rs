//! A recursive-descent parser that never gives up: after an error it puts in a placeholder and goes
//! on, so one run reports every slip. It decides by looking ahead and never backtracks.
//!
//! This file has the entry point and the cursor. The rules are in `expression` and `number`.

mod expression;
mod number;

use super::error::{Expected, SyntaxError, SyntaxErrorKind};
use super::token::{Token, tokenize};
use super::tree::{Expr, Node, Span};
use super::{MAX_DEPTH, MAX_EXPRESSION_CHARS, check};
use crate::base::alphabet::Alphabet;

/// Reads ASCII, the paper's notation, or a mix. The errors come in the order of the text.
pub fn parse(text: &str, alphabet: &Alphabet) -> Result<Expr, Vec<SyntaxError>> {
    let whole = |kind| Err(vec![SyntaxError { span: Span::new(0, text.len()), kind }]);
    if text.trim().is_empty() {
        return whole(SyntaxErrorKind::Empty);
    }
    if text.chars().nth(MAX_EXPRESSION_CHARS).is_some() {
        return whole(SyntaxErrorKind::TooLong);
    }
    let mut parser = Parser::new(text);
    let expr = parser.whole_text();
    let mut errors = parser.errors;
    if !parser.too_deep {
        errors.extend(check(&expr, alphabet));
    }
    errors.sort_by_key(|error| error.span.start);
    errors.dedup_by_key(|error| error.span.start);
    if errors.is_empty() { Ok(expr) } else { Err(errors) }
}

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<(Token, Span)>,
    /// For an opening bracket, the index of its closing one or of the end. For others, their own.
    partner: Vec<usize>,
    at: usize,
    depth: usize,
    too_deep: bool,
    variables: Vec<String>,
    in_cons: bool,
    errors: Vec<SyntaxError>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Self {
        let mut errors = Vec::new();
        let tokens = tokenize(text, &mut errors);
        let mut partner: Vec<usize> = (0..tokens.len()).collect();
        let mut open = Vec::new();
        for (index, (token, _)) in tokens.iter().enumerate() {
            match token {
                Token::Open | Token::OpenSquare => {
                    partner[index] = tokens.len() - 1;
                    open.push(index);
                }
                Token::Close | Token::CloseSquare => {
                    if let Some(opener) = open.pop() {
                        partner[opener] = index;
                    }
                }
                _ => {}
            }
        }
        Self {
            text,
            tokens,
            partner,
            at: 0,
            depth: 0,
            too_deep: false,
            variables: Vec::new(),
            in_cons: false,
            errors,
        }
    }

    fn whole_text(&mut self) -> Expr {
        let expr = self.expression();
        while *self.peek() != Token::End {
            self.unexpected(Expected::Operator);
            while !self.at_expression() && *self.peek() != Token::End {
                self.advance();
            }
            if self.at_expression() {
                self.expression();
            }
        }
        expr
    }

    fn token(&self, index: usize) -> &Token {
        &self.tokens[index.min(self.tokens.len() - 1)].0
    }

    fn peek(&self) -> &Token {
        self.token(self.at)
    }

    fn span(&self) -> Span {
        self.tokens[self.at].1
    }

    fn advance(&mut self) {
        self.at = (self.at + 1).min(self.tokens.len() - 1);
    }

    fn eat(&mut self, token: &Token) -> bool {
        let found = self.peek() == token;
        if found {
            self.advance();
        }
        found
    }

    fn expect(&mut self, token: &Token, sign: char) {
        if !self.eat(token) {
            self.unexpected(Expected::Sign(sign));
        }
    }

    /// A node that reaches from `start` to the last token read.
    fn node<Kind>(&self, start: Span, kind: Kind) -> Node<Kind> {
        let end = self.tokens[self.at.saturating_sub(1)].1.end;
        Node::new(kind, Span::new(start.start, end.max(start.start)))
    }

    /// Reads `( inside )`. After an error inside, it goes on behind the matching bracket.
    fn parenthesized<T>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> T {
        self.bracketed((&Token::Open, '('), (&Token::Close, ')'), inside)
    }

    fn bracketed<T>(
        &mut self,
        open: (&Token, char),
        close: (&Token, char),
        inside: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let closer = (self.peek() == open.0).then(|| self.partner[self.at]);
        self.expect(open.0, open.1);
        let result = inside(self);
        if let (false, Some(closer)) = (self.eat(close.0), closer) {
            self.unexpected(Expected::Sign(close.1));
            self.at = self.at.max(closer);
            self.advance();
        }
        result
    }

    /// Runs `rule` one level deeper. Past the limit, the rest of the text is dropped.
    fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> T) -> T {
        let depth = self.depth;
        self.deepen();
        let result = rule(self);
        self.depth = depth;
        result
    }

    fn deepen(&mut self) {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            self.error(SyntaxErrorKind::TooDeep);
            self.too_deep = true;
            self.at = self.tokens.len() - 1;
        }
    }

    fn unexpected(&mut self, expected: Expected) {
        let span = self.span();
        let found =
            (*self.peek() != Token::End).then(|| self.text[span.start..span.end].to_owned());
        // What follows unreadable text is rarely a second slip.
        if self.at == 0 || *self.token(self.at - 1) != Token::Invalid {
            self.error(SyntaxErrorKind::Unexpected { expected, found });
        }
    }

    fn error(&mut self, kind: SyntaxErrorKind) {
        if !self.too_deep {
            self.errors.push(SyntaxError { span: self.span(), kind });
        }
    }

    /// Reads `operand separator operand …`, and joins two or more into one node.
    fn chain<Kind>(
        &mut self,
        separator: impl Fn(&mut Self) -> bool,
        operand: fn(&mut Self) -> Node<Kind>,
        join: fn(Vec<Node<Kind>>) -> Kind,
    ) -> Node<Kind> {
        let start = self.span();
        let first = operand(self);
        if !separator(self) {
            return first;
        }
        let mut operands = vec![first, operand(self)];
        while separator(self) {
            operands.push(operand(self));
        }
        self.node(start, join(operands))
    }
}
