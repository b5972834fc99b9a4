//! Terms, predicates and comparisons in words.

use super::Describer;
use super::amount::Counting;
use super::clause::{Clause, Junction};
use super::grammar::{Case, Phrase, Verb, cardinal, times};
use super::text::{Text, text};
use crate::base::locale::Lang;
use crate::language::syntax::{
    Comparison, Counter, Expr, Operator, Part, Pred, PredKind, Term, TermKind,
};

/// Whether this measures the word, and is more than arithmetic on variables.
pub(crate) fn measures(part: Part) -> bool {
    part.preorder().any(|part| match part {
        Part::Term(term) => matches!(
            term.kind,
            TermKind::Len | TermKind::Count(_) | TermKind::Blocks(..) | TermKind::Value(_)
        ),
        Part::Pred(pred) => pred.kind == PredKind::Pos,
        Part::Expr(_) => false,
    })
}

/// `COUNT(x)` or a multiple of it, as the factor and x.
fn scaled_count(term: &Term) -> Option<(i64, &Expr)> {
    match &term.kind {
        TermKind::Count(x) => Some((1, x)),
        TermKind::Arithmetic(Operator::Multiply, s, t) => match (&s.kind, &t.kind) {
            (TermKind::Number(k @ 2..), TermKind::Count(x))
            | (TermKind::Count(x), TermKind::Number(k @ 2..)) => Some((*k, x)),
            _ => None,
        },
        _ => None,
    }
}

fn sign(comparison: Comparison) -> &'static str {
    match comparison {
        Comparison::Equal => "=",
        Comparison::NotEqual => "≠",
        Comparison::Less => "<",
        Comparison::AtMost => "≤",
        Comparison::Greater => ">",
        Comparison::AtLeast => "≥",
    }
}

/// The comparison that holds when the two sides change places.
pub(crate) fn mirrored(comparison: Comparison) -> Comparison {
    match comparison {
        Comparison::Less => Comparison::Greater,
        Comparison::AtMost => Comparison::AtLeast,
        Comparison::Greater => Comparison::Less,
        Comparison::AtLeast => Comparison::AtMost,
        symmetric => symmetric,
    }
}

