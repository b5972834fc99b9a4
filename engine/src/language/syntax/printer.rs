//! Writes a tree as text that parses back to the same tree.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::token::{Keyword, is_name_char};
use super::tree::{
    Comparison, Expr, ExprKind, Operator, Pred, PredKind, Quantifier, Term, TermKind,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Ascii,
    Paper,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub text: String,
    /// The node that this text belongs to, by its place in [`Expr::parts`].
    pub node: usize,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Keyword,
    Operator,
    Word,
    Number,
    Variable,
    /// A bracket or colon that is part of a construct, as in `REP(`.
    Bracket,
    /// A parenthesis that only groups. It belongs to the node inside it.
    Group,
    Comma,
}

pub fn pieces(expr: &Expr, style: Style) -> Vec<Piece> {
    print(style, |printer| printer.expr(expr, false))
}

fn print<'a>(style: Style, root: impl FnOnce(&mut Printer<'a>)) -> Vec<Piece> {
    let mut printer =
        Printer { style, pieces: Vec::new(), node: 0, next_node: 0, variables: Vec::new() };
    root(&mut printer);
    printer.pieces
}

fn write(pieces: &[Piece], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    pieces.iter().try_for_each(|piece| f.write_str(&piece.text))
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(&pieces(self, Style::Ascii), f)
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(&print(Style::Ascii, |printer| printer.term(self, 0)), f)
    }
}

impl fmt::Display for Pred {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(&print(Style::Ascii, |printer| printer.pred(self, false)), f)
    }
}

struct Printer<'a> {
    style: Style,
    pieces: Vec<Piece>,
    node: usize,
    next_node: usize,
    /// A word that is spelt like one of these needs quotes.
    variables: Vec<&'a str>,
}

impl<'a> Printer<'a> {
    fn expr(&mut self, expr: &'a Expr, grouped: bool) {
        self.node(grouped, |printer| printer.construct(&expr.kind));
    }

    fn construct(&mut self, kind: &'a ExprKind) {
        match kind {
            ExprKind::Word(word) => self.word(word),
            ExprKind::WordVariable(name) => self.put(name, Role::Variable),
            ExprKind::Eps => self.sign("EPS", "ε", Role::Keyword),
            ExprKind::True => self.sign("TRUE", "⊤", Role::Keyword),
            ExprKind::False => self.sign("FALSE", "⊥", Role::Keyword),
            ExprKind::Any => self.keyword(Keyword::Any),
            ExprKind::Palindrome => self.keyword(Keyword::Palindrome),
            ExprKind::Balanced(pairs) => {
                self.keyword(Keyword::Balanced);
                self.parenthesized(|printer| {
                    printer.separated(pairs, |printer, pair| printer.word(&String::from_iter(pair)))
                });
            }
            ExprKind::Not(x) => {
                self.sign("!", "¬", Role::Operator);
                self.expr(x, self.is_loose(x) || matches!(x.kind, ExprKind::Test(..)));
            }
            ExprKind::And(xs) => self.operands(xs, "&", "∧"),
            ExprKind::Or(xs) => self.operands(xs, "|", "∨"),
            ExprKind::Concat(xs) => self.operands(xs, ";", "∘"),
            ExprKind::Implies(x, y) => self.operands([&**x, &**y], "->", "→"),
            ExprKind::Iff(x, y) => self.operands([&**x, &**y], "<->", "↔"),
            ExprKind::Xor(x, y) => self.call(Keyword::Xor, [(None, &**x), (None, &**y)]),
            ExprKind::Alternate(x, y) => {
                self.call(Keyword::Alternate, [(None, &**x), (None, &**y)])
            }
            ExprKind::EveryBlock(x, y) => {
                self.call(Keyword::EveryBlock, [(None, &**x), (None, &**y)])
            }
            ExprKind::Reverse(x) => self.call(Keyword::Reverse, [(None, &**x)]),
            ExprKind::Subsequence(x) => self.call(Keyword::Subsequence, [(None, &**x)]),
            ExprKind::Every(portion, x) => self.call(Keyword::Every(*portion), [(None, &**x)]),
            ExprKind::Counted(counter, count, x) => {
                self.call(Keyword::Counter(*counter), [(count.as_ref(), &**x)])
            }
            ExprKind::Cons(items) => {
                self.call(Keyword::Cons, items.iter().map(|(count, x)| (count.as_ref(), x)))
            }
            ExprKind::Range(from, to, x) => self.positioned(Keyword::Range, &[from, to], x),
            ExprKind::At(place, x) => self.positioned(Keyword::At, &[place], x),
            ExprKind::Alph(symbols, x) => {
                self.keyword(Keyword::Alph);
                self.parenthesized(|printer| {
                    printer.separated(symbols, |printer, symbol| printer.word(&symbol.to_string()))
                });
                self.put(":", Role::Bracket);
                self.expr(x, false);
            }
            ExprKind::Test(term, pred) => self.test(term, pred),
            ExprKind::Quantified(quantifier, name, bound, body) => {
                self.quantified(*quantifier, name, bound.as_ref(), body)
            }
        }
    }

