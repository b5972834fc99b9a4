//! Turns a finished meaning into Nile's tree. A meaning with a node left that is not Nile has none.

use super::scan::FORM_LETTERS;
use super::value::{Head, Value};
use crate::base::alphabet::Alphabet;
use crate::language::syntax::{
    Comparison, Counter, Expr, ExprKind, Node, Operator, PartMut, Portion, Pred, PredKind,
    Quantifier, Span, Term, TermKind,
};
use crate::sentences::Glossary;

pub fn emit(value: &Value, alphabet: &Alphabet, glossary: &Glossary) -> Option<Expr> {
    let variables = || value.nodes().filter(|node| matches!(node.name(), "VAR" | "NAME"));
    let mut names: Vec<(&str, String)> = Vec::new();
    // The student's variables keep their letters. Ours have longer labels, and take a free letter.
    for variable in variables() {
        let label = variable.args()[0].as_text()?;
        if label.len() > 1 && names.iter().all(|own| own.0 != label) {
            let usual = if variable.name() == "VAR" { "ijklmnpqrst" } else { FORM_LETTERS };
            let letters = usual.chars().filter(|&letter| !alphabet.contains(letter));
            let numbered = (1..).map(|number| format!("i{number}"));
            let is_free = |name: &String| {
                names.iter().all(|own| own.1 != *name)
                    && variables().all(|own| own.args()[0].as_text() != Some(name))
            };
            let name = letters.map(String::from).chain(numbered).find(is_free)?;
            names.push((label, name));
        }
    }
    Emitter { names, glossary }.expr(value, value.span())
}

struct Emitter<'a> {
    names: Vec<(&'a str, String)>,
    glossary: &'a Glossary,
}