impl Describer<'_> {
    /// In the nominative. Arithmetic on variables stays a formula.
    pub(crate) fn term(&self, term: &Term) -> Text {
        let lang = self.lang;
        let number_of =
            |things: Text| text!(lang, "the number of {0}", "die Anzahl der {0}", things);
        let text = match &term.kind {
            TermKind::Number(n) => n.to_string().into(),
            TermKind::Variable(name) => Text::variable(name),
            TermKind::Len => lang.pick("the length", "die Länge").into(),
            TermKind::Count(x) => number_of(self.unit(x, Counting::Occurrences).many),
            TermKind::Blocks(x, y) => number_of(self.block_unit(x, y.as_deref()).many),
            TermKind::Value(2) => lang.pick("the binary value", "der Binärwert").into(),
            TermKind::Value(base) => {
                text!(lang, "the value in base {0}", "der Wert zur Basis {0}", base.to_string())
            }
            TermKind::Negate(t) if measures(Part::Term(t)) => Text::from("minus ") + self.factor(t),
            TermKind::Negate(t) => Text::from("-") + self.factor(t),
            TermKind::Arithmetic(operator, s, t) => self.arithmetic(*operator, s, t),
        };
        text.tagged(self.numbers.of(Part::Term(term)))
    }

    /// A term that is safe next to a tighter operator or a noun.
    pub(super) fn factor(&self, term: &Term) -> Text {
        let compound = matches!(
            term.kind,
            TermKind::Arithmetic(Operator::Add | Operator::Subtract, ..) | TermKind::Negate(_)
        );
        self.term(term).bracketed_if(compound)
    }

    fn arithmetic(&self, operator: Operator, s: &Term, t: &Term) -> Text {
        let in_words = measures(Part::Term(s)) || measures(Part::Term(t));
        let spelled = |word, sign| if in_words { word } else { sign };
        match (operator, &s.kind, &t.kind) {
            (Operator::Add, ..) => self.term(s) + spelled(" plus ", "+") + self.factor(t),
            (Operator::Subtract, ..) => self.term(s) + spelled(" minus ", "-") + self.factor(t),
            (_, TermKind::Number(k), _) if in_words => {
                Text::from(times(self.lang, *k)) + " " + self.factor(t)
            }
            (_, _, TermKind::Number(k)) if in_words => {
                Text::from(times(self.lang, *k)) + " " + self.factor(s)
            }
            (_, TermKind::Number(_), TermKind::Variable(_)) => self.term(s) + self.term(t),
            _ => self.factor(s) + spelled(self.lang.pick(" times ", " mal "), "·") + self.factor(t),
        }
    }

    /// What follows "is": "at least 2", "even".
    pub(crate) fn quality(&self, pred: &Pred) -> Text {
        let lang = self.lang;
        let operand = |pred: &Pred| {
            self.quality(pred).bracketed_if(matches!(pred.kind, PredKind::And(_) | PredKind::Or(_)))
        };
        let list = |preds: &[Pred], junction: Junction| {
            Text::list(preds.iter().map(operand), ", ", junction.word(lang))
        };
        let text = match &pred.kind {
            PredKind::Compare(comparison, term) => {
                let (en, de, de_measure) = match comparison {
                    Comparison::Equal => ("equal to", "gleich", "genauso groß wie"),
                    Comparison::NotEqual => ("different from", "ungleich", "eine andere Zahl als"),
                    Comparison::Less => ("less than", "kleiner als", "kleiner als"),
                    Comparison::AtMost => ("at most", "höchstens", "höchstens so groß wie"),
                    Comparison::Greater => ("greater than", "größer als", "größer als"),
                    Comparison::AtLeast => ("at least", "mindestens", "mindestens so groß wie"),
                };
                let de = if measures(Part::Term(term)) { de_measure } else { de };
                Text::from(lang.pick(en, de)) + " " + self.term(term)
            }
            PredKind::Congruent { negated, remainder, modulus } => {
                let (en, de) = if remainder.kind == TermKind::Number(0) {
                    ("divisible by {0}", "durch {0} teilbar")
                } else if measures(Part::Term(remainder)) {
                    ("congruent to {1} modulo {0}", "modulo {0} dasselbe wie {1}")
                } else {
                    ("congruent to {1} modulo {0}", "kongruent zu {1} modulo {0}")
                };
                let not = if *negated { lang.pick("not ", "nicht ") } else { "" };
                Text::from(not) + text!(lang, en, de, modulus.to_string(), self.factor(remainder))
            }
            PredKind::Even => lang.pick("even", "gerade").into(),
            PredKind::Odd => lang.pick("odd", "ungerade").into(),
            PredKind::Pos => lang.pick("a position in the word", "eine Position im Wort").into(),
            PredKind::Not(inner) => Text::from(lang.pick("not ", "nicht ")) + operand(inner),
            PredKind::And(preds) => list(preds, Junction::And),
            PredKind::Or(preds) => list(preds, Junction::Or),
        };
        text.tagged(self.numbers.of(Part::Pred(pred)))
    }

    /// "≥ 1", where the predicate is one comparison of variables and numbers.
    pub(super) fn inequality(&self, pred: &Pred) -> Option<Text> {
        let PredKind::Compare(comparison, term) = &pred.kind else { return None };
        let text = (!measures(Part::Term(term))).then(|| Text::from(sign(*comparison)) + " ")?;
        Some((text + self.term(term)).tagged(self.numbers.of(Part::Pred(pred))))
    }

    /// "i < j", where the test is one comparison of variables and numbers.
    pub(super) fn formula(&self, term: &Term, pred: &Pred) -> Option<Text> {
        let right = self.inequality(pred).filter(|_| !measures(Part::Term(term)))?;
        Some(self.term(term) + " " + right)
    }

    pub(super) fn test(&self, term: &Term, pred: &Pred) -> Clause {
        let lang = self.lang;
        if let Some(formula) = self.formula(term, pred) {
            return Clause::fact(formula, lang.pick("", "ist"), Text::default());
        }
        let idiom = match &term.kind {
            _ if measures(Part::Pred(pred)) => self.ratio(term, pred),
            TermKind::Len => Some(self.length(pred)),
            TermKind::Count(x) => Some(self.counted(Counter::Has, Some(pred), x)),
            TermKind::Blocks(x, y) => {
                let blocks = self.block_unit(x, y.as_deref());
                Some(Clause::does(
                    Verb::Contain,
                    self.amount(pred, &blocks, Case::Accusative, true),
                ))
            }
            _ => None,
        };
        let is = lang.pick("is", "ist");
        idiom.unwrap_or_else(|| Clause::fact(self.term(term), is, self.quality(pred)))
    }

    fn length(&self, pred: &Pred) -> Clause {
        let lang = self.lang;
        let node = self.numbers.of(Part::Pred(pred));
        let (object, denial) = match &pred.kind {
            PredKind::Even | PredKind::Odd => {
                let parity = self.quality(pred);
                let denial = (lang == Lang::De).then(|| Text::from("keine ") + &parity + " Länge");
                (text!(lang, "{0} length", "{0} Länge", parity).into(), denial)
            }
            PredKind::Compare(Comparison::Equal, term) => {
                (text!(lang, "length {0}", "die Länge {0}", self.term(term)).into(), None)
            }
            PredKind::Congruent { remainder, .. } if remainder.kind == TermKind::Number(0) => {
                (text!(lang, "a length {0}", "eine {0}e Länge", self.quality(pred)).into(), None)
            }
            _ if self.is_bound(pred) => {
                (self.amount(pred, &self.symbol_unit(), Case::Accusative, true), None)
            }
            _ => {
                let tail = text!(lang, " that is {0}", ", die {0} ist,", self.quality(pred));
                let denial = (lang == Lang::De).then(|| "keine Länge".into());
                (Phrase { head: lang.pick("a length", "eine Länge").into(), tail }, denial)
            }
        };
        Clause::deniable(Verb::Have, Phrase::tagged(object, node), denial)
    }

    /// "at most twice as many a's as b's", "two more a's than b's".
    pub(super) fn ratio(&self, term: &Term, pred: &Pred) -> Option<Clause> {
        let lang = self.lang;
        let PredKind::Compare(comparison, other) = &pred.kind else { return None };
        let many = |x| self.unit(x, Counting::Occurrences).many;
        if let (Comparison::Equal, TermKind::Count(x), TermKind::Arithmetic(Operator::Add, s, t)) =
            (comparison, &term.kind, &other.kind)
            && let (TermKind::Count(y), TermKind::Number(surplus @ 1..)) = (&s.kind, &t.kind)
        {
            let unit = self.unit(x, Counting::Occurrences);
            let (number, things) = match surplus {
                1 => (lang.pick("one", Case::Accusative.ein(unit.gender)).into(), unit.one),
                _ => (cardinal(lang, *surplus), unit.many),
            };
            let (en, de) = ("exactly {0} more {1} than {2}", "genau {0} {1} mehr als {2}");
            return Some(Clause::does(Verb::Contain, text!(lang, en, de, number, things, many(y))));
        }
        let (comparison, x, factor, y) = match (scaled_count(term)?, scaled_count(other)?) {
            ((1, x), (factor, y)) => (*comparison, x, factor, y),
            ((factor, y), (1, x)) => (mirrored(*comparison), x, factor, y),
            _ => return None,
        };
        let (en, de) = match (comparison, factor) {
            (Comparison::Greater, 1) => ("more {1} than {2}", "mehr {1} als {2}"),
            (Comparison::Less, 1) => ("fewer {1} than {2}", "weniger {1} als {2}"),
            (Comparison::Equal | Comparison::NotEqual, 1) => {
                ("as many {1} as {2}", "genauso viele {1} wie {2}")
            }
            _ => ("{0}as many {1} as {2}", "{0}so viele {1} wie {2}"),
        };
        let multiple = match factor {
            1 => String::new(),
            2 => lang.pick("twice ", "doppelt ").into(),
            _ => times(lang, factor) + " ",
        };
        let degree = match (comparison, factor) {
            (Comparison::Greater | Comparison::Less, 1) => "",
            (Comparison::Equal | Comparison::NotEqual, 1) => lang.pick("exactly ", ""),
            (Comparison::NotEqual, _) => self.degree(Comparison::Equal),
            _ => self.degree(comparison),
        };
        let object = Text::from(degree) + text!(lang, en, de, multiple, many(x), many(y));
        let clause = Clause::does(Verb::Contain, object.tagged(self.numbers.of(Part::Pred(pred))));
        Some(if comparison == Comparison::NotEqual { clause.negated() } else { clause })
    }
}