    /// Whether `expr` needs parentheses as an operand.
    fn is_loose(&self, expr: &Expr) -> bool {
        use ExprKind::{Alph, And, Concat, Iff, Implies, Or, Quantified};
        match expr.kind {
            And(_) | Or(_) | Concat(_) | Implies(..) | Iff(..) | Alph(..) => true,
            Quantified(..) => self.style == Style::Ascii,
            _ => false,
        }
    }

    fn operands(&mut self, operands: impl IntoIterator<Item = &'a Expr>, ascii: &str, paper: &str) {
        for (index, operand) in operands.into_iter().enumerate() {
            if index > 0 {
                self.sign(ascii, paper, Role::Operator);
            }
            self.expr(operand, self.is_loose(operand));
        }
    }

    fn call(
        &mut self,
        keyword: Keyword,
        arguments: impl IntoIterator<Item = (Option<&'a Pred>, &'a Expr)>,
    ) {
        self.keyword(keyword);
        self.parenthesized(|printer| {
            printer.separated(arguments, |printer, (count, argument)| {
                if let Some(count) = count {
                    printer.pred(count, false);
                    printer.put(",", Role::Comma);
                }
                printer.expr(argument, false);
            });
        });
    }

    fn positioned(&mut self, keyword: Keyword, places: &[&'a Term], body: &'a Expr) {
        self.keyword(keyword);
        self.parenthesized(|printer| {
            for place in places {
                printer.term(place, 0);
                printer.put(",", Role::Comma);
            }
            printer.expr(body, false);
        });
    }

    fn test(&mut self, term: &'a Term, pred: &'a Pred) {
        self.term(term, 0);
        match pred.kind {
            PredKind::And(_) | PredKind::Or(_) => {
                self.put(" IS", Role::Keyword);
                self.parenthesized(|printer| printer.pred(pred, false));
            }
            PredKind::Compare(..) | PredKind::Congruent { .. } => self.pred(pred, false),
            _ => {
                let first = self.pieces.len();
                self.pred(pred, false);
                self.pieces[first].text.insert(0, ' ');
            }
        }
    }

    fn quantified(
        &mut self,
        quantifier: Quantifier,
        name: &'a str,
        bound: Option<&'a Pred>,
        body: &'a Expr,
    ) {
        if self.style == Style::Ascii {
            self.keyword(Keyword::Quantifier(quantifier));
            self.parenthesized(|printer| {
                printer.put(name, Role::Variable);
                if let Some(bound) = bound {
                    printer.put(",", Role::Comma);
                    printer.pred(bound, false);
                }
            });
            self.put(":", Role::Bracket);
        } else {
            self.put(if quantifier == Quantifier::Exists { "∃" } else { "∀" }, Role::Keyword);
            self.put(name, Role::Variable);
            if let Some(bound) = bound {
                self.parenthesized(|printer| printer.pred(bound, false));
            }
        }
        let bracketed =
            self.style == Style::Paper && !matches!(body.kind, ExprKind::Quantified(..));
        self.variables.push(name);
        self.enclosed(bracketed.then_some(("[", "]", Role::Bracket)), |printer| {
            printer.expr(body, false)
        });
        self.variables.pop();
    }

    /// `tightness` is 0 for a whole term, 1 for a product and 2 for a factor.
    fn term(&mut self, term: &'a Term, tightness: u8) {
        let own = match term.kind {
            TermKind::Arithmetic(Operator::Multiply, ..) => 1,
            TermKind::Arithmetic(..) => 0,
            _ => 2,
        };
        self.node(own < tightness, |printer| match &term.kind {
            TermKind::Number(number) => printer.put(&number.to_string(), Role::Number),
            TermKind::Variable(name) => printer.put(name, Role::Variable),
            TermKind::Len => printer.keyword(Keyword::Len),
            TermKind::Count(x) => printer.call(Keyword::Count, [(None, &**x)]),
            TermKind::Blocks(x, y) => {
                printer.call(Keyword::Blocks, [x].into_iter().chain(y).map(|z| (None, &**z)))
            }
            TermKind::Value(base) => {
                printer.keyword(Keyword::Value);
                if *base != 2 {
                    printer.parenthesized(|printer| printer.put(&base.to_string(), Role::Number));
                }
            }
            TermKind::Negate(operand) => {
                printer.sign("-", "−", Role::Operator);
                printer.term(operand, 2);
            }
            TermKind::Arithmetic(operator, left, right) => {
                printer.term(left, own);
                match operator {
                    Operator::Add => printer.put("+", Role::Operator),
                    Operator::Subtract => printer.sign("-", "−", Role::Operator),
                    Operator::Multiply => printer.sign("*", "·", Role::Operator),
                }
                printer.term(right, own + 1);
            }
        });
    }

    fn pred(&mut self, pred: &'a Pred, grouped: bool) {
        let is_chain = |pred: &Pred| matches!(pred.kind, PredKind::And(_) | PredKind::Or(_));
        self.node(grouped, |printer| match &pred.kind {
            PredKind::Compare(comparison, term) => {
                let (ascii, paper) = comparison.signs();
                printer.sign(ascii, paper, Role::Operator);
                printer.term(term, 0);
            }
            PredKind::Congruent { negated, remainder, modulus } => {
                let (ascii, paper) = if *negated { ("!=", "≢") } else { ("=", "≡") };
                printer.sign(ascii, paper, Role::Operator);
                printer.term(remainder, 0);
                printer.sign(" MOD ", " mod ", Role::Keyword);
                printer.put(&modulus.to_string(), Role::Number);
            }
            PredKind::Even => printer.keyword(Keyword::Even),
            PredKind::Odd => printer.keyword(Keyword::Odd),
            PredKind::Pos => printer.keyword(Keyword::Pos),
            PredKind::Not(operand) => {
                printer.sign("!", "¬", Role::Operator);
                printer.pred(
                    operand,
                    !matches!(operand.kind, PredKind::Even | PredKind::Odd | PredKind::Pos),
                );
            }
            PredKind::And(operands) | PredKind::Or(operands) => {
                let (ascii, paper) =
                    if matches!(pred.kind, PredKind::And(_)) { ("&", "∧") } else { ("|", "∨") };
                for (index, operand) in operands.iter().enumerate() {
                    if index > 0 {
                        printer.sign(ascii, paper, Role::Operator);
                    }
                    printer.pred(operand, is_chain(operand));
                }
            }
        });
    }

    fn word(&mut self, word: &str) {
        if word.chars().all(is_name_char) && !self.variables.contains(&word) {
            return self.put(word, Role::Word);
        }
        let mut quoted = String::from('"');
        for symbol in word.chars() {
            match symbol {
                '"' | '\\' => quoted.extend(['\\', symbol]),
                ' '..='~' => quoted.push(symbol),
                _ if self.style == Style::Paper && !symbol.is_control() => quoted.push(symbol),
                _ => quoted.extend(symbol.escape_unicode()),
            }
        }
        quoted.push('"');
        self.put(&quoted, Role::Word);
    }

    fn node(&mut self, grouped: bool, inside: impl FnOnce(&mut Self)) {
        let parent = std::mem::replace(&mut self.node, self.next_node);
        self.next_node += 1;
        self.enclosed(grouped.then_some(("(", ")", Role::Group)), inside);
        self.node = parent;
    }

    fn parenthesized(&mut self, inside: impl FnOnce(&mut Self)) {
        self.enclosed(Some(("(", ")", Role::Bracket)), inside);
    }

    fn enclosed(&mut self, brackets: Option<(&str, &str, Role)>, inside: impl FnOnce(&mut Self)) {
        let Some((open, close, role)) = brackets else { return inside(self) };
        self.put(open, role);
        inside(self);
        self.put(close, role);
    }

    fn separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut item: impl FnMut(&mut Self, T),
    ) {
        for (index, next) in items.into_iter().enumerate() {
            if index > 0 {
                self.put(",", Role::Comma);
            }
            item(self, next);
        }
    }

    fn keyword(&mut self, keyword: Keyword) {
        self.put(keyword.text(), Role::Keyword);
    }

    fn sign(&mut self, ascii: &str, paper: &str, role: Role) {
        self.put(if self.style == Style::Ascii { ascii } else { paper }, role);
    }

    fn put(&mut self, text: &str, role: Role) {
        self.pieces.push(Piece { text: text.to_owned(), node: self.node, role });
    }
}

impl Comparison {
    /// In ASCII and in the paper's notation.
    pub fn signs(self) -> (&'static str, &'static str) {
        match self {
            Self::Equal => ("=", "="),
            Self::NotEqual => ("!=", "≠"),
            Self::Less => ("<", "<"),
            Self::AtMost => ("<=", "≤"),
            Self::Greater => (">", ">"),
            Self::AtLeast => (">=", "≥"),
        }
    }
}