impl Emitter<'_> {
    fn name(&self, variable: &Value) -> Option<String> {
        let label = variable.args().first()?.as_text()?;
        Some(self.names.iter().find(|it| it.0 == label).map_or(label, |it| &it.1).to_owned())
    }

    fn expr(&self, value: &Value, around: Span) -> Option<Expr> {
        let span = place(value, around);
        let expr = |value| self.expr(value, span).map(Box::new);
        let all =
            || value.args().iter().map(|arg| self.expr(arg, span)).collect::<Option<Vec<_>>>();
        let counted = |counter, count: &Value, usual, x| {
            Some(ExprKind::Counted(counter, self.count(count, usual, span)?, expr(x)?))
        };
        let quantified = |quantifier, variable, bound, x| {
            let bound = self.count(bound, Some(0), span)?;
            Some(ExprKind::Quantified(quantifier, self.name(variable)?, bound, expr(x)?))
        };
        let kind = match value.view() {
            ("", _) => ExprKind::Word(value.as_text()?.into()),
            ("NAME", _) => ExprKind::WordVariable(self.name(value)?),
            ("DEFINED", [number]) => {
                let mut defined = self.glossary.meanings[number.as_number()? as usize].1.clone();
                relocate(PartMut::Expr(&mut defined), span);
                defined.kind
            }
            ("EPS", _) => ExprKind::Eps,
            ("TRUE", _) => ExprKind::True,
            ("FALSE", _) => ExprKind::False,
            ("ANY", _) => ExprKind::Any,
            ("PALINDROME", _) => ExprKind::Palindrome,
            ("BALANCED", [pairs]) => {
                let symbols =
                    Vec::from_iter(pairs.nodes().filter_map(Value::as_text).flat_map(str::chars));
                let (pairs @ [_, ..], []) = symbols.as_chunks() else { return None };
                ExprKind::Balanced(pairs.to_vec())
            }
            ("!", [x]) => ExprKind::Not(expr(x)?),
            ("&", _) => ExprKind::And(all()?),
            ("|", _) => ExprKind::Or(all()?),
            (";", _) => ExprKind::Concat(all()?),
            ("->", [x, y]) => ExprKind::Implies(expr(x)?, expr(y)?),
            ("IFF", [x, y]) => ExprKind::Iff(expr(x)?, expr(y)?),
            ("XOR", [x, y]) => ExprKind::Xor(expr(x)?, expr(y)?),
            ("REP", [count, x]) => counted(Counter::Rep, count, Some(0), x)?,
            ("HAS", [count, x]) => counted(Counter::Has, count, None, x)?,
            ("BEGIN", [count, x]) => counted(Counter::Begin, count, None, x)?,
            ("END", [count, x]) => counted(Counter::End, count, None, x)?,
            ("ALTERNATE", [x, y]) => ExprKind::Alternate(expr(x)?, expr(y)?),
            ("CONS", [items]) => {
                let items = if items.name() == "|" { items.args() } else { value.args() };
                let item = |item: &Value| match item.view() {
                    ("ITEM", [count, x]) => {
                        Some((self.count(count, Some(0), span)?, self.expr(x, span)?))
                    }
                    _ => None,
                };
                ExprKind::Cons(items.iter().map(item).collect::<Option<_>>()?)
            }
            ("ALPH", [symbols, x]) => ExprKind::Alph(
                symbols.nodes().filter_map(Value::as_text).flat_map(str::chars).collect(),
                expr(x)?,
            ),
            ("RANGE", [s, t, x]) => {
                ExprKind::Range(self.term(s, span)?, self.term(t, span)?, expr(x)?)
            }
            ("AT", [t, x]) => ExprKind::At(self.term(t, span)?, expr(x)?),
            ("IS", [t, p]) => ExprKind::Test(self.term(t, span)?, self.pred(p, span)?),
            ("EX", [variable, bound, x]) => quantified(Quantifier::Exists, variable, bound, x)?,
            ("FORALL", [variable, bound, x]) => quantified(Quantifier::Forall, variable, bound, x)?,
            ("REVERSE", [x]) => ExprKind::Reverse(expr(x)?),
            ("SUBSEQ", [x]) => ExprKind::Subsequence(expr(x)?),
            ("EVERY", [portion, x]) => {
                let portion = match portion.name() {
                    "prefix" => Portion::Prefix,
                    "suffix" => Portion::Suffix,
                    _ => Portion::Factor,
                };
                ExprKind::Every(portion, expr(x)?)
            }
            ("EVERYBLOCK", [x, y]) => ExprKind::EveryBlock(expr(x)?, expr(y)?),
            _ => return None,
        };
        Some(Node::new(kind, span))
    }

    /// A count is left out where it is `nil`, or the lower bound that goes without saying.
    fn count(&self, count: &Value, least: Option<i64>, around: Span) -> Option<Option<Pred>> {
        match count.view() {
            ("nil", _) => Some(None),
            (">=", [bound]) if least.is_some() && bound.as_number() == least => Some(None),
            _ => self.pred(count, around).map(Some),
        }
    }

    fn term(&self, value: &Value, around: Span) -> Option<Term> {
        let span = place(value, around);
        let expr = |value| self.expr(value, span).map(Box::new);
        let term = |value| self.term(value, span).map(Box::new);
        let kind = match (value.head(), value.args()) {
            (&Head::Number(number), _) if number >= 0 => TermKind::Number(number),
            (&Head::Number(number), _) => {
                TermKind::Negate(Box::new(Node::new(TermKind::Number(number.checked_neg()?), span)))
            }
            (Head::Name("VAR"), _) => TermKind::Variable(self.name(value)?),
            (Head::Name("LEN"), _) => TermKind::Len,
            (Head::Name("COUNT"), [x]) => TermKind::Count(expr(x)?),
            (Head::Name("BLOCKS"), [x]) => TermKind::Blocks(expr(x)?, None),
            (Head::Name("BLOCKS"), [x, y]) => TermKind::Blocks(expr(x)?, Some(expr(y)?)),
            (Head::Name("VALUE"), [base]) => TermKind::Value(base.as_number()?.try_into().ok()?),
            (Head::Name("+"), [s, t]) => TermKind::Arithmetic(Operator::Add, term(s)?, term(t)?),
            (Head::Name("-"), [s, t]) => {
                TermKind::Arithmetic(Operator::Subtract, term(s)?, term(t)?)
            }
            (Head::Name("*"), [s, t]) => {
                TermKind::Arithmetic(Operator::Multiply, term(s)?, term(t)?)
            }
            _ => return None,
        };
        Some(Node::new(kind, span))
    }

    fn pred(&self, value: &Value, around: Span) -> Option<Pred> {
        let span = place(value, around);
        let all =
            || value.args().iter().map(|arg| self.pred(arg, span)).collect::<Option<Vec<_>>>();
        let compare = |comparison, t| Some(PredKind::Compare(comparison, self.term(t, span)?));
        let congruent = |negated, args: &[Value]| {
            let modulus = args[1].as_number().filter(|&modulus| modulus >= 1)?;
            Some(PredKind::Congruent { negated, remainder: self.term(&args[0], span)?, modulus })
        };
        let kind = match value.view() {
            ("=", [t]) => compare(Comparison::Equal, t)?,
            ("!=", [t]) => compare(Comparison::NotEqual, t)?,
            ("<", [t]) => compare(Comparison::Less, t)?,
            ("<=", [t]) => compare(Comparison::AtMost, t)?,
            (">", [t]) => compare(Comparison::Greater, t)?,
            (">=", [t]) => compare(Comparison::AtLeast, t)?,
            ("MOD", args) => congruent(false, args)?,
            ("!", [p]) if p.name() == "MOD" => congruent(true, p.args())?,
            ("!", [p]) => PredKind::Not(Box::new(self.pred(p, span)?)),
            ("EVEN", _) => PredKind::Even,
            ("ODD", _) => PredKind::Odd,
            ("POS", _) => PredKind::Pos,
            ("&", _) => PredKind::And(all()?),
            ("|", _) => PredKind::Or(all()?),
            _ => return None,
        };
        Some(Node::new(kind, span))
    }
}

/// A node that no phrase gave shares its parent's.
fn place(value: &Value, around: Span) -> Span {
    let own = value.span();
    if own.start == own.end { around } else { own }
}

/// All of a term's definition comes from the term.
fn relocate(mut part: PartMut, span: Span) {
    match &mut part {
        PartMut::Expr(node) => node.span = span,
        PartMut::Term(node) => node.span = span,
        PartMut::Pred(node) => node.span = span,
    }
    part.children().into_iter().for_each(|child| relocate(child, span));
}
